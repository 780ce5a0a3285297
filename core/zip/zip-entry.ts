import type { Extent } from '../archive/archive';
import { type ByteSource, readAll, windowOf } from '../binary/byte-source';
import { crc32 } from '../binary/crc32';
import { Cursor, pastEnd, RECOPY } from '../binary/cursor';
import { inflate } from '../binary/inflate';
import { refuse } from '../problem';
import { plural } from '../units';
import { skipLocalSignature, type ZipPacking } from './zip-directory';

export const METHOD = { stored: 0, deflated: 8 } as const;
export const LOCAL_SIZE = 30;

/** An entry's bytes as they are stored, which follow its local header. */
export function storedData(file: string, zip: ByteSource, { offset, storedSize }: Extent): ByteSource {
  const cursor = new Cursor(file, zip, offset);
  skipLocalSignature(cursor);
  cursor.offset = offset + 26;
  const start =
    offset + LOCAL_SIZE + cursor.u16('The length of the name') + cursor.u16('The length of the extras');
  if (start + storedSize > zip.size) refuse(pastEnd(file, zip.size, 'The entry', start, storedSize));
  return windowOf(zip, start, storedSize);
}

/** Returns undefined for data that is not deflate, or that does not unpack to `size` bytes. */
function inflateEntry(stored: ByteSource, size: number): Uint8Array | undefined {
  const output = new Uint8Array(size);
  const result = inflate(stored, size, (chunk, offset) => output.set(chunk, offset));
  return result.size === size && result.end !== 'damaged' ? output : undefined;
}

/** Only `size` has been checked against the limits, so data of another length is not read. */
const copyEntry = (stored: ByteSource, size: number): Uint8Array | undefined =>
  stored.size === size ? readAll(stored) : undefined;

export function unpackZipEntry(file: string, zip: ByteSource, extent: Extent, packing: ZipPacking) {
  const { method, crc, encrypted } = packing;
  if (encrypted || (method !== METHOD.stored && method !== METHOD.deflated)) {
    const how = encrypted ? 'encrypted' : `compressed with method ${method}`;
    const remedy = 'Unpack the ZIP with another program, and open the folder.';
    const message = `The entry is ${how}, which Brickyard does not read.`;
    refuse({ code: 'unsupported-zip', file, message, remedy });
  }
  const stored = storedData(file, zip, extent);
  const bytes = method === METHOD.stored ? copyEntry(stored, extent.size) : inflateEntry(stored, extent.size);
  if (bytes?.length === extent.size && crc32(bytes) === crc) return bytes;
  const message = `The entry is damaged: it does not unpack to the ${plural(extent.size, 'byte')} and the checksum that the ZIP gives.`;
  refuse({ code: 'bad-zip', file, message, remedy: RECOPY });
}
