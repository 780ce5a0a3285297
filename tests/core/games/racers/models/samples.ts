// What the models in the tests of imports are made of.
import { writePng } from '../../../../../core/pictures/png';

export const UVS = [0, 0, 1, 0, 0, 1];

export const picture = (width: number, height: number, pixel: (x: number, y: number) => number[]) => ({
  width,
  height,
  rgba: Uint8Array.from(
    { length: 4 * width * height },
    (_, at) => pixel((at >> 2) % width, Math.floor(at / 4 / width))[at % 4],
  ),
});
export const png = (...args: Parameters<typeof picture>) => writePng(picture(...args));
export const RED = png(8, 8, () => [255, 0, 0, 255]);
