import fs from 'node:fs';
import { sep } from 'node:path';
import { assertDepth, assertEntryCount } from '../../core/archive/guards';
import { isOurs } from '../../core/archive/safe-names';
import { joinPath } from '../../core/paths';
import { error, type Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { DiskFile } from '../../core/source/tree';
import { explain } from './os-errors';
import { inspect, realPath } from './stat';

export interface Walk {
  /** Keyed by relative path. Each folder comes before its contents. */
  readonly entries: Map<string, DiskFile | 'folder'>;
  /** The paths that `leaveOut` excluded. */
  readonly leftOut: string[];
  readonly unreadable: Problem[];
  /** Our own temporary files, by their paths on disk. */
  readonly temporary: string[];
}

type NameFilter = (name: string, path: string) => boolean;

/** The folders that Windows keeps at a drive's root, and lets nobody list. */
const DRIVE_FOLDERS = /^(?:\$recycle\.bin|system volume information)$/i;

const asUnlisted = (problem: Problem): Problem => ({
  ...problem,
  message: `This folder cannot be listed, so its files are left out. ${problem.message}`,
});

/**
 * Lists everything under a folder except Brickyard's own files. Links are followed unless they loop. Only
 * `top` must be readable, so the caller must refuse or report what is `unreadable`.
 */
export function walk(top: string, progress: Progress, leaveOut: NameFilter): Walk {
  const result: Walk = { entries: new Map(), leftOut: [], unreadable: [], temporary: [] };

  function enter(path: string, onDisk: string, above: readonly string[]): void {
    let real, names;
    try {
      names = fs.readdirSync(onDisk);
      real = realPath(onDisk);
    } catch (thrown) {
      if (path === '') throw thrown;
      result.unreadable.push(...explain(thrown, onDisk).map(asUnlisted));
      return;
    }
    if (above.includes(real)) {
      const message = 'This link leads back to a folder that holds it.';
      result.unreadable.push(error({ code: 'link-loop', file: onDisk, message, remedy: 'Delete the link.' }));
      return;
    }
    assertDepth(top, above.length);
    if (path !== '') result.entries.set(path, 'folder');
    const prefix = onDisk.endsWith(sep) ? onDisk : onDisk + sep;
    const lineage = [...above, real];
    for (const name of names) {
      const inner = joinPath(path, name);
      if (isOurs(name) && name.endsWith('.tmp')) result.temporary.push(prefix + name);
      if (isOurs(name) || (path === '' && DRIVE_FOLDERS.test(name))) continue;
      if (leaveOut(name, inner)) result.leftOut.push(inner);
      else visit(inner, prefix + name, lineage);
    }
    assertEntryCount(top, result.entries.size);
    progress.advance(0);
  }

  function visit(path: string, onDisk: string, above: readonly string[]): void {
    let found;
    try {
      found = inspect(onDisk);
    } catch (thrown) {
      result.unreadable.push(...explain(thrown, onDisk));
      return;
    }
    if (found === 'folder') {
      enter(path, onDisk, above);
    } else if (found === 'absent') {
      const message = 'It cannot be opened: it is a link to nothing, or its name is in a foreign encoding.';
      const remedy = 'Rename or delete it.';
      result.unreadable.push(error({ code: 'not-found', file: onDisk, message, remedy }));
    } else {
      result.entries.set(path, found);
    }
  }

  enter('', top, []);
  return result;
}
