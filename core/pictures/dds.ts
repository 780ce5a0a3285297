// DirectDraw surfaces, as minimaps are stored. See section 9.1 of docs/formats/bf2-navmesh.md.
import { fromBytes } from '../binary/byte-source';
import { Cursor } from '../binary/cursor';
import { mixColours } from '../drawing/drawing';
import { itemAt } from '../lists';
import { assertDimensions, type Colour, type Picture, setPixel } from './picture';

const PIXELS_AT = 128;
const HAS_FOUR_CC = 0x4;
const BLOCK_SIZES: Readonly<Record<string, number | undefined>> = { DXT1: 8, DXT3: 16, DXT5: 16 };
const RGB565 = [0xf800, 0x7e0, 0x1f];

export interface Dds extends Picture {
  readonly format: string;
}

function colourOf(value: number, masks: readonly number[]): Colour {
  return masks.reduce(
    (colour, mask) => (colour << 8) | (mask === 0 ? 0 : Math.round((255 * ((value & mask) >>> 0)) / mask)),
    0,
  );
}

/** Alpha is skipped, since a map has no use for it. */
function readBlocks(data: DataView, { width, height, rgba }: Picture, blockSize: number): void {
  const across = Math.ceil(width / 4);
  for (let block = 0; block < data.byteLength / blockSize; block++) {
    const at = (block + 1) * blockSize - 8;
    const [first, second, codes] = [
      data.getUint16(at, true),
      data.getUint16(at + 2, true),
      data.getUint32(at + 4, true),
    ];
    const [a, b] = [colourOf(first, RGB565), colourOf(second, RGB565)];
    const colours =
      first > second || blockSize > 8
        ? [a, b, mixColours(a, b, 1 / 3), mixColours(a, b, 2 / 3)]
        : [a, b, mixColours(a, b, 0.5), 0];
    for (let pixel = 0; pixel < 16; pixel++) {
      const [x, y] = [4 * (block % across) + (pixel & 3), 4 * Math.floor(block / across) + (pixel >> 2)];
      if (x < width && y < height)
        setPixel(rgba, y * width + x, itemAt(colours, (codes >>> (2 * pixel)) & 3));
    }
  }
}

export function readDds(name: string, bytes: Uint8Array): Dds {
  const cursor = new Cursor(name, fromBytes(bytes));
  if (cursor.paddedText('the magic', 4) !== 'DDS ')
    cursor.fail('not-a-picture', 'This is not a DDS picture.', 0);
  const header = new Cursor(name, fromBytes(cursor.bytes('the header', PIXELS_AT - 4)), 8);
  const [height, width] = [header.u32('the height'), header.u32('the width')];
  assertDimensions(name, 12, width, height);
  header.offset = 76;
  const [flags, fourCc, bits] = [
    header.u32('the flags'),
    header.paddedText('the format', 4),
    header.u32('the bits'),
  ];
  const masks = ['red', 'green', 'blue'].map((part) => header.u32(`the ${part} mask`));
  const blockSize = BLOCK_SIZES[fourCc] ?? 0;
  if (flags & HAS_FOUR_CC ? blockSize === 0 : ![8, 16, 24, 32].includes(bits))
    cursor.fail('unknown-pixels', 'Its pixels are not DXT1, DXT3, DXT5 or plain RGB.', 84);

  const size =
    flags & HAS_FOUR_CC
      ? blockSize * Math.ceil(width / 4) * Math.ceil(height / 4)
      : (width * height * bits) / 8;
  const data = cursor.bytes('the picture', size);
  const picture = { width, height, rgba: new Uint8Array(4 * width * height) };
  if (flags & HAS_FOUR_CC) {
    readBlocks(new DataView(data.buffer, data.byteOffset, size), picture, blockSize);
    return { ...picture, format: fourCc };
  }
  for (let pixel = 0; pixel < width * height; pixel++) {
    let value = 0;
    for (let byte = 0; byte < bits / 8; byte++) value |= (data[(pixel * bits) / 8 + byte] ?? 0) << (8 * byte);
    setPixel(picture.rgba, pixel, colourOf(value, masks));
  }
  return { ...picture, format: `RGB${bits}` };
}
