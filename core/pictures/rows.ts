// Rows of pixels as BMP, TGA and DDS files store them: indices from the high bits down, colours blue first.
import { alphaAt, type Colour, colourAt, fromIndices, type Picture, setPixel } from './picture';

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly bits: number;
  readonly isPadded: boolean;
  readonly isTopFirst: boolean;
}

/** The bit masks of red, green, blue and alpha. */
export type Masks = readonly [number, number, number, number];

const MASKS_555: Masks = [0x7c00, 0x03e0, 0x001f, 0];

export function rowSize({ width, bits, isPadded }: Pick<Layout, 'width' | 'bits' | 'isPadded'>): number {
  return isPadded ? Math.ceil((width * bits) / 32) * 4 : Math.ceil((width * bits) / 8);
}

const rowStart = (layout: Layout, y: number): number =>
  rowSize(layout) * (layout.isTopFirst ? y : layout.height - 1 - y);

function numberAt(data: Uint8Array, at: number, size: number): number {
  let value = 0;
  for (let byte = 0; byte < size; byte++) value |= (data[at + byte] ?? 0) << (8 * byte);
  return value;
}

/** Scales a masked field to 0 to 255. A field of five or six bits repeats its top bits, as most readers do. */
function channel(value: number, mask: number): number {
  if (mask === 0) return 0;
  const shift = 31 - Math.clz32(mask & -mask);
  const [field, max] = [(value & mask) >>> shift, mask >>> shift];
  const width = 32 - Math.clz32(max);
  return width === 5 || width === 6
    ? (field << (8 - width)) | (field >> (2 * width - 8))
    : Math.round((field * 255) / max);
}

export function unmask(value: number, [red, green, blue]: Masks): Colour {
  return (channel(value, red) << 16) | (channel(value, green) << 8) | channel(value, blue);
}

export function readPalette(data: Uint8Array, entrySize: number): Colour[] {
  return Array.from({ length: Math.floor(data.length / entrySize) }, (_, entry) =>
    entrySize === 2 ? unmask(numberAt(data, 2 * entry, 2), MASKS_555) : numberAt(data, entry * entrySize, 3),
  );
}

/** Reads 16-bit indices. */
export function readWideIndices(data: Uint8Array, layout: Layout): Uint16Array {
  const { width, height } = layout;
  return Uint16Array.from({ length: width * height }, (_, pixel) =>
    numberAt(data, rowStart(layout, Math.floor(pixel / width)) + 2 * (pixel % width), 2),
  );
}

/** Bytes that `data` lacks count as zeros. */
export function readIndices(data: Uint8Array, layout: Layout): Uint8Array {
  const { width, height, bits } = layout;
  const indices = new Uint8Array(width * height);
  const mask = 2 ** bits - 1;
  for (let y = 0; y < height; y++) {
    const start = rowStart(layout, y);
    for (let x = 0; x < width; x++) {
      const bit = x * bits;
      indices[y * width + x] = ((data[start + (bit >> 3)] ?? 0) >> (8 - bits - (bit & 7))) & mask;
    }
  }
  return indices;
}

/** Pixels of whole bytes. Without masks they are blue, green, red and, at 32 bits, alpha. */
export function readMasked(data: Uint8Array, layout: Layout, masks?: Masks): Picture {
  const { width, height, bits } = layout;
  const [rgba, size] = [new Uint8Array(4 * width * height), bits / 8];
  for (let y = 0; y < height; y++) {
    const start = rowStart(layout, y);
    for (let x = 0; x < width; x++) {
      const value = numberAt(data, start + x * size, size);
      if (masks)
        setPixel(rgba, y * width + x, unmask(value, masks), masks[3] ? channel(value, masks[3]) : 255);
      else setPixel(rgba, y * width + x, value, bits === 32 ? value >>> 24 : 255);
    }
  }
  return { width, height, rgba };
}

export function readRows(data: Uint8Array, layout: Layout, palette: Colour[], masks?: Masks): Picture {
  const { width, height, bits } = layout;
  if (bits <= 8) return fromIndices(width, height, palette, readIndices(data, layout));
  return readMasked(data, layout, masks ?? (bits === 16 ? MASKS_555 : undefined));
}

function to555(colour: Colour): number {
  return ((colour >> 9) & 0x7c00) | ((colour >> 6) & 0x03e0) | ((colour >> 3) & 0x001f);
}

/** At 8 bits or fewer, the picture must be indexed. */
export function writeRows({ rgba, indexed }: Picture, layout: Layout): Uint8Array {
  const { width, height, bits } = layout;
  const data = new Uint8Array(rowSize(layout) * height);
  for (let y = 0; y < height; y++) {
    const start = rowStart(layout, y);
    for (let x = 0; x < width; x++) {
      const [pixel, at] = [y * width + x, start + ((x * bits) >> 3)];
      if (bits <= 8) {
        data[at] = (data[at] ?? 0) | ((indexed?.indices[pixel] ?? 0) << (8 - bits - ((x * bits) & 7)));
        continue;
      }
      const colour = colourAt(rgba, pixel);
      const value = bits === 16 ? to555(colour) : colour | (alphaAt(rgba, pixel) << 24);
      for (let byte = 0; byte < bits / 8; byte++) data[at + byte] = value >> (8 * byte);
    }
  }
  return data;
}
