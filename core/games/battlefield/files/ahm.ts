// The aerial height map: the lowest height for aircraft. See section 6 of docs/formats/bf2-navmesh.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor } from '../../../binary/cursor';
import { assertDimensions } from '../../../pictures/picture';
import { expectEnd, packNumbers, Records } from './records';

export interface AerialMap {
  readonly cellSize: number;
  readonly width: number;
  readonly height: number;
  readonly originX: number;
  readonly originZ: number;
  /** In metres, the southern row first. */
  readonly heights: Uint16Array;
}

export function readAhm(name: string, bytes: Uint8Array): AerialMap {
  const cursor = new Cursor(name, fromBytes(bytes));
  const [cellSize = 0] = new Records(cursor, 'cell size', Float32Array, 1).coordinates();
  const [width, height] = [cursor.u32('the width'), cursor.u32('the height')];
  assertDimensions(name, 4, width, height);
  const [originX = 0, originZ = 0] = new Records(cursor, 'origin', Float32Array, 2).coordinates();
  const heights = new Records(cursor, 'cell', Uint16Array, width * height).values;
  expectEnd(cursor);
  return { cellSize, width, height, originX, originZ, heights };
}

export const writeAhm = ({ cellSize, width, height, originX, originZ, heights }: AerialMap): Uint8Array =>
  packNumbers(Float32Array.of(cellSize), width, height, Float32Array.of(originX, originZ), heights);

export const highestOf = ({ heights }: AerialMap): number =>
  heights.reduce((max, each) => Math.max(max, each), 0);
