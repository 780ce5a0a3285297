import fs from 'node:fs';
import { basename, dirname, join, relative, resolve, sep, toNamespacedPath } from 'node:path';
import { foldCase } from '../../core/paths';
import { isRefusalFor, refuse } from '../../core/problem';
import type { DiskFile, Stamp } from '../../core/source/tree';
import { codeOf } from './os-errors';

export type Found = DiskFile | 'folder' | 'absent';

export const CHANGED_OUTSIDE = 'changed-outside';

export const isChangedOutside = (thrown: unknown): boolean => isRefusalFor(thrown, CHANGED_OUTSIDE);

export const isFile = (found: Found): found is DiskFile => typeof found === 'object';

/** The stamp includes change time and inode, since tools that copy files keep size and modification time. */
export const stampOf = ({ size, mtimeMs, ctimeMs, ino }: fs.Stats): Stamp => [size, mtimeMs, ctimeMs, ino];

/** The part of a stamp that renaming leaves alone. */
export const identityOf = ([size, modified, , inode]: Stamp): string => [size, modified, inode].join();

export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path, { throwIfNoEntry: false });
  } catch (thrown) {
    if (codeOf(thrown) === 'ENOTDIR') return undefined;
    throw thrown;
  }
}

export function inspect(path: string): Found {
  const stats = statOf(path);
  if (!stats) return 'absent';
  if (stats.isDirectory()) return 'folder';
  if (stats.isFile()) return { path, size: stats.size, stamp: stampOf(stats) };
  const message = 'This is a device or a pipe.';
  refuse({ code: 'not-a-file', file: path, message, remedy: 'Use an ordinary file.' });
}

export function refuseMissing(file: string): never {
  refuse({ code: 'not-found', file, message: 'There is no such file or folder.', remedy: 'Check the path.' });
}

export function refuseNotFolder(file: string, remedy: string): never {
  refuse({ code: 'not-a-folder', file, message: 'This is a file.', remedy });
}

export function assertFolder(path: string, remedy: string): void {
  const found = inspect(path);
  if (found === 'absent') refuseMissing(path);
  if (found !== 'folder') refuseNotFolder(path, remedy);
}

export function refuseChanged(file: string): never {
  const message = 'Another program changed it since it was read, so nothing was written.';
  refuse({ code: CHANGED_OUTSIDE, file, message, remedy: 'Look at what it holds now, and try again.' });
}

/** A path and each folder above it, innermost first. */
export function pathAndParents(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [path] : [path, ...pathAndParents(parent)];
}

/** Some drives, such as RAM disks, cannot give Windows a final path. The fallback follows links one by one. */
export function realPath(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch {
    return fs.realpathSync(path);
  }
}

/** The innermost folder that holds all the paths. */
export function commonFolder(paths: readonly string[]): string {
  const folders = pathAndParents(dirname(paths[0] ?? ''));
  return folders.find((folder) => paths.every((path) => isUnder(path, folder))) ?? '';
}

export const isUnder = (path: string, folder: string): boolean =>
  path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** The path with links resolved as far as it exists, so that a write replaces a link's target, not the link. */
export function canonical(path: string): string {
  const absolute = resolve(path);
  if (statOf(absolute)) return realPath(absolute);
  const parent = dirname(absolute);
  return parent === absolute ? absolute : join(canonical(parent), basename(absolute));
}

/** SQLite adds a suffix such as `-journal`, and the whole path must stay under 260 characters. */
const MAX_PLAIN_PATH = 240;

/** Adds the prefix that Windows needs for a long path. Node adds it automatically, but SQLite does not. */
export const pathForSqlite = (path: string): string =>
  path.length > MAX_PLAIN_PATH ? toNamespacedPath(path) : path;

/** A path relative to a folder, with `/` on every system. */
export const slashPath = (folder: string, path: string): string =>
  relative(folder, path).replaceAll(sep, '/');

/** The names in a folder, or none if it cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** The existing path that differs from this one only in letter case, or else the path itself. */
export function inAnyCase(path: string): string {
  if (statOf(path) || dirname(path) === path) return path;
  const parent = inAnyCase(dirname(path));
  const wanted = basename(path);
  const names = namesIn(parent);
  const name = names.includes(wanted) ? wanted : names.find((other) => foldCase(other) === foldCase(wanted));
  return join(parent, name ?? wanted);
}
