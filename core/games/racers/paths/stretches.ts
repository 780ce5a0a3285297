// Parts of a path, by distance along it. A path has three laps, so each corner is in it three times.
import { type Along, type Approach, approaches, locate, pointAlong } from '../../../geometry/polyline';
import { dot, smoothstep, subtract, mix, normalize, type Vector } from '../../../geometry/vector';
import { firstAfter, itemAt, minBy, range, runsOf } from '../../../lists';
import { arcsOf, loopSpan, type Path, positionsOf } from './path';

export type Stretch = readonly [from: number, to: number];

/** Two laps count as passing the same place within this distance, and these differences in height, direction and progress. */
const SAME_PLACE = { across: 60, height: 15, cosine: 0.3, shareOfLap: 0.15 };
/** Laps may differ in length, so passes that go so nearly one way need not be whole laps apart. */
const PARALLEL_COSINE = 0.9;

export interface Pass extends Approach {
  readonly arc: number;
}

/** The nearest approach to a place of each time that the path comes by. */
export function passesBy(
  path: Path,
  place: Vector,
  reach: number,
  isWanted: (pass: Pass) => boolean = () => true,
): Pass[] {
  const arcs = arcsOf(path);
  const near = new Map<number, Pass>();
  for (const approach of approaches(positionsOf(path), place)) {
    if (approach.distance > reach) continue;
    const { index, share } = approach;
    const pass = { ...approach, arc: mix(itemAt(arcs, index - 1), itemAt(arcs, index), share) };
    if (isWanted(pass)) near.set(index, pass);
  }
  return runsOf([...near.keys()]).flatMap(
    ([first, last]) =>
      minBy(
        range(first, last).flatMap((index) => near.get(index) ?? []),
        ({ distance }) => distance,
      ) ?? [],
  );
}

export function directionOf(path: Path, { index }: Along): Vector {
  const positions = positionsOf(path);
  return normalize(subtract(itemAt(positions, index), itemAt(positions, index - 1)));
}

/** Whether two passes by one place are the same part of different laps, and not the two roads of a crossing. */
export function isSameWay(path: Path, one: Along, other: Along): boolean {
  const [positions, arcs] = [positionsOf(path), arcsOf(path)];
  const cosine = dot(directionOf(path, one), directionOf(path, other));
  const laps = (itemAt(arcs, one.index) - itemAt(arcs, other.index)) / (loopSpan(path)?.length ?? Infinity);
  const isWholeLaps = Math.abs(laps - Math.round(laps)) < SAME_PLACE.shareOfLap;
  return (
    cosine > (isWholeLaps ? SAME_PLACE.cosine : PARALLEL_COSINE) &&
    Math.abs(pointAlong(positions, one)[2] - pointAlong(positions, other)[2]) < SAME_PLACE.height
  );
}

/** Where the path comes by the same place again, going the same way. The place itself is among them. */
export function twinsOf(path: Path, arc: number): number[] {
  const own = locate(arcsOf(path), arc);
  const place = pointAlong(positionsOf(path), own);
  const isAlike = (pass: Pass): boolean => isSameWay(path, pass, own);
  const apart = (loopSpan(path)?.length ?? 0) / 2;
  const twins = [arc];
  // A winding road may come near itself twice in a lap. The nearer is the twin.
  for (const pass of passesBy(path, place, SAME_PLACE.across, isAlike).sort(
    (a, b) => a.distance - b.distance,
  )) {
    if (twins.every((twin) => Math.abs(twin - pass.arc) > apart)) twins.push(pass.arc);
  }
  return twins;
}

export function stretchesOf(path: Path, selection: readonly number[], inAllLaps: boolean): Stretch[] {
  const arcs = arcsOf(path);
  return runsOf(selection).flatMap(([first, last]) => {
    const [from, to] = [itemAt(arcs, first), itemAt(arcs, last)];
    const middle = (from + to) / 2;
    const twins = inAllLaps && last > 0 ? twinsOf(path, middle) : [middle];
    return twins.map((twin): Stretch =>
      twin === middle ? [from, to] : [from + twin - middle, to + twin - middle],
    );
  });
}

export function nearestPoint(path: Path, arc: number): number {
  const { index, share } = locate(arcsOf(path), arc);
  return share < 0.5 ? index - 1 : index;
}

/** The selection, and the nearest points to it in the other laps. */
export function acrossLaps(path: Path, selection: readonly number[], inAllLaps: boolean): number[] {
  const twins = inAllLaps ? stretchesOf(path, selection, true) : [];
  const others = twins.flatMap(([from, to]) =>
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
    for (
      let index = firstAfter(arcs, (arc) => arc > from - falloff);
      (arcs[index] ?? Infinity) < to + falloff;
      index++
    ) {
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
  // The car starts on the grid, unless the start itself is selected.
  const held = Math.min(falloff, arcs[selection[0] ?? 0] ?? 0);
  for (let index = 0; selection[0] !== 0 && (index === 0 || itemAt(arcs, index) < held); index++) {
    weights[index] = itemAt(weights, index) * smoothstep(itemAt(arcs, index) / (held || 1));
  }
  return weights;
}
