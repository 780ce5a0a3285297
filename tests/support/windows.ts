// What only Windows has: files that are held open. `npm run test:windows` gives it through Wine.
import fs from 'node:fs';
import Database from 'better-sqlite3';
import { onTestFinished, type TestContext } from 'vitest';
import { SHARE_NOTHING } from '../../main/disk/writing';

export const ON_WINDOWS = process.platform === 'win32';

export const needsWindows = ({ skip }: TestContext) => skip(!ON_WINDOWS, 'Only Windows has this.');

function untilReleased(close: () => void): () => void {
  let isHeld = true;
  const release = () => {
    if (isHeld) close();
    isHeld = false;
  };
  onTestFinished(release);
  return release;
}

/** Nobody else may read the file, or list the folder. Gives the function that lets go. */
export function holdExclusively(path: string): () => void {
  const descriptor = fs.openSync(path, fs.constants.O_RDONLY | SHARE_NOTHING);
  return untilReleased(() => fs.closeSync(descriptor));
}

/** As a running game does: others may read the file, but not replace it. Node cannot open one so, and SQLite does. */
export function holdOpen(path: string): () => void {
  const database = new Database(path, { readonly: true });
  return untilReleased(() => database.close());
}
