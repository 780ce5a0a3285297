import type { ArchiveEntry, ArchiveFile, Extent } from '../../archive/archive';
import { ImpliedFolders } from '../../archive/implied-folders';
import { type ByteRange, type ByteSource, windowOf } from '../../binary/byte-source';
import { Cursor, pastEnd, RECOPY } from '../../binary/cursor';
import { LIMITS } from '../../limits';
import { truncateProblems, type Problem, problemsOf, ignoreRefusal, refuse } from '../../problem';
import { readRncHeader } from './rnc';

export const WAD_MAGIC = 'WWAD';
export const STORED = 0x1;
export const RNC_PACKED = 0x2;
export const RECORD_SIZE = 16;

export interface WadRecord {
  /** With backslashes, as stored. */
  readonly gamePath: string;
  /** The file's path on the machine that built the WAD. */
  readonly origin: string;
  readonly flags: number;
  /** The game uses the RNC header instead, so this may be wrong. It is kept only to be written back. */
  readonly sizeField: number;
}

type WadEntry = WadRecord & Extent;

export interface WadFile extends WadRecord, ArchiveFile {}

export interface WadTable {
  readonly range: ByteRange;
  readonly files: readonly WadFile[];
  readonly folders: readonly ArchiveEntry[];
  readonly damage: readonly Problem[];
}

export const storedRange = ({ offset, storedSize }: Extent): ByteRange => ({ offset, size: storedSize });

/** The header must be within the entry's own bytes, which are all that a layout file keeps of it. */
function unpackedSize(file: string, source: ByteSource, record: WadEntry): number {
  const { gamePath, offset, storedSize } = record;
  const header = ignoreRefusal(() => readRncHeader(file, windowOf(source, 0, offset + storedSize), offset));
  if (header) return header.size;
  const message = `${gamePath} is marked as packed, but does not start with a valid RNC header.`;
  refuse({ code: 'bad-rnc', file, offset, message, remedy: RECOPY });
}

function readRecord(cursor: Cursor, source: ByteSource, gamePath: string, origin: string): WadEntry {
  const flags = cursor.u32(`The flags of ${gamePath}`);
  const storedSize = cursor.u32(`The stored size of ${gamePath}`);
  const sizeField = cursor.u32(`The unpacked size of ${gamePath}`);
  const offset = cursor.u32(`The offset of ${gamePath}`);
  if (offset + storedSize > source.size)
    refuse(pastEnd(cursor.file, source.size, gamePath, offset, storedSize));

  const record = { gamePath, origin, flags, sizeField, offset, storedSize, size: storedSize };
  if ((flags & RNC_PACKED) === 0) return record;
  return { ...record, size: unpackedSize(cursor.file, source, record), packing: { kind: 'rnc' } };
}

export function readWadTable(file: string, source: ByteSource): WadTable {
  const cursor = new Cursor(file, source, WAD_MAGIC.length);
  const tree = new ImpliedFolders(file);
  const intact: { record: WadEntry; names: ArchiveEntry }[] = [];
  const damage: Problem[] = [];

  try {
    // Each entry has its record and two terminators, at the least.
    const length = cursor.count('The entry count', RECORD_SIZE + 2, LIMITS.entries);
    const gamePaths = Array.from({ length }, () => cursor.terminatedText('A path', LIMITS.pathBytes));
    const origins = Array.from({ length }, () => cursor.terminatedText("A builder's path", LIMITS.pathBytes));
    for (const [index, gamePath] of gamePaths.entries()) {
      if (damage.length > LIMITS.damageRead) break;
      try {
        const record = readRecord(cursor, source, gamePath, origins[index] ?? '');
        intact.push({ record, names: tree.addFile(gamePath.split('\\')) });
      } catch (thrown) {
        damage.push(...problemsOf(thrown));
      }
    }
  } catch (thrown) {
    damage.push(...problemsOf(thrown));
  }

  const folders = tree.finish();
  const files = intact.map(({ record, names }) => ({
    ...record,
    path: names.path,
    storedPath: record.gamePath.replaceAll('\\', '/'),
  }));
  return { range: { offset: 0, size: cursor.offset }, files, folders, damage: truncateProblems(damage) };
}
