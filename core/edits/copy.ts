// Copies files and folders within a source, into and out of its archives.
import { foldCase, joinPath, nameOf, outermost, parentOf, relativeTo } from '../paths';
import type { SourceTrees } from '../source/changes';
import type { Tree } from '../source/tree';
import { placeItems, validateName } from './incoming-files';
import { assertFolder, assertNoPendingEdits, describePaths, type Plan, subtree, topsOf } from './plans';

/** `ROAD.BMP` becomes `ROAD2.BMP`, and `ROAD2.BMP` becomes `ROAD3.BMP`. Where names are short, letters give way. */
function freeName(tree: Tree, path: string, taken: ReadonlySet<string>): string {
  const [folder, name] = [parentOf(path), nameOf(path)];
  const parts =
    tree.get(path)?.kind === 'folder' ? /^(.*?)(\d{0,6})()$/s : /^(.*?)(\d{0,6})((?<=.)\.[^.]*)?$/s;
  const [, stem = '', digits = '', extension = ''] = parts.exec(name) ?? [];
  for (let number = Number(digits || 1) + 1; ; number++) {
    const ending = String(number).padStart(digits.length, '0') + extension;
    const candidates = Array.from(stem, (_, cut) => stem.slice(0, stem.length - cut) + ending);
    const fitting =
      candidates.find((each) => validateName(tree, folder, each).nameError === undefined) ?? stem + ending;
    if (!taken.has(foldCase(joinPath(folder, fitting)))) return fitting;
  }
}

/**
 * A copy in its original's folder gets a free name, which is where each goes without `folder`. Anywhere else it keeps
 * its name, so it replaces a file and merges with a folder, as added files do.
 */
export function planCopy(workspace: SourceTrees, paths: readonly string[], folder?: string): Plan {
  const tree = workspace.working.nodes;
  const tops = outermost(paths);
  const taken = new Set([...tree.keys()].map(foldCase));

  function copiesOf(top: string, target: string) {
    const items = subtree(tree, top);
    assertNoPendingEdits(workspace, items);
    const name = target === parentOf(top) ? freeName(tree, top, taken) : nameOf(top);
    taken.add(foldCase(joinPath(target, name)));
    return items.map(({ path, node }) => ({ path: joinPath(name, relativeTo(top, path)), node }));
  }

  const puts = [...Map.groupBy(tops, (top) => folder ?? parentOf(top))].flatMap(([target, group]) => {
    assertFolder(tree, target);
    return placeItems(
      tree,
      target,
      group.flatMap((top) => copiesOf(top, target)),
      'overwrite',
    );
  });
  const replaced = puts.filter(({ path, node }) => node?.kind !== 'folder' && tree.has(path)).length;
  const results = topsOf(puts);
  const label = folder === undefined ? `Duplicate ${describePaths(tops)}` : `Paste ${describePaths(results)}`;
  return { label: replaced > 0 ? `${label}: ${replaced} replaced` : label, puts, results };
}
