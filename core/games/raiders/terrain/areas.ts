// Sets of cells: rectangles, lines, and what a brush or a fill covers.
import { range } from '../../../lists';
import { cellAt, type Position, positionOf, type Size } from './grid';

/** `x` and `y` are its top left cell. */
export type Area = Position & Size;

export const areaBetween = (a: Position, b: Position): Area => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
});

/** The cells that can be seen. The last column and row of a map are only corners. */
export const visibleArea = ({ width, height }: Size): Area => ({
  x: 0,
  y: 0,
  width: width - 1,
  height: height - 1,
});

/** It may be fractional, as an object's is. */
export const contains = (area: Area, { x, y }: Position): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** Undefined if they have no cell in common. */
export function overlapOf(a: Area, b: Area): Area | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** In row order, and only those that can be seen. */
export function cellsIn(size: Size, area: Area): number[] {
  const { x = 0, y = 0, width = 0, height = 0 } = overlapOf(area, visibleArea(size)) ?? {};
  const cells = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) cells.push(row * size.width + column);
  return cells;
}

/** Each step shares a side with the last, so a line of floor is a tunnel that can be walked. */
export function lineBetween(from: Position, to: Position): Position[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let [wentAcross, wentDown] = [0, 0];
  return range(0, across + down).map((step) => {
    if (step > 0 && (wentAcross + 0.5) * down < (wentDown + 0.5) * across) wentAcross++;
    else if (step > 0) wentDown++;
    return {
      x: from.x + Math.sign(to.x - from.x) * wentAcross,
      y: from.y + Math.sign(to.y - from.y) * wentDown,
    };
  });
}

/** The cells under a brush. It is square up to a width of 3, and then round. */
export function brushCells(size: Size, { x, y }: Position, width: number): number[] {
  const [back, radius] = [Math.floor((width - 1) / 2), width / 2];
  const area = { x: x - back, y: y - back, width, height: width };
  return cellsIn(size, area).filter((cell) => {
    const own = positionOf(size, cell);
    return Math.hypot(own.x + 0.5 - area.x - radius, own.y + 0.5 - area.y - radius) <= radius;
  });
}

export const strokeCells = (size: Size, from: Position, to: Position, width: number): number[] =>
  lineBetween(from, to).flatMap((position) => brushCells(size, position, width));

/** The cells that are joined to the first by their sides, and are alike. */
export function floodFrom(size: Size, first: number, isAlike: (cell: number) => boolean): number[] {
  const [cells, visible] = [new Set([first]), visibleArea(size)];
  for (const cell of cells) {
    const { x, y } = positionOf(size, cell);
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      const index = contains(visible, next) ? cellAt(size, next) : undefined;
      if (index !== undefined && !cells.has(index) && isAlike(index)) cells.add(index);
    }
  }
  return [...cells];
}
