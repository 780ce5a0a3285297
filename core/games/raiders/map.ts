import { fromBytes } from '../../binary/byte-source';
import { Cursor } from '../../binary/cursor';
import { encodeLatin1 } from '../../binary/latin1';

/** One layer of a level. The cell (x, y) is at `y * width + x`. */
export interface MapLayerFile {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint16Array;
}

/** The magic and the length. */
const HEADER_SIZE = 8;
const CELLS_START = 16;

export const offsetOfCell = (cell: number): number => CELLS_START + 2 * cell;

export const cellAtOffset = (offset: number): number => Math.floor((offset - CELLS_START) / 2);

/** The game ignores the magic and the length that follows it, so this does too. */
export function readLayer(file: string, bytes: Uint8Array): MapLayerFile {
  const cursor = new Cursor(file, fromBytes(bytes));
  cursor.bytes('The header', HEADER_SIZE);
  const width = cursor.u32('The width');
  const height = cursor.u32('The height');
  const data = cursor.bytes(`A map of ${width} by ${height} cells`, 2 * width * height);
  return { width, height, cells: cellsIn(data, width * height) };
}

/** Cells beyond the end of the data are 0. */
function cellsIn(data: Uint8Array, count: number): Uint16Array {
  const cells = new Uint16Array(count);
  for (let cell = 0; cell < count; cell++)
    cells[cell] = (data[2 * cell] ?? 0) | ((data[2 * cell + 1] ?? 0) << 8);
  return cells;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The size that a file claims, whether or not it holds that many cells. */
function claimedSize(bytes: Uint8Array): { width: number; height: number } {
  if (bytes.length < CELLS_START) return { width: 0, height: 0 };
  return { width: viewOf(bytes).getUint32(8, true), height: viewOf(bytes).getUint32(12, true) };
}

/** Crops or pads what a file holds to a size, from its top left corner. It may be cut short. */
export function salvageLayer(bytes: Uint8Array, width: number, height: number, filler: number): Uint16Array {
  const own = claimedSize(bytes);
  const held = cellsIn(bytes.subarray(CELLS_START), Math.max(0, cellAtOffset(bytes.length)));
  return Uint16Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return (x < own.width && y < own.height ? held[y * own.width + x] : undefined) ?? filler;
  });
}

/** If `like` is a whole map of the same size, its header and anything after its cells are kept. */
export function writeLayer({ width, height, cells }: MapLayerFile, like?: Uint8Array): Uint8Array {
  const [length, old] = [offsetOfCell(cells.length), like && claimedSize(like)];
  const isKept = like !== undefined && old?.width === width && old.height === height && like.length >= length;
  const bytes = isKept ? Uint8Array.from(like) : new Uint8Array(length);
  const view = viewOf(bytes);
  if (!isKept) {
    bytes.set(encodeLatin1('MAP '));
    [length - HEADER_SIZE, width, height].forEach((value, field) =>
      view.setUint32(4 + 4 * field, value, true),
    );
  }
  cells.forEach((value, cell) => view.setUint16(offsetOfCell(cell), value, true));
  return bytes;
}

export const MAX_BLOCK_POINTERS = 54;
