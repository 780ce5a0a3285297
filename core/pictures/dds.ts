// DirectDraw surfaces, as minimaps and textures are stored. See section 9.1 of docs/formats/bf2-navmesh.md.
import { fromBytes } from '../binary/byte-source';
import { Cursor } from '../binary/cursor';
import { range } from '../lists';
import { type Problem, refuse } from '../problem';
import { DXT_KINDS, readDxt } from './dxt';
import { assertDimensions, truncatedTail, applyPalette, type Picture } from './picture';
import { type Masks, readMasked } from './rows';

const HEADER_SIZE = 128;
const HAS_MIPMAP_COUNT = 0x20000;
const PIXELS = { hasAlpha: 0x1, onlyAlpha: 0x2, fourCc: 0x4, paletted: 0x20, rgb: 0x40, luminance: 0x20000 };
/** One for each face that a cube map has. */
const CUBE_FACE_FLAGS = [0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000];
const VOLUME = 0x200000;
const MAX_MIPMAPS = 32;
const PALETTE_SIZE = 1024;

/** The first surface of the file. */
export interface Dds extends Picture {
  readonly format: string;
  /** Set if the mipmaps or faces that follow it are cut short. */
  readonly cutTail?: Problem;
}

interface PixelFormat {
  readonly name: string;
  sizeOf(width: number, height: number): number;
  read(data: Uint8Array, width: number, height: number): Picture;
}

function dxtFormat(name: string): PixelFormat | undefined {
  const kind = DXT_KINDS.get(name);
  if (!kind) return undefined;
  return {
    name,
    sizeOf: (width, height) => kind.blockSize * Math.ceil(width / 4) * Math.ceil(height / 4),
    read: (data, width, height) => readDxt(data, width, height, kind),
  };
}

const maskedFormat = (kind: string, bits: number, masks: Masks): PixelFormat => ({
  name: `${kind}${bits}`,
  sizeOf: (width, height) => (width * height * bits) / 8,
  read: (data, width, height) =>
    readMasked(data, { width, height, bits, isPadded: false, isTopFirst: true }, masks),
});

const palettedFormat = (palette: Uint8Array): PixelFormat => ({
  name: 'P8',
  sizeOf: (width, height) => width * height,
  read: (data, width, height) => ({ width, height, rgba: applyPalette(palette, data) }),
});

/** Newer tools identify the same formats by a number in a second header. Each also has an sRGB number. */
const DXGI_FORMATS: readonly [numbers: number[], format: PixelFormat | undefined][] = [
  [[27, 28, 29], maskedFormat('RGB', 32, [0xff, 0xff00, 0xff0000, 0xff000000])],
  [[87, 90, 91], maskedFormat('RGB', 32, [0xff0000, 0xff00, 0xff, 0xff000000])],
  [[88, 92, 93], maskedFormat('RGB', 32, [0xff0000, 0xff00, 0xff, 0])],
  [[70, 71, 72], dxtFormat('DXT1')],
  [[73, 74, 75], dxtFormat('DXT3')],
  [[76, 77, 78], dxtFormat('DXT5')],
];

/** Leaves the cursor at the pixels. */
function readPixelFormat(cursor: Cursor): PixelFormat | undefined {
  cursor.offset = 80;
  const flags = cursor.u32('The flags');
  const fourCc = cursor.paddedText('The format', 4);
  const bits = cursor.u32('The bits');
  const mask = (): number => cursor.u32('A colour mask');
  const [red, green, blue, statedAlpha] = [mask(), mask(), mask(), mask()];
  cursor.offset = HEADER_SIZE;

  if (flags & PIXELS.fourCc) {
    if (fourCc !== 'DX10') return dxtFormat(fourCc);
    const number = cursor.u32('The DX10 header');
    cursor.bytes('The DX10 header', 16);
    return DXGI_FORMATS.find(([numbers]) => numbers.includes(number))?.[1];
  }
  if (![8, 16, 24, 32].includes(bits)) return undefined;
  const alpha = flags & (PIXELS.hasAlpha | PIXELS.onlyAlpha) ? statedAlpha : 0;
  // Some writers give a grey or alpha picture masks that are outside its pixels, or none.
  const validMask = (stated: number, fallback: number): number =>
    stated > 0 && stated < 2 ** bits ? stated : fallback;
  if (flags & PIXELS.luminance) {
    const greyAlpha = alpha && validMask(alpha, bits === 16 ? 0xff00 : 0);
    const grey = validMask(red, 2 ** bits - 1 - greyAlpha);
    return maskedFormat('L', bits, [grey, grey, grey, greyAlpha]);
  }
  if (flags & PIXELS.rgb) return maskedFormat('RGB', bits, [red, green, blue, alpha]);
  if (flags & PIXELS.paletted)
    return bits === 8 ? palettedFormat(cursor.bytes('The palette', PALETTE_SIZE)) : undefined;
  if (flags & PIXELS.onlyAlpha) return maskedFormat('A', bits, [0, 0, 0, validMask(alpha, 2 ** bits - 1)]);
  return undefined;
}

export function readDds(file: string, bytes: Uint8Array): Dds {
  const cursor = new Cursor(file, fromBytes(bytes));
  if (cursor.paddedText('The header', 4) !== 'DDS ')
    cursor.fail('not-a-picture', 'This is not a DDS picture.', 0);
  cursor.bytes('The header', HEADER_SIZE - 4);
  cursor.offset = 8;
  const [flags, height, width] = [cursor.u32('The flags'), cursor.u32('The height'), cursor.u32('The width')];
  assertDimensions(file, 12, width, height);
  cursor.u32('The pitch');
  const [depth, mipmaps] = [cursor.u32('The depth'), cursor.u32('The mipmap count')];
  cursor.offset = 112;
  const shape = cursor.u32('The shape');
  const format = readPixelFormat(cursor);
  if (!format) {
    const message = 'Its pixels are not DXT1 to DXT5, or plain colour, grey or alpha.';
    refuse({ code: 'unknown-pixels', file, offset: 84, message, remedy: 'Save it in one of those forms.' });
  }

  const levelCount = flags & HAS_MIPMAP_COUNT ? Math.min(mipmaps, MAX_MIPMAPS) : 1;
  const levels = range(0, levelCount - 1).map((level) => {
    const halved = (side: number): number => Math.max(1, side >>> level);
    return format.sizeOf(halved(width), halved(height)) * (shape & VOLUME ? halved(depth) : 1);
  });
  const faces = Math.max(1, CUBE_FACE_FLAGS.filter((face) => shape & face).length);
  const fullSize = cursor.offset + faces * levels.reduce((total, size) => total + size, 0);
  return {
    ...format.read(cursor.bytes('The picture', format.sizeOf(width, height)), width, height),
    format: format.name,
    cutTail: truncatedTail(file, bytes.length, fullSize),
  };
}
