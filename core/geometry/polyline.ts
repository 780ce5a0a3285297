import { firstAfter, itemAtWrapped, itemAt, lastOf, range } from '../lists';
import {
  clamp,
  distance,
  flatDirection,
  flatDistance,
  lerp,
  nearestFraction,
  subtract,
  type Vector,
} from './vector';

/** The distance along a line to each of its points. */
export function arcsAlong(points: readonly Vector[]): number[] {
  let total = 0;
  return points.map((point, index) => (total += distance(points[index - 1] ?? point, point)));
}

/** A position on a polyline: on the segment that ends at point `index`, at a fraction of its length. */
export interface Along {
  readonly index: number;
  readonly t: number;
}

/** Finds where a value falls in an ascending list of at least two values. */
export function locate(values: readonly number[], value: number): Along {
  const firstAbove = firstAfter(values, (each) => each > value);
  const index = clamp(firstAbove, 1, values.length - 1);
  const [from, to] = [itemAt(values, index - 1), itemAt(values, index)];
  return { index, t: to > from ? clamp((value - from) / (to - from), 0, 1) : 1 };
}

export const pointAlong = (points: readonly Vector[], { index, t }: Along): Vector =>
  lerp(itemAt(points, index - 1), itemAt(points, index), t);

/** Resamples a polyline at equal distances of about `spacing`, keeping both ends. */
export function evenlySpaced(points: readonly Vector[], spacing: number): Vector[] {
  const arcs = arcsAlong(points);
  const steps = Math.max(1, Math.round(lastOf(arcs) / spacing));
  return range(0, steps).map((step) => pointAlong(points, locate(arcs, (lastOf(arcs) * step) / steps)));
}

/** Like `evenlySpaced`, for a closed line whose first point is not repeated at its end. */
export const evenRing = (points: readonly Vector[], spacing: number): Vector[] =>
  evenlySpaced([...points, itemAt(points, 0)], spacing).slice(0, -1);

/** The same ring, starting from one of its points. */
export const startingFrom = (ring: readonly Vector[], first: number): Vector[] =>
  ring.map((_, step) => itemAtWrapped(ring, first + step));

/** The horizontal unit tangent at a point of a ring. */
export const directionOnRing = (ring: readonly Vector[], index: number): Vector =>
  flatDirection(subtract(itemAtWrapped(ring, index + 1), itemAtWrapped(ring, index - 1)));

export interface Approach extends Along {
  readonly distance: number;
}

/** The closest point of each segment to a target, as seen from above. */
export function closestPoints(points: readonly Vector[], target: Vector): Approach[] {
  return points.slice(1).map((to, before) => {
    const from = itemAt(points, before);
    const t = nearestFraction(from, to, target);
    return { index: before + 1, t, distance: flatDistance(lerp(from, to, t), target) };
  });
}

const STEPS_PER_CURVE = 24;

/** A closed Catmull-Rom curve of the centripetal kind, which makes no loops between uneven points. */
export function ringThrough(points: readonly Vector[]): Vector[] {
  return points.flatMap((_, start) => {
    const controls = range(-1, 2).map((step) => itemAtWrapped(points, start + step));
    let total = 0;
    const knots = controls.map(
      (point, index) => (total += Math.sqrt(distance(controls[index - 1] ?? point, point)) + 1e-6),
    );
    return range(0, STEPS_PER_CURVE - 1).map((step) => {
      const time = itemAt(knots, 1) + ((itemAt(knots, 2) - itemAt(knots, 1)) * step) / STEPS_PER_CURVE;
      const blend = (level: readonly Vector[], first: number, width: number): Vector[] =>
        level.slice(1).map((to, index) => {
          const [from, until] = [itemAt(knots, first + index), itemAt(knots, first + index + width)];
          return lerp(itemAt(level, index), to, (time - from) / (until - from));
        });
      return itemAt(blend(blend(blend(controls, 0, 1), 0, 2), 1, 1), 0);
    });
  });
}
