// The updates of a commit, the checks before it, and the renames that carry it out.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { ByteSource } from '../../core/binary/byte-source';
import { distinct } from '../../core/lists';
import { compareText, foldCase } from '../../core/paths';
import { refuse } from '../../core/problem';
import { blameFile } from '../disk/os-errors';
import { type Found, inspect, isFile, pathAndParents, refuseChanged, statOf } from '../disk/stat';
import { draftName, temporaryName } from '../disk/writing';
import type { Step } from './journal';

export interface Update {
  readonly target: string;
  /** What was there when the caller looked. If that has changed, nothing is written. */
  readonly was: Found;
  readonly to: readonly ByteSource[] | 'folder' | 'absent';
}

const identity = (found: Found): string => (isFile(found) ? found.stamp.join() : found);

/** Adds the folders that targets need and that are not there yet. */
export function withParents(updates: readonly Update[]): Update[] {
  const targets = new Set(updates.map(({ target }) => target));
  const needed = updates.filter(({ to }) => to !== 'absent').map(({ target }) => dirname(target));
  const parents = distinct(distinct(needed).flatMap(pathAndParents)).filter((folder) => !targets.has(folder));
  const blocking = parents.find((folder) => statOf(folder)?.isDirectory() === false);
  if (blocking !== undefined) {
    const remedy =
      'Write to a folder. To change a file inside an archive, replace it in the app, or extract and pack.';
    const message = 'This is a file, so nothing can be written inside it.';
    refuse({ code: 'not-a-folder', file: blocking, message, remedy });
  }
  const missing = parents.filter((folder) => !statOf(folder));
  return [...missing.map((target) => ({ target, was: 'absent', to: 'folder' }) as const), ...updates];
}

export function assertUnchanged(updates: readonly Update[]): void {
  // Where letter case is ignored, a file that only changes case is found under its new name too.
  const leaving = new Set(updates.filter(({ to }) => to === 'absent').map(({ target }) => foldCase(target)));
  for (const { target, was } of updates) {
    if (was === 'absent' && leaving.has(foldCase(target))) continue;
    if (identity(inspect(target)) !== identity(was)) refuseChanged(target);
  }
}

/** A rename would replace even a read-only file, which its owner has protected for a reason. */
export function assertWritable({ target, was }: Update): void {
  if (!isFile(was)) return;
  if (((statOf(target)?.mode ?? 0) & 0o222) === 0) {
    const remedy = 'Clear its read-only flag (files copied from a CD have it), and try again.';
    refuse({ code: 'no-permission', file: target, message: 'The file is read-only.', remedy });
  }
  blameFile(target, () => fs.accessSync(target, fs.constants.W_OK));
}

/** Plans the removals, innermost first, and then the writes, outermost first. */
export function planSteps(updates: readonly Update[]): Step[] {
  const sorted = updates.toSorted((a, b) => compareText(a.target, b.target));
  const changing = new Set(sorted.map(({ target }) => target));
  const besideTarget = (target: string, name = temporaryName()): string =>
    join(pathAndParents(target).find((folder) => !changing.has(folder)) ?? dirname(target), name);

  const clearing = sorted.toReversed().flatMap(({ target, was, to }): Step[] => {
    if (was === 'folder') return to === 'folder' ? [] : [{ action: 'rmdir', target }];
    if (was === 'absent' || typeof to === 'object') return [];
    return [{ action: 'remove', target, backup: besideTarget(target) }];
  });
  const filling = sorted.flatMap(({ target, was, to }): Step[] => {
    if (to === 'folder') return was === 'folder' ? [] : [{ action: 'mkdir', target }];
    if (to === 'absent') return [];
    // A single rename is atomic, so it needs no backup.
    const backup = isFile(was) && updates.length > 1 ? besideTarget(target) : undefined;
    const staged = besideTarget(target, draftName());
    return [{ action: 'write', target, staged, replaces: isFile(was), backup }];
  });
  return [...clearing, ...filling];
}
