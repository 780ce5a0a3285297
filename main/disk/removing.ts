// On Windows, `fs.rmSync` of Node 23 to 24.13 does nothing to a path with accents, and reports no error.
import fs from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './os-errors';

/** Does nothing if the file does not exist. */
export function removeFile(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch (thrown) {
    if (codeOf(thrown) !== 'ENOENT' && codeOf(thrown) !== 'ENOTDIR') throw thrown;
  }
}

/** Removes a file, or a folder with its contents. Links are removed, not followed. */
export function removeTree(path: string): void {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    removeFile(path);
    return;
  }
  for (const name of fs.readdirSync(path)) removeTree(join(path, name));
  fs.rmdirSync(path);
}

export function removeIfEmpty(folder: string): void {
  try {
    fs.rmdirSync(folder);
  } catch (thrown) {
    if (!['ENOENT', 'ENOTDIR', 'ENOTEMPTY', 'EEXIST'].includes(codeOf(thrown) ?? '')) throw thrown;
  }
}
