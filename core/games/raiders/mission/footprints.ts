// The cells that a building covers.
import { wrap } from '../../../lists';
import type { Position } from '../terrain/grid';

export interface FootprintCell extends Position {
  readonly kind: 'body' | 'path' | 'water';
}

/** Reads `x,y:x,y`, in which an offset written twice running is a path cell. The first `waterCells` of those are water. */
export function parseShape(shape: string, waterCells: number): FootprintCell[] {
  const cells: FootprintCell[] = [{ x: 0, y: 0, kind: 'body' }];
  for (const offset of shape.split(':').filter(Boolean)) {
    const [x = 0, y = 0] = offset.split(',').map((part) => parseInt(part) || 0);
    const last = cells.length > 1 ? cells.at(-1) : undefined;
    if (last?.x !== x || last.y !== y || last.kind !== 'body') cells.push({ x, y, kind: 'body' });
    else {
      const isWater = cells.filter(({ kind }) => kind === 'water').length < waterCells;
      cells[cells.length - 1] = { x, y, kind: isWater ? 'water' : 'path' };
    }
  }
  return cells;
}

export const quarterTurnsOf = (heading: number): number => wrap(Math.round(heading / 90), 4);

/** `heading` is in degrees, clockwise. */
export function footprintAt(shape: readonly FootprintCell[], at: Position, heading: number): FootprintCell[] {
  return shape.map(({ x, y, kind }) => {
    for (let turn = 0; turn < quarterTurnsOf(heading); turn++) [x, y] = [-y, x];
    return { x: at.x + x, y: at.y + y, kind };
  });
}
