import { fromBytes } from '../../binary/byte-source';
import { Cursor } from '../../binary/cursor';

/** One layer of a level. The cell (x, y) is at `y * width + x`. */
export interface MapLayerFile {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint16Array;
}

const HEADER_SIZE = 8;

/** The game ignores the magic and the length that follows it, so this does too. */
export function readLayer(file: string, bytes: Uint8Array): MapLayerFile {
  const cursor = new Cursor(file, fromBytes(bytes));
  cursor.bytes('The header', HEADER_SIZE);
  const width = cursor.u32('The width');
  const height = cursor.u32('The height');
  const data = cursor.bytes(`A map of ${width} by ${height} cells`, 2 * width * height);
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const cells = Uint16Array.from({ length: width * height }, (_, index) => view.getUint16(2 * index, true));
  return { width, height, cells };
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
