import type { Picture } from './picture';

/** For each new pixel along one axis: the old ones that it is made of, and their weights. */
function weightsAlong(from: number, to: number): [index: number, weight: number][][] {
  const step = from / to;
  // When enlarging, a window of one old pixel interpolates linearly.
  const half = Math.max(step, 1) / 2;
  return Array.from({ length: to }, (_, pixel) => {
    const [start, end] = [
      Math.max(0, (pixel + 0.5) * step - half),
      Math.min(from, (pixel + 0.5) * step + half),
    ];
    return Array.from({ length: Math.ceil(end) - Math.floor(start) }, (_, offset) => {
      const index = Math.floor(start) + offset;
      return [index, (Math.min(end, index + 1) - Math.max(start, index)) / (end - start)];
    });
  });
}

/** Averages by area. Colours count by their alpha, so that the colour of clear pixels does not bleed. */
export function resizePicture(picture: Picture, width: number, height: number): Picture {
  if (width === picture.width && height === picture.height) return picture;
  const [columns, rows] = [weightsAlong(picture.width, width), weightsAlong(picture.height, height)];
  const rgba = new Uint8ClampedArray(4 * width * height);
  const sums = new Float64Array(3);
  let pixel = 0;
  for (const ofRow of rows) {
    for (const ofColumn of columns) {
      let alpha = 0;
      sums.fill(0);
      for (const row of ofRow) {
        for (const column of ofColumn) {
          const at = 4 * (row[0] * picture.width + column[0]);
          // The small addition lets a wholly clear area keep its colour.
          const weight = row[1] * column[1] * ((picture.rgba[at + 3] ?? 0) + 1e-3);
          for (let channel = 0; channel < 3; channel++)
            sums[channel] = (sums[channel] ?? 0) + weight * (picture.rgba[at + channel] ?? 0);
          alpha += weight;
        }
      }
      for (let channel = 0; channel < 3; channel++) rgba[4 * pixel + channel] = (sums[channel] ?? 0) / alpha;
      rgba[4 * pixel++ + 3] = alpha;
    }
  }
  return { width, height, rgba: new Uint8Array(rgba.buffer) };
}
