// Adding, removing and redrawing points.
import { locate } from '../../../geometry/polyline';
import { clamp, distance, dot } from '../../../geometry/vector';
import { itemAt, range } from '../../../lists';
import { arcsOf, type Path, type PathPoint, pointBetween, TICK_MS, timesOf } from './path';
import { changed, settle, type Settled, type Waypoint, waypointsOf } from './quantize';
import { forwardOf } from './rotation';

export { redraw } from './redraw';

/** A point on the line at each of these distances. The one at the first is selected. */
export function insert(path: Path, arcs: readonly number[]): Settled {
  const draft = waypointsOf(path);
  const places = arcs.map((arc, order) => ({ ...locate(arcsOf(path), arc), isSelected: order === 0 }));
  for (const { index, share, isSelected } of places.sort((a, b) => b.index - a.index)) {
    const next = itemAt(draft, index);
    // It goes where the car is at a whole tick. A step of one tick has no such place, and gets another.
    const ticks = Math.max(2, next.point.duration / TICK_MS);
    const own = clamp(Math.round(share * ticks), 1, ticks - 1);
    const point = {
      ...pointBetween(itemAt(draft, index - 1).point, next.point, own / ticks),
      duration: own * TICK_MS,
    };
    draft.splice(index, 1, { point, isSelected }, changed(next, { duration: (ticks - own) * TICK_MS }));
  }
  return settle(draft, path);
}

/** The start, the loop point and the last point stay. With `keepsSpeed`, a shorter way takes less time. */
function without(
  path: Path,
  doomed: ReadonlySet<number>,
  selection: readonly number[],
  keepsSpeed: boolean,
): Settled {
  const [times, arcs] = [timesOf(path), arcsOf(path)];
  const draft: Waypoint[] = [];
  let before = 0;
  for (const [index, waypoint] of waypointsOf(path, selection).entries()) {
    if (doomed.has(index) && index > 0 && !waypoint.isLoop && index < path.points.length - 1) continue;
    const [time, length] = [
      itemAt(times, index) - itemAt(times, before),
      itemAt(arcs, index) - itemAt(arcs, before),
    ];
    const share =
      keepsSpeed && length > 0
        ? distance(itemAt(path.points, before).position, waypoint.point.position) / length
        : 1;
    draft.push(index - before > 1 ? changed(waypoint, { duration: Math.max(1, time * share) }) : waypoint);
    before = index;
  }
  return settle(draft, path);
}

export const remove = (path: Path, chosen: readonly number[]): Settled =>
  without(path, new Set(chosen), [], true);

/** At no moment is the simplified car further than this from where it was. */
const TOLERANCE = 0.75;
const MAX_SIMPLE_MS = 1000;

/** Drops the points that the car would pass anyway, at the same time and facing the same way. */
export function simplify(path: Path, selection: readonly number[], chosen: readonly number[]): Settled {
  const { points } = path;
  const [times, may] = [timesOf(path), new Set(chosen)];
  function canSkip(from: number, to: number): boolean {
    const [first, last, span] = [
      itemAt(points, from),
      itemAt(points, to),
      itemAt(times, to) - itemAt(times, from),
    ];
    return range(from + 1, to - 1).every((index) => {
      const point = itemAt(points, index);
      const instead = pointBetween(first, last, (itemAt(times, index) - itemAt(times, from)) / (span || 1));
      const isAlike =
        point.wheels === last.wheels &&
        Math.abs(point.right - instead.right) + Math.abs(point.left - instead.left) < 0.5;
      const facesAlike = dot(forwardOf(point.rotation), forwardOf(instead.rotation)) > 0.995;
      return (
        span <= MAX_SIMPLE_MS &&
        isAlike &&
        facesAlike &&
        distance(point.position, instead.position) < TOLERANCE
      );
    });
  }
  const doomed = new Set<number>();
  for (let [from, index] = [0, 1]; index < points.length - 1; index++) {
    if (may.has(index) && index !== path.loop.index && canSkip(from, index + 1)) doomed.add(index);
    else from = index;
  }
  return without(path, doomed, selection, false);
}

/** The same room or wheels for each of the points. */
export function setValues(
  path: Path,
  selection: readonly number[],
  chosen: readonly number[],
  values: Partial<Pick<PathPoint, 'right' | 'left' | 'wheels'>>,
): Settled {
  const set = new Set(chosen);
  return settle(
    waypointsOf(path, selection).map((each, index) =>
      index > 0 && set.has(index) ? changed(each, values) : each,
    ),
    path,
  );
}
