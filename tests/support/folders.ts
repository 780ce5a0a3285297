import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');

/** Contents by path. A path that ends in `/` is a folder. */
export type Files = Record<string, string | Uint8Array>;

/** With a space and an accent, as users' folders have. */
export function makeTemporaryFolder(): string {
  return fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'brickyard tést-')));
}

export function writeFiles(folder: string, files: Files): string {
  fs.mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(path.endsWith('/') ? join(folder, path) : dirname(join(folder, path)), { recursive: true });
    if (!path.endsWith('/')) fs.writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** On Windows, `fs.cpSync` of Node 22 copies to a garbled name if the path has accents. */
export function copyFolder(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true }))
    (entry.isDirectory() ? copyFolder : fs.copyFileSync)(join(from, entry.name), join(to, entry.name));
}

/** By way of another name, since Wine ignores a rename that changes only letter case. */
export function renameInCase(from: string, to: string): void {
  fs.renameSync(from, `${from}~`);
  fs.renameSync(`${from}~`, to);
}

/** Everything in a folder as Latin-1 text, but for the vault. A temporary file that is left behind shows. */
export function readFiles(folder: string): Record<string, string> {
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const file = join(entry.parentPath, entry.name);
    const path = relative(folder, file).replaceAll(sep, '/');
    return entry.isDirectory() ? [`${path}/`, ''] : [path, fs.readFileSync(file, 'latin1')];
  });
  return Object.fromEntries(entries.filter(([path]) => !/(^|\/)\.brickyard\//.test(path)));
}

export const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export const hashOfFile = (path: string): string => sha256(fs.readFileSync(path));

/** The two files that, beside a LEGO.JAM or without one, make a folder a LEGO Racers install. */
export const RACERS_INSTALL = { 'LEGORacers.exe': 'MZ', 'GolDP.dll': 'MZ' };
