// What the app does with an archive, in memory.
import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Archive, ArchiveFormat, Draft } from '../../../core/archive/archive';
import { contentOf } from '../../../core/archive/content';
import { type LayoutCodec, readLayout, writeLayout } from '../../../core/archive/layout-file';
import { concatenate, fromBytes, readAll } from '../../../core/binary/byte-source';
import { ancestorsOf } from '../../../core/paths';
import { type Problem, problemsOf } from '../../../core/problem';
import { readArchive } from '../../../core/registry/archives';
import { bytesOf, type Files } from '../../support/archives';

export const codec: LayoutCodec = {
  toBase64: (bytes) => Buffer.from(bytes).toString('base64'),
  fromBase64: (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0)),
  crc32: (pieces) => crc32(concatenate(pieces)),
};

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
export const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

/** A source that throws when it is read out of bounds, where a file would give short or stale bytes. */
export function strictSource(bytes: Uint8Array) {
  function read(offset: number, length: number) {
    if (!(offset >= 0 && length >= 0 && offset + length <= bytes.length)) {
      throw new RangeError(`Read ${length} bytes at ${offset} of ${bytes.length}.`);
    }
    return bytes.subarray(offset, offset + length);
  }
  return { size: bytes.length, read };
}

export const open = (bytes: Uint8Array, name = 'TEST') => readArchive(name, strictSource(bytes));

export const pathsOf = (archive: Archive) => archive.files.map((file) => file.path);
export const codesOf = (problems: readonly Problem[]) => problems.map((problem) => problem.code);

export const contentsOf = (archive: Archive) =>
  archive.files.map((file) => ({
    storedPath: file.storedPath,
    content: Uint8Array.from(readAll(contentOf(archive, file))),
  }));

/** Pairs of path and text, in the archive's order. */
export const textsOf = (archive: Archive) =>
  archive.files.map((file) => [file.path, textOf(readAll(contentOf(archive, file)))]);

/** New contents by path. `null` deletes a file, and a path that ends in `/` adds a folder. */
export type Edits = Record<string, Files[string] | null>;

export function draftOf(archive: Archive | undefined, edits: Edits = {}): Draft {
  const kept = (archive?.files ?? [])
    .filter((file) => !Object.hasOwn(edits, file.path))
    .map((file) => ({ path: file.path, content: contentOf(archive, file), unchanged: true }));
  const written = Object.entries(edits).filter(([, content]) => content !== null);
  const edited = written
    .filter(([path]) => !path.endsWith('/'))
    .map(([path, content]) => ({ path, content: fromBytes(bytesOf(content)) }));
  const folders = [
    ...(archive?.folders ?? []).map((folder) => folder.path),
    ...written.flatMap(([path]) => ancestorsOf(path)),
  ];
  // Reversed, since the order of a draft must not matter.
  return { files: [...kept, ...edited].reverse(), folders: [...new Set(folders)].reverse() };
}

export const build = (format: ArchiveFormat, files: Files) =>
  concatenate(format.build('TEST', draftOf(undefined, files)));

export const rebuilt = (archive: Archive, edits: Edits = {}) =>
  concatenate(archive.rebuild('TEST', draftOf(archive, edits)));

/** Extract, edit, pack: only the layout file and the files' contents get from one end to the other. */
export function repacked(archive: Archive, edits: Edits = {}) {
  const { json, overflow } = writeLayout(archive, codec);
  const skeleton = readLayout('layout.json', json, () => fromBytes(concatenate(overflow)), codec);
  const { files, folders } = draftOf(archive, edits);
  const extracted = files.map(({ path, content }) => ({ path, content: fromBytes(readAll(content)) }));
  return concatenate(readArchive('TEST', skeleton).rebuild('TEST', { files: extracted, folders }));
}

/** The problems that some work is refused with: none if it succeeds. Any other exception fails the test. */
export function refusalOf(work: () => unknown): readonly Problem[] {
  try {
    work();
    return [];
  } catch (thrown) {
    return problemsOf(thrown);
  }
}
