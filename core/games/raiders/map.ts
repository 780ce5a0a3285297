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

/** Every kind of ground, with its colour on the level map. */
export const GROUND_COLOURS = {
  'solid rock': 0x2b2733,
  'hard rock': 0x4a4257,
  'loose rock': 0x6a5b70,
  dirt: 0x8a6f5c,
  'ore seam': 0xa86a2c,
  'crystal seam': 0x4fae5e,
  'recharge seam': 0xd9d95a,
  lava: 0xd9481f,
  water: 0x2f78c4,
  floor: 0xcbbfae,
  rubble: 0xa99c88,
  'power path': 0xf2efe6,
  'slug hole': 0x5d7040,
};

export type Ground = keyof typeof GROUND_COLOURS;

const WALLS: Readonly<Record<number, Ground | undefined>> = {
  1: 'solid rock',
  2: 'hard rock',
  3: 'loose rock',
  8: 'ore seam',
  9: 'water',
  10: 'crystal seam',
  11: 'recharge seam',
};
const LIQUIDS: Readonly<Record<number, Ground | undefined>> = { 6: 'lava', 9: 'water' };
const PATHS: readonly Ground[] = ['floor', 'rubble', 'power path'];

export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly ground: Ground;
  /** Open to walk on from the start. */
  readonly isFloor: boolean;
  /** A cavern that the player sees as rock until it is opened. */
  readonly isHidden: boolean;
}

export function cellOf(x: number, y: number, predug: number, terrain: number, path: number): Cell {
  const isHole = predug === 3 || predug === 4;
  const floor = isHole ? 'slug hole' : (LIQUIDS[terrain] ?? PATHS[path] ?? 'floor');
  const ground = predug === 0 ? (WALLS[terrain] ?? 'dirt') : floor;
  return { x, y, ground, isFloor: predug === 1 || predug === 3, isHidden: predug === 2 || predug === 4 };
}

export const MAX_BLOCK_POINTERS = 54;
