// Finds a smooth line round a track from its checkpoints and its floor.
import FlatQueue from 'flatqueue';
import { approaches, evenRing, startingFrom } from '../../geometry/polyline';
import {
  clamp,
  dot,
  flatDistance,
  leftOf,
  minus,
  plus,
  scaled,
  type Vector,
  withZ,
} from '../../geometry/vector';
import { distinct, itemAround, itemAt, leastBy, range } from '../../lists';
import { refuse } from '../../problem';
import { indexAtLine } from '../paths/laps';
import { positionsOf } from '../paths/path';
import { type Checkpoints, follow, linksOf } from './checkpoints';
import type { Floor, Ground } from './ground';
import { type Course, lapStartOf, type Route, type Track } from './track';

const SEARCH_STEP = 6;
/** Past this many places the way is taken to be a jump, and goes straight. */
const MOST_SEARCHED = 6000;
const SLOW_GROUND_COST = 4;
const SPACING = 14;
/** From the middle of the car to a wall or the edge of the road. */
const CLEARANCE = 8;
const ROOM = { step: 2, most: 44 };
const DIRECTIONS = range(-1, 1).flatMap((x) =>
  range(-1, 1).flatMap((y): Vector[] => (x === 0 && y === 0 ? [] : [[x, y, 0]])),
);

/** The floor that a car gets to by a short step, if there is one that it can climb, and no wall is in the way. */
function stepTo(ground: Ground, from: Vector, to: Vector, mostDrop: number): Floor | undefined {
  const floor = ground.floorAt(withZ(to, from[2]), flatDistance(from, to));
  return floor && from[2] - floor.z <= mostDrop && ground.wallBetween(from, withZ(to, floor.z)) === undefined
    ? floor
    : undefined;
}

interface Visit {
  readonly place: Vector;
  readonly cost: number;
  readonly before?: Visit;
}

/** The cheapest way over the floor, by A*, without its end. */
function wayBetween(ground: Ground, from: Vector, to: Vector): Vector[] {
  const queue = new FlatQueue<Visit>();
  const seen = new Set<string>();
  queue.push({ place: from, cost: 0 }, 0);
  for (let visit = queue.pop(); visit && seen.size < MOST_SEARCHED; visit = queue.pop()) {
    const { place, cost } = visit;
    const key = minus(place, from)
      .map((part) => Math.round(part / SEARCH_STEP))
      .join();
    if (seen.has(key)) continue;
    seen.add(key);
    if (flatDistance(place, to) < 1.5 * SEARCH_STEP && Math.abs(place[2] - to[2]) < 2 * SEARCH_STEP) {
      const way = [];
      for (let step: Visit | undefined = visit; step; step = step.before) way.unshift(step.place);
      return way;
    }
    for (const next of DIRECTIONS.map((direction) => plus(place, direction, SEARCH_STEP))) {
      const floor = stepTo(ground, place, next, Infinity);
      if (!floor) continue;
      const total = cost + flatDistance(place, next) * (floor.material.isSlow ? SLOW_GROUND_COST : 1);
      queue.push({ place: withZ(next, floor.z), cost: total, before: visit }, total + flatDistance(next, to));
    }
  }
  return [from];
}

/** How far a car can go sideways before a wall, an edge, or slower ground than it is on. */
function roomBeside(ground: Ground, place: Vector, side: Vector): number {
  const isOnSlow = ground.floorAt(place)?.material.isSlow;
  let [here, room] = [place, 0];
  for (; room < ROOM.most; room += ROOM.step) {
    const next = plus(here, side, ROOM.step);
    const floor = stepTo(ground, here, next, ROOM.step);
    if (!floor || (floor.material.isSlow && !isOnSlow)) break;
    here = withZ(next, floor.z);
  }
  return room;
}

function laidOn(ground: Ground, place: Vector): Vector {
  const z = ground.floorAt(place)?.z ?? place[2];
  return Math.abs(z - place[2]) < SPACING ? withZ(place, z) : place;
}

const RELAXATIONS = 400;

/** Slides each point sideways, within its room, to where the line bends least. */
function relaxed(
  ground: Ground,
  ring: readonly Vector[],
  clearance: { left: number; right: number },
): Vector[] {
  const lanes = ring.map((place, index) => {
    const side = leftOf(minus(itemAround(ring, index + 1), itemAround(ring, index - 1)));
    const [left, right] = [roomBeside(ground, place, side), roomBeside(ground, place, scaled(side, -1))];
    // Where the way is narrower than the clearances, it is shared out between them.
    const share = Math.min(1, (left + right) / (clearance.left + clearance.right));
    return { place, side, least: share * clearance.right - right, most: left - share * clearance.left };
  });
  const line = [...ring];
  for (let round = 0; round < RELAXATIONS; round++) {
    for (const [index, { place, side, least, most }] of lanes.entries()) {
      const near = plus(itemAround(line, index - 1), itemAround(line, index + 1));
      const far = plus(itemAround(line, index - 2), itemAround(line, index + 2));
      const ideal = plus(scaled(near, 4 / 6), far, -1 / 6);
      line[index] = plus(place, side, clamp(dot(minus(ideal, place), side), least, most));
    }
  }
  return line.map((place) => laidOn(ground, place));
}

/** The checkpoints of one lap, by the main route or by the first branch at each fork. */
function routeOf({ all, mainRoute }: Checkpoints, takesBranches: boolean): number[] {
  const route: number[] = [];
  for (let index: number | undefined = 0; index !== undefined && index in all && !route.includes(index);) {
    route.push(index);
    const links: number[] = linksOf(itemAt(all, index));
    const branch: number | undefined = takesBranches
      ? links
          .slice(1)
          .find((link) => follow(all, link, (other) => mainRoute.includes(other)).end !== undefined)
      : undefined;
    index = branch ?? links[0];
  }
  return route;
}

export interface LineStyle {
  readonly takesBranches: boolean;
  /** How much further than need be it keeps from the left edge, or if negative from the right. Opponents then differ. */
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
    refuse({
      code: 'no-checkpoints',
      file: folder,
      message,
      remedy: 'Draw the path with a few clicks instead.',
    });
  }
  const onFloor = stops.map((stop) => withZ(stop, ground.floorUnder(stop)?.z ?? stop[2]));
  const way = onFloor.flatMap((stop, index) => wayBetween(ground, stop, itemAround(onFloor, index + 1)));
  return (lean) => {
    const clearance = { left: CLEARANCE + Math.max(0, lean), right: CLEARANCE + Math.max(0, -lean) };
    let ring = way;
    // The first round starts from a jagged line, whose sides are not yet those of the road.
    for (const spacing of [SPACING / 2, SPACING, SPACING, SPACING]) {
      ring = relaxed(
        ground,
        evenRing(ring, spacing).map((place) => laidOn(ground, place)),
        clearance,
      );
    }
    const [even, start] = [evenRing(ring, 2), lapStartOf(course)];
    return start ? startingFrom(even, indexAtLine(even, start)) : even;
  };
}

export const racingLine = (course: Course, { takesBranches, lean }: LineStyle): Vector[] =>
  linesAround(course, takesBranches)(lean);

/** By slot: the lean that is tried first. */
export const LEANS = [-6, 0, 8, -12, 16, -24];
const OTHER_LEANS = [4, -4, 12, -18, 22, -30, 30, -44, 44];
/** On average over a lap. Cars that are closer look like one. */
const LEAST_APART = 4;

/** The average distance from a ring to a path. */
function distanceFrom(ring: readonly Vector[], { value }: Route): number {
  const samples = evenRing(ring, 4 * SPACING);
  const nearest = (place: Vector): number =>
    leastBy(approaches(positionsOf(value.path), place), (each) => each.distance)?.distance ?? Infinity;
  return samples.reduce((total, place) => total + nearest(place), 0) / samples.length;
}

/** A racing line that is clear of the track's paths, or else as far from them as the road allows. */
export function unusedRacingLine({ course, routes }: Track, slot: number, takesBranches: boolean): Vector[] {
  const lineWith = linesAround(course, takesBranches);
  const tried = [];
  for (const lean of distinct([LEANS[slot] ?? 0, ...LEANS, ...OTHER_LEANS])) {
    const ring = lineWith(lean);
    const apart = Math.min(...routes.map((route) => distanceFrom(ring, route)));
    if (apart >= LEAST_APART) return ring;
    tried.push({ ring, apart });
  }
  return leastBy(tried, ({ apart }) => -apart)?.ring ?? lineWith(0);
}

export { lineThrough } from './drawn-lap';
