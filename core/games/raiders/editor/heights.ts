// Raising, lowering and levelling the ground. Heights belong to corners, so an edit of a cell changes its four.
import { clamp } from '../../../geometry/vector';
import { cellAt, cornerSteps, type Grid, heightAt, positionOf, withCells } from '../terrain/grid';

export const HEIGHT_MODES = ['raise', 'lower', 'smooth', 'flatten'] as const;
export type HeightMode = (typeof HEIGHT_MODES)[number];

const MAX_HEIGHT = 0xff;

function averageAround(grid: Grid, corner: number): number {
  const { x, y } = positionOf(grid, corner);
  const corners = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].flatMap((right) => cellAt(grid, { x: x + right, y: y + down }) ?? []),
  );
  return Math.round(corners.reduce((sum, each) => sum + heightAt(grid, each), 0) / corners.length);
}

/**
 * Gives `grid` with the corners of some cells changed from what they were in `before`, so that a stroke which crosses
 * itself changes each only once. `level` is the height to flatten to.
 */
export function withHeights(
  grid: Grid,
  before: Grid,
  cells: readonly number[],
  mode: HeightMode,
  level: number,
): Grid {
  const corners = cells.flatMap((cell) => cornerSteps(grid).map((step) => cell + step));
  const wanted = {
    raise: (corner: number) => heightAt(before, corner) + 1,
    lower: (corner: number) => heightAt(before, corner) - 1,
    smooth: (corner: number) => averageAround(before, corner),
    flatten: () => level,
  }[mode];
  // The game ignores the high byte, which is kept.
  return withCells(grid, new Set(corners), (corner) => ({
    surface: ((before.surface[corner] ?? 0) & ~MAX_HEIGHT) | clamp(wanted(corner), 0, MAX_HEIGHT),
  }));
}
