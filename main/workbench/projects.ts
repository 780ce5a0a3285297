// A project as a file: saved under a name, pointed at another game, made smaller.
import { basename, dirname, join } from 'node:path';
import type { Outcome } from '../../core/api';
import { extensionOf, foldCase, joinPath } from '../../core/paths';
import { refuse } from '../../core/problem';
import type { Source, Tree } from '../../core/source/tree';
import { formatSize } from '../../core/units';
import { concerning } from '../disk/os-errors';
import { removeFile } from '../disk/removing';
import { canonical, inspect, refuseMissing, statOf } from '../disk/stat';
import { targetOf } from '../disk/vaults';
import { makeFolder, rename, temporaryName } from '../disk/writing';
import type { Project } from '../project/project';

/** Gives the copy's path. */
export function copyProject(project: Project, name: string): string {
  const to = canonical(extensionOf(name) === 'brickyard' ? name : `${name}.brickyard`);
  if (to === project.file) return to;
  if (statOf(to) ?? statOf(`${to}-wal`))
    refuse({
      code: 'exists',
      file: to,
      message: 'A project is never written over.',
      remedy: 'Choose another name, or delete that one first.',
    });
  const draft = join(dirname(to), temporaryName());
  concerning(to, () => {
    try {
      makeFolder(dirname(to));
      project.copyTo(draft);
      rename(draft, to);
    } finally {
      removeFile(draft);
    }
  });
  return to;
}

export function sourceLike({ only }: Source, path: string): Source {
  const [found, target] = [inspect(path), targetOf(path)];
  if (found === 'absent') refuseMissing(path);
  if (found === 'folder') return { folder: target };
  // A game's own archive stands for its folder.
  return only === undefined
    ? { folder: dirname(target) }
    : { folder: dirname(target), only: basename(target) };
}

/** Another install may spell its names in another case, and a lone file may have another name. */
export function respeller(old: Source, { only }: Source, tree: Tree): (path: string) => string {
  const spellings = new Map([...tree.keys()].map((path) => [foldCase(path), path]));
  return (path) =>
    path.split('/').reduce((folder, name) => {
      const asGiven = folder === '' && name === old.only ? (only ?? name) : joinPath(folder, name);
      return tree.has(asGiven) ? asGiven : (spellings.get(foldCase(asGiven)) ?? asGiven);
    }, '');
}

export function compact(project: Project, keepsSteps: boolean): Outcome {
  const size = (): number => (statOf(project.file)?.size ?? 0) + (statOf(`${project.file}-wal`)?.size ?? 0);
  const before = size();
  project.compact(keepsSteps);
  return { summary: `Compacted the project from ${formatSize(before)} to ${formatSize(size())}.`, notes: [] };
}
