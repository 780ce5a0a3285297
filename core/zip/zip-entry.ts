import CRC32 from 'crc-32';
import { Inflate } from 'fflate/browser';
import type { Extent, Packing } from '../archive/archive';
import { type ByteSource, readAll, windowOf } from '../binary/byte-source';
import { Cursor, pastEnd, RECOPY } from '../binary/cursor';
import { refuse } from '../problem';
import { plural } from '../units';
import { SIGNATURE } from './zip-directory';

export const METHOD = { stored: 0, deflated: 8 } as const;
export const LOCAL_SIZE = 30;

/** Small bites, so that data which unpacks to more than it claims is stopped early. */
const BITE_SIZE = 8192;

/** A block shows its output within 64 KiB. fflate hoards what follows the last one, at a quadratic cost. */
const LONGEST_SILENCE = 2 ** 18;

export const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;

/** An entry's bytes as they are stored, which follow its local header. */
export function storedData(file: string, zip: ByteSource, { offset, storedSize }: Extent): ByteSource {
  const cursor = new Cursor(file, zip, offset);
  if (cursor.u32('The local header') !== SIGNATURE.local) {
    cursor.fail('bad-zip', 'The entry is not where the directory says.', offset);
  }
  cursor.offset = offset + 26;
  const start =
    offset + LOCAL_SIZE + cursor.u16('The length of the name') + cursor.u16('The length of the extras');
  if (start + storedSize > zip.size) refuse(pastEnd(file, zip.size, 'The entry', start, storedSize));
  return windowOf(zip, start, storedSize);
}

/** Gives up on data that is not deflate, or that does not come to `size` bytes. */
function inflate(stored: ByteSource, size: number): Uint8Array | undefined {
  const output = new Uint8Array(size);
  let written = 0;
  let silence = 0;
  const inflater = new Inflate((chunk) => {
    if (written + chunk.length <= size) output.set(chunk, written);
    written += chunk.length;
    silence = chunk.length > 0 ? 0 : silence + BITE_SIZE;
  });
  for (
    let offset = 0;
    offset < stored.size && written <= size && silence < LONGEST_SILENCE;
    offset += BITE_SIZE
  ) {
    const bite = stored.read(offset, Math.min(BITE_SIZE, stored.size - offset));
    try {
      inflater.push(bite, offset + BITE_SIZE >= stored.size);
    } catch {
      return undefined;
    }
  }
  return written === size ? output : undefined;
}

export function unpackZipEntry(
  file: string,
  zip: ByteSource,
  extent: Extent,
  { method, crc, encrypted }: Extract<Packing, { kind: 'zip' }>,
): Uint8Array {
  if (encrypted || (method !== METHOD.stored && method !== METHOD.deflated)) {
    const how = encrypted ? 'encrypted' : `compressed with method ${method}`;
    const remedy = 'Unpack the ZIP with another program, and open the folder.';
    refuse({
      code: 'unsupported-zip',
      file,
      message: `The entry is ${how}, which Brickyard does not read.`,
      remedy,
    });
  }
  const stored = storedData(file, zip, extent);
  const bytes = method === METHOD.stored ? readAll(stored) : inflate(stored, extent.size);
  if (bytes?.length === extent.size && crc32(bytes) === crc) return bytes;
  const message = `The entry is damaged: it does not unpack to the ${plural(extent.size, 'byte')} and the checksum that the ZIP gives.`;
  refuse({ code: 'bad-zip', file, message, remedy: RECOPY });
}
