import { join } from 'node:path';
import type { Archive } from '../../core/archive/archive';
import {
  hasFirstNames,
  type LayoutCodec,
  readLayout,
  refuseLayout,
  writeLayout,
} from '../../core/archive/layout-file';
import { LAYOUT_BYTES_FILE, LAYOUT_FILE } from '../../core/archive/safe-names';
import { type ByteSource, forEachChunk, fromBytes } from '../../core/binary/byte-source';
import { ignoreRefusal } from '../../core/problem';
import { archiveFormatOf } from '../../core/registry/archives';
import { readWhole } from '../../core/whole-file';
import { type EntryPaths, entryPathsOf } from '../../core/zip/legacy-paths';
import { crc32 } from '../disk/crc';
import type { Reader } from '../disk/reading';
import { inspect, isFile } from '../disk/stat';
import type { OutputFile } from '../vault/output-folder';

const CODEC: LayoutCodec = {
  toBase64: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64'),
  fromBase64: (text) => Buffer.from(text, 'base64'),
  crc32(pieces) {
    let sum = 0;
    for (const piece of pieces) forEachChunk(piece, (chunk) => (sum = crc32(chunk, sum)));
    return sum;
  },
};

/** The files that let `pack` rebuild an archive as it was. */
export function layoutFiles(archive: Archive): OutputFile[] {
  const { json, overflow } = writeLayout(archive, CODEC);
  const files = [{ path: LAYOUT_FILE, pieces: [fromBytes(json)] }];
  return overflow ? [...files, { path: LAYOUT_BYTES_FILE, pieces: overflow }] : files;
}

/** The archive that a folder was extracted from, without its files' data. */
export function layoutIn(reader: Reader, folder: string): Archive | undefined {
  const file = join(folder, LAYOUT_FILE);
  const found = inspect(file);
  if (!isFile(found)) return undefined;
  const openOverflow = (): ByteSource => {
    const overflow = inspect(join(folder, LAYOUT_BYTES_FILE));
    return isFile(overflow) ? reader.open(overflow) : refuseLayout(file, `${LAYOUT_BYTES_FILE} is missing`);
  };
  const json = readWhole(file, reader.open(found));
  const skeleton = readLayout(file, json, openOverflow, CODEC);
  const format = archiveFormatOf(skeleton);
  const archive =
    format?.readWithFirstNames && hasFirstNames(file, json)
      ? format.readWithFirstNames(file, skeleton)
      : format?.read(file, skeleton);
  return archive?.damage.length === 0 ? archive : refuseLayout(file, 'it does not describe a valid archive');
}

/** For a folder that the first release extracted from a ZIP, lists the entries whose paths have since changed. */
export function renamedSinceExtraction(reader: Reader, folder: string): EntryPaths[] {
  const file = join(folder, LAYOUT_FILE);
  const found = inspect(file);
  if (!isFile(found) || !ignoreRefusal(() => hasFirstNames(file, readWhole(file, reader.open(found)))))
    return [];
  const layout = ignoreRefusal(() => layoutIn(reader, folder));
  if (!layout?.format.readWithFirstNames) return [];
  return entryPathsOf(file, layout.source).filter(({ first, current }) => first !== current);
}
