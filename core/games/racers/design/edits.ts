// Edits to a design. Each gives a new one.
import { clamp, mix, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import {
  type BrickRow,
  DEFAULT_POINT,
  type Design,
  type DesignPoint,
  type LoopPosition,
  type PointId,
  pointsIn,
  RANGES,
  type Shortcut,
} from './design';
import type { Road } from './road/road';

/** Positions are stored to this many decimals, which is well under a unit of road. */
export const roundPosition = (position: number): LoopPosition => Number(position.toFixed(4));

/** The coordinates of a place on the map, as a design stores them. */
export const coordinatesOf = ([x, y]: Vector): { x: number; y: number } => ({
  x: clamp(Math.round(x), RANGES.x.min, RANGES.x.max) + 0,
  y: clamp(Math.round(y), RANGES.y.min, RANGES.y.max) + 0,
});

export function withShortcut(design: Design, index: number, change: Partial<Shortcut>): Design {
  return {
    ...design,
    shortcuts: design.shortcuts.with(index, { ...itemAt(design.shortcuts, index), ...change }),
  };
}

export const withPoints = (
  design: Design,
  shortcut: number | undefined,
  points: readonly DesignPoint[],
): Design => (shortcut === undefined ? { ...design, points } : withShortcut(design, shortcut, { points }));

export function withPoint(
  design: Design,
  { index, shortcut }: PointId,
  change: Partial<DesignPoint>,
): Design {
  const points = pointsIn(design, shortcut);
  return withPoints(design, shortcut, points.with(index, { ...itemAt(points, index), ...change }));
}

/** Renumbers everything that has a position on the loop, for a change in the number of its points. */
function mapPositions(design: Design, map: (position: LoopPosition) => LoopPosition): Design {
  const moved = (position: LoopPosition): LoopPosition => roundPosition(map(position)) % design.points.length;
  const rows = (own: readonly BrickRow[] | undefined) => own?.map((row) => ({ ...row, at: moved(row.at) }));
  return {
    ...design,
    start: moved(design.start),
    shortcuts: design.shortcuts.map((each) => ({ ...each, from: moved(each.from), to: moved(each.to) })),
    bricks: rows(design.bricks),
    trialBricks: rows(design.trialBricks),
  };
}

/** The number that a point gets when it is inserted at a position of its road. A shortcut's road has its ends too. */
export const insertedIndex = (position: number, shortcut: number | undefined): number =>
  Math.floor(position) + (shortcut === undefined ? 1 : 0);

/** Adds a point on the road, with the height, width and banking that the road has there. */
export function insertPoint(design: Design, road: Road, position: number, shortcut?: number): Design {
  const [points, index, t] = [pointsIn(design, shortcut), insertedIndex(position, shortcut), position % 1];
  const before = points[index - 1] ?? points[0] ?? DEFAULT_POINT;
  const after = points[shortcut === undefined ? index % points.length : index] ?? before;
  const nearest = road.sections.reduce((best, each) =>
    Math.abs(each.position - position) < Math.abs(best.position - position) ? each : best,
  );
  const point = {
    ...before,
    ...coordinatesOf(road.curve.at(road.curve.distanceOf(position)).place),
    z: Math.round(nearest.centre[2]) + 0,
    width: Math.round(mix(before.width, after.width, t)),
    bank: Math.round(mix(before.bank, after.bank, t)) + 0,
  };
  const added = withPoints(design, shortcut, points.toSpliced(index, 0, point));
  if (shortcut !== undefined) return added;
  return mapPositions(added, (old) => {
    const within = old - (index - 1);
    if (within <= 0 || within >= 1) return within <= 0 ? old : old + 1;
    return within < t ? index - 1 + within / t : index + (within - t) / (1 - t);
  });
}

export function withoutShortcut(design: Design, shortcut: number): Design {
  return { ...design, shortcuts: design.shortcuts.toSpliced(shortcut, 1) };
}

/** A shortcut goes with its last point. `loop` is the road as it is before. */
export function deletePoint(design: Design, loop: Road | undefined, { index, shortcut }: PointId): Design {
  const points = pointsIn(design, shortcut);
  if (shortcut !== undefined && points.length <= 1) return withoutShortcut(design, shortcut);
  if (shortcut === undefined && points.length <= 3)
    refuse({
      code: 'too-few-points',
      file: '',
      message: 'A track needs at least three points.',
      remedy: 'Add another first.',
    });
  const removed = withPoints(design, shortcut, points.toSpliced(index, 1));
  if (shortcut !== undefined) return removed;

  const before = (index + points.length - 1) % points.length;
  const lengthOf = (piece: number): number =>
    loop ? loop.curve.distanceOf(piece + 1) - loop.curve.distanceOf(piece) : 1;
  const share = lengthOf(before) / (lengthOf(before) + lengthOf(index));
  const merged = before - Number(before > index);
  return mapPositions(removed, (old) => {
    if (Math.floor(old) === before) return merged + share * (old % 1);
    if (Math.floor(old) === index) return merged + mix(share, 1, old % 1);
    return old - Number(old > index);
  });
}

/** The race goes the other way round, on the same road. */
export function reverseDesign(design: Design): Design {
  const reversed = (points: readonly DesignPoint[], isLoop: boolean): DesignPoint[] =>
    points
      .map((point, index) => {
        const { surface, grip, walls } = (isLoop || index > 0 ? points.at(index - 1) : undefined) ?? point;
        const side = walls === 'left' ? 'right' : walls === 'right' ? 'left' : walls;
        return { ...point, bank: -point.bank + 0, surface, grip, walls: side } as const;
      })
      .reverse();
  const count = design.points.length;
  const shortcuts = design.shortcuts.map(({ from, to, points }) => ({
    from: to,
    to: from,
    points: reversed(points, false),
  }));
  return mapPositions(
    { ...design, points: reversed(design.points, true), shortcuts },
    (old) => 2 * count - 1 - old,
  );
}

/** Replaces the loop, and drops what was placed along the old one. */
export const withLoop = (design: Design, points: readonly DesignPoint[]): Design => ({
  ...design,
  points,
  start: 0,
  shortcuts: [],
  bricks: undefined,
  trialBricks: undefined,
});
