// Drives three laps of a closed line, from a standing start, slowing for the corners.
import { arcsAlong, evenRing, locate, pointAlong } from '../../../geometry/polyline';
import {
  clamp,
  distance,
  smoothstep,
  flatDistance,
  headingOf,
  subtract,
  scaleAndAdd,
  turnBetween,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAround, itemAt, lastOf, minBy, range } from '../../../lists';
import { refuse } from '../../../problem';
import type { Ground } from '../collision/ground';
import { LAPS } from './laps';
import { facingAlong, START_FALLOFF } from './move-points';
import { type Path, type PathPoint, type Pose, RIDE_HEIGHT, startingAt, DEFAULT_ROOM } from './path';
import { settle } from './quantize';
import { NO_ROTATION } from './rotation';

/** A driven car tops out near this, in units a second. */
export const DEFAULT_TOP_SPEED = 112;

/** In units a second, each second. They are our choice, and give laps like those of the game's ghosts. */
const GRIP = { cornering: 95, accelerating: 50, braking: 90 };
const SPACING = 16;
/** In the sharpest corner, in units a second. */
const SLOWEST = 20;
/** Short first steps let the car pull away smoothly. */
const FIRST_STEPS = [0.5, 2, 4.5, 8];
/** A floor further below than this is one that the car flies over. */
const DEEPEST_DROP = 20;

function cornerSpeed(ring: readonly Vector[], index: number): number {
  const [before, here, after] = [
    itemAround(ring, index - 1),
    itemAround(ring, index),
    itemAround(ring, index + 1),
  ];
  const turn = Math.abs(turnBetween(headingOf(subtract(here, before)), headingOf(subtract(after, here))));
  return Math.sqrt((GRIP.cornering * flatDistance(before, after)) / 2 / turn);
}

/** Lowers each speed to what can be reached from the one before, and braked from for the one after. */
function drivable(limits: readonly number[], arcs: readonly number[]): number[] {
  const speeds = [...limits];
  function limit(index: number, from: number, grip: number): void {
    const reachable = Math.sqrt(
      itemAt(speeds, from) ** 2 + 2 * grip * Math.abs(itemAt(arcs, index) - itemAt(arcs, from)),
    );
    speeds[index] = Math.min(itemAt(speeds, index), reachable);
  }
  for (let index = 1; index < speeds.length; index++) limit(index, index - 1, GRIP.accelerating);
  for (let index = speeds.length - 2; index >= 0; index--) limit(index, index + 1, GRIP.braking);
  return speeds;
}

/** The ms that a car takes to get to each place of an open line from the one before, from a standing start. */
export function drivingTimes(line: readonly Vector[]): number[] {
  const arcs = arcsAlong(line);
  // A corner is measured over a car's few lengths, so that close points do not make a gentle bend seem sharp.
  const around = (arc: number): Vector[] =>
    [-SPACING, 0, SPACING].map((offset) => pointAlong(line, locate(arcs, arc + offset)));
  const cornerLimit = (index: number): number =>
    Math.max(cornerSpeed(line, index), cornerSpeed(around(itemAt(arcs, index)), 1));
  const limits = line.map((_, index) =>
    index === 0
      ? 0
      : index === line.length - 1
        ? DEFAULT_TOP_SPEED
        : clamp(cornerLimit(index) || 0, SLOWEST, DEFAULT_TOP_SPEED),
  );
  const speeds = drivable(limits, arcs);
  return arcs.map((arc, index) =>
    index === 0
      ? 0
      : (2000 * (arc - itemAt(arcs, index - 1))) / (itemAt(speeds, index - 1) + itemAt(speeds, index) || 1),
  );
}

export interface Drive {
  /** Its first point is on the finish line, and is not repeated at its end. */
  readonly ring: readonly Vector[];
  /** Without one, the car starts on the line. */
  readonly start?: Pose;
  readonly ground: Ground | undefined;
  readonly topSpeed: number;
}

export function drive({ ring: given, start, ground, topSpeed }: Drive): Path {
  const ring = evenRing(given, SPACING);
  if (ring.length < 8)
    refuse({
      code: 'bad-path',
      file: '',
      message: 'That is too short to be a lap.',
      remedy: 'Go right round the track.',
    });
  const from = start?.position ?? itemAt(ring, 0);
  const half = Math.floor(ring.length / 2);
  // Where the grid lies on a crossing, its own pass is the one that is nearer to the line.
  const costOf = (index: number): number =>
    distance(itemAround(ring, index), from) + 0.1 * SPACING * Math.abs(index);
  const first = minBy(range(-half, half), costOf) ?? 0;

  // One more lap is worked out than is kept, so that the last one brakes for what follows the line.
  const steps = range(first, (LAPS + 1) * ring.length);
  const [line, offset] = [
    steps.map((index) => itemAround(ring, index)),
    subtract(from, itemAround(ring, first)),
  ];
  const along = arcsAlong(line);
  const places = [0, ...FIRST_STEPS, ...along.slice(1)].map((arc) =>
    scaleAndAdd(
      pointAlong(line, locate(along, arc)),
      offset,
      smoothstep(1 - arc / Math.min(START_FALLOFF, lastOf(along) / LAPS / 2)),
    ),
  );
  const limits = [
    0,
    ...FIRST_STEPS.map(() => topSpeed),
    ...steps.slice(1).map((index) => Math.min(topSpeed, cornerSpeed(ring, index))),
  ];
  const speeds = drivable(limits, arcsAlong(places));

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
    return {
      position,
      rotation: NO_ROTATION,
      duration,
      right: DEFAULT_ROOM,
      left: DEFAULT_ROOM,
      wheels: isLanded || !ground ? 4 : 0,
    };
  });
  const [own, ...nodes] = facingAlong(points, ground);
  const draft = nodes.map((point, node) => ({ point, slides: true, isLoop: node + 1 === lapEnd(LAPS - 1) }));
  return settle([{ point: startingAt(start ?? own ?? itemAt(points, 0)) }, ...draft]).path;
}
