// Made-up pictures and sounds.
import { encode } from 'fast-png';
import { setPixel } from '../../core/pictures/picture';

/** `colourAt` gives 0xRRGGBB, or that and an alpha. */
export function pictureOf(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number | number[],
) {
  const rgba = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [colour, alpha] = [colourAt(pixel % width, Math.floor(pixel / width))].flat();
    setPixel(rgba, pixel, colour, alpha);
  }
  return { width, height, rgba };
}

export const pngOf = ({ width, height, rgba }) => encode({ width, height, data: rgba });

/** With more colours than any palette has. */
export const gradient = (size = 32) =>
  pictureOf(size, size, (x, y) => (((x * 255) / size) << 16) | (((y * 255) / size) << 8) | 90);

export function tone(sampleRate: number, hertz: number, seconds = 0.25, channels = 1) {
  const samples = Int16Array.from({ length: Math.round(sampleRate * seconds) * channels }, (_, at) =>
    Math.round(20_000 * Math.sin((2 * Math.PI * hertz * Math.floor(at / channels)) / sampleRate)),
  );
  return { sampleRate, channels, samples };
}
