// Reads any ordinary BMP, and writes the plain kind that old games take.
// bmp-ts refuses a file that is cut short, where this shows what is left of it and says where it ends.
import { fromBytes } from '../binary/byte-source';
import { Cursor, pastEnd } from '../binary/cursor';
import { Writer } from '../binary/writer';
import { error } from '../problem';
import {
  assertDimensions,
  assertPlausiblePixelCount,
  truncatedTail,
  truncatedRuns,
  type Dialect,
  type Picture,
  type PictureFile,
  withoutUnusedAlpha,
} from './picture';
import { type Layout, type Masks, readPalette, readRows, rowSize, writeRows } from './rows';

export const FILE_HEADER_SIZE = 14;
export const [CORE_HEADER_SIZE, SHORT_OS2_HEADER_SIZE, INFO_HEADER_SIZE, OS2_HEADER_SIZE] = [12, 16, 40, 64];
export const COMPRESSION = { none: 0, rle8: 1, rle4: 2, bitFields: 3, alphaBitFields: 6 };
const PIXELS_PER_METRE = 2835;

export interface BmpHeader {
  readonly fileSize: number;
  readonly dataOffset: number;
  readonly headerSize: number;
  readonly layout: Layout;
  readonly compression: number;
  readonly paletteSize: number;
  readonly masks?: Masks;
}

function readHeader(cursor: Cursor): BmpHeader {
  cursor.offset = 2;
  const fileSize = cursor.u32('The file size');
  cursor.u32('The header');
  const dataOffset = cursor.u32('The offset of the pixels');
  const headerSize = cursor.u32('The header size');
  const isCore = headerSize === CORE_HEADER_SIZE;
  const isShort = isCore || headerSize === SHORT_OS2_HEADER_SIZE;
  if (!isShort && (headerSize < INFO_HEADER_SIZE || headerSize > 124)) {
    cursor.fail('bad-header', `No kind of BMP has a header of ${headerSize} bytes.`, FILE_HEADER_SIZE);
  }
  const width = isCore ? cursor.u16('The width') : cursor.u32('The width') | 0;
  const height = isCore ? cursor.u16('The height') : cursor.u32('The height') | 0;
  assertDimensions(cursor.file, 18, width, Math.abs(height));
  cursor.u16('The plane count');
  const bits = cursor.u16('The bits per pixel');
  if (![1, 2, 4, 8, 16, 24, 32].includes(bits)) {
    cursor.fail('bad-depth', `No kind of BMP has ${bits} bits a pixel.`, cursor.offset - 2);
  }
  const layout = { width, height: Math.abs(height), bits, isPadded: true, isTopFirst: height < 0 };
  const full = bits <= 8 ? 2 ** bits : 0;
  const common = { fileSize, dataOffset, headerSize, layout };
  if (isShort) return { ...common, compression: COMPRESSION.none, paletteSize: full };

  const compression = cursor.u32('The compression');
  cursor.bytes('The header', 12);
  const stated = cursor.u32('The palette size');
  if (full > 0 && stated > 256)
    cursor.fail('bad-count', `A palette has at most 256 colours, and this has ${stated}.`, 46);
  const header = { ...common, compression, paletteSize: full > 0 && stated > 0 ? stated : full };
  if (compression !== COMPRESSION.bitFields && compression !== COMPRESSION.alphaBitFields) return header;

  cursor.offset = FILE_HEADER_SIZE + INFO_HEADER_SIZE;
  const mask = (): number => cursor.u32('A colour mask');
  const hasAlphaMask = headerSize >= 56 || compression === COMPRESSION.alphaBitFields;
  return { ...header, masks: [mask(), mask(), mask(), hasAlphaMask ? mask() : 0] };
}

/** Unpacks as much as there is, to one byte a pixel, with the rows in their stored order. */
function unpackRuns(data: Uint8Array, { width, height, bits }: Layout) {
  const indices = new Uint8Array(width * height);
  const nibble = (byte: number, step: number): number =>
    bits === 8 ? byte : (byte >> (step % 2 ? 0 : 4)) & 0x0f;
  let [at, x, y] = [0, 0, 0];
  const next = (): number => data[at++] ?? 0;
  function put(count: number, byteFor: (step: number) => number): void {
    for (let step = 0; step < count; step++, x++)
      if (x < width) indices[y * width + x] = nibble(byteFor(step), step);
  }
  while (at + 2 <= data.length && y < height) {
    const [count, value] = [next(), next()];
    if (count > 0) put(count, () => value);
    else if (value === 0) [x, y] = [0, y + 1];
    else if (value === 1) return { indices, isWhole: true };
    else if (value === 2) [x, y] = [x + next(), y + next()];
    else {
      put(value, (step) => data[at + ((step * bits) >> 3)] ?? 0);
      at += Math.ceil((value * bits) / 16) * 2;
    }
  }
  // Some writers leave out the end mark after the last row.
  return { indices, isWhole: at <= data.length && y * width + Math.min(x, width) >= width * height };
}

export function readWindowsBmp(file: string, bytes: Uint8Array, dialect?: Dialect<BmpHeader>): PictureFile {
  const cursor = new Cursor(file, fromBytes(bytes));
  const header = readHeader(cursor);
  const { dataOffset, headerSize, layout, compression, masks } = header;
  assertPlausiblePixelCount(file, 18, layout.width * layout.height, bytes.length);
  const isRunLength =
    compression === (layout.bits === 8 ? COMPRESSION.rle8 : layout.bits === 4 && COMPRESSION.rle4);
  if (compression !== COMPRESSION.none && !isRunLength && !(masks && layout.bits >= 16)) {
    const message = `Compression ${compression} is not one that a BMP of ${layout.bits} bits can have here.`;
    cursor.fail('bad-compression', message, 30);
  }

  // Some writers store fewer colours than the header says, and start the pixels early.
  cursor.offset = FILE_HEADER_SIZE + headerSize;
  const entrySize = headerSize === CORE_HEADER_SIZE ? 3 : 4;
  const fitting = Math.floor((dataOffset - cursor.offset) / entrySize);
  const entries = fitting > 0 ? Math.min(fitting, header.paletteSize) : header.paletteSize;
  const palette = readPalette(cursor.bytes('The palette', entries * entrySize), entrySize);

  const data = bytes.subarray(dataOffset);
  const runs = isRunLength ? unpackRuns(data, layout) : undefined;
  const picture = runs
    ? readRows(runs.indices, { ...layout, bits: 8, isPadded: false }, palette)
    : readRows(data, layout, palette, masks);
  const needed = rowSize(layout) * (layout.height - 1) + rowSize({ ...layout, isPadded: false });
  const isWhole = runs?.isWhole ?? data.length >= needed;
  const size = bytes.length;
  const damage = runs ? truncatedRuns(file, size) : pastEnd(file, size, 'The picture', dataOffset, needed);
  const { gameProblems = [], takesRawPixels } = dialect?.(header) ?? {};
  const mayHaveUnusedAlpha = layout.bits === 32 && !masks && !takesRawPixels;
  return {
    ...(mayHaveUnusedAlpha ? withoutUnusedAlpha(picture) : picture),
    container: 'bmp-windows',
    bitsPerPixel: layout.bits,
    damage: isWhole ? undefined : error(damage),
    cutTail: isWhole ? truncatedTail(file, size, header.fileSize) : undefined,
    gameProblems,
  };
}

export function writeWindowsBmp(picture: Picture, bits: number): Uint8Array {
  const { width, height } = picture;
  const palette = bits <= 8 ? (picture.indexed?.palette ?? []) : [];
  const data = writeRows(picture, { width, height, bits, isPadded: true, isTopFirst: false });
  const dataOffset = FILE_HEADER_SIZE + INFO_HEADER_SIZE + 4 * palette.length;
  const writer = new Writer(dataOffset + data.length);
  writer.text('BM');
  for (const field of [dataOffset + data.length, 0, dataOffset, INFO_HEADER_SIZE, width, height])
    writer.u32(field);
  writer.u16(1);
  writer.u16(bits);
  for (const field of [COMPRESSION.none, data.length, PIXELS_PER_METRE, PIXELS_PER_METRE, palette.length, 0])
    writer.u32(field);
  for (const colour of palette) writer.u32(colour);
  writer.bytes(data);
  return writer.result;
}
