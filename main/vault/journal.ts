// A commit is a list of renames that can each be taken back. Written down first, they survive a crash.
import fs from 'node:fs';
import { dirname } from 'node:path';
import { concerning } from '../disk/os-errors';
import { removeFile, removeIfEmpty } from '../disk/removing';
import { canonical, inspect, isFile, statOf } from '../disk/stat';
import { assertClosed, type Checksum, checksumOf, flushFolder, rename, sameChecksum } from '../disk/writing';

export type Step =
  | { readonly action: 'remove'; readonly target: string; readonly backup: string }
  | { readonly action: 'rmdir' | 'mkdir'; readonly target: string }
  | {
      readonly action: 'write';
      readonly target: string;
      readonly staged: string;
      /** A file is there. If that is a link, the file behind it is replaced. */
      readonly replaces: boolean;
      readonly backup?: string;
      readonly wrote?: Checksum;
    };

export interface Journal {
  /** Before `switching` no target has been touched, and after it all have. */
  readonly stage: 'preparing' | 'switching' | 'done';
  readonly steps: readonly Step[];
}

/** A second name for the old file costs nothing. FAT drives have none, and get a copy. */
export function backUp(target: string, backup: string): void {
  try {
    // While a game has the file open, Windows would not let the second name be removed again.
    assertClosed(target);
    fs.linkSync(canonical(target), backup);
  } catch {
    concerning(target, () => fs.copyFileSync(target, backup));
  }
}

export function perform(step: Step): void {
  concerning(step.target, () => {
    if (step.action === 'write') rename(step.staged, step.replaces ? canonical(step.target) : step.target);
    else if (step.action === 'remove') rename(step.target, step.backup);
    else if (step.action === 'mkdir') fs.mkdirSync(step.target);
    else fs.rmdirSync(step.target);
  });
}

/** Safe to repeat. What another program has written since is left alone. */
function takeBack(step: Step): void {
  const found = inspect(step.target);
  switch (step.action) {
    case 'write':
      if (statOf(step.staged) || !isFile(found)) return;
      if (step.wrote && !sameChecksum(step.wrote, checksumOf(step.target))) return;
      if (!step.replaces) rename(step.target, step.staged);
      else if (step.backup && statOf(step.backup)) rename(step.backup, canonical(step.target));
      return;
    case 'remove':
      if (found === 'absent' && statOf(step.backup)) rename(step.backup, step.target);
      return;
    case 'mkdir':
      removeIfEmpty(step.target);
      return;
    case 'rmdir':
      if (found === 'absent') fs.mkdirSync(step.target);
  }
}

export function flushTargets(steps: readonly Step[]): void {
  for (const folder of new Set(steps.map((step) => dirname(step.target)))) flushFolder(folder);
}

/** Leaves the targets wholly old, or wholly new if the commit was done, and no temporary file. */
export function settle({ stage, steps }: Journal, save: (journal: Journal) => void): void {
  if (stage === 'switching') {
    for (const step of steps.toReversed()) concerning(step.target, () => takeBack(step));
    flushTargets(steps);
    save({ stage: 'preparing', steps });
  }
  for (const step of steps) {
    // One that was never made may have no folder to be looked for in.
    const leftovers = [step.action === 'write' && step.staged, 'backup' in step && step.backup];
    for (const path of leftovers) if (path && statOf(path)) removeFile(path);
  }
}

/** The same journal with each path rewritten, since a stored one must survive its game being moved. */
export function mapPaths({ stage, steps }: Journal, change: (path: string) => string): Journal {
  const moved = steps.map((step) => ({
    ...step,
    target: change(step.target),
    ...(step.action === 'write' && { staged: change(step.staged) }),
    ...('backup' in step && step.backup && { backup: change(step.backup) }),
  }));
  return { stage, steps: moved };
}
