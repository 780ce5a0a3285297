// The decoder unpacks whatever a PNG file holds, so it is handed only the chunks that we use, once they are measured.
import { type ByteSource, concatenate, fromBytes, windowOf } from '../binary/byte-source';
import { crc32 } from '../binary/crc32';
import { Cursor } from '../binary/cursor';
import { inflate } from '../binary/inflate';
import { decodeLatin1 } from '../binary/latin1';
import { LIMITS } from '../limits';
import { itemAt, lastOf } from '../lists';
import { refuse } from '../problem';
import { grouped } from '../units';
import { assertDimensions } from './picture';

const SAVE_AGAIN = 'Save it again from your picture editor.';

const SIGNATURE_SIZE = 8;
/** Its length and type before the data, and the checksum after. */
const CHUNK_OVERHEAD = 12;
const ZLIB_HEADER_SIZE = 2;
/** By the colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** The longest that each may be. A colour profile is left out, since it is compressed too. */
const USED = new Map(Object.entries({ IHDR: 13, PLTE: 768, tRNS: 256, IDAT: Infinity, IEND: Infinity }));

interface Chunk {
  readonly type: string;
  readonly offset: number;
  readonly data: Uint8Array;
}

export function refuseDamaged(file: string, why: string, offset?: number): never {
  refuse({ code: 'bad-png', file, offset, message: `The PNG file is damaged: ${why}.`, remedy: SAVE_AGAIN });
}

function usedChunks(file: string, bytes: Uint8Array): Chunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  const seen = new Set<string>();
  for (let [offset, count] = [SIGNATURE_SIZE, 0]; !seen.has('IEND'); count++) {
    const length = offset + CHUNK_OVERHEAD <= bytes.length ? view.getUint32(offset) : Infinity;
    const end = offset + CHUNK_OVERHEAD + length;
    if (end > bytes.length) refuseDamaged(file, 'it is cut short', offset);
    if (count === LIMITS.pngChunks) refuseDamaged(file, `it has over ${grouped(count)} chunks`, offset);
    const type = decodeLatin1(bytes.subarray(offset + 4, offset + 8));
    if (crc32(bytes.subarray(offset + 4, end - 4)) !== view.getUint32(end - 4))
      refuseDamaged(file, `the checksum of its ${type} chunk is wrong`, offset);
    const longest = USED.get(type);
    if (longest !== undefined) {
      if (length > longest) refuseDamaged(file, `its ${type} chunk is too long`, offset);
      if (seen.has(type) && type !== 'IDAT') refuseDamaged(file, `it has two ${type} chunks`, offset);
      seen.add(type);
      chunks.push({ type, offset, data: bytes.subarray(offset + 8, end - 4) });
    }
    offset = end;
  }
  return chunks;
}

/** The most that the rows can unpack to. Interlacing makes under twice as many, each with a filter byte and padding. */
function rowBytesIn(file: string, { type, offset, data }: Chunk): number {
  if (type !== 'IHDR' || data.length !== USED.get(type)) refuseDamaged(file, 'it has no header', offset);
  const cursor = new Cursor(file, fromBytes(data));
  const [width, height] = [cursor.u32BigEndian('The width'), cursor.u32BigEndian('The height')];
  assertDimensions(file, offset + 8, width, height);
  const [depth = 0, colourType = 0, , , isInterlaced] = cursor.bytes('The header', 5);
  // The library misreads these without a word.
  if (isInterlaced && depth < 8) {
    const message = `Interlaced PNG files of ${depth} bits a pixel are not read.`;
    refuse({ code: 'bad-png', file, offset: 28, message, remedy: 'Save it without interlacing.' });
  }
  const pixelBits = Math.min(depth, 16) * (CHANNELS[colourType] ?? 0);
  return Math.ceil((width * pixelBits) / 8) * height + 4 * (height + 7);
}

function written({ type, data }: Omit<Chunk, 'offset'>): ByteSource {
  const bytes = new Uint8Array(CHUNK_OVERHEAD + data.length);
  new DataView(bytes.buffer).setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  return fromBytes(bytes);
}

/** A file with only the picture in it. Its checksums have been checked, and are left blank. */
export function barePng(file: string, bytes: Uint8Array): Uint8Array {
  const chunks = usedChunks(file, bytes);
  const most = rowBytesIn(file, itemAt(chunks, 0)) + LIMITS.pngSurplusBytes;
  const parts = chunks.filter(({ type }) => type === 'IDAT');
  const data = concatenate(parts.map((part) => fromBytes(part.data)));
  if (inflate(windowOf(fromBytes(data), ZLIB_HEADER_SIZE), most).end !== 'whole') {
    refuseDamaged(file, 'its data does not unpack to a picture of the size that it gives', parts[0]?.offset);
  }
  const others = chunks.filter(({ type }) => type !== 'IDAT');
  const signature = fromBytes(bytes.subarray(0, SIGNATURE_SIZE));
  return concatenate([
    signature,
    ...[...others.slice(0, -1), { type: 'IDAT', data }, lastOf(others)].map(written),
  ]);
}
