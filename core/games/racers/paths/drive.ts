// Drives three laps of a closed line, from a standing start, slowing for the corners.
import { arcsAlong, evenRing, locate, pointAlong } from '../../../geometry/polyline';
import {
  clamp,
  distance,
  flatDistance,
  headingOf,
  scaleAndAdd,
  smoothstep,
  subtract,
  turnBetween,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAtWrapped, itemAt, lastOf, minBy, range } from '../../../lists';
import type { Ground } from '../collision/ground';
import { LAPS } from './laps';
import { faceAlong, START_FALLOFF } from './move-points';
import { newPoint, type Path, type PathPoint, type Pose, refusePath, RIDE_HEIGHT, startPoint } from './path';
import { quantize } from './quantize';
import { NO_ROTATION } from './rotation';

/** A driven car tops out near this, in units a second. */
export const DEFAULT_TOP_SPEED = 112;

/** Accelerations, in units a second squared. They are our choice, and give laps like those of the game's ghosts. */
const GRIP = { cornering: 95, accelerating: 50, braking: 90 };
const SPACING = 16;
/** The speed in the sharpest corner, in units a second. */
const SLOWEST = 20;
/** Short first steps let the car pull away smoothly. */
const FIRST_STEPS = [0.5, 2, 4.5, 8];
/** The car is airborne over a floor that is further below than this. */
const DEEPEST_DROP = 20;

function cornerSpeed(ring: readonly Vector[], index: number): number {
  const here = itemAtWrapped(ring, index);
  const [before, after] = [itemAtWrapped(ring, index - 1), itemAtWrapped(ring, index + 1)];
  const turn = Math.abs(turnBetween(headingOf(subtract(here, before)), headingOf(subtract(after, here))));
  return Math.sqrt((GRIP.cornering * flatDistance(before, after)) / 2 / turn);
}

/** Lowers each speed so that the car can accelerate to it from the previous one, and brake in time for the next. */
export function limitSpeeds(limits: readonly number[], arcs: readonly number[]): number[] {
  const speeds = [...limits];
  function limit(index: number, from: number, grip: number): void {
    const length = Math.abs(itemAt(arcs, index) - itemAt(arcs, from));
    speeds[index] = Math.min(itemAt(speeds, index), Math.sqrt(itemAt(speeds, from) ** 2 + 2 * grip * length));
  }
  for (let index = 1; index < speeds.length; index++) limit(index, index - 1, GRIP.accelerating);
  for (let index = speeds.length - 2; index >= 0; index--) limit(index, index + 1, GRIP.braking);
  return speeds;
}

/** The duration in ms of each step of an open line, driven from a standing start. */
export function drivingTimes(line: readonly Vector[]): number[] {
  const arcs = arcsAlong(line);
  // A corner is measured over a few car lengths, so that close points do not make a gentle bend seem sharp.
  const around = (arc: number): Vector[] =>
    [-SPACING, 0, SPACING].map((offset) => pointAlong(line, locate(arcs, arc + offset)));
  const limits = arcs.map((arc, index) => {
    if (index === 0) return 0;
    if (index === line.length - 1) return DEFAULT_TOP_SPEED;
    const limit = Math.max(cornerSpeed(line, index), cornerSpeed(around(arc), 1));
    return clamp(limit || 0, SLOWEST, DEFAULT_TOP_SPEED);
  });
  const speeds = limitSpeeds(limits, arcs);
  return arcs.map((arc, index) =>
    index === 0
      ? 0
      : (2000 * (arc - itemAt(arcs, index - 1))) / (itemAt(speeds, index - 1) + itemAt(speeds, index) || 1),
  );
}

export interface Drive {
  /** The first point is on the finish line, and is not repeated at the end. */
  readonly ring: readonly Vector[];
  /** By default, the car starts on the finish line. */
  readonly start?: Pose;
  readonly ground: Ground | undefined;
  readonly topSpeed: number;
}

export function drive({ ring: given, start, ground, topSpeed }: Drive): Path {
  const ring = evenRing(given, SPACING);
  if (ring.length < 8) refusePath('That is too short to be a lap.', 'Go right round the track.');
  const from = start?.position ?? itemAt(ring, 0);
  const half = Math.floor(ring.length / 2);
  // If the grid is on a crossing, the pass that is nearer to the finish line is the right one.
  const costOf = (index: number): number =>
    distance(itemAtWrapped(ring, index), from) + 0.1 * SPACING * Math.abs(index);
  const first = minBy(range(-half, half), costOf) ?? 0;

  // One extra lap is computed and dropped, so that the last lap brakes for what follows the line.
  const steps = range(first, (LAPS + 1) * ring.length);
  const line = steps.map((index) => itemAtWrapped(ring, index));
  const offset = subtract(from, itemAtWrapped(ring, first));
  const along = arcsAlong(line);
  const falloff = Math.min(START_FALLOFF, lastOf(along) / LAPS / 2);
  const places = [0, ...FIRST_STEPS, ...along.slice(1)].map((arc) =>
    scaleAndAdd(pointAlong(line, locate(along, arc)), offset, smoothstep(1 - arc / falloff)),
  );
  const limits = [
    0,
    ...FIRST_STEPS.map(() => topSpeed),
    ...steps.slice(1).map((index) => Math.min(topSpeed, cornerSpeed(ring, index))),
  ];
  const speeds = limitSpeeds(limits, arcsAlong(places));

  const lapEnd = (lap: number): number => lap * ring.length - first + FIRST_STEPS.length;
  let before = from;
  const points = places.slice(0, lapEnd(LAPS) + 1).map((place, index): PathPoint => {
    const floor = ground?.floorAt(place);
    const isLanded = floor !== undefined && place[2] - floor.z < DEEPEST_DROP;
    const position = index > 0 && isLanded ? withZ(place, floor.z + RIDE_HEIGHT) : place;
    const duration =
      index === 0
        ? 0
        : (2000 * distance(before, position)) / (itemAt(speeds, index - 1) + itemAt(speeds, index));
    before = position;
    return newPoint({ position, rotation: NO_ROTATION }, duration, isLanded || !ground ? 4 : 0);
  });
  const [own, ...nodes] = faceAlong(points, ground);
  const draft = nodes.map((point, node) => ({
    point,
    mayShift: true,
    isLoop: node + 1 === lapEnd(LAPS - 1),
  }));
  return quantize([{ point: startPoint(start ?? own ?? itemAt(points, 0)) }, ...draft]).path;
}
