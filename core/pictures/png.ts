// The library is used only to write. It misreads interlaced files of under 8 bits, and unpacks without a limit.
import { encode } from 'fast-png';
import { range } from '../lists';
import { type Colour, cutShort, fromIndices, hasAlpha, type Picture, type PictureFile } from './picture';
import { PALETTED, type Png, readPngChunks } from './png-chunks';
import { readSamples, sampleAt } from './png-samples';

function fromSamples({ width, height, channels, depth, transparency }: Png, samples: Uint16Array): Picture {
  const rgba = new Uint8Array(4 * width * height);
  const highest = 2 ** depth - 1;
  const scale = 255 / highest;
  const colours = channels < 3 ? 1 : 3;
  // Without an alpha channel, one colour may be marked as transparent, in 16 bits a sample.
  const hasKey = channels === colours && transparency?.length === 2 * colours;
  const key = hasKey
    ? range(0, colours - 1).map((part) => sampleAt(transparency, part, 16) & highest)
    : undefined;
  for (let pixel = 0; pixel < width * height; pixel++) {
    let isKey = key !== undefined;
    for (let part = 0; part < 3; part++) {
      const sample = samples[pixel * channels + (part % colours)] ?? 0;
      rgba[4 * pixel + part] = Math.round(sample * scale);
      isKey &&= sample === key?.[part % colours];
    }
    const alpha = channels > colours ? Math.round((samples[pixel * channels + colours] ?? 0) * scale) : 255;
    rgba[4 * pixel + 3] = isKey ? 0 : alpha;
  }
  return { width, height, rgba };
}

function fromPalette({ width, height, palette, transparency }: Png, indices: Uint8Array): Picture {
  const colours = Array.from({ length: Math.floor(palette.length / 3) }, (_, index): Colour =>
    palette.subarray(3 * index, 3 * index + 3).reduce((colour, level) => (colour << 8) | level, 0),
  );
  const picture = fromIndices(width, height, colours, indices);
  if (transparency)
    indices.forEach((index, pixel) => (picture.rgba[4 * pixel + 3] = transparency[index] ?? 255));
  return picture;
}

const LACKS_END =
  'The file looks cut short: it lacks the IEND chunk that ends a PNG. The picture itself is whole.';

export function readPng(file: string, bytes: Uint8Array): PictureFile {
  const png = readPngChunks(file, bytes);
  const samples = readSamples(file, png);
  const picture =
    png.colourType === PALETTED ? fromPalette(png, new Uint8Array(samples)) : fromSamples(png, samples);
  return {
    ...picture,
    container: 'png',
    bitsPerPixel: png.depth * png.channels,
    gameProblems: [],
    cutTail: png.cutAt === undefined ? undefined : cutShort(file, png.cutAt, LACKS_END),
  };
}

/** Keeps the order of the picture's palette, if it has one. */
export function writePng(picture: Picture): Uint8Array {
  const { width, height, rgba, indexed } = picture;
  if (hasAlpha(picture)) return encode({ width, height, data: rgba, channels: 4 });
  if (!indexed) return encode({ width, height, data: rgba.filter((_, at) => at % 4 < 3), channels: 3 });
  const length = indexed.indices.reduce((max, index) => Math.max(max, index + 1), indexed.palette.length);
  const palette = Array.from({ length }, (_, index) => {
    const colour = indexed.palette[index] ?? 0;
    return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
  });
  return encode({ width, height, data: indexed.indices, channels: 1, palette });
}
