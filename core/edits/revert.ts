import { GAMES } from '../games';
import { ancestorsOf, foldCase, isAtOrInside, nameOf, outermost } from '../paths';
import { refuse } from '../problem';
import { type Change, listChanges, originalOf, workingState, type SourceTrees } from '../source/changes';
import { originPut } from './moves';
import { describePaths, type Plan } from './plans';

/** Finds the deletion that goes with each moved file. Reverting only the addition would lose the file. */
function originsOf(
  workspace: SourceTrees,
  added: readonly Change[],
  deleted: readonly Change[],
  renamed: ReadonlyMap<string, string>,
): Change[] {
  const byPath = Map.groupBy(deleted, ({ path }) => foldCase(path));
  const recorded = [...renamed.values()].flatMap((origin) => {
    const spellings = byPath.get(foldCase(origin)) ?? [];
    return spellings.find(({ path }) => path === origin) ?? spellings.slice(0, 1);
  });
  // A file may also have been moved by adding a copy and deleting it.
  const byContent = Map.groupBy(deleted, ({ path }) => originalOf(workspace, path).state);
  const byName = Map.groupBy(deleted, ({ path }) => foldCase(nameOf(path)));
  const guessed = added.flatMap(({ path, isFolder }) => {
    if (isFolder || renamed.has(path)) return [];
    const namesakes = byName.get(foldCase(nameOf(path))) ?? [];
    const alike = byContent.get(workingState(workspace, path)) ?? [];
    return alike.find((change) => namesakes.includes(change)) ?? alike[0] ?? [];
  });
  return [...recorded, ...guessed];
}

/** Refuses to restore a file whose name, in another letter case, has since been taken by an added one. */
function assertNamesFree(reverted: ReadonlySet<Change>, added: readonly Change[]): void {
  const staying = new Map(
    added.filter((change) => !reverted.has(change)).map(({ path }) => [foldCase(path), path]),
  );
  const returning = [...reverted]
    .filter(({ kind }) => kind === 'deleted')
    .flatMap(({ path }) => [...ancestorsOf(path), path]);
  for (const file of returning) {
    const other = staying.get(foldCase(file)) ?? file;
    if (other === file) continue;
    const message = `It cannot be restored, because ${nameOf(other)} now has its name.`;
    refuse({ code: 'name-collision', file, message, remedy: 'Rename that first, or revert both.' });
  }
}

/** Reverts every change at or inside the paths. `origins` has the first path of each renamed file. */
export function planRevert(
  workspace: SourceTrees,
  paths: readonly string[],
  origins: ReadonlyMap<string, string>,
): Plan {
  // Case is ignored, so that both halves of a change of letter case are reverted together.
  const tops = paths.map(foldCase);
  const all = listChanges(workspace, true);
  const isRequested = (path: string): boolean => tops.some((top) => isAtOrInside(foldCase(path), top));
  const requested = all.filter(({ path }) => isRequested(path));
  const renamed = new Map([...origins].filter(([path]) => isRequested(path)));
  const sources = requested.map(({ path }) => path);
  const builds = GAMES.flatMap(({ build }) => build?.outputTestFor(workspace.disk, sources) ?? []);
  const isBuilt = (path: string): boolean => builds.some((isOutput) => isOutput(path));
  const chosen = requested.filter(({ path }) => workspace.edits.has(path) || !isBuilt(path));
  const ofKind = (changes: readonly Change[], wanted: Change['kind']): Change[] =>
    changes.filter(({ kind }) => kind === wanted);
  const moveSources = originsOf(workspace, ofKind(chosen, 'added'), ofKind(all, 'deleted'), renamed);
  const changes = new Set([...chosen, ...moveSources]);

  assertNamesFree(changes, ofKind(all, 'added'));
  const puts = [...changes].map(({ path }) => ({ path, node: originalOf(workspace, path).node }));
  const reverted = outermost(chosen.map(({ path }) => path));
  const isAll = paths.includes('') && reverted.length > 1;
  const effect = puts.every(({ node }) => !node) ? ' (not in the original, so removed)' : '';
  return {
    label: `Revert ${isAll ? 'all changes' : describePaths(reverted)}${effect}`,
    puts: [...puts, ...Array.from(renamed.keys(), (path) => originPut(path, undefined))],
    results: [],
    returnsTo: { kind: 'original' },
  };
}

/** Resolves a conflict by discarding the user's version. */
export function planTakeTheirs({ disk }: SourceTrees, paths: readonly string[]): Plan {
  const puts = paths.map((path) => ({ path, node: disk.get(path) }));
  return { label: `Take ${describePaths(paths)} from disk`, puts, results: [] };
}
