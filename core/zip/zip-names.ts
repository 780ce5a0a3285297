// Reads an entry's name, and whether it is a folder. See sections 4.4.15 and 4.6.9 of PKWARE's APPNOTE.
import { cp437 } from 'iconv-lite/codecs';
import { crc32 } from '../binary/crc32';
import { decodeStrictly } from '../text/encodings';

export const UNICODE_PATH_TAG = 0x7075;
/** A version byte and a checksum come before the name. */
const UNICODE_PATH_START = 5;

export const DOS_FOLDER = 0x10;
/** The top four bits of the attributes are those of a Unix mode, or zero. */
const UNIX_TYPE = { none: 0, folder: 4 };

export interface ZipName {
  /** The path as the archive stores it, with `/`. */
  readonly storedPath: string;
  /** The parts are not yet escaped. A record for the archive's root has none. */
  readonly parts: readonly string[];
  readonly isFolder: boolean;
}

/** The fields of a record that its name is read from. */
interface NamedRecord {
  readonly rawName: Uint8Array;
  readonly extra: readonly { readonly tag: number; readonly data: Uint8Array }[];
  readonly externalAttributes: number;
  readonly size: number;
}

export type EntryNamer = (record: NamedRecord) => ZipName;

/** Many tools write UTF-8 without setting its flag; the rest mean the DOS code page. */
const plainName = ({ rawName }: NamedRecord): string =>
  decodeStrictly(rawName, 'utf-8') ?? cp437.decode(rawName);

/** The field has the checksum of the plain name, so that it lapses when a tool that ignores it renames the entry. */
function unicodeName({ extra, rawName }: NamedRecord): string | undefined {
  const data = extra.find(({ tag }) => tag === UNICODE_PATH_TAG)?.data;
  if (!data || data.length <= UNICODE_PATH_START || data[0] !== 1) return undefined;
  const isCurrent = new DataView(data.buffer, data.byteOffset).getUint32(1, true) === crc32(rawName);
  return isCurrent ? decodeStrictly(data.subarray(UNICODE_PATH_START), 'utf-8') : undefined;
}

/** An entry that has data is a file whatever its attributes say, or the data would be lost. */
function hasFolderAttribute({ externalAttributes, size }: NamedRecord): boolean {
  const type = externalAttributes >>> 28;
  const isMarked =
    type === UNIX_TYPE.none ? (externalAttributes & DOS_FOLDER) !== 0 : type === UNIX_TYPE.folder;
  return isMarked && size === 0;
}

/** Some Windows tools separate with backslashes, and some tools start each path with `./` or `/`. */
export const nameEntry: EntryNamer = (record) => {
  const storedPath = (unicodeName(record) ?? plainName(record)).replaceAll('\\', '/');
  const isFolder = storedPath.endsWith('/') || hasFolderAttribute(record);
  const path = storedPath.replace(/^(?:\.?\/)+|\/$/g, '');
  const isTop = isFolder && (path === '' || path === '.');
  return { storedPath, isFolder, parts: isTop ? [] : path.split('/') };
};

/** Uses only the plain name, as the first release did. Folders that it extracted have files with these names. */
export const nameEntryAsFirstReleased: EntryNamer = (record) => {
  const storedPath = plainName(record).replaceAll('\\', '/');
  const parts = storedPath === './' ? [] : storedPath.replace(/^\.\/|\/$/g, '').split('/');
  return { storedPath, isFolder: storedPath.endsWith('/'), parts };
};
