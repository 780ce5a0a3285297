// Measures the road across, for the gates and lap sheets that must span it and reach no other stretch of it.
import {
  clamp,
  dot,
  leftOf,
  lerp,
  normalize,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { DECK_SEPARATION, type Floor, type Ground } from '../collision/ground';
import { CORNER_HEIGHT } from '../paths/laps';
import { OVERHANG } from '../track/checkpoints';
import type { Course } from '../track/track';
import { type Frame, legsOf } from './legs';

/** Sheets in one mesh must be this far apart, since only the first that a car meets in a step counts. */
export const SHEET_SPACING = 10;

const STEP = 2;
const MAX_RISE = 3;
/** A floor that goes on further than this to one side is open ground. */
const MAX_HALF_WIDTH = 130;
/** Routes that run side by side within this distance share one road, as they do where a branch leaves. */
const SAME_ROAD = 60;
const SAME_DECK = 12;

interface Side {
  /** The distance to a wall or a drop. Open ground has none. */
  readonly edge?: number;
  /** The distance beyond which a sheet would catch the cars on another stretch of road. */
  readonly limit: number;
}

export const nearestFloor = (ground: Ground | undefined, place: Vector): Floor | undefined =>
  minBy(ground?.decksAt(place) ?? [], ({ z }) => Math.abs(z - place[2]));

/** The floor that a car can reach by going straight to one side, in even steps. */
function walk(ground: Ground | undefined, from: Vector, direction: Vector, reach: number): Vector[] {
  const places = [from];
  for (let here = from; ground && (places.length - 1) * STEP < reach;) {
    const next = scaleAndAdd(here, direction, STEP);
    const floor = ground.floorAt(next, MAX_RISE);
    if (
      !floor ||
      floor.z < here[2] - MAX_RISE ||
      ground.wallBetween(here, withZ(next, floor.z)) !== undefined
    )
      break;
    places.push((here = withZ(next, floor.z)));
  }
  return places;
}

/** Where routes on the same deck cross the plane of a sheet, as distances to the left. */
function routesAcross(course: Course, { position, forward }: Frame) {
  return legsOf(course).flatMap(({ points }) =>
    points.slice(1).flatMap((to, before) => {
      const from = itemAt(points, before);
      const [start, end] = [dot(subtract(from, position), forward), dot(subtract(to, position), forward)];
      if (start < 0 === end < 0) return [];
      const offset = subtract(lerp(from, to, start / (start - end)), position);
      const isSameWay = dot(normalize(subtract(to, from)), forward) > 0.5;
      return Math.abs(offset[2]) < SAME_DECK ? { left: dot(offset, leftOf(forward)), isSameWay } : [];
    }),
  );
}

export function sidesOf(course: Course, frame: Frame): { left: Side; right: Side } {
  const routes = routesAcross(course, frame);
  const own =
    minBy(routes, ({ left, isSameWay }) =>
      isSameWay && Math.abs(left) < MAX_HALF_WIDTH ? Math.abs(left) : Infinity,
    )?.left ?? 0;
  const others = routes.filter(({ left, isSameWay }) => !isSameWay || Math.abs(left - own) > SAME_ROAD);
  function sideAt(sign: number): Side {
    const beyond = others.filter(({ left }) => sign * (left - own) > 0).map(({ left }) => sign * left);
    const nearest = Math.min(...beyond);
    const halfway = Math.max(STEP, (nearest + sign * own) / 2);
    const width =
      walk(course.ground, frame.position, scale(leftOf(frame.forward), sign), MAX_HALF_WIDTH).length * STEP;
    const isOpen = !course.ground || width > Math.min(MAX_HALF_WIDTH, nearest);
    return isOpen ? { limit: halfway } : { edge: width, limit: Math.max(width, halfway) };
  }
  return { left: sideAt(1), right: sideAt(-1) };
}

/** How far a new sheet goes to one side. On open ground, that is `usual`. */
export const reachOf = ({ edge, limit }: Side, usual: number): number =>
  Math.min(limit, edge === undefined ? usual : edge + OVERHANG.side);

/**
 * The heights of a sheet's lower and upper edges. It goes as far below and above the road as wanted, but stops short
 * of the cars on other decks.
 */
export function heightsOf(
  { ground }: Course,
  { position, forward }: Frame,
  reach: { left: number; right: number },
  wanted: { below: number; above: number },
): { bottom: number; top: number } {
  const floors = [
    ...walk(ground, position, leftOf(forward), reach.left),
    ...walk(ground, position, scale(leftOf(forward), -1), reach.right),
  ];
  const heights = floors.map(([, , z]) => z);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const decks: number[] = [];
  for (let left = -reach.right; left <= reach.left; left += STEP)
    decks.push(...(ground?.floorsAt(scaleAndAdd(position, leftOf(forward), left)) ?? []).map(({ z }) => z));
  const overhead = Math.min(...decks.filter((z) => z > high + DECK_SEPARATION));
  const underneath = Math.max(...decks.filter((z) => z < low - DECK_SEPARATION));
  return {
    bottom: Math.max(low - wanted.below, underneath + 2 * CORNER_HEIGHT),
    top: Math.min(high + wanted.above, overhead - 1),
  };
}

/** Half a car's width, and a little more. */
const CLEAR_OF_EDGE = 6;

/** The place on the floor at some distance to the left of the road's middle, but no further than the road goes. */
export function onRoad(course: Course, { position, forward }: Frame, toLeft = 0): Frame {
  const settle = (place: Vector): Vector => withZ(place, nearestFloor(course.ground, place)?.z ?? place[2]);
  const start = settle(position);
  const {
    left: { edge: left },
    right: { edge: right },
  } = sidesOf(course, { position: start, forward });
  const middle = left === undefined || right === undefined ? 0 : (left - right) / 2;
  const [min, max] = [CLEAR_OF_EDGE - (right ?? Infinity), (left ?? Infinity) - CLEAR_OF_EDGE];
  const offset = min < max ? clamp(middle + toLeft, min, max) : middle;
  return { position: settle(scaleAndAdd(start, leftOf(forward), offset)), forward };
}
