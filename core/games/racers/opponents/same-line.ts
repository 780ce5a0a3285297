// Tells a path that has only been made faster or slower from one that has been edited in any other way.
import { locate } from '../../../geometry/polyline';
import { clamp, distance, dot, lerp, subtract, type Vector } from '../../../geometry/vector';
import { itemAt, lastOf, range } from '../../../lists';
import { type Path, type PathPoint, positionsOf, stepDirection, TICK_MS, timesOf } from '../paths/path';
import { forwardOf } from '../paths/rotation';

/** A change of speed rounds each node to the file's steps, and slides it by up to half a tick, which cuts corners. */
const TOLERANCE = { rounding: 0.1, perRadian: 5, ticks: 3, cosine: 0.95 };

function distanceToStep(from: Vector, to: Vector, point: Vector): number {
  const step = subtract(to, from);
  return distance(
    lerp(from, to, clamp(dot(subtract(point, from), step) / (dot(step, step) || 1), 0, 1)),
    point,
  );
}

/** Whether each point of a path is where the other is after the same fraction of its time, and has its values. */
function follows(path: Path, other: Path): boolean {
  const [times, positions] = [timesOf(other), positionsOf(other)];
  const factor = lastOf(times) / lastOf(timesOf(path));
  const slack = TOLERANCE.ticks * TICK_MS * Math.max(1, factor);
  const turnAt = (index: number): number =>
    index < positions.length - 1
      ? distance(stepDirection(positions, index), stepDirection(positions, index + 1))
      : 0;
  return path.points.every((point, index) => {
    const time = factor * itemAt(timesOf(path), index);
    const [first, last] = [locate(times, time - slack).index, locate(times, time + slack).index];
    const [steps, near] = [range(first, last), other.points.slice(first - 1, last + 1)];
    const offLine = Math.min(
      ...steps.map((step) =>
        distanceToStep(itemAt(positions, step - 1), itemAt(positions, step), point.position),
      ),
    );
    const isAmong = (field: 'left' | 'right' | 'wheels'): boolean =>
      near.some((each) => each[field] <= point[field]) && near.some((each) => each[field] >= point[field]);
    return (
      offLine <=
        TOLERANCE.rounding +
          TOLERANCE.perRadian * Math.max(...range(Math.max(1, first - 1), last).map(turnAt)) &&
      (['left', 'right', 'wheels'] as const).every(isAmong) &&
      near.some(({ rotation }) => dot(forwardOf(rotation), forwardOf(point.rotation)) > TOLERANCE.cosine)
    );
  });
}

export const isOnlyRetimed = (path: Path, original: Path): boolean =>
  follows(path, original) && follows(original, path);

export function sharesMostNodes(path: Path, other: Path): boolean {
  const keyOf = ({ position, duration }: PathPoint): string => [...position, duration].join();
  const known = new Set(other.points.map(keyOf));
  return path.points.filter((point) => known.has(keyOf(point))).length > path.points.length / 2;
}
