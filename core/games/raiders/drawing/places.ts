// From a level's cells to the world that it is drawn in. One unit is a cell, and rows run southwards, so Y is negative.
import type { Face, Segment } from '../../../drawing/drawing';
import { add, type Box, boxOf, clamp, subtract, type Vector } from '../../../geometry/vector';
import type { Colour } from '../../../pictures/picture';
import type { Area } from '../terrain/areas';
import { cellsWhere, type Grid, heightAt, type Position, positionOf, type Size } from '../terrain/grid';
import { groundAt } from '../terrain/ground';
import { START, startOf } from '../terrain/rock';
import type { GroundStyle } from './cell-looks';

/** Gives the place in the world of a position, which may be fractional. */
export type Surface = (x: number, y: number) => Vector;

export const FLAT: Surface = (x, y) => [x, -y, 0];

export const positionAt = ([x, y]: Vector): Position => ({ x, y: -y });

export const cellPositionAt = ([x, y]: Vector): Position => ({ x: Math.floor(x), y: Math.floor(-y) });

/** The last column and row are corners only. */
export const boxOfLevel = ({ width, height }: Size, top = 0): Box => ({
  min: [0, 1 - Math.max(2, height), 0],
  max: [Math.max(2, width) - 1, 0, top],
});

/** The part of a level that is not solid rock, with one cell round it. */
export function boxOfCaves(grid: Grid): Box {
  const start = startOf(grid);
  const box = boxOf(
    cellsWhere(grid, (cell) => groundAt(grid, start, cell) !== 'solid rock').map((cell) =>
      middleOf(grid, cell),
    ),
  );
  return box ? { min: subtract(box.min, [1.5, 1.5, 0]), max: add(box.max, [1.5, 1.5, 0]) } : boxOfLevel(grid);
}

/** The ground as the game shapes it. A hidden cavern that is shown is dug most of the way. */
export function reliefOf(grid: Grid, { step, depth, hidden }: GroundStyle, lift = 0): Surface {
  const [{ width, height }, { low, states }] = [grid, startOf(grid)];
  const isInCavern = (corner: number): boolean =>
    !hidden.has('caverns') && [0, 1, width, width + 1].some((back) => states[corner - back] === START.hidden);
  const heightOf = (corner: number): number =>
    heightAt(grid, corner) * step + (low[corner] ? 0 : isInCavern(corner) ? depth / 4 : depth) + lift;
  return (x, y) => {
    const [column, row] = [clamp(Math.floor(x), 0, width - 2), clamp(Math.floor(y), 0, height - 2)];
    const [cell, right, down] = [row * width + column, clamp(x - column, 0, 1), clamp(y - row, 0, 1)];
    if (right === 0 && down === 0) return [x, -y, heightOf(cell)];
    const [a, b, c, d] = [
      heightOf(cell),
      heightOf(cell + 1),
      heightOf(cell + width),
      heightOf(cell + width + 1),
    ];
    let z: number;
    if (isSplitFromTopLeft(a, b, c, d))
      z = right > down ? a + (b - a) * right + (d - b) * down : a + (d - c) * right + (c - a) * down;
    else
      z =
        right + down < 1
          ? a + (b - a) * right + (c - a) * down
          : d + (c - d) * (1 - right) + (b - d) * (1 - down);
    return [x, -y, z];
  };
}

/** A cell is two triangles, whose shared edge is its more level diagonal. The heights are in reading order. */
export const isSplitFromTopLeft = (a: number, b: number, c: number, d: number): boolean =>
  Math.abs(a - d) <= Math.abs(b - c);

export function middleOf(size: Size, cell: number, surface = FLAT): Vector {
  const { x, y } = positionOf(size, cell);
  return surface(x + 0.5, y + 0.5);
}

/** Appends the triangles of a convex polygon. */
export function addFan(faces: Face[], corners: readonly Vector[], colour: Colour): void {
  const [first] = corners;
  for (let next = 2; next < corners.length; next++) {
    const [second, third] = [corners[next - 1], corners[next]];
    if (first && second && third) faces.push({ corners: [first, second, third], colour });
  }
}

export const boxOfArea = ({ x, y, width, height }: Area): Box => ({
  min: [x, -y - height, 0],
  max: [x + width, -y, 0],
});

export const cornersOfArea = ({ x, y, width, height }: Area, surface = FLAT): Vector[] => [
  surface(x, y),
  surface(x, y + height),
  surface(x + width, y + height),
  surface(x + width, y),
];

export function squaresOf(size: Size, cells: Iterable<number>, colour: Colour, surface = FLAT): Face[] {
  const faces: Face[] = [];
  for (const cell of cells)
    addFan(faces, cornersOfArea({ ...positionOf(size, cell), width: 1, height: 1 }, surface), colour);
  return faces;
}

/** The edges between some cells and all others, drawn `inset` inside them. */
export function outlineOfCells(
  size: Size,
  cells: Iterable<number>,
  has: (cell: number) => unknown,
  surface = FLAT,
  inset = 0,
): Segment[] {
  const segments: Segment[] = [];
  for (const cell of cells) {
    const { x, y } = positionOf(size, cell);
    const [isTop, isBottom, isLeft, isRight] = [
      !has(cell - size.width),
      !has(cell + size.width),
      !has(cell - 1),
      !has(cell + 1),
    ];
    if (!isTop && !isBottom && !isLeft && !isRight) continue;
    const [left, right] = [x + (isLeft ? inset : 0), x + 1 - (isRight ? inset : 0)];
    const [top, bottom] = [y + (isTop ? inset : 0), y + 1 - (isBottom ? inset : 0)];
    if (isTop) segments.push([surface(left, top), surface(right, top)]);
    if (isBottom) segments.push([surface(left, bottom), surface(right, bottom)]);
    if (isLeft) segments.push([surface(left, top), surface(left, bottom)]);
    if (isRight) segments.push([surface(right, top), surface(right, bottom)]);
  }
  return segments;
}
