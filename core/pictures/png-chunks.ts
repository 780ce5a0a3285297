// The chunks of a PNG file, measured and checked before anything is unpacked.
import { concatenate, fromBytes } from '../binary/byte-source';
import { crc32 } from '../binary/crc32';
import { Cursor } from '../binary/cursor';
import { decodeLatin1 } from '../binary/latin1';
import { LIMITS } from '../limits';
import { itemAt } from '../lists';
import { refuse } from '../problem';
import { formatNumber } from '../units';
import { assertDimensions } from './picture';

const SAVE_AGAIN = 'Save it again from your picture editor.';

const SIGNATURE_SIZE = 8;
/** A chunk has its length and type before the data, and a checksum after it. */
const CHUNK_OVERHEAD = 12;
export const PALETTED = 3;
const COLOUR_TYPES = new Map([
  [0, { channels: 1, depths: [1, 2, 4, 8, 16] }],
  [2, { channels: 3, depths: [8, 16] }],
  [PALETTED, { channels: 1, depths: [1, 2, 4, 8] }],
  [4, { channels: 2, depths: [8, 16] }],
  [6, { channels: 4, depths: [8, 16] }],
]);
/** The chunks that are read, with their maximum lengths. Colour profiles are skipped, as they are compressed. */
const USED = new Map(Object.entries({ IHDR: 13, PLTE: 768, tRNS: 256, IDAT: Infinity, IEND: Infinity }));

interface Chunk {
  readonly type: string;
  readonly offset: number;
  readonly data: Uint8Array;
}

interface Header {
  readonly width: number;
  readonly height: number;
  /** Bits in one sample. */
  readonly depth: number;
  readonly colourType: number;
  readonly channels: number;
  readonly isInterlaced: boolean;
}

export interface Png extends Header {
  /** Red, green and blue of each entry. */
  readonly palette: Uint8Array;
  readonly transparency?: Uint8Array;
  /** The compressed rows, and where their first chunk is. */
  readonly data: Uint8Array;
  readonly dataOffset: number;
  /** The offset of the first incomplete chunk, if the file is truncated. */
  readonly cutAt?: number;
}

export function refuseDamaged(file: string, why: string, offset?: number): never {
  refuse({ code: 'bad-png', file, offset, message: `The PNG file is damaged: ${why}.`, remedy: SAVE_AGAIN });
}

export const CUT_SHORT = 'it is cut short';

function usedChunks(file: string, bytes: Uint8Array): { chunks: Chunk[]; cutAt?: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  const seen = new Set<string>();
  for (let [offset, count] = [SIGNATURE_SIZE, 0]; !seen.has('IEND'); count++) {
    const length = offset + CHUNK_OVERHEAD <= bytes.length ? view.getUint32(offset) : Infinity;
    const end = offset + CHUNK_OVERHEAD + length;
    if (end > bytes.length)
      return seen.has('IDAT') ? { chunks, cutAt: offset } : refuseDamaged(file, CUT_SHORT, offset);
    if (count === LIMITS.pngChunks) refuseDamaged(file, `it has over ${formatNumber(count)} chunks`, offset);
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
  return { chunks };
}

function readHeader(file: string, { type, offset, data }: Chunk): Header {
  if (type !== 'IHDR' || data.length !== USED.get(type)) refuseDamaged(file, 'it has no header', offset);
  const cursor = new Cursor(file, fromBytes(data));
  const [width, height] = [cursor.u32BigEndian('The width'), cursor.u32BigEndian('The height')];
  assertDimensions(file, offset + 8, width, height);
  const [depth = 0, colourType = 0, compression, filtering, interlacing = 0] = cursor.bytes('The header', 5);
  const kind = COLOUR_TYPES.get(colourType);
  if (!kind?.depths.includes(depth))
    refuseDamaged(file, `no PNG has colour type ${colourType} at ${depth} bits`, offset);
  if (compression !== 0 || filtering !== 0 || interlacing > 1)
    refuseDamaged(file, 'its header names an unknown way of packing', offset);
  return { width, height, depth, colourType, channels: kind.channels, isInterlaced: interlacing === 1 };
}

export function readPngChunks(file: string, bytes: Uint8Array): Png {
  const { chunks, cutAt } = usedChunks(file, bytes);
  const header = readHeader(file, itemAt(chunks, 0));
  const { IDAT: parts, PLTE: palettes, tRNS: transparencies } = Object.groupBy(chunks, ({ type }) => type);
  if (!parts) refuseDamaged(file, 'it has no pixels');
  if (!palettes && header.colourType === PALETTED) refuseDamaged(file, 'it lacks its palette');
  return {
    ...header,
    palette: palettes?.[0]?.data ?? new Uint8Array(),
    transparency: transparencies?.[0]?.data,
    data: concatenate(parts.map(({ data }) => fromBytes(data))),
    dataOffset: itemAt(parts, 0).offset,
    cutAt,
  };
}
