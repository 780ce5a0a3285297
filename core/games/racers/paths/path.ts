// An opponent's path, in absolute positions. See docs/formats/racers-paths.md.
import { type Along, arcsAlong } from '../../../geometry/polyline';
import { distance, lerp, mix, normalize, subtract, type Vector } from '../../../geometry/vector';
import { itemAt, lastOf } from '../../../lists';
import { memoize } from '../../../memoize';
import { refuse } from '../../../problem';
import { lerpRotation, type Rotation } from './rotation';

export const TICK_MS = 32;
export const MAX_TICKS = 63;
/** How many stored steps make a unit, along each axis. */
export const STEPS_PER_UNIT: Vector = [256, 256, 16];
export const CLEARANCE_STEPS = 8;
export const DEFAULT_CLEARANCE = 5;
export const MAX_CLEARANCE = 127 / CLEARANCE_STEPS;
/** A level car's origin is this far above the floor. */
export const RIDE_HEIGHT = 0.2;

export interface Pose {
  readonly position: Vector;
  readonly rotation: Rotation;
}

export interface PathPoint extends Pose {
  /** The time since the previous point, in ms. */
  readonly duration: number;
  /** The clearance: how far a collision may push the car to each side. */
  readonly right: number;
  readonly left: number;
  /** The number of wheels on the ground on the way here: 0, 1, 2 or 4. */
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

export function newPoint(pose: Pose, duration: number, wheels: number, side = DEFAULT_CLEARANCE): PathPoint {
  return { position: pose.position, rotation: pose.rotation, duration, right: side, left: side, wheels };
}

export const startPoint = (pose: Pose): PathPoint => newPoint(pose, 0, 4, 0);

export function refusePath(message: string, remedy: string, file = ''): never {
  refuse({ code: 'bad-path', file, message, remedy });
}

export const positionAt = ({ points }: Path, index: number): Vector => itemAt(points, index).position;

/** The unit direction of the step that ends at `index`. */
export const stepDirection = (positions: readonly Vector[], index: number): Vector =>
  normalize(subtract(itemAt(positions, index), itemAt(positions, index - 1)));

export const nearestIndex = ({ index, t }: Along): number => (t < 0.5 ? index - 1 : index);

/** Interpolates values that are given for each point, such as times. */
export const valueAlong = (values: readonly number[], { index, t }: Along): number =>
  mix(itemAt(values, index - 1), itemAt(values, index), t);

export const positionsOf = memoize(({ points }: Path): Vector[] => points.map(({ position }) => position));

/** When each point is reached, in ms from the start. */
export const timesOf = memoize(({ points }: Path): number[] => {
  let total = 0;
  return points.map(({ duration }) => (total += duration));
});

export const arcsOf = memoize((path: Path): number[] => arcsAlong(positionsOf(path)));

/** The speed on the way to a point, in units a second. A jump that takes no time has speed 0. */
export function speedAt({ points }: Path, index: number): number {
  const { position, duration } = itemAt(points, index);
  const from = points[index - 1]?.position ?? position;
  return duration > 0 ? (1000 * distance(from, position)) / duration : 0;
}

/** The duration and length of the part that repeats, or undefined if the game cannot play the loop. */
export function loopSpan(path: Path): { ms: number; length: number } | undefined {
  const { index } = path.loop;
  const [times, arcs] = [timesOf(path), arcsOf(path)];
  const ms = lastOf(times) - (times[index] ?? Infinity);
  return index >= 1 && ms > 0 ? { ms, length: lastOf(arcs) - itemAt(arcs, index) } : undefined;
}

/** The direction of the line through a point. The last point is followed by the one after the loop point. */
export function directionAt(points: readonly Pose[], index: number, loopIndex: number): Vector {
  const here = itemAt(points, index);
  const next = points[index + 1] ?? points[loopIndex + 1] ?? here;
  return subtract(next.position, (points[index - 1] ?? here).position);
}

/** Interpolates between two points. The caller sets the duration. */
export function pointBetween(from: PathPoint, to: PathPoint, t: number): PathPoint {
  return {
    position: lerp(from.position, to.position, t),
    rotation: lerpRotation(from.rotation, to.rotation, t),
    duration: 0,
    right: mix(from.right, to.right, t),
    left: mix(from.left, to.left, t),
    wheels: to.wheels,
  };
}

/** The name of a point in labels and messages. */
export const pointName = (index: number): string => (index === 0 ? 'the start' : `node ${index - 1}`);
