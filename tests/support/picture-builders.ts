// Picture files written from their specifications, with none of the product's code.
import { crc32, deflateSync } from 'node:zlib';
import { joined, u32 } from './archives';
import { u16 } from './zip-builder';

type Bytes = string | Uint8Array;

export const TGA_FOOTER = joined(u32(0, 0), 'TRUEVISION-XFILE.\0');

export function tgaOf(fields: {
  type?: number;
  width: number;
  height?: number;
  bits: number;
  descriptor?: number;
  map?: { first?: number; length: number; bits: number };
  /** The colour map, the pixels, and whatever follows. */
  data: Bytes;
}): Uint8Array {
  const { type = 2, width, height = 1, bits, descriptor = 0, map, data } = fields;
  const mapFields = joined(u16(map?.first ?? 0, map?.length ?? 0), Uint8Array.of(map?.bits ?? 0));
  const start = Uint8Array.of(2, map ? 1 : 0, type);
  return joined(start, mapFields, u16(0, 0, width, height), Uint8Array.of(bits, descriptor), 'id', data);
}

/** `extra` is the masks or the palette. */
export function bmpOf({ header = 40, width = 2, height = 1, bits, compression = 0, extra = joined(), data }) {
  const size = header === 12 ? u16(width, height) : u32(width, height);
  const info = joined(u32(header), size, u16(1, bits), u32(compression), new Uint8Array(124));
  const head = joined(info.subarray(0, Math.min(header, 40)), extra);
  const start = 14 + Math.max(header, head.length);
  return joined(
    'BM',
    u32(start + data.length, 0, start),
    head,
    new Uint8Array(start - 14 - head.length),
    data,
  );
}

export function ddsOf({
  width = 2,
  height = 1,
  flags = 4,
  fourCc = '\0\0\0\0',
  bits = 0,
  masks = [0, 0, 0, 0],
  mipmaps = 0,
  data,
}) {
  const header = joined(
    u32(124, mipmaps ? 0x21007 : 0x1007, height, width, 0, 0, mipmaps),
    new Uint8Array(44),
  );
  return joined('DDS ', header, u32(32, flags), fourCc, u32(bits, ...masks), u32(0x1000, 0, 0, 0, 0), data);
}

const bigEndian = (...values: number[]) => Buffer.from(u32(...values)).swap32();
const chunk = (type: string, data: Bytes) =>
  joined(bigEndian(data.length), type, data, bigEndian(crc32(joined(type, data))));

/** The pass of each pixel in a square of eight, as the specification draws it. */
const ADAM7 = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];

function packed(samples: number[], depth: number): number[] {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
}

function filtered(row: number[], above: number[], step: number, filter: number): number[] {
  const differences = row.map((byte, at) => {
    const [a, b, c] = [row[at - step] ?? 0, above[at] ?? 0, above[at - step] ?? 0];
    const [nearest] = [a, b, c].sort((x, y) => Math.abs(a + b - c - x) - Math.abs(a + b - c - y));
    return byte - [0, a, b, (a + b) >> 1, nearest][filter];
  });
  return [filter, ...differences];
}

/** `pixels` has rows of pixels of samples. Rows take each filter in turn. */
export function pngFileOf(fields: {
  pixels: number[][][];
  colourType: number;
  depth: number;
  isInterlaced?: boolean;
  chunks?: Record<string, Bytes>;
  /** Bytes to leave off the rows before they are compressed. */
  missing?: number;
}): Uint8Array {
  const { pixels, colourType, depth, isInterlaced = false, chunks = {}, missing = 0 } = fields;
  const step = Math.ceil((pixels[0][0].length * depth) / 8);
  const stored = [...(isInterlaced ? '1234567' : '1')].flatMap((pass, index) => {
    const rows = pixels
      .map((row, y) => row.filter((_, x) => !isInterlaced || ADAM7[y % 8][x % 8] === pass))
      .filter((row) => row.length > 0)
      .map((row) => packed(row.flat(), depth));
    return rows.flatMap((row, y) => filtered(row, rows[y - 1] ?? [], step, (y + index) % 5));
  });
  const data = deflateSync(Uint8Array.from(stored.slice(0, stored.length - missing)));
  const form = Uint8Array.of(depth, colourType, 0, 0, Number(isInterlaced));
  return joined(
    '\x89PNG\r\n\x1a\n',
    chunk('IHDR', joined(bigEndian(pixels[0].length, pixels.length), form)),
    ...Object.entries(chunks).map(([type, content]) => chunk(type, content)),
    chunk('IDAT', data.subarray(0, 5)),
    chunk('IDAT', data.subarray(5)),
    chunk('IEND', ''),
  );
}
