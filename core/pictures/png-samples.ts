// From a PNG's compressed data to its samples: sections 8 (interlacing) and 9 (filters) of the PNG specification.
import { fromBytes, windowOf } from '../binary/byte-source';
import { inflate } from '../binary/inflate';
import { LIMITS } from '../limits';
import { CUT_SHORT, type Png, refuseDamaged } from './png-chunks';

const ZLIB_HEADER_SIZE = 2;

/** Which pixels a pass holds. */
type Grid = readonly [left: number, top: number, stepX: number, stepY: number];

const EVERY_PIXEL: Grid = [0, 0, 1, 1];
const ADAM7: readonly Grid[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Pass {
  readonly grid: Grid;
  readonly columns: number;
  readonly rows: number;
  /** The size excludes the row's filter byte. */
  readonly rowSize: number;
}

/** A small picture has no pixels in some passes, and those are not stored at all. */
function passesOf({ width, height, depth, channels, isInterlaced }: Png): Pass[] {
  return (isInterlaced ? ADAM7 : [EVERY_PIXEL]).flatMap((grid) => {
    const [left, top, stepX, stepY] = grid;
    const [columns, rows] = [Math.ceil((width - left) / stepX), Math.ceil((height - top) / stepY)];
    const rowSize = Math.ceil((columns * channels * depth) / 8);
    return columns > 0 && rows > 0 ? { grid, columns, rows, rowSize } : [];
  });
}

function paeth(left: number, above: number, corner: number): number {
  const guess = left + above - corner;
  const toLeft = Math.abs(guess - left);
  const toAbove = Math.abs(guess - above);
  const toCorner = Math.abs(guess - corner);
  if (toLeft <= toAbove && toLeft <= toCorner) return left;
  return toAbove <= toCorner ? above : corner;
}

type Predictor = (left: number, above: number, corner: number) => number;

/** The predictors, indexed by filter type. */
const PREDICTORS: readonly Predictor[] = [
  () => 0,
  (left) => left,
  (_left, above) => above,
  (left, above) => (left + above) >> 1,
  paeth,
];

function unfilter(row: Uint8Array, above: Uint8Array, pixelSize: number, predict: Predictor): void {
  for (let at = 0; at < row.length; at++) {
    const left = at < pixelSize ? 0 : (row[at - pixelSize] ?? 0);
    const corner = at < pixelSize ? 0 : (above[at - pixelSize] ?? 0);
    row[at] = (row[at] ?? 0) + predict(left, above[at] ?? 0, corner);
  }
}

export function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return ((row[2 * index] ?? 0) << 8) | (row[2 * index + 1] ?? 0);
  const bit = index * depth;
  return ((row[bit >> 3] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function inflateRows(file: string, { data, dataOffset, cutAt }: Png, size: number): Uint8Array {
  const rows = new Uint8Array(size);
  const deflated = windowOf(fromBytes(data), ZLIB_HEADER_SIZE);
  const result = inflate(deflated, size + LIMITS.pngSurplusBytes, (chunk, offset) => {
    if (offset < size) rows.set(chunk.subarray(0, size - offset), offset);
  });
  if (result.end === 'whole' && result.size >= size) return rows;
  if (cutAt !== undefined) refuseDamaged(file, CUT_SHORT, cutAt);
  refuseDamaged(file, 'its data does not unpack to a picture of the size that it gives', dataOffset);
}

/** Each channel of each pixel, top row first. */
export function readSamples(file: string, png: Png): Uint16Array {
  const { width, height, depth, channels } = png;
  const passes = passesOf(png);
  const size = passes.reduce((total, { rows, rowSize }) => total + rows * (1 + rowSize), 0);
  const stored = inflateRows(file, png, size);
  const samples = new Uint16Array(width * height * channels);
  let at = 0;
  for (const { grid, columns, rows, rowSize } of passes) {
    const [left, top, stepX, stepY] = grid;
    let above: Uint8Array = new Uint8Array(rowSize);
    for (let y = 0; y < rows; y++, at += 1 + rowSize) {
      const predict =
        PREDICTORS[stored[at] ?? 0] ?? refuseDamaged(file, 'a row has an unknown filter', png.dataOffset);
      const row = stored.subarray(at + 1, at + 1 + rowSize);
      unfilter(row, above, Math.ceil((channels * depth) / 8), predict);
      for (let x = 0; x < columns; x++) {
        const pixel = (top + y * stepY) * width + left + x * stepX;
        for (let part = 0; part < channels; part++)
          samples[pixel * channels + part] = sampleAt(row, x * channels + part, depth);
      }
      above = row;
    }
  }
  return samples;
}
