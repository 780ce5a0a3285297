// DXT1 to DXT5, which store 4 × 4 pixels in a block. See section 9.1 of docs/formats/bf2-navmesh.md.
// decode-dxt leaves a picture under 4 pixels blank, and neither it nor dxt-js knows DXT2 or DXT4.
import { itemAt } from '../lists';
import { type Colour, mixColours, type Picture, setPixel } from './picture';
import { type Masks, unmask } from './rows';

const RGB565: Masks = [0xf800, 0x7e0, 0x1f, 0];

/** Gives the alpha of each pixel of the block that starts there. */
type ReadAlphas = (data: DataView, at: number) => (pixel: number) => number;

const fourBitAlphas: ReadAlphas = (data, at) => (pixel) =>
  17 * ((data.getUint8(at + (pixel >> 1)) >> (4 * (pixel & 1))) & 0xf);

/** Two levels, and a 3-bit code a pixel. If the first is not the higher, the last two codes are 0 and 255. */
const interpolatedAlphas: ReadAlphas = (data, at) => {
  const [first, second] = [data.getUint8(at), data.getUint8(at + 1)];
  const steps = first > second ? 7 : 5;
  return (pixel) => {
    const code = (data.getUint16(at + 2 + ((3 * pixel) >> 3), true) >> ((3 * pixel) & 7)) & 7;
    if (code < 2) return code === 0 ? first : second;
    if (code > steps) return code === 6 ? 0 : 255;
    return Math.floor(((steps + 1 - code) * first + (code - 1) * second) / steps);
  };
};

export interface Dxt {
  readonly blockSize: number;
  readonly readAlphas?: ReadAlphas;
  /** The colours have been multiplied by their alpha. */
  readonly isPremultiplied?: boolean;
}

export const DXT_KINDS: ReadonlyMap<string, Dxt> = new Map([
  ['DXT1', { blockSize: 8 }],
  ['DXT2', { blockSize: 16, readAlphas: fourBitAlphas, isPremultiplied: true }],
  ['DXT3', { blockSize: 16, readAlphas: fourBitAlphas }],
  ['DXT4', { blockSize: 16, readAlphas: interpolatedAlphas, isPremultiplied: true }],
  ['DXT5', { blockSize: 16, readAlphas: interpolatedAlphas }],
]);

function unpremultiply(colour: Colour, alpha: number): Colour {
  const level = (shift: number): number =>
    Math.min(255, Math.round((255 * ((colour >> shift) & 0xff)) / alpha)) << shift;
  return alpha === 0 ? colour : level(16) | level(8) | level(0);
}

export function readDxt(bytes: Uint8Array, width: number, height: number, kind: Dxt): Picture {
  const { blockSize, readAlphas, isPremultiplied } = kind;
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const rgba = new Uint8Array(4 * width * height);
  const across = Math.ceil(width / 4);
  for (let block = 0; block < bytes.length / blockSize; block++) {
    const at = (block + 1) * blockSize - 8;
    const [first, second] = [data.getUint16(at, true), data.getUint16(at + 2, true)];
    const codes = data.getUint32(at + 4, true);
    const [a, b] = [unmask(first, RGB565), unmask(second, RGB565)];
    const alphaOf = readAlphas?.(data, block * blockSize);
    // DXT1 has no alpha channel, but a block may use one of its colours for transparent black.
    const hasHoles = !alphaOf && first <= second;
    const colours = hasHoles
      ? [a, b, mixColours(a, b, 0.5), 0]
      : [a, b, mixColours(a, b, 1 / 3), mixColours(a, b, 2 / 3)];
    for (let pixel = 0; pixel < 16; pixel++) {
      const [x, y] = [4 * (block % across) + (pixel & 3), 4 * Math.floor(block / across) + (pixel >> 2)];
      if (x >= width || y >= height) continue;
      const code = (codes >>> (2 * pixel)) & 3;
      const [colour, alpha] = [itemAt(colours, code), alphaOf?.(pixel) ?? (hasHoles && code === 3 ? 0 : 255)];
      setPixel(rgba, y * width + x, isPremultiplied ? unpremultiply(colour, alpha) : colour, alpha);
    }
  }
  return { width, height, rgba };
}
