// A commit is a list of renames that can each be undone. They are journalled first, to survive a crash.
import fs from 'node:fs';
import { dirname } from 'node:path';
import { blameFile } from '../disk/os-errors';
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
      /** The target exists. If it is a link, the file that it points to is replaced. */
      readonly replaces: boolean;
      readonly backup?: string;
      readonly wrote?: Checksum;
    };

export interface Journal {
  /** Before `switching` no target has been touched, and after it all have. */
  readonly stage: 'preparing' | 'switching' | 'done';
  readonly steps: readonly Step[];
}

/** Makes a hard link, which costs nothing. FAT drives have no links, and get a copy. */
export function backUp(target: string, backup: string): void {
  try {
    // While a game has the file open, Windows would not let the link be removed again.
    assertClosed(target);
    fs.linkSync(canonical(target), backup);
  } catch {
    blameFile(target, () => fs.copyFileSync(target, backup));
  }
}

export function perform(step: Step): void {
  blameFile(step.target, () => {
    if (step.action === 'write') rename(step.staged, step.replaces ? canonical(step.target) : step.target);
    else if (step.action === 'remove') rename(step.target, step.backup);
    else if (step.action === 'mkdir') fs.mkdirSync(step.target);
    else fs.rmdirSync(step.target);
  });
}

/** This is safe to repeat, and leaves alone what another program has written since. */
function undoStep(step: Step): void {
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

/** Leaves the targets all old, or all new if the commit was done, and removes the temporary files. */
export function settle({ stage, steps }: Journal, save: (journal: Journal) => void): void {
  if (stage === 'switching') {
    for (const step of steps.toReversed()) blameFile(step.target, () => undoStep(step));
    flushTargets(steps);
    save({ stage: 'preparing', steps });
  }
  for (const step of steps) {
    // Check first, since the folder of a file that was never created may not exist.
    const leftovers = [step.action === 'write' && step.staged, 'backup' in step && step.backup];
    for (const path of leftovers) if (path && statOf(path)) removeFile(path);
  }
}

/** Rewrites each path of a journal. Stored paths are relative, so that they survive the game being moved. */
export function mapPaths({ stage, steps }: Journal, change: (path: string) => string): Journal {
  const moved = steps.map((step) => ({
    ...step,
    target: change(step.target),
    ...(step.action === 'write' && { staged: change(step.staged) }),
    ...('backup' in step && step.backup && { backup: change(step.backup) }),
  }));
  return { stage, steps: moved };
}
