// Adding, removing and changing the points of a path.
import { locate } from '../../../geometry/polyline';
import { clamp, distance, dot } from '../../../geometry/vector';
import { itemAt, range } from '../../../lists';
import { arcsOf, type Path, type PathPoint, pointBetween, positionAt, TICK_MS, timesOf } from './path';
import { withChange, quantize, type PathEdit, type Waypoint, waypointsOf } from './quantize';
import { forwardOf } from './rotation';

/** Inserts a point at each of these distances along the path, and selects the first. */
export function insert(path: Path, arcs: readonly number[]): PathEdit {
  const draft = waypointsOf(path);
  const places = arcs.map((arc, order) => ({ ...locate(arcsOf(path), arc), isSelected: order === 0 }));
  for (const { index, t, isSelected } of places.sort((a, b) => b.index - a.index)) {
    const next = itemAt(draft, index);
    // The point goes where the car is at a whole tick. A step of only one tick is lengthened to two.
    const ticks = Math.max(2, next.point.duration / TICK_MS);
    const own = clamp(Math.round(t * ticks), 1, ticks - 1);
    const between = pointBetween(itemAt(draft, index - 1).point, next.point, own / ticks);
    const point = { ...between, duration: own * TICK_MS };
    draft.splice(index, 1, { point, isSelected }, withChange(next, { duration: (ticks - own) * TICK_MS }));
  }
  return quantize(draft, path);
}

/** The start, the loop point and the last point stay. With `keepsSpeed`, a shorter way takes less time. */
function dropPoints(
  path: Path,
  removed: Set<number>,
  selection: readonly number[],
  keepsSpeed: boolean,
): PathEdit {
  const [times, arcs] = [timesOf(path), arcsOf(path)];
  const draft: Waypoint[] = [];
  let before = 0;
  for (const [index, waypoint] of waypointsOf(path, selection).entries()) {
    if (removed.has(index) && index > 0 && !waypoint.isLoop && index < path.points.length - 1) continue;
    const time = itemAt(times, index) - itemAt(times, before);
    const length = itemAt(arcs, index) - itemAt(arcs, before);
    const ratio =
      keepsSpeed && length > 0 ? distance(positionAt(path, before), waypoint.point.position) / length : 1;
    draft.push(index - before > 1 ? withChange(waypoint, { duration: Math.max(1, time * ratio) }) : waypoint);
    before = index;
  }
  return quantize(draft, path);
}

export const remove = (path: Path, chosen: readonly number[]): PathEdit =>
  dropPoints(path, new Set(chosen), [], true);

/** Simplifying never moves the car further than this from where it was at the same time. */
const TOLERANCE = 0.75;
const MAX_SIMPLE_MS = 1000;

/** Drops the points that the car would pass anyway, at the same time and facing the same way. */
export function simplify(path: Path, selection: readonly number[], chosen: readonly number[]): PathEdit {
  const { points } = path;
  const [times, removable] = [timesOf(path), new Set(chosen)];
  function canSkip(from: number, to: number): boolean {
    const [first, last] = [itemAt(points, from), itemAt(points, to)];
    const span = itemAt(times, to) - itemAt(times, from);
    if (span > MAX_SIMPLE_MS) return false;
    return range(from + 1, to - 1).every((index) => {
      const point = itemAt(points, index);
      const instead = pointBetween(first, last, (itemAt(times, index) - itemAt(times, from)) / (span || 1));
      return (
        point.wheels === last.wheels &&
        Math.abs(point.right - instead.right) + Math.abs(point.left - instead.left) < 0.5 &&
        dot(forwardOf(point.rotation), forwardOf(instead.rotation)) > 0.995 &&
        distance(point.position, instead.position) < TOLERANCE
      );
    });
  }
  const removed = new Set<number>();
  for (let [from, index] = [0, 1]; index < points.length - 1; index++) {
    if (removable.has(index) && index !== path.loop.index && canSkip(from, index + 1)) removed.add(index);
    else from = index;
  }
  return dropPoints(path, removed, selection, false);
}

/** Gives the points the same clearance or number of wheels. */
export function setValues(
  path: Path,
  selection: readonly number[],
  chosen: readonly number[],
  values: Partial<Pick<PathPoint, 'right' | 'left' | 'wheels'>>,
): PathEdit {
  const draft = waypointsOf(path, selection);
  for (const index of chosen) if (index > 0) draft[index] = withChange(itemAt(draft, index), values);
  return quantize(draft, path);
}
