// Makes a path that the file can hold out of one that an edit has left anyhow. See section 6 of
// docs/formats/racers-paths.md. Points that an edit has not touched come through as they were.
import { locate } from '../../../geometry/polyline';
import {
  clamp,
  distance,
  dot,
  smoothstep,
  subtract,
  normalize,
  sameVector,
  scaleAndAdd,
  type Vector,
  vectorOf,
} from '../../../geometry/vector';
import { itemAt, lastOf, minBy, range } from '../../../lists';
import { refuse } from '../../../problem';
import {
  type Loop,
  loopSpan,
  MAX_ROOM,
  MAX_TICKS,
  type Path,
  type PathPoint,
  pointBetween,
  ROOM_STEPS,
  STEPS_PER_UNIT,
  TICK_MS,
  timesOf,
} from './path';
import { normalizeRotation, ROTATION_STEPS, rotationBytes, rotationOf, rotationOfBytes } from './rotation';
import { stepsBetween } from './rrb';

export interface Waypoint {
  /** Its position and duration may be any. */
  readonly point: PathPoint;
  /** The point that it was, if it is not new. */
  readonly was?: PathPoint;
  /** It may move along the line to where a whole number of ticks puts it, which keeps the speed steady. */
  readonly slides?: boolean;
  readonly isLoop?: boolean;
  readonly isSelected?: boolean;
}

export interface Settled {
  readonly path: Path;
  readonly selection: readonly number[];
}

/** The longest step of each axis, less a margin for rounding. */
const MAX_STEP: Vector = [127.99, 127.99, 7.875];
const MAX_STEPS: Vector = [32_767, 32_767, 127];
const CLOSING_MS = 2000;
/** In units of distance, for a node on the other road of a crossing. */
const SIDEWAYS_COST = 20;
/** Beyond these, splitting would make nodes without end. */
const FARTHEST = 100_000;
const MAX_MS = 24 * 3_600_000;

const isUntouched = ({ point, was }: Waypoint): boolean => point === was;

/** For a path whose loop node the game cannot use: the one nearest to the end and going its way, but well before it. */
export function likelyLoop(path: Path): number {
  const [times, end] = [timesOf(path), lastOf(path.points).position];
  const early = range(1, path.points.length - 2).filter(
    (index) => itemAt(times, index) <= 0.8 * lastOf(times),
  );
  const arrivalAt = (index: number): Vector =>
    normalize(subtract(itemAt(path.points, index).position, itemAt(path.points, index - 1).position));
  const sideways = (index: number): number => 1 - dot(arrivalAt(index), arrivalAt(path.points.length - 1));
  const costOf = (index: number): number =>
    distance(itemAt(path.points, index).position, end) + SIDEWAYS_COST * sideways(index);
  return minBy(early.reverse(), costOf) ?? 1;
}

export function waypointsOf(path: Path, selection: readonly number[] = []): Waypoint[] {
  const selected = new Set(selection);
  const loop = loopSpan(path) ? path.loop.index : likelyLoop(path);
  return path.points.map((point, index) => ({
    point,
    was: point,
    isLoop: index === loop,
    isSelected: selected.has(index),
  }));
}

export const changed = (
  waypoint: Waypoint,
  change: Partial<PathPoint>,
  slides = waypoint.slides,
): Waypoint => ({
  ...waypoint,
  point: { ...waypoint.point, ...change },
  slides,
});

/** Spreads the gap between the last point and the loop point over the last moments. */
function closed(waypoints: readonly Waypoint[], loop: number): readonly Waypoint[] {
  const gap = subtract(itemAt(waypoints, loop).point.position, lastOf(waypoints).point.position);
  if (sameVector(gap, [0, 0, 0])) return waypoints;
  const loopMs = waypoints.slice(loop + 1).reduce((total, { point }) => total + point.duration, 0);
  const span = Math.max(1, Math.min(CLOSING_MS, loopMs));
  const result = [...waypoints];
  for (let [index, left] = [result.length - 1, 0]; index > loop && left < span; index--) {
    const waypoint = itemAt(result, index);
    const position =
      left === 0
        ? itemAt(waypoints, loop).point.position
        : scaleAndAdd(waypoint.point.position, gap, smoothstep(1 - left / span));
    result[index] = changed(waypoint, { position });
    left += Math.max(1, waypoint.point.duration);
  }
  return result;
}

/** `run` ends in a point that stays where it is. Those before it slide, or go if they fall on one tick. */
function onTicks(from: PathPoint, run: readonly Waypoint[], ticks: number): Waypoint[] {
  const last = lastOf(run);
  if (run.length === 1)
    return [last.point.duration === ticks * TICK_MS ? last : changed(last, { duration: ticks * TICK_MS })];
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
    const { index, share } = locate(wanted, tick);
    const { position, rotation } = pointBetween(itemAt(points, index - 1), itemAt(points, index), share);
    result.push(changed(waypoint, { position, rotation, duration: (tick - reached) * TICK_MS }));
    reached = tick;
  }
  return [...result, changed(last, { duration: (ticks - reached) * TICK_MS })];
}

/** The running total is rounded, and not each step, so that rounding does not add up. */
function timed(waypoints: readonly Waypoint[]): Waypoint[] {
  const result = waypoints.slice(0, 1);
  let [start, owed, wanted] = [1, 0, 0];
  for (let index = 1; index < waypoints.length; index++) {
    const waypoint = itemAt(waypoints, index);
    wanted += waypoint.point.duration / TICK_MS;
    if (waypoint.slides && !waypoint.isLoop && index < waypoints.length - 1) continue;
    const isWhole = Number.isInteger(wanted) && index === start;
    const ticks = isWhole ? wanted : Math.max(1, Math.round(wanted + owed));
    if (isWhole) result.push(waypoint);
    else
      for (const each of onTicks(lastOf(result).point, waypoints.slice(start, index + 1), ticks))
        result.push(each);
    [start, owed, wanted] = [index + 1, clamp(owed + wanted - ticks, -1, 1), 0];
  }
  return result;
}

/** Every position is a whole number of steps from the start, which is the same as carrying each rounding error on. */
function storable(point: PathPoint, start: Vector): PathPoint {
  const steps = stepsBetween(start, point.position);
  const room = (units: number): number => Math.round(clamp(units, 0, MAX_ROOM) * ROOM_STEPS) / ROOM_STEPS;
  const bytes = rotationBytes(point.rotation);
  // A rotation that was stored is not quite of length 1, and making it so could change a byte.
  const isStored =
    bytes.some(Boolean) &&
    bytes.every(
      (byte, part) =>
        Math.abs(byte) < 128 && Math.abs(byte - ROTATION_STEPS * itemAt(point.rotation, part)) < 0.001,
    );
  return {
    ...point,
    position: vectorOf(steps.map((step, axis) => itemAt(start, axis) + step / itemAt(STEPS_PER_UNIT, axis))),
    rotation: rotationOfBytes(isStored ? bytes : rotationBytes(normalizeRotation(point.rotation))),
    right: room(point.right),
    left: room(point.left),
  };
}

/** The pieces of a step that is too long, steep or slow for one node, each where the car would be at its time. */
function split(from: PathPoint, to: PathPoint, start: Vector): PathPoint[] {
  const ticks = to.duration / TICK_MS;
  const fits = stepsBetween(from.position, to.position).every(
    (steps, axis) => Math.abs(steps) <= itemAt(MAX_STEPS, axis),
  );
  if (fits && ticks <= MAX_TICKS) return [to];
  const needs = subtract(to.position, from.position).map(
    (units, axis) => Math.abs(units) / itemAt(MAX_STEP, axis),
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
        : storable({ ...pointBetween(from, to, end / total), duration }, start);
    // Pieces of unequal time may still be too long.
    const parts = split(before, point, start);
    before = point;
    return parts;
  });
}

function assertWithinReach(waypoints: readonly Waypoint[]): void {
  const totalMs = waypoints.reduce((total, { point }) => total + point.duration, 0);
  const isNear = ({ point }: Waypoint): boolean =>
    Math.abs(point.position[0]) + Math.abs(point.position[1]) + Math.abs(point.position[2]) < FARTHEST;
  if (waypoints.length >= 3 && waypoints.every(isNear) && totalMs < MAX_MS) return;
  const message =
    waypoints.length < 3
      ? 'A path needs at least two nodes.'
      : 'That would take the path far outside any track, or make it last for days.';
  refuse({ code: 'bad-path', file: '', message, remedy: 'Try smaller numbers.' });
}

/** Stored values stay where they still say what they did. */
function loopOf(points: readonly PathPoint[], index: number, before: Path | undefined): Loop {
  const { position, rotation } = itemAt(points, index);
  const time = points.slice(0, index + 1).reduce((total, { duration }) => total + duration, 0);
  const old = before && loopSpan(before) && before.points[before.loop.index];
  if (!old)
    return {
      index,
      time,
      position: vectorOf(position.map(Math.fround)),
      rotation: rotationOf(rotation.map(Math.fround)),
    };
  return {
    index,
    time: time === timesOf(before)[before.loop.index] ? before.loop.time : time,
    position: sameVector(old.position, position) ? before.loop.position : vectorOf(position.map(Math.fround)),
    rotation: sameVector(old.rotation, rotation)
      ? before.loop.rotation
      : rotationOf(rotation.map(Math.fround)),
  };
}

/** Without `before`, the loop is closed and its values made afresh whether or not it was touched. */
export function settle(draft: readonly Waypoint[], before?: Path): Settled {
  assertWithinReach(draft);
  const loop = draft.findIndex(({ isLoop }) => isLoop);
  const hasMoved = ({ point, was }: Waypoint): boolean => !was || !sameVector(point.position, was.position);
  const mustClose = !before || !loopSpan(before) || hasMoved(itemAt(draft, loop)) || hasMoved(lastOf(draft));
  const waypoints = timed(mustClose ? closed(draft, loop) : draft);

  const first = itemAt(waypoints, 0);
  const start = vectorOf(first.point.position.map(Math.fround));
  const isSameLattice = first.was !== undefined && sameVector(start, first.was.position);
  const stored = {
    ...first.point,
    position: start,
    rotation: rotationOf(first.point.rotation.map(Math.fround)),
  };
  const points: PathPoint[] = [isUntouched(first) ? first.point : stored];
  const selection = first.isSelected ? [0] : [];
  let [loopIndex, wasUntouched] = [1, isSameLattice];
  for (const waypoint of waypoints.slice(1)) {
    const isKept = isSameLattice && isUntouched(waypoint);
    if (isKept && wasUntouched) points.push(waypoint.point);
    else
      points.push(...split(lastOf(points), isKept ? waypoint.point : storable(waypoint.point, start), start));
    if (waypoint.isLoop) loopIndex = points.length - 1;
    if (waypoint.isSelected) selection.push(points.length - 1);
    wasUntouched = isKept;
  }
  return { path: { points, loop: loopOf(points, loopIndex, before) }, selection };
}
