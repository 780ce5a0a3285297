// The way that the road goes from each checkpoint to the next. No file says so, and the checkpoints are the best guide.
import { type Along, closestPoints, pointAlong } from '../../../geometry/polyline';
import {
  dot,
  flatDirection,
  flatDistance,
  lerp,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt, minBy, range } from '../../../lists';
import { memoize } from '../../../memoize';
import { followFloor, layOnFloor } from '../collision/decks';
import type { Ground } from '../collision/ground';
import type { Checkpoint, Checkpoints } from '../track/checkpoints';
import type { Course } from '../track/track';

/** A place on the road, and the level direction of the race there. */
export interface Frame {
  readonly position: Vector;
  readonly forward: Vector;
}

export interface Leg {
  readonly from: number;
  /** Which of the checkpoint's four links this is. */
  readonly link: number;
  readonly to: number;
  /** On the floor, with both ends. */
  readonly points: readonly Vector[];
}

export const STEPS_PER_LEG = 16;
/** A place that is further than this from every leg is not on the road. */
export const ROAD_REACH = 150;
/** At a crossing, the deck counts for more than the distance on the map. */
const HEIGHT_COST = 3;
const WALL_COST = 60;

/** A Bézier curve that is square to both gates. */
function curveBetween(from: Checkpoint, to: Checkpoint, ground: Ground | undefined): Vector[] {
  const onFloor = ({ position }: Checkpoint): Vector =>
    withZ(position, ground?.floorUnder(position)?.z ?? position[2]);
  const [start, end] = [onFloor(from), onFloor(to)];
  const [chord, handle] = [flatDirection(subtract(end, start)), flatDistance(start, end) / 3];
  // A checkpoint may be the wrong way round.
  const directionAt = ({ normal }: Checkpoint): Vector =>
    scale(flatDirection(normal), dot(normal, chord) > 0.5 ? 1 : -1);
  const controls = [
    start,
    scaleAndAdd(start, directionAt(from), handle),
    scaleAndAdd(end, directionAt(to), -handle),
    end,
  ];
  const blend = (points: readonly Vector[], t: number): Vector =>
    points.length === 1
      ? itemAt(points, 0)
      : blend(
          points.slice(1).map((point, before) => lerp(itemAt(points, before), point, t)),
          t,
        );
  const inner = range(1, STEPS_PER_LEG - 1).map((step) => blend(controls, step / STEPS_PER_LEG));
  const rules = { from: start, to: end };
  return [start, ...layOnFloor(inner, followFloor(ground, inner, rules), rules), end];
}

const legsBetween = memoize(({ all }: Checkpoints, ground: Ground | undefined): Leg[] =>
  all.flatMap((checkpoint, from) =>
    checkpoint.next.flatMap((to, link) =>
      to in all && to !== from
        ? { from, link, to, points: curveBetween(checkpoint, itemAt(all, to), ground) }
        : [],
    ),
  ),
);

export const legsOf = ({ checkpoints, ground }: Course): Leg[] =>
  checkpoints ? legsBetween(checkpoints.value, ground) : [];

/** The place on the floor that is midway from a checkpoint to the next on its route. */
export const midwayAfter = (course: Course, index: number): Vector | undefined =>
  legsOf(course).find(({ from, link }) => from === index && link === 0)?.points[STEPS_PER_LEG / 2];

export const frameAlong = (points: readonly Vector[], along: Along): Frame => ({
  position: pointAlong(points, along),
  forward: flatDirection(subtract(itemAt(points, along.index), itemAt(points, along.index - 1))),
});

/** The nearest point of a line on the floor, on the place's own deck and its own side of any wall. */
export function nearestOn(points: readonly Vector[], place: Vector, ground?: Ground) {
  const approaches = closestPoints(points, place).map((along) => ({
    ...along,
    cost: along.distance + HEIGHT_COST * Math.abs(pointAlong(points, along)[2] - place[2]),
  }));
  const best = minBy(approaches, ({ cost }) => cost) ?? itemAt(approaches, 0);
  const frame = frameAlong(points, best);
  const isWalledOff = best.distance < ROAD_REACH && ground?.wallBetween(place, frame.position) !== undefined;
  return { ...best, ...frame, cost: best.cost + (isWalledOff ? WALL_COST : 0) };
}

/** The leg that a place on the floor belongs to, and the nearest point of it. */
export function nearestLeg(course: Course, place: Vector) {
  const all = legsOf(course).map((leg) => ({ leg, ...nearestOn(leg.points, place, course.ground) }));
  return minBy(all, ({ cost, distance }) => (distance < ROAD_REACH ? cost : Infinity));
}
