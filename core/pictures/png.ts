import { decode, type DecodedPng, encode } from 'fast-png';
import { fromIndices, hasAlpha, type Picture, type PictureFile } from './picture';
import { barePng, refuseDamaged } from './png-chunks';
import { readIndices } from './rows';

function decoded(file: string, bytes: Uint8Array): DecodedPng {
  const bare = barePng(file, bytes);
  try {
    return decode(bare);
  } catch (thrown) {
    refuseDamaged(file, thrown instanceof Error ? thrown.message : String(thrown));
  }
}

function fromSamples(
  { width, height, channels, depth, transparency }: DecodedPng,
  samples: ArrayLike<number>,
): Picture {
  const rgba = new Uint8Array(4 * width * height);
  const scale = 255 / (2 ** depth - 1);
  const colours = channels < 3 ? 1 : 3;
  for (let pixel = 0; pixel < width * height; pixel++) {
    let isKey = transparency?.length === colours;
    for (let part = 0; part < 3; part++) {
      const sample = samples[pixel * channels + (part % colours)] ?? 0;
      rgba[4 * pixel + part] = Math.round(sample * scale);
      isKey &&= sample === transparency?.[part % colours];
    }
    const alpha = channels > colours ? Math.round((samples[pixel * channels + colours] ?? 0) * scale) : 255;
    rgba[4 * pixel + 3] = isKey ? 0 : alpha;
  }
  return { width, height, rgba };
}

function fromPalette({ width, height }: DecodedPng, entries: number[][], indices: Uint8Array): Picture {
  const palette = entries.map(([red = 0, green = 0, blue = 0]) => (red << 16) | (green << 8) | blue);
  const picture = fromIndices(width, height, palette, indices);
  indices.forEach((index, pixel) => (picture.rgba[4 * pixel + 3] = entries[index]?.[3] ?? 255));
  return picture;
}

export function readPng(file: string, bytes: Uint8Array): PictureFile {
  const png = decoded(file, bytes);
  const { width, height, depth, channels, data, palette } = png;
  const layout = { width, height, bits: depth, isPadded: false, isTopFirst: true };
  const samples = depth < 8 ? readIndices(Uint8Array.from(data), layout) : data;
  const picture =
    palette && channels === 1
      ? fromPalette(png, palette, Uint8Array.from(samples))
      : fromSamples(png, samples);
  return { ...picture, container: 'png', bitsPerPixel: depth * channels, objections: [] };
}

/** With its palette in order, if it has one. */
export function writePng(picture: Picture): Uint8Array {
  const { width, height, rgba, indexed } = picture;
  if (hasAlpha(picture)) return encode({ width, height, data: rgba, channels: 4 });
  if (!indexed) return encode({ width, height, data: rgba.filter((_, at) => at % 4 < 3), channels: 3 });
  const length = indexed.indices.reduce((most, index) => Math.max(most, index + 1), indexed.palette.length);
  const palette = Array.from({ length }, (_, index) => {
    const colour = indexed.palette[index] ?? 0;
    return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
  });
  return encode({ width, height, data: indexed.indices, channels: 1, palette });
}
