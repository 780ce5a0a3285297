// An opponent's path, in absolute positions. See docs/formats/racers-paths.md.
import { arcsAlong } from '../../../geometry/polyline';
import { lerp, distance, subtract, mix, type Vector } from '../../../geometry/vector';
import { itemAt, lastOf } from '../../../lists';
import { memoize } from '../../../memoize';
import { blended, type Rotation } from './rotation';

export const TICK_MS = 32;
export const MAX_TICKS = 63;
/** How many stored steps make a unit, along each axis. */
export const STEPS_PER_UNIT: Vector = [256, 256, 16];
export const ROOM_STEPS = 8;
export const DEFAULT_ROOM = 5;
export const MAX_ROOM = 127 / ROOM_STEPS;
/** A level car's origin is this far above the floor. */
export const RIDE_HEIGHT = 0.2;

export interface Pose {
  readonly position: Vector;
  readonly rotation: Rotation;
}

export interface PathPoint extends Pose {
  /** From the point before, in ms. */
  readonly duration: number;
  /** How far a collision may shove the car to each side. */
  readonly right: number;
  readonly left: number;
  /** On the ground on the way here: 0, 1, 2 or 4. */
  readonly wheels: number;
}

/** Where the car is put when the points run out. It then goes on towards the point after `index`. */
export interface Loop extends Pose {
  readonly index: number;
  readonly time: number;
}

/** The first point is the start, so the file's node n is point n + 1. */
export interface Path {
  readonly points: readonly PathPoint[];
  readonly loop: Loop;
}

export const startingAt = ({ position, rotation }: Pose): PathPoint => ({
  position,
  rotation,
  duration: 0,
  right: 0,
  left: 0,
  wheels: 4,
});

export const positionsOf = memoize(({ points }: Path): Vector[] => points.map(({ position }) => position));

/** When each point is reached, in ms from the start. */
export const timesOf = memoize(({ points }: Path): number[] => {
  let total = 0;
  return points.map(({ duration }) => (total += duration));
});

export const arcsOf = memoize((path: Path): number[] => arcsAlong(positionsOf(path)));

/** In units a second, on the way to a point. A jump in no time counts as standing. */
export function speedAt({ points }: Path, index: number): number {
  const { position, duration } = itemAt(points, index);
  return duration > 0
    ? (1000 * distance((points[index - 1] ?? { position }).position, position)) / duration
    : 0;
}

/** Of the part that repeats. None if the game cannot play the loop. */
export function loopSpan(path: Path): { ms: number; length: number } | undefined {
  const { index } = path.loop;
  const [times, arcs] = [timesOf(path), arcsOf(path)];
  const ms = lastOf(times) - (times[index] ?? Infinity);
  return index >= 1 && ms > 0 ? { ms, length: lastOf(arcs) - itemAt(arcs, index) } : undefined;
}

/** The direction of the line through a point. After the last comes the one after the loop point. */
export function directionAt(points: readonly Pose[], index: number, loopIndex: number): Vector {
  const here = itemAt(points, index);
  const next = points[index + 1] ?? points[loopIndex + 1] ?? here;
  return subtract(next.position, (points[index - 1] ?? here).position);
}

/** A share of the way from one point to the next. It takes no time yet. */
export function pointBetween(from: PathPoint, to: PathPoint, share: number): PathPoint {
  return {
    position: lerp(from.position, to.position, share),
    rotation: blended(from.rotation, to.rotation, share),
    duration: 0,
    right: mix(from.right, to.right, share),
    left: mix(from.left, to.left, share),
    wheels: to.wheels,
  };
}

/** As the user knows a point. */
export const pointName = (index: number): string => (index === 0 ? 'the start' : `node ${index - 1}`);
