// How high bricks, start slots and checkpoints stand over the floor, and over which deck.
import { ALL_HEIGHTS, type Heights, isInView } from '../../../drawing/drawing';
import { evenlySpaced } from '../../../geometry/polyline';
import { clamp, flatDistance, type Vector, withZ } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { followFloor } from '../collision/decks';
import { type Floor, type Ground, DECK_SEPARATION } from '../collision/ground';
import type { Course } from './track';

export type Placeable = 'bricks' | 'grid' | 'checkpoints';

/** Our own heights, for a track with too few objects to go by. A brick floats at the height of a car's body. */
const DEFAULT_HEIGHT: Readonly<Record<Placeable, number>> = { bricks: 3.75, grid: 0.5, checkpoints: 3 };
/** An object higher above a floor than this does not belong to that floor. */
const HIGHEST = 20;
const SPACING = 4;

/** Returns undefined for a position that has no floor, or is far above one. */
function heightOverFloor(ground: Ground, place: Vector): number | undefined {
  const height = place[2] - (ground.floorUnder(place)?.z ?? -Infinity);
  return height <= HIGHEST ? height : undefined;
}

/** The median height above the floor of the track's objects of one kind. */
export function typicalHeight({ ground, bricks, grid, checkpoints }: Course, kind: Placeable): number {
  const others: readonly { position: Vector }[] =
    { bricks: bricks[0], grid, checkpoints }[kind]?.value.all ?? [];
  const heights = others.flatMap(({ position }) => (ground && heightOverFloor(ground, position)) ?? []);
  return heights.length < 3
    ? DEFAULT_HEIGHT[kind]
    : (heights.sort((a, b) => a - b)[heights.length >> 1] ?? 0);
}

/** The floor that the map shows at a place: the highest that the height filter lets through. */
export const visibleFloor = (
  ground: Ground | undefined,
  place: Vector,
  heights: Heights,
): Floor | undefined => ground?.floorsAt(place).find(({ z }) => isInView({ heights }, withZ(place, z)));

/** Moves a map position to the height of the visible floor there, or else of the nearest visible floor. */
export function onVisibleFloor(ground: Ground | undefined, place: Vector, heights: Heights): Vector {
  const nearest = (): Vector | undefined =>
    minBy(ground?.floors.triangles.flatMap(({ corners }) => corners) ?? [], (corner) =>
      isInView({ heights }, corner) ? flatDistance(corner, place) : Infinity,
    );
  return withZ(place, visibleFloor(ground, place, heights)?.z ?? nearest()?.[2] ?? clamp(0, ...heights));
}

/** The position for a new brick. */
export function brickPlace(course: Course, place: Vector, heights: Heights): Vector {
  return withZ(place, onVisibleFloor(course.ground, place, heights)[2] + typicalHeight(course, 'bricks'));
}

/**
 * The position for an object that is moved over the floor. It keeps its height above the floor, or gets the typical
 * one if it had no floor. It takes the visible deck that its own leads to, but none that is further up or down than
 * it has been moved: a nudge off the road must not lift it on to a bridge. An object of no kind, such as a hazard,
 * may be meant to have no floor, and then stays level.
 */
export function overFloor(
  course: Course,
  kind: Placeable | undefined,
  from: Vector,
  to: Vector,
  heights = ALL_HEIGHTS,
): Vector {
  const { ground } = course;
  const height = ground && (heightOverFloor(ground, from) ?? (kind && typicalHeight(course, kind)));
  if (!ground || height === undefined) return withZ(to, from[2]);
  const [start, end] = [withZ(from, from[2] - height), withZ(to, from[2] - height)];
  const reachable = ground
    .decksAt(to)
    .filter(({ z }) => Math.abs(z - start[2]) <= DECK_SEPARATION + flatDistance(from, to));
  const shown = reachable.filter(({ z }) => isInView({ heights }, withZ(to, z)));
  const isHidden = !isInView({ heights }, from);
  const way = evenlySpaced([start, end], Math.max(SPACING, flatDistance(from, to) / 500));
  const costOf = ({ z }: Floor): number => followFloor(ground, way, { from: start, to: withZ(to, z) }).cost;
  // A hidden floor is still taken if no visible one is in reach, and the object's own floor leads to it.
  const ledTo = followFloor(ground, way, { from: start }).floors.at(-1);
  const floor = minBy(isHidden ? reachable : shown, costOf) ?? reachable.find(({ z }) => z === ledTo?.z);
  return withZ(to, floor ? floor.z + height : from[2]);
}
