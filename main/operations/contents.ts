// Reads contents for the project and the page.
import { basename } from 'node:path';
import type { FileInfo } from '../../core/api';
import { isJunkFile } from '../../core/archive/junk-files';
import { fromBytes, readAll } from '../../core/binary/byte-source';
import { assertSize } from '../../core/binary/size-limit';
import type { Incoming } from '../../core/edits/incoming-files';
import type { Facts } from '../../core/formats/format';
import { LIMITS } from '../../core/limits';
import { joinPath } from '../../core/paths';
import { isRefusalFor, problemsOf, Refusal, refuseAll } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { gameOfPicture } from '../../core/registry/installs';
import { FOLDER_NODE, type PortableContent } from '../../core/source/tree';
import { readWhole } from '../../core/whole-file';
import { hashOf } from '../disk/hash';
import type { Reader } from '../disk/reading';
import { type Found, inspect, isChangedOutside, isFile, refuseMissing } from '../disk/stat';
import { walk } from '../disk/walk';
import { siteOnDisk } from './disk-files';
import { nodeOf, withSalvage } from './survey';
import type { FormatTools } from './tools';

export interface FileContent {
  readonly path: string;
  readonly content: PortableContent;
}

/** `folder` is the source's folder on disk, which `path` is relative to. */
export interface LocatedFile extends FileContent {
  readonly folder: string;
}

export const readContent = (reader: Reader, { path, content }: FileContent): Uint8Array =>
  readWhole(path, reader.content(path, content));

/** Returns a copy, since posting a view to another thread would send its whole buffer. */
export const copyContent = (reader: Reader, path: string, content: PortableContent): Uint8Array =>
  new Uint8Array(readAll(reader.content(path, content)));

/** Also returns a copy. */
export function readRange(reader: Reader, { path, content }: FileContent, offset: number, length: number) {
  const source = reader.content(path, content);
  // A caller that asks for this much wants the whole file, and must not mistake a part for all of it.
  if (length >= LIMITS.wholeFileBytes) assertSize(path, source.size, LIMITS.wholeFileBytes);
  const start = Math.min(offset, source.size);
  return new Uint8Array(source.read(start, Math.min(length, source.size - start)));
}

/** A file that has changed on disk is refused, so that the caller looks again. Any other that cannot be read gives null. */
export function readMany(
  items: readonly (FileContent | undefined)[],
  { reader }: FormatTools,
): (Uint8Array | null)[] {
  return items.map((item) => {
    try {
      return item ? readRange(reader, item, 0, LIMITS.wholeFileBytes) : null;
    } catch (thrown) {
      if (isChangedOutside(thrown) || !(thrown instanceof Refusal)) throw thrown;
      return null;
    }
  });
}

/** With `salvage`, an entry that cannot be unpacked gives its stored bytes instead of a refusal. */
export function load(reader: Reader, { path, content }: FileContent, salvage: boolean) {
  const read = (each: PortableContent): Uint8Array => copyContent(reader, path, each);
  const bytes = salvage && content.kind === 'disk' ? withSalvage(content, read) : read(content);
  return { path, hash: hashOf(fromBytes(bytes)), bytes };
}

export function describe({ path, content, folder }: LocatedFile, { reader, formats }: FormatTools): FileInfo {
  const source = reader.content(path, content);
  const format = formats.of(path, source);
  const site = format.editor === 'picture' ? siteOnDisk(reader, folder, path) : undefined;
  const pictureGame = site && gameOfPicture(path, site)?.id;
  const { id, title, editor, isText } = format;
  const info = { format: id, title, editor, isText, size: source.size, pictureGame };
  try {
    return { ...info, facts: format.describe(path, source, site) };
  } catch (thrown) {
    const facts: Facts = isRefusalFor(thrown, 'too-large') ? {} : { damaged: true };
    return { ...info, facts, damage: problemsOf(thrown)[0] };
  }
}

/** Lists files and folders from anywhere on disk, recursively, under paths that start at their own names. */
export function gather(paths: readonly string[], progress: Progress): Incoming[] {
  return paths.flatMap((top) => {
    const found = inspect(top);
    if (found === 'absent') refuseMissing(top);
    const incoming = (path: string, entry: Found): Incoming => ({
      path: joinPath(basename(top), path),
      node: nodeOf(entry) ?? FOLDER_NODE,
    });
    if (isFile(found)) return [incoming('', found)];

    const { entries, leftOut, unreadable } = walk(top, progress, isJunkFile);
    refuseAll(unreadable);
    // Junk files are listed but not entered, so that the user is told when they are left out.
    const inside = [...entries, ...leftOut.map((path) => [path, 'folder'] as const)];
    return [incoming('', found), ...inside.map(([path, entry]) => incoming(path, entry))];
  });
}
