// fflate does the compression. The directory is read here because no library both lists a ZIP
// without loading it, synchronously, and writes it back with its other entries untouched.
import type { ArchiveEntry, ArchiveFile, Packing } from '../archive/archive';
import { ImpliedFolders } from '../archive/implied-folders';
import { type ByteRange, type ByteSource, fromBytes } from '../binary/byte-source';
import { Cursor, pastEnd } from '../binary/cursor';
import { LIMITS } from '../limits';
import { abridge, error, type Problem, problemsOf } from '../problem';
import { grouped } from '../units';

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
const LONGEST_COMMENT = 0xffff;

const CP437_UPPER_HALF =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0';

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

/** Many tools write UTF-8 without setting its flag; the rest mean the DOS code page. */
function decodeName(raw: Uint8Array): string {
  const utf8 = new TextDecoder().decode(raw);
  if (!utf8.includes('\uFFFD')) return utf8;
  return Array.from(raw, (byte) => CP437_UPPER_HALF[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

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

function readRecord(cursor: Cursor): ZipRecord {
  const what = 'A directory record';
  if (cursor.u32(what) !== SIGNATURE.central)
    cursor.fail('bad-zip', `${what} should start here.`, cursor.offset - 4);
  const madeBy = cursor.u16(what);
  const needs = cursor.u16(what);
  const flags = cursor.u16(what);
  const method = cursor.u16(what);
  const modified = cursor.u32(what);
  const crc = cursor.u32(what);
  const narrowStoredSize = cursor.u32(what);
  const narrowSize = cursor.u32(what);
  const nameLength = cursor.u16(what);
  const extraLength = cursor.u16(what);
  const commentLength = cursor.u16(what);
  cursor.u16('The disk number');
  const internalAttributes = cursor.u16(what);
  const externalAttributes = cursor.u32(what);
  const narrowOffset = cursor.u32(what);
  const rawName = cursor.bytes('A name', nameLength);
  const extra = readExtraFields(cursor.file, cursor.bytes('The extra fields', extraLength));
  const comment = cursor.bytes('A comment', commentLength);

  const zip64 = extra.find((field) => field.tag === ZIP64_TAG);
  const wide = zip64 && new Cursor(cursor.file, fromBytes(zip64.data));
  const widen = (value: number): number => (wide && value === IN_ZIP64 ? wide.u64('A ZIP64 field') : value);
  const size = widen(narrowSize);
  const storedSize = widen(narrowStoredSize);
  const offset = widen(narrowOffset);
  const attributes = { internalAttributes, externalAttributes };
  return {
    madeBy,
    needs,
    flags,
    method,
    modified,
    crc,
    storedSize,
    size,
    ...attributes,
    offset,
    rawName,
    extra,
    comment,
  };
}

function findEndRecord(cursor: Cursor, source: ByteSource): number {
  const tailStart = Math.max(0, source.size - END_SIZE - LONGEST_COMMENT);
  const tail = source.read(tailStart, source.size - tailStart);
  const view = new DataView(tail.buffer, tail.byteOffset, tail.length);
  for (let at = tail.length - END_SIZE; at >= 0; at--) {
    if (view.getUint32(at, true) === SIGNATURE.end) return tailStart + at;
  }
  cursor.fail('past-end', 'The ZIP has no directory at its end: it looks cut short.', source.size);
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

function packingOf({ method, crc, flags }: ZipRecord): Packing {
  return { kind: 'zip', method, crc, encrypted: (flags & FLAG.encrypted) !== 0 };
}

export function readZipDirectory(file: string, source: ByteSource): ZipDirectory {
  const cursor = new Cursor(file, source);
  const tree = new ImpliedFolders(file);
  const intact: { record: ZipRecord; isFolder: boolean; storedPath: string; names: ArchiveEntry }[] = [];
  const damage: Problem[] = [];
  let end = { count: 0, start: source.size, comment: new Uint8Array() as Uint8Array };

  try {
    end = readEnd(cursor, source);
    cursor.offset = end.start;
    if (end.count > LIMITS.entries || end.count * CENTRAL_SIZE > cursor.remaining) {
      cursor.fail('bad-count', `The directory cannot hold the ${grouped(end.count)} entries that it claims.`);
    }
    for (let index = 0; index < end.count; index++) {
      const record = readRecord(cursor);
      // Some Windows tools separate with backslashes, and some start each path with `./`.
      const storedPath = decodeName(record.rawName).replaceAll('\\', '/');
      const isFolder = storedPath.endsWith('/');
      const parts = storedPath.replace(/^\.\/|\/$/g, '').split('/');
      if (record.offset + record.storedSize > source.size) {
        damage.push(error(pastEnd(file, source.size, storedPath, record.offset, record.storedSize)));
      } else if (storedPath !== './') {
        intact.push({
          record,
          isFolder,
          storedPath,
          names: isFolder ? tree.addFolder(parts) : tree.addFile(parts),
        });
      }
    }
  } catch (thrown) {
    damage.push(...problemsOf(thrown));
  }

  const folders = tree.finish();
  const records = intact.map(({ names, ...rest }) => ({ ...rest, path: names.path }));
  const files = records
    .filter((entry) => !entry.isFolder)
    .map(({ path, storedPath, record }) => {
      const { offset, storedSize, size } = record;
      return { path, storedPath, record, offset, storedSize, size, packing: packingOf(record) };
    });
  const range = { offset: end.start, size: source.size - end.start };
  return { range, comment: end.comment, records, files, folders, damage: abridge(damage) };
}
