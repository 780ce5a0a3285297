// Adding, removing and redrawing points.
import { evenlySpaced, locate } from '../../geometry/polyline';
import { between, clamp, distance, dot, mix, type Vector, withZ } from '../../geometry/vector';
import { itemAt, lastOf, leastBy, range } from '../../lists';
import { refuse } from '../../problem';
import type { Ground } from '../track/ground';
import { facingAlong, onFloor } from './moving';
import { arcsOf, loopSpan, type Path, type Point, pointBetween, speedAt, TICK_MS, timesOf } from './path';
import { forwardOf } from './rotation';
import { changed, settle, type Settled, type Waypoint, waypointsOf } from './settle';
import { type Pass, passesBy } from './stretches';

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
const LONGEST_SIMPLE_MS = 1000;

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
        span <= LONGEST_SIMPLE_MS &&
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

const SPACING = 16;
/** How near to the path a stroke must begin and end. */
const STROKE_REACH = 45;

/** Takes the tremor out of a line drawn by hand. Its ends stay. */
function steadied(line: readonly Vector[]): Vector[] {
  let points = evenlySpaced(line, SPACING / 2);
  for (let pass = 0; pass < 8; pass++) {
    points = points.map((point, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      return before && after ? between(point, between(before, after, 0.5), 0.5) : point;
    });
  }
  return evenlySpaced(points, SPACING);
}

interface Replacement {
  readonly from: number;
  readonly to: number;
  readonly stroke: readonly Vector[];
}

/** Each stretch that goes from the stroke's start to its end within one lap. */
function stretchesUnder(path: Path, stroke: readonly Vector[]): (Replacement & { length: number })[] {
  const passes = (place: Vector): Pass[] => passesBy(path, place, STROKE_REACH);
  const [starts, ends] = [passes(itemAt(stroke, 0)), passes(lastOf(stroke))];
  const lap = loopSpan(path)?.length ?? Infinity;
  const isBest = (pass: Pass, all: Pass[]): boolean =>
    !all.some((other) => other.distance < pass.distance && Math.abs(other.arc - pass.arc) < lap / 2);
  return starts
    .filter((start) => isBest(start, starts))
    .flatMap((start) => {
      const end = ends.find((each) => each.arc > start.arc && isBest(each, ends));
      if (!end || end.arc - start.arc > lap / 2) return [];
      return { from: start.index - 1, to: end.index, stroke, length: end.arc - start.arc };
    });
}

/** The new points drive at the speeds that the old ones had at the same share of the stretch. */
function redrawn(
  path: Path,
  draft: readonly Waypoint[],
  { from, to, stroke }: Replacement,
  ground: Ground | undefined,
): Waypoint[] {
  const [first, last, arcs] = [itemAt(path.points, from), itemAt(path.points, to), arcsOf(path)];
  const line = steadied([
    first.position,
    ...stroke.map((point) => withZ(point, first.position[2])),
    withZ(last.position, first.position[2]),
  ]);
  let before: Point = first;
  const points = line.slice(1).map((place, step): Point => {
    const { index } = locate(
      arcs,
      mix(itemAt(arcs, from), itemAt(arcs, to), (step + 0.5) / (line.length - 1)),
    );
    const isLast = step === line.length - 2;
    const height =
      before.position[2] + (ground ? 0 : (last.position[2] - first.position[2]) / (line.length - 1));
    const old = { ...itemAt(path.points, index), wheels: 4 };
    const position = isLast ? last.position : onFloor(old, withZ(place, height), ground).position;
    const duration = (1000 * distance(before.position, position)) / Math.max(speedAt(path, index), 10);
    return (before = { ...(isLast ? last : old), position, duration });
  });
  const fresh = facingAlong([first, ...points], ground).slice(1, -1);
  const loop = draft.slice(from + 1, to).find(({ isLoop }) => isLoop);
  const added = loop && fresh.length === 0 ? [loop.point] : fresh;
  const heir = loop && leastBy(added, ({ position }) => distance(position, loop.point.position));
  return [
    ...added.map((point) => ({ point, slides: true, isLoop: point === heir })),
    changed(itemAt(draft, to), { duration: lastOf(points).duration }),
  ];
}

/** Puts a stroke in place of the stretch between its ends: in each lap that `isWanted`, or only the first of those. */
export function redraw(
  path: Path,
  stroke: readonly Vector[],
  laps: { isWanted: (index: number) => boolean; inAllLaps: boolean },
  ground: Ground | undefined,
): Settled {
  const ways = stroke.length < 2 ? [] : [stroke, stroke.toReversed()].map((way) => stretchesUnder(path, way));
  const found = leastBy(ways, ([first]) => first?.length ?? Infinity) ?? [];
  const stretches = laps.inAllLaps ? found : found.filter(({ from }) => laps.isWanted(from + 1)).slice(0, 1);
  if (stretches.length === 0) {
    const message = 'The stroke must begin and end on the selected path, less than half a lap apart.';
    refuse({ code: 'bad-stroke', file: '', message, remedy: 'Draw it again.' });
  }
  const draft = waypointsOf(path);
  let free = Infinity;
  for (const stretch of stretches.toReversed()) {
    if (stretch.to > free) continue;
    draft.splice(stretch.from + 1, stretch.to - stretch.from, ...redrawn(path, draft, stretch, ground));
    free = stretch.from;
  }
  return settle(draft, path);
}

/** The same room or wheels for each of the points. */
export function setValues(
  path: Path,
  selection: readonly number[],
  chosen: readonly number[],
  values: Partial<Pick<Point, 'right' | 'left' | 'wheels'>>,
): Settled {
  const set = new Set(chosen);
  return settle(
    waypointsOf(path, selection).map((each, index) =>
      index > 0 && set.has(index) ? changed(each, values) : each,
    ),
    path,
  );
}
