// fflate does the compression. The directory is read here because no library both lists a ZIP
// without loading it, synchronously, and writes it back with its other entries untouched.
import type { ArchiveEntry, ArchiveFile, Packing } from '../archive/archive';
import { assertEntryCount } from '../archive/guards';
import { ImpliedFolders } from '../archive/implied-folders';
import { type ByteRange, type ByteSource, fromBytes, readHead } from '../binary/byte-source';
import { Cursor, pastEnd } from '../binary/cursor';
import { startsWithText } from '../binary/latin1';
import { LIMITS } from '../limits';
import { type Problem, refuse, truncateProblems, valueOrProblems } from '../problem';
import { formatNumber } from '../units';
import type { EntryNamer } from './zip-names';

export const SIGNATURE = {
  local: 0x04034b50,
  descriptor: 0x08074b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64Locator: 0x07064b50,
} as const;

export const FLAG = { encrypted: 0x1, descriptor: 0x8, utf8: 0x800 } as const;
export const END_SIZE = 22;
export const CENTRAL_SIZE = 46;
export const ZIP64_TAG = 0x0001;
const IN_ZIP64 = 0xffffffff;
const MAX_COMMENT = 0xffff;

/** A split archive that turned out to fit in one part has one of these markers before its first entry. */
const SPLIT_MARKERS = ['PK\x07\x08', 'PK00'];

export interface ExtraField {
  readonly tag: number;
  readonly data: Uint8Array;
}

/** One record of the central directory. `offset` is that of the entry's local header. */
export interface ZipRecord {
  readonly madeBy: number;
  readonly needs: number;
  readonly flags: number;
  readonly method: number;
  readonly modified: number;
  readonly crc: number;
  readonly storedSize: number;
  readonly size: number;
  readonly internalAttributes: number;
  readonly externalAttributes: number;
  readonly offset: number;
  readonly rawName: Uint8Array;
  readonly extra: readonly ExtraField[];
  readonly comment: Uint8Array;
}

export interface ZipFile extends ArchiveFile {
  readonly record: ZipRecord;
}

export interface ZipDirectory {
  readonly range: ByteRange;
  readonly comment: Uint8Array;
  /** Every intact record in order, those of folders too. */
  readonly records: readonly (ArchiveEntry & { readonly record: ZipRecord; readonly isFolder: boolean })[];
  readonly files: readonly ZipFile[];
  readonly folders: readonly ArchiveEntry[];
  readonly damage: readonly Problem[];
}

/** Where the first entry starts. */
export const splitMarkerSize = (source: ByteSource): number =>
  SPLIT_MARKERS.find((marker) => startsWithText(readHead(source, 4), marker))?.length ?? 0;

function readExtraFields(file: string, bytes: Uint8Array): ExtraField[] {
  const cursor = new Cursor(file, fromBytes(bytes));
  const fields: ExtraField[] = [];
  while (cursor.remaining >= 4) {
    const tag = cursor.u16('An extra tag');
    const length = cursor.u16('An extra length');
    fields.push({ tag, data: cursor.bytes('An extra field', Math.min(length, cursor.remaining)) });
  }
  return fields;
}

/** Returns a function that replaces each overflowed field with its ZIP64 value. Call it in field order. */
function zip64Reader(cursor: Cursor, extra: readonly ExtraField[]): (value: number) => number {
  const zip64 = extra.find((field) => field.tag === ZIP64_TAG);
  const wide = zip64 && new Cursor(cursor.file, fromBytes(zip64.data));
  return (value) => {
    if (!wide || value !== IN_ZIP64) return value;
    if (wide.remaining < 8) cursor.fail('bad-zip', 'The record that ends here lacks a ZIP64 field.');
    return wide.u64('A ZIP64 field');
  };
}

/** The fields that a local header and a directory record have in common. */
function readCommonFields(cursor: Cursor, what: string) {
  return {
    needs: cursor.u16(what),
    flags: cursor.u16(what),
    method: cursor.u16(what),
    modified: cursor.u32(what),
    crc: cursor.u32(what),
    storedSize: cursor.u32(what),
    size: cursor.u32(what),
  };
}

function readRecord(cursor: Cursor): ZipRecord {
  const what = 'A directory record';
  if (cursor.u32(what) !== SIGNATURE.central)
    cursor.fail('bad-zip', `${what} should start here.`, cursor.offset - 4);
  const madeBy = cursor.u16(what);
  const common = readCommonFields(cursor, what);
  const nameLength = cursor.u16(what);
  const extraLength = cursor.u16(what);
  const commentLength = cursor.u16(what);
  cursor.u16('The disk number');
  const attributes = { internalAttributes: cursor.u16(what), externalAttributes: cursor.u32(what) };
  const offset = cursor.u32(what);
  const rawName = cursor.bytes('A name', nameLength);
  const extra = readExtraFields(cursor.file, cursor.bytes('The extra fields', extraLength));
  const comment = cursor.bytes('A comment', commentLength);

  const widen = zip64Reader(cursor, extra);
  const wide = { size: widen(common.size), storedSize: widen(common.storedSize), offset: widen(offset) };
  return { madeBy, ...common, ...attributes, ...wide, rawName, extra, comment };
}

export function skipLocalSignature(cursor: Cursor): void {
  if (cursor.u32('The local header') !== SIGNATURE.local)
    cursor.fail('bad-zip', 'The entry is not where the directory says.', cursor.offset - 4);
}

/** What a local header says of its entry. The cursor is left at the data. */
export function readLocalRecord(cursor: Cursor): ZipRecord {
  const what = 'The local header';
  const { offset } = cursor;
  skipLocalSignature(cursor);
  const common = readCommonFields(cursor, what);
  const nameLength = cursor.u16(what);
  const extraLength = cursor.u16(what);
  const rawName = cursor.bytes('A name', nameLength);
  const extra = readExtraFields(cursor.file, cursor.bytes('The extra fields', extraLength));

  const widen = zip64Reader(cursor, extra);
  const wide = { size: widen(common.size), storedSize: widen(common.storedSize) };
  const unknown = { madeBy: 20, internalAttributes: 0, externalAttributes: 0, comment: new Uint8Array() };
  return { ...common, ...wide, ...unknown, offset, rawName, extra };
}

function startsHere(cursor: Cursor, signature: number): boolean {
  if (cursor.remaining < 4) return false;
  const found = cursor.u32('A signature');
  cursor.offset -= 4;
  return found === signature;
}

/** A comment may hold the signature too, so a record whose own comment ends the file is preferred. */
function findEndRecord(cursor: Cursor, source: ByteSource): number {
  const tailStart = Math.max(0, source.size - END_SIZE - MAX_COMMENT);
  const tail = source.read(tailStart, source.size - tailStart);
  const view = new DataView(tail.buffer, tail.byteOffset, tail.length);
  let last: number | undefined;
  for (let at = tail.length - END_SIZE; at >= 0; at--) {
    if (view.getUint32(at, true) !== SIGNATURE.end) continue;
    if (at + END_SIZE + view.getUint16(at + 20, true) === tail.length) return tailStart + at;
    last ??= tailStart + at;
  }
  if (last !== undefined) return last;
  const orSplit =
    splitMarkerSize(source) > 0 ? ', or is the first of several parts, which are not joined' : '';
  const message = `The ZIP has no directory at its end: it looks cut short${orSplit}.`;
  return cursor.fail('past-end', message, source.size);
}

function readEnd(cursor: Cursor, source: ByteSource): { count: number; start: number; comment: Uint8Array } {
  const end = findEndRecord(cursor, source);
  cursor.offset = end + 10;
  const count = cursor.u16('The entry count');
  cursor.u32('The size of the directory');
  const start = cursor.u32('The offset of the directory');
  const commentLength = cursor.u16('The length of the comment');
  const comment = cursor.bytes('The comment', Math.min(commentLength, cursor.remaining));

  cursor.offset = Math.max(0, end - 20);
  if (cursor.u32('The ZIP64 locator') !== SIGNATURE.end64Locator) return { count, start, comment };
  cursor.u32('The disk number');
  cursor.offset = cursor.u64('The offset of the ZIP64 record') + 32;
  const wideCount = cursor.u64('The entry count');
  cursor.u64('The size of the directory');
  return { count: wideCount, start: cursor.u64('The offset of the directory'), comment };
}

export interface ZipPacking extends Packing {
  readonly method: number;
  readonly crc: number;
  readonly encrypted: boolean;
}

function packingOf({ method, crc, flags }: ZipRecord): ZipPacking {
  return { kind: 'zip', method, crc, encrypted: (flags & FLAG.encrypted) !== 0 };
}

export function readZipDirectory(file: string, source: ByteSource, nameOf: EntryNamer): ZipDirectory {
  const cursor = new Cursor(file, source);
  const tree = new ImpliedFolders(file);
  const intact: { record: ZipRecord; isFolder: boolean; storedPath: string; names: ArchiveEntry }[] = [];
  const damage: Problem[] = [];
  const markerSize = splitMarkerSize(source);
  let end = { count: 0, start: source.size, comment: new Uint8Array() as Uint8Array };

  function salvage(read: () => void): void {
    if (damage.length <= LIMITS.damageRead) damage.push(...valueOrProblems(read).problems);
  }

  function add(record: ZipRecord, dataOffset: number): void {
    const { storedPath, parts, isFolder } = nameOf(record);
    if (dataOffset + record.storedSize > source.size) {
      refuse(pastEnd(file, source.size, storedPath, dataOffset, record.storedSize));
    }
    const names = isFolder ? tree.addFolder(parts) : tree.addFile(parts);
    intact.push({ record, isFolder, storedPath, names });
  }

  function readDirectory(): void {
    end = readEnd(cursor, source);
    cursor.offset = end.start;
    // Not every tool counts the marker in its offsets.
    const shift = startsHere(cursor, SIGNATURE.central) ? 0 : markerSize;
    end.start += shift;
    cursor.offset = end.start;
    if (end.count * CENTRAL_SIZE > cursor.remaining) {
      const message = `The directory cannot hold the ${formatNumber(end.count)} entries that it claims.`;
      cursor.fail('bad-count', message);
    }
    // Tools without ZIP64 let the count wrap at 65,536, so reading goes on for as long as there are records.
    for (let count = 1; count <= end.count || startsHere(cursor, SIGNATURE.central); count++) {
      assertEntryCount(file, count);
      const record = readRecord(cursor);
      const offset = record.offset + shift;
      salvage(() => add({ ...record, offset }, offset));
    }
  }

  /** The directory is the first thing that a cut-off ZIP loses, but each entry has a header of its own. */
  function readLocalHeaders(): void {
    cursor.offset = markerSize;
    for (let count = 1; startsHere(cursor, SIGNATURE.local); count++) {
      assertEntryCount(file, count);
      const record = readLocalRecord(cursor);
      // With a descriptor, the header does not say where the data ends.
      if (record.flags & FLAG.descriptor) return;
      salvage(() => add(record, cursor.offset));
      cursor.offset += record.storedSize;
    }
  }

  salvage(readDirectory);
  if (damage.length > 0 && intact.length === 0) salvage(readLocalHeaders);

  const folders = tree.finish();
  const records = intact.map(({ names, ...rest }) => ({ ...rest, path: names.path }));
  const files = records
    .filter((entry) => !entry.isFolder)
    .map(({ path, storedPath, record }) => {
      const { offset, storedSize, size } = record;
      return { path, storedPath, record, offset, storedSize, size, packing: packingOf(record) };
    });
  const range = { offset: end.start, size: source.size - end.start };
  return { range, comment: end.comment, records, files, folders, damage: truncateProblems(damage) };
}
