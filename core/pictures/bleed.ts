import type { Picture } from './picture';

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** Gives each clear pixel the colour of a solid neighbour, so that filtering leaves no fringe of its own colour. */
export function bleedIntoClear(picture: Picture): Picture {
  const { width, height } = picture;
  const rgba = picture.rgba.slice();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (rgba[4 * pixel + 3] !== 0) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    for (const [right, down] of NEIGHBOURS) {
      const from = 4 * (((y + down + height) % height) * width + ((x + right + width) % width));
      if (rgba[from + 3] === 0) continue;
      rgba.copyWithin(4 * pixel, from, from + 3);
      break;
    }
  }
  return { ...picture, rgba };
}
