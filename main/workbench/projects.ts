// Operations on a project's file: saving it under a name, pointing it at another game, and compacting it.
import { basename, dirname, join } from 'node:path';
import { extensionOf, foldCase, joinPath } from '../../core/paths';
import { type Outcome, refuse } from '../../core/problem';
import type { Source, Tree } from '../../core/source/tree';
import { formatSize } from '../../core/units';
import { blameFile } from '../disk/os-errors';
import { removeFile } from '../disk/removing';
import { canonical, inspect, refuseMissing, statOf } from '../disk/stat';
import { makeFolder, rename, temporaryName } from '../disk/writing';
import type { Project } from '../project/project';
import { SOURCE_KEY, summaryOf } from '../project/summary';
import { targetOf } from '../vault/vaults';
import type { UserData } from './user-data';

/** Returns the copy's path. */
export function copyProject(project: Project, name: string): string {
  const to = canonical(extensionOf(name) === 'brickyard' ? name : `${name}.brickyard`);
  if (to === project.file) return to;
  if (statOf(to) ?? statOf(`${to}-wal`)) {
    const message = 'That file already exists, and a project is never overwritten.';
    refuse({ code: 'exists', file: to, message, remedy: 'Choose another name, or delete that one first.' });
  }
  const draft = join(dirname(to), temporaryName());
  blameFile(to, () => {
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
  // If a folder's project is pointed at an archive, the archive's folder is meant.
  return { folder: dirname(target), ...(only !== undefined && { only: basename(target) }) };
}

/** Maps paths to another install, whose names may differ in case. A lone file may have another name. */
function pathMapper(old: Source, { only }: Source, tree: Tree): (path: string) => string {
  const byFolded = new Map([...tree.keys()].map((path) => [foldCase(path), path]));
  return (path) =>
    path.split('/').reduce((folder, name) => {
      const asGiven = folder === '' && name === old.only ? (only ?? name) : joinPath(folder, name);
      return tree.has(asGiven) ? asGiven : (byFolded.get(foldCase(asGiven)) ?? asGiven);
    }, '');
}

/** Points a project at another source. `old` is its previous source. */
export function bindProject(project: Project, old: Source, source: Source, tree: Tree): void {
  project.transaction(() => {
    project.renamePaths(pathMapper(old, source, tree));
    project.setMeta(SOURCE_KEY, source);
  });
}

/**
 * Makes a closed project a source's default, and returns its new path. An unnamed project is renamed after
 * the source. If a project with work in it had that name, `displaced` is where that project is now.
 */
export function claimProject(user: UserData, location: string, file: string) {
  const to = user.unnamedProjectFor(location);
  const isInUse = statOf(to) !== undefined && to !== file && summaryOf(to)?.hasWork !== false;
  if (!user.isUnnamed(file)) {
    user.adopt(location, file);
    return { file, displaced: isInUse ? to : undefined };
  }
  const displaced = isInUse ? to.replace(/\.brickyard$/, `.replaced-${Date.now()}$&`) : undefined;
  blameFile(to, () => {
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
