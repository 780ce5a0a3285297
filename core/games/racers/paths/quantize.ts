// Rounds the freely edited points of a path to values that the file can hold. See section 6 of
// docs/formats/racers-paths.md. Points that an edit has not touched come through as they were.
import { locate } from '../../../geometry/polyline';
import {
  clamp,
  distance,
  dot,
  ORIGIN,
  sameVector,
  scaleAndAdd,
  smoothstep,
  subtract,
  type Vector,
  vectorOf,
} from '../../../geometry/vector';
import { itemAt, lastOf, minBy, range } from '../../../lists';
import {
  type Loop,
  loopSpan,
  MAX_CLEARANCE,
  MAX_TICKS,
  type Path,
  type PathPoint,
  pointBetween,
  type Pose,
  positionsOf,
  refusePath,
  CLEARANCE_STEPS,
  stepDirection,
  TICK_MS,
  timesOf,
} from './path';
import { normalizeRotation, ROTATION_STEPS, rotationBytes, rotationOf, rotationOfBytes } from './rotation';
import { addSteps, stepsBetween } from './rrb';

export interface Waypoint {
  /** The position and duration need not be storable yet. */
  readonly point: PathPoint;
  /** The point before the edit. A new point has none. */
  readonly was?: PathPoint;
  /** The point may slide along the line to where a whole number of ticks puts it, which keeps the speed steady. */
  readonly mayShift?: boolean;
  readonly isLoop?: boolean;
  readonly isSelected?: boolean;
}

export interface PathEdit {
  readonly path: Path;
  readonly selection: readonly number[];
}

/** The longest segment on each axis, in world units, less a margin for rounding. */
const MAX_SEGMENT_LENGTH: Vector = [127.99, 127.99, 7.875];
/** The largest integer that the file can hold for each axis. */
const MAX_STORED_DELTA: Vector = [32_767, 32_767, 127];
const LOOP_BLEND_MS = 2000;
/** The distance added for a possible loop node that heads at right angles to the path's end, as at a crossing. */
const HEADING_PENALTY = 20;
/** Beyond these limits, splitting steps would make an endless number of nodes. */
const FARTHEST = 100_000;
const MAX_MS = 24 * 3_600_000;

const isUntouched = ({ point, was }: Waypoint): boolean => point === was;

/** Guesses a loop point when the stored one is unusable: nearest to the end and going its way, but well before it. */
export function guessLoop(path: Path): number {
  const [times, positions, last] = [timesOf(path), positionsOf(path), path.points.length - 1];
  const early = range(1, last - 1).filter((index) => itemAt(times, index) <= 0.8 * lastOf(times));
  const costOf = (index: number): number =>
    distance(itemAt(positions, index), lastOf(positions)) +
    HEADING_PENALTY * (1 - dot(stepDirection(positions, index), stepDirection(positions, last)));
  return minBy(early.reverse(), costOf) ?? 1;
}

export function waypointsOf(path: Path, selection: readonly number[] = []): Waypoint[] {
  const selected = new Set(selection);
  const loop = loopSpan(path) ? path.loop.index : guessLoop(path);
  return path.points.map((point, index) => ({
    point,
    was: point,
    isLoop: index === loop,
    isSelected: selected.has(index),
  }));
}

export function withChange(
  waypoint: Waypoint,
  change: Partial<PathPoint>,
  mayShift = waypoint.mayShift,
): Waypoint {
  return { ...waypoint, point: { ...waypoint.point, ...change }, mayShift };
}

/** Spreads the gap between the last point and the loop point over the last `LOOP_BLEND_MS` of the path. */
function closeLoop(waypoints: readonly Waypoint[], loop: number): readonly Waypoint[] {
  const target = itemAt(waypoints, loop).point.position;
  const gap = subtract(target, lastOf(waypoints).point.position);
  if (sameVector(gap, ORIGIN)) return waypoints;
  const loopMs = waypoints.slice(loop + 1).reduce((total, { point }) => total + point.duration, 0);
  const span = Math.max(1, Math.min(LOOP_BLEND_MS, loopMs));
  const result = [...waypoints];
  for (let [index, left] = [result.length - 1, 0]; index > loop && left < span; index--) {
    const waypoint = itemAt(result, index);
    const position =
      left === 0 ? target : scaleAndAdd(waypoint.point.position, gap, smoothstep(1 - left / span));
    result[index] = withChange(waypoint, { position });
    left += Math.max(1, waypoint.point.duration);
  }
  return result;
}

/** The last point of `run` stays where it is. The others slide to whole ticks, or are dropped if they share one. */
function slideToTicks(from: PathPoint, run: readonly Waypoint[], ticks: number): Waypoint[] {
  const last = lastOf(run);
  if (run.length === 1)
    return [last.point.duration === ticks * TICK_MS ? last : withChange(last, { duration: ticks * TICK_MS })];
  let total = 0;
  const wanted = [0, ...run.map(({ point }) => (total += point.duration))].map(
    (time) => (time * ticks) / (total || 1),
  );
  const points = [from, ...run.map(({ point }) => point)];
  const result: Waypoint[] = [];
  let reached = 0;
  for (const [before, waypoint] of run.slice(0, -1).entries()) {
    const tick = Math.round(itemAt(wanted, before + 1));
    if (tick <= reached || tick >= ticks) continue;
    const { index, t } = locate(wanted, tick);
    const { position, rotation } = pointBetween(itemAt(points, index - 1), itemAt(points, index), t);
    result.push(withChange(waypoint, { position, rotation, duration: (tick - reached) * TICK_MS }));
    reached = tick;
  }
  return [...result, withChange(last, { duration: (ticks - reached) * TICK_MS })];
}

/** Rounds the running total rather than each step, so that rounding errors do not add up. */
function roundDurations(waypoints: readonly Waypoint[]): Waypoint[] {
  const result = waypoints.slice(0, 1);
  let [start, carriedError, wanted] = [1, 0, 0];
  for (let index = 1; index < waypoints.length; index++) {
    const waypoint = itemAt(waypoints, index);
    wanted += waypoint.point.duration / TICK_MS;
    if (waypoint.mayShift && !waypoint.isLoop && index < waypoints.length - 1) continue;
    const isWhole = Number.isInteger(wanted) && index === start;
    const ticks = isWhole ? wanted : Math.max(1, Math.round(wanted + carriedError));
    if (isWhole) result.push(waypoint);
    else
      for (const each of slideToTicks(lastOf(result).point, waypoints.slice(start, index + 1), ticks))
        result.push(each);
    [start, carriedError, wanted] = [index + 1, clamp(carriedError + wanted - ticks, -1, 1), 0];
  }
  return result;
}

/** Positions are rounded to whole steps from the start, which carries each rounding error on to the next node. */
function quantizePoint(point: PathPoint, start: Vector): PathPoint {
  const round = (units: number): number =>
    Math.round(clamp(units, 0, MAX_CLEARANCE) * CLEARANCE_STEPS) / CLEARANCE_STEPS;
  const bytes = rotationBytes(point.rotation);
  // A stored rotation is not quite of length 1, and normalizing it could change a byte.
  const isExact = (byte: number, part: number): boolean =>
    Math.abs(byte) < 128 && Math.abs(byte - ROTATION_STEPS * itemAt(point.rotation, part)) < 0.001;
  const isStored = bytes.some(Boolean) && bytes.every(isExact);
  return {
    ...point,
    position: addSteps(start, stepsBetween(start, point.position)),
    rotation: rotationOfBytes(isStored ? bytes : rotationBytes(normalizeRotation(point.rotation))),
    right: round(point.right),
    left: round(point.left),
  };
}

/** Splits a step that is too long, steep or slow for one node. Each piece ends where the car would be at that time. */
function splitSegment(from: PathPoint, to: PathPoint, start: Vector): PathPoint[] {
  const ticks = to.duration / TICK_MS;
  const fits = stepsBetween(from.position, to.position).every(
    (steps, axis) => Math.abs(steps) <= itemAt(MAX_STORED_DELTA, axis),
  );
  if (fits && ticks <= MAX_TICKS) return [to];
  const needs = subtract(to.position, from.position).map(
    (units, axis) => Math.abs(units) / itemAt(MAX_SEGMENT_LENGTH, axis),
  );
  const pieces = Math.ceil(Math.max(...needs, ticks / MAX_TICKS));
  const total = Math.max(ticks, pieces);
  const ends = range(0, pieces).map((piece) => Math.round((total * piece) / pieces));
  let before = from;
  return ends.slice(1).flatMap((end, piece) => {
    const duration = (end - itemAt(ends, piece)) * TICK_MS;
    const point =
      end === total
        ? { ...to, duration }
        : quantizePoint({ ...pointBetween(from, to, end / total), duration }, start);
    // Pieces of unequal time may still be too long.
    const parts = splitSegment(before, point, start);
    before = point;
    return parts;
  });
}

function assertWithinReach(waypoints: readonly Waypoint[]): void {
  const totalMs = waypoints.reduce((total, { point }) => total + point.duration, 0);
  const isNear = ({ point }: Waypoint): boolean =>
    Math.abs(point.position[0]) + Math.abs(point.position[1]) + Math.abs(point.position[2]) < FARTHEST;
  if (waypoints.length < 3) refusePath('A path needs at least two nodes.', 'Keep the start and two nodes.');
  if (waypoints.every(isNear) && totalMs < MAX_MS) return;
  refusePath(
    'That would take the path far outside any track, or make it last for days.',
    'Try smaller numbers.',
  );
}

const toFloat32 = ({ position, rotation }: Pose): Pose => ({
  position: vectorOf(position.map(Math.fround)),
  rotation: rotationOf(rotation.map(Math.fround)),
});

/** Keeps each stored loop value unless the loop point's own value has changed. */
function loopOf(points: readonly PathPoint[], index: number, before: Path | undefined): Loop {
  const point = itemAt(points, index);
  const { position, rotation } = toFloat32(point);
  const time = points.slice(0, index + 1).reduce((total, { duration }) => total + duration, 0);
  const old = before && loopSpan(before) && before.points[before.loop.index];
  if (!old) return { index, time, position, rotation };
  return {
    index,
    time: time === timesOf(before)[before.loop.index] ? before.loop.time : time,
    position: sameVector(old.position, point.position) ? before.loop.position : position,
    rotation: sameVector(old.rotation, point.rotation) ? before.loop.rotation : rotation,
  };
}

/** Without `before`, the loop is closed and its values are recomputed even if the edit did not touch it. */
export function quantize(draft: readonly Waypoint[], before?: Path): PathEdit {
  assertWithinReach(draft);
  const loop = draft.findIndex(({ isLoop }) => isLoop);
  const hasMoved = ({ point, was }: Waypoint): boolean => !was || !sameVector(point.position, was.position);
  const mustClose = !before || !loopSpan(before) || hasMoved(itemAt(draft, loop)) || hasMoved(lastOf(draft));
  const waypoints = roundDurations(mustClose ? closeLoop(draft, loop) : draft);

  const first = itemAt(waypoints, 0);
  const stored = { ...first.point, ...toFloat32(first.point) };
  const start = stored.position;
  const hasSameOrigin = first.was !== undefined && sameVector(start, first.was.position);
  const points: PathPoint[] = [isUntouched(first) ? first.point : stored];
  const selection = first.isSelected ? [0] : [];
  let [loopIndex, wasUntouched] = [1, hasSameOrigin];
  for (const waypoint of waypoints.slice(1)) {
    const isKept = hasSameOrigin && isUntouched(waypoint);
    if (isKept && wasUntouched) points.push(waypoint.point);
    else
      points.push(
        ...splitSegment(
          lastOf(points),
          isKept ? waypoint.point : quantizePoint(waypoint.point, start),
          start,
        ),
      );
    if (waypoint.isLoop) loopIndex = points.length - 1;
    if (waypoint.isSelected) selection.push(points.length - 1);
    wasUntouched = isKept;
  }
  return { path: { points, loop: loopOf(points, loopIndex, before) }, selection };
}
