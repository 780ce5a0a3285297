// Finds a smooth line round a track from its checkpoints and its floor.
import FlatQueue from 'flatqueue';
import { closestPoints, evenRing, startingFrom } from '../../../geometry/polyline';
import {
  clamp,
  flatDistance,
  leftOf,
  subtract,
  scaleAndAdd,
  scale,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { distinct, itemAtWrapped, itemAt, minBy, range } from '../../../lists';
import { refuse } from '../../../problem';
import type { Floor, Ground } from '../collision/ground';
import { indexAtLine } from '../paths/laps';
import { loopSpan, positionsOf } from '../paths/path';
import { type Checkpoints, follow, linksOf } from './checkpoints';
import { type Course, lapStartOf, type Route, type Track } from './track';

const SEARCH_STEP = 6;
/** If the search visits more positions than this, the way is assumed to be a jump, and goes straight. */
const MAX_SEARCHED = 6000;
const SLOW_GROUND_COST = 4;
const SPACING = 14;
/** The distance to keep between the middle of the car and a wall or the edge of the road. */
const MARGIN = 8;
const PROBE = { step: 2, max: 44 };
const DIRECTIONS = range(-1, 1).flatMap((x) =>
  range(-1, 1).flatMap((y): Vector[] => (x === 0 && y === 0 ? [] : [[x, y, 0]])),
);

/** The floor that a car reaches by a short step, if it can climb to it and no wall is in the way. */
function stepTo(ground: Ground, from: Vector, to: Vector, maxDrop: number): Floor | undefined {
  const floor = ground.floorAt(withZ(to, from[2]), flatDistance(from, to));
  if (!floor || from[2] - floor.z > maxDrop) return undefined;
  return ground.wallBetween(from, withZ(to, floor.z)) === undefined ? floor : undefined;
}

interface Visit {
  readonly place: Vector;
  readonly cost: number;
  readonly before?: Visit;
}

/** Finds the cheapest way over the floor with A*. The result leaves out `to`. */
function wayBetween(ground: Ground, from: Vector, to: Vector): Vector[] {
  const queue = new FlatQueue<Visit>();
  const seen = new Set<string>();
  queue.push({ place: from, cost: 0 }, 0);
  for (let visit = queue.pop(); visit && seen.size < MAX_SEARCHED; visit = queue.pop()) {
    const { place, cost } = visit;
    const key = subtract(place, from)
      .map((part) => Math.round(part / SEARCH_STEP))
      .join();
    if (seen.has(key)) continue;
    seen.add(key);
    if (flatDistance(place, to) < 1.5 * SEARCH_STEP && Math.abs(place[2] - to[2]) < 2 * SEARCH_STEP) {
      const way = [];
      for (let step: Visit | undefined = visit; step; step = step.before) way.unshift(step.place);
      return way;
    }
    for (const next of DIRECTIONS.map((direction) => scaleAndAdd(place, direction, SEARCH_STEP))) {
      const floor = stepTo(ground, place, next, Infinity);
      if (!floor) continue;
      const total = cost + flatDistance(place, next) * (floor.material.isSlow ? SLOW_GROUND_COST : 1);
      queue.push({ place: withZ(next, floor.z), cost: total, before: visit }, total + flatDistance(next, to));
    }
  }
  return [from];
}

/** How far a car can go sideways before a wall, an edge, or slower ground than it is on. */
function measureClearance(ground: Ground, place: Vector, side: Vector): number {
  const isOnSlow = ground.floorAt(place)?.material.isSlow;
  let [here, clearance] = [place, 0];
  for (; clearance < PROBE.max; clearance += PROBE.step) {
    const next = scaleAndAdd(here, side, PROBE.step);
    const floor = stepTo(ground, here, next, PROBE.step);
    if (!floor || (floor.material.isSlow && !isOnSlow)) break;
    here = withZ(next, floor.z);
  }
  return clearance;
}

function snapToFloor(ground: Ground, place: Vector): Vector {
  const z = ground.floorAt(place)?.z ?? place[2];
  return Math.abs(z - place[2]) < SPACING ? withZ(place, z) : place;
}

const RELAXATIONS = 400;

/** Slides each point sideways, within its clearance, to where the line bends least. */
function relax(ground: Ground, ring: readonly Vector[], margin: { left: number; right: number }): Vector[] {
  const lanes = ring.map((place, index) => {
    const side = leftOf(subtract(itemAtWrapped(ring, index + 1), itemAtWrapped(ring, index - 1)));
    const [left, right] = [
      measureClearance(ground, place, side),
      measureClearance(ground, place, scale(side, -1)),
    ];
    // Where the road is narrower than the two margins, both are scaled down.
    const fraction = Math.min(1, (left + right) / (margin.left + margin.right));
    return { place, side, min: fraction * margin.right - right, max: left - fraction * margin.left };
  });
  // The loop uses plain numbers, since allocating vectors in it would take most of the time.
  const [xs, ys] = [Float64Array.from(ring, ([x]) => x), Float64Array.from(ring, ([, y]) => y)];
  const { length } = ring;
  const idealOf = (values: Float64Array, index: number): number =>
    (4 * ((values[(index + length - 1) % length] ?? 0) + (values[(index + 1) % length] ?? 0)) -
      ((values[(index + length - 2) % length] ?? 0) + (values[(index + 2) % length] ?? 0))) /
    6;
  for (let round = 0; round < RELAXATIONS; round++) {
    lanes.forEach(({ place, side, min, max }, index) => {
      const wanted = (idealOf(xs, index) - place[0]) * side[0] + (idealOf(ys, index) - place[1]) * side[1];
      const offset = clamp(wanted, min, max);
      xs[index] = place[0] + side[0] * offset;
      ys[index] = place[1] + side[1] * offset;
    });
  }
  return ring.map(([, , z], index) => snapToFloor(ground, [itemAt(xs, index), itemAt(ys, index), z]));
}

/** The checkpoints of one lap, by the main route or by the first branch at each fork. */
function routeOf({ all, mainRoute }: Checkpoints, takesBranches: boolean): number[] {
  const route: number[] = [];
  for (let index: number | undefined = 0; index !== undefined && index in all && !route.includes(index);) {
    route.push(index);
    const links: number[] = linksOf(itemAt(all, index));
    const rejoins = (link: number) =>
      follow(all, link, (other) => mainRoute.includes(other)).end !== undefined;
    index = (takesBranches ? links.slice(1).find(rejoins) : undefined) ?? links[0];
  }
  return route;
}

export interface LineStyle {
  readonly takesBranches: boolean;
  /** The extra distance to keep from the left edge, or from the right if negative, so that opponents' lines differ. */
  readonly lean: number;
}

/** Finds the way round once, and gives the line for any lean. */
function linesAround(course: Course, takesBranches: boolean): (lean: number) => Vector[] {
  const { ground, checkpoints, folder } = course;
  const stops = checkpoints
    ? routeOf(checkpoints.value, takesBranches).map((index) => itemAt(checkpoints.value.all, index).position)
    : [];
  if (!ground || stops.length < 3) {
    const message = 'A racing line needs a collision floor, and at least three checkpoints that lead round.';
    const remedy = 'Draw the path with a few clicks instead.';
    refuse({ code: 'no-checkpoints', file: folder, message, remedy });
  }
  const onFloor = stops.map((stop) => withZ(stop, ground.floorUnder(stop)?.z ?? stop[2]));
  const way = onFloor.flatMap((stop, index) => wayBetween(ground, stop, itemAtWrapped(onFloor, index + 1)));
  const improve = (ring: readonly Vector[], spacing: number, lean: number): Vector[] => {
    const margin = { left: MARGIN + Math.max(0, lean), right: MARGIN + Math.max(0, -lean) };
    const even = evenRing(ring, spacing).map((place) => snapToFloor(ground, place));
    return relax(ground, even, margin);
  };
  // The first round starts from a jagged line, whose sides are not yet those of the road.
  const smooth = improve(improve(way, SPACING / 2, 0), SPACING, 0);
  return (lean) => {
    const ring = improve(improve(smooth, SPACING, lean), SPACING, lean);
    const [even, start] = [evenRing(ring, 2), lapStartOf(course)];
    return start ? startingFrom(even, indexAtLine(even, start)) : even;
  };
}

export const racingLine = (course: Course, { takesBranches, lean }: LineStyle): Vector[] =>
  linesAround(course, takesBranches)(lean);

/** The lean that each slot tries first. */
const LEANS = [-6, 0, 8, -12, 16, -24];
const OTHER_LEANS = [4, -4, 12, -18, 22, -30, 30, -44, 44];
/** The least average distance between two lines. Cars that are closer look like one. */
const MIN_APART = 4;

/** The average distance from a ring to the repeating lap of a path. */
function distanceFrom(ring: readonly Vector[], { value: { path } }: Route): number {
  const samples = evenRing(ring, 4 * SPACING);
  const lap = positionsOf(path).slice(loopSpan(path) ? path.loop.index : 0);
  const nearest = (place: Vector): number =>
    minBy(closestPoints(lap, place), (each) => each.distance)?.distance ?? Infinity;
  return samples.reduce((total, place) => total + nearest(place), 0) / samples.length;
}

/** A racing line that is clear of the track's paths, or else as far from them as the road allows. */
export function unusedRacingLine({ course, routes }: Track, slot: number, takesBranches: boolean): Vector[] {
  const lineWith = linesAround(course, takesBranches);
  const tried = [];
  for (const lean of distinct([LEANS[slot] ?? 0, ...LEANS, ...OTHER_LEANS])) {
    const ring = lineWith(lean);
    const apart = Math.min(...routes.map((route) => distanceFrom(ring, route)));
    if (apart >= MIN_APART) return ring;
    tried.push({ ring, apart });
  }
  return minBy(tried, ({ apart }) => -apart)?.ring ?? lineWith(0);
}
