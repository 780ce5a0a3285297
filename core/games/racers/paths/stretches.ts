// Parts of a path, by distance along it. A path has three laps, so each corner is in it three times.
import { type Along, type Approach, closestPoints, locate, pointAlong } from '../../../geometry/polyline';
import { dot, smoothstep, type Vector } from '../../../geometry/vector';
import { firstAfter, itemAt, minBy, range, runsOf } from '../../../lists';
import { arcsOf, loopSpan, nearestIndex, type Path, positionsOf, stepDirection, valueAlong } from './path';

export type Stretch = readonly [from: number, to: number];

/** Two laps pass the same place if their distance, height, direction and progress agree within these limits. */
const SAME_PLACE = { across: 60, height: 15, cosine: 0.3, fractionOfLap: 0.15 };
/** Laps may differ in length, so passes that are at least this parallel match even if they are not whole laps apart. */
const PARALLEL_COSINE = 0.9;

export interface Pass extends Approach {
  readonly arc: number;
}

/** The nearest approach to a position on each pass of the path. */
export function passesBy(
  path: Path,
  place: Vector,
  reach: number,
  isWanted: (pass: Pass) => boolean = () => true,
): Pass[] {
  const arcs = arcsOf(path);
  const near = new Map<number, Pass>();
  for (const approach of closestPoints(positionsOf(path), place)) {
    if (approach.distance > reach) continue;
    const pass = { ...approach, arc: valueAlong(arcs, approach) };
    if (isWanted(pass)) near.set(pass.index, pass);
  }
  return runsOf([...near.keys()]).flatMap(([first, last]) => {
    const run = range(first, last).flatMap((index) => near.get(index) ?? []);
    return minBy(run, ({ distance }) => distance) ?? [];
  });
}

export const directionOf = (path: Path, { index }: Along): Vector => stepDirection(positionsOf(path), index);

/** Whether two passes by one place are the same part of different laps, and not the two roads of a crossing. */
export function isSameWay(path: Path, one: Along, other: Along): boolean {
  const [positions, arcs] = [positionsOf(path), arcsOf(path)];
  const cosine = dot(directionOf(path, one), directionOf(path, other));
  const laps = (itemAt(arcs, one.index) - itemAt(arcs, other.index)) / (loopSpan(path)?.length ?? Infinity);
  const isWholeLaps = Math.abs(laps - Math.round(laps)) < SAME_PLACE.fractionOfLap;
  return (
    cosine > (isWholeLaps ? SAME_PLACE.cosine : PARALLEL_COSINE) &&
    Math.abs(pointAlong(positions, one)[2] - pointAlong(positions, other)[2]) < SAME_PLACE.height
  );
}

/** The distance along the path of the same spot in each lap, starting with `arc` itself. */
export function arcsInEachLap(path: Path, arc: number): number[] {
  const own = locate(arcsOf(path), arc);
  const place = pointAlong(positionsOf(path), own);
  const passes = passesBy(path, place, SAME_PLACE.across, (pass) => isSameWay(path, pass, own));
  const apart = (loopSpan(path)?.length ?? 0) / 2;
  const found = [arc];
  // A winding road may come near itself twice in a lap. The nearer pass is taken.
  for (const pass of passes.sort((a, b) => a.distance - b.distance)) {
    if (found.every((other) => Math.abs(other - pass.arc) > apart)) found.push(pass.arc);
  }
  return found;
}

function stretchesOf(path: Path, selection: readonly number[], inAllLaps: boolean): Stretch[] {
  const arcs = arcsOf(path);
  return runsOf(selection).flatMap(([first, last]) => {
    const [from, to] = [itemAt(arcs, first), itemAt(arcs, last)];
    const middle = (from + to) / 2;
    const middles = inAllLaps && last > 0 ? arcsInEachLap(path, middle) : [middle];
    return middles.map((arc): Stretch =>
      arc === middle ? [from, to] : [from + arc - middle, to + arc - middle],
    );
  });
}

export const nearestPoint = (path: Path, arc: number): number => nearestIndex(locate(arcsOf(path), arc));

/** The selection, and the nearest points to it in the other laps. */
export function acrossLaps(path: Path, selection: readonly number[], inAllLaps: boolean): number[] {
  const stretches = inAllLaps ? stretchesOf(path, selection, true) : [];
  const others = stretches.flatMap(([from, to]) =>
    range(Math.max(1, nearestPoint(path, from)), nearestPoint(path, to)),
  );
  return [...new Set([...selection, ...others])].sort((a, b) => a - b);
}

export interface Reach {
  /** How far along the path an edit fades out. */
  readonly falloff: number;
  readonly inAllLaps: boolean;
}

/** How much of an edit each point gets, from 0 to 1. */
export function weightsOf(path: Path, selection: readonly number[], { falloff, inAllLaps }: Reach): number[] {
  const arcs = arcsOf(path);
  const weights = arcs.map(() => 0);
  function spread([from, to]: Stretch, weight: number): void {
    const first = firstAfter(arcs, (arc) => arc > from - falloff);
    for (let index = first; (arcs[index] ?? Infinity) < to + falloff; index++) {
      const beyond = Math.max(from - itemAt(arcs, index), itemAt(arcs, index) - to, 0);
      weights[index] = Math.max(itemAt(weights, index), weight * smoothstep(1 - beyond / (falloff || 1)));
    }
  }
  for (const stretch of stretchesOf(path, selection, inAllLaps)) spread(stretch, 1);
  // With little falloff, another lap may have no point near enough to be moved at all.
  for (const index of falloff < SAME_PLACE.across / 2 ? acrossLaps(path, selection, inAllLaps) : selection)
    weights[index] = 1;

  // The last point and the loop point are one place, so they go together.
  if (loopSpan(path)) {
    const ends = [path.loop.index, arcs.length - 1];
    const weight = Math.max(...ends.map((index) => itemAt(weights, index)));
    for (const index of ends.filter((end) => itemAt(weights, end) < weight)) {
      spread([itemAt(arcs, index), itemAt(arcs, index)], weight);
      weights[index] = weight;
    }
  }
  // Fade the edit out towards the start, which stays fixed unless it is selected.
  const fadeLength = Math.min(falloff, arcs[selection[0] ?? 0] ?? 0);
  for (let index = 0; selection[0] !== 0 && (index === 0 || itemAt(arcs, index) < fadeLength); index++) {
    weights[index] = itemAt(weights, index) * smoothstep(itemAt(arcs, index) / (fadeLength || 1));
  }
  return weights;
}
