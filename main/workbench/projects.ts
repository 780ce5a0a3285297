// A project as a file: saved under a name, pointed at another game, made smaller.
import { basename, dirname, join } from 'node:path';
import { extensionOf, foldCase, joinPath } from '../../core/paths';
import { type Outcome, refuse } from '../../core/problem';
import type { Source, Tree } from '../../core/source/tree';
import { formatSize } from '../../core/units';
import { concerning } from '../disk/os-errors';
import { removeFile } from '../disk/removing';
import { canonical, inspect, refuseMissing, statOf } from '../disk/stat';
import { makeFolder, rename, temporaryName } from '../disk/writing';
import type { Project } from '../project/project';
import { SOURCE_KEY, summaryOf } from '../project/summary';
import { targetOf } from '../vault/vaults';
import type { UserData } from './user-data';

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
function respeller(old: Source, { only }: Source, tree: Tree): (path: string) => string {
  const spellings = new Map([...tree.keys()].map((path) => [foldCase(path), path]));
  return (path) =>
    path.split('/').reduce((folder, name) => {
      const asGiven = folder === '' && name === old.only ? (only ?? name) : joinPath(folder, name);
      return tree.has(asGiven) ? asGiven : (spellings.get(foldCase(asGiven)) ?? asGiven);
    }, '');
}

/** Makes a project that of another source. `old` is the one that it had. */
export function bindProject(project: Project, old: Source, source: Source, tree: Tree): void {
  project.transaction(() => {
    project.respell(respeller(old, source, tree));
    project.setMeta(SOURCE_KEY, source);
  });
}

/**
 * Makes a closed project the one that a source opens with, and gives its path then. An unnamed one takes the
 * name that goes with the source. If that was the name of one with work in it, `displaced` says where that is now.
 */
export function claimProject(
  user: UserData,
  location: string,
  file: string,
): { file: string; displaced?: string } {
  const to = user.unnamedProjectFor(location);
  const isInUse = statOf(to) !== undefined && to !== file && summaryOf(to)?.hasWork !== false;
  if (!user.isUnnamed(file)) {
    user.adopt(location, file);
    return { file, displaced: isInUse ? to : undefined };
  }
  const displaced = isInUse ? to.replace(/\.brickyard$/, `.replaced-${Date.now()}$&`) : undefined;
  concerning(to, () => {
    if (displaced !== undefined) rename(to, displaced);
    rename(file, to);
  });
  return { file: to, displaced };
}

export function compact(project: Project, keepsSteps: boolean): Outcome {
  const size = (): number => (statOf(project.file)?.size ?? 0) + (statOf(`${project.file}-wal`)?.size ?? 0);
  const before = size();
  project.compact(keepsSteps);
  return { summary: `Compacted the project from ${formatSize(before)} to ${formatSize(size())}.`, notes: [] };
}
