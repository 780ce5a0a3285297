import fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Listing } from '../../core/api';
import { compareText, foldCase } from '../../core/paths';
import { inAnyCase, statOf } from '../disk/stat';

/** Resolves a path as people type or paste it: in the quotes of "Copy as path", or starting with `~`. */
export function typedPath(typed: string): string {
  const bare = statOf(typed) ? typed : typed.trim().replace(/^"(.*)"$/, '$1');
  return resolve(bare.replace(/^~(?=$|[\\/])/, () => homedir()));
}

function isFolder(folder: string, entry: fs.Dirent): boolean {
  return entry.isSymbolicLink() ? fs.existsSync(join(folder, entry.name, '/')) : entry.isDirectory();
}

/** Lists a folder for the in-page file picker. */
export function browse(typed: string): Listing {
  const path = inAnyCase(typedPath(typed));
  const file = statOf(path)?.isFile() ? basename(path) : undefined;
  const folder = file === undefined ? path : dirname(path);
  const entries = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .map((entry) => ({ name: entry.name, isFolder: isFolder(folder, entry) }))
    .sort(
      (a, b) => Number(b.isFolder) - Number(a.isFolder) || compareText(foldCase(a.name), foldCase(b.name)),
    );
  const parent = dirname(folder) === folder ? undefined : dirname(folder);
  return { folder, parent, separator: sep, entries, file };
}
