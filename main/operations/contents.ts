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
import { isRefusalFor, problemsOf, refuseAll } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { gameOfPicture } from '../../core/registry/installs';
import { FOLDER_NODE, type PortableContent } from '../../core/source/tree';
import { readWhole } from '../../core/whole-file';
import { hashOf } from '../disk/hash';
import type { Reader } from '../disk/reading';
import { inspect, isFile, refuseMissing } from '../disk/stat';
import { walk } from '../disk/walk';
import { siteOnDisk } from './disk-files';
import { nodeOf, salvaging } from './survey';
import type { FormatTools } from './tools';

export interface Named {
  readonly path: string;
  readonly content: PortableContent;
}

/** With the source's folder on disk, in which its path starts. */
export interface Located extends Named {
  readonly folder: string;
}

export interface Loaded {
  readonly path: string;
  readonly hash: string;
  readonly bytes: Uint8Array;
}

export const readContent = (reader: Reader, { path, content }: Named): Uint8Array =>
  readWhole(path, reader.content(path, content));

/** A copy, since a view would take its whole buffer along to the other thread. */
export function readRange(
  reader: Reader,
  { path, content }: Named,
  offset: number,
  length: number,
): Uint8Array {
  const source = reader.content(path, content);
  // This much is asked for only by what wants all of a file, and must not take a part for that.
  if (length >= LIMITS.wholeFileBytes) assertSize(path, source.size, LIMITS.wholeFileBytes);
  const start = Math.min(offset, source.size);
  return new Uint8Array(source.read(start, Math.min(length, source.size - start)));
}

/** With `salvage`, an entry that cannot be unpacked gives its stored bytes instead of a refusal. */
export function load(reader: Reader, { path, content }: Named, salvage: boolean): Loaded {
  const read = (each: PortableContent): Uint8Array => new Uint8Array(readAll(reader.content(path, each)));
  const bytes = salvage && content.kind === 'disk' ? salvaging(content, read) : read(content);
  return { path, hash: hashOf(fromBytes(bytes)), bytes };
}

export function describe({ path, content, folder }: Located, { reader, formats }: FormatTools): FileInfo {
  const source = reader.content(path, content);
  const format = formats.of(path, source);
  const site = format.editor === 'picture' ? siteOnDisk(reader, folder, path) : undefined;
  const pictureGame = site && gameOfPicture(path, site)?.id;
  const info = {
    format: format.id,
    title: format.title,
    editor: format.editor,
    isText: format.isText,
    size: source.size,
    pictureGame,
  };
  try {
    return { ...info, facts: format.describe(path, source, site) };
  } catch (thrown) {
    const facts: Facts = isRefusalFor(thrown, 'too-large') ? {} : { damaged: true };
    return { ...info, facts, damage: problemsOf(thrown)[0] };
  }
}

/** Files and folders from anywhere on disk, by their own names, with all that the folders hold. */
export function gather(paths: readonly string[], progress: Progress): Incoming[] {
  return paths.flatMap((top) => {
    const found = inspect(top);
    if (found === 'absent') refuseMissing(top);
    const own = { path: basename(top), node: nodeOf(found) ?? FOLDER_NODE };
    if (isFile(found)) return [own];

    const { entries, leftOut, unreadable } = walk(top, progress, isJunkFile);
    refuseAll(unreadable);
    // Litter is listed but not entered, so that the user is told of it when it is dropped.
    const inside = [...entries, ...leftOut.map((path) => [path, 'folder'] as const)];
    return [
      own,
      ...inside.map(([path, entry]) => ({
        path: joinPath(own.path, path),
        node: nodeOf(entry) ?? FOLDER_NODE,
      })),
    ];
  });
}
