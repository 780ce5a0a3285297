// Replacing a stretch of a path with a stroke drawn on the map.
import { ALL_HEIGHTS, type Heights, isInView } from '../../../drawing/drawing';
import { closestPoints, arcsAlong, evenlySpaced, locate, pointAlong } from '../../../geometry/polyline';
import { distance, dot, lerp, mix, scaleAndAdd, UP, type Vector, withZ } from '../../../geometry/vector';
import { itemAt, lastOf, minBy } from '../../../lists';
import { refuse } from '../../../problem';
import { followFloor, layOnFloor } from '../collision/decks';
import { type Ground, DECK_SEPARATION } from '../collision/ground';
import { faceAlong, underCar } from './move-points';
import {
  arcsOf,
  loopSpan,
  type Path,
  type PathPoint,
  positionAt,
  positionsOf,
  RIDE_HEIGHT,
  speedAt,
  stepDirection,
} from './path';
import { withChange, quantize, type PathEdit, type Waypoint, waypointsOf } from './quantize';
import { directionOf, isSameWay, type Pass, passesBy } from './stretches';

const SPACING = 16;
/** How near to the path a stroke must begin and end. */
const STROKE_REACH = 45;
const MIN_OF_LONG_STRETCH = 0.6;
/** Costs in units of distance from the path: for an end at right angles to it, and for the length that is cut out. */
const COST = { sideways: 30, perUnitCut: 0.05, maxForCut: 25 };

/** Smooths the jitter out of a mouse stroke, leaving its ends in place. */
function smoothStroke(line: readonly Vector[]): Vector[] {
  let points = evenlySpaced(line, SPACING / 2);
  for (let pass = 0; pass < 8; pass++) {
    points = points.map((point, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      return before && after ? lerp(point, lerp(before, after, 0.5), 0.5) : point;
    });
  }
  return evenlySpaced(points, SPACING);
}

/** One interpretation of a stroke: the stretch that it replaces, and what takes its place. */
interface Replacement {
  readonly start: Pass;
  readonly end: Pass;
  /** The last point kept before the stretch, and the first kept after it. */
  readonly from: number;
  readonly to: number;
  /** The new positions between `from` and `to`. */
  readonly line: readonly Vector[];
  /** The lower the cost, the likelier it is that the user meant this. */
  readonly cost: number;
  readonly excessClimb: number;
}

/** Trims the part of a stroke that runs past the path's first or last point, which would send the car back on itself. */
function withinPath(path: Path, stroke: readonly Vector[], start: Pass, end: Pass): readonly Vector[] {
  const segmentNear = ({ position }: PathPoint): number =>
    minBy(closestPoints(stroke, position), (each) => each.distance)?.index ?? 0;
  return stroke.slice(
    start.arc === 0 ? segmentNear(itemAt(path.points, 0)) : 0,
    end.index === path.points.length - 1 && end.t === 1 ? segmentNear(lastOf(path.points)) : undefined,
  );
}

function replacement(
  path: Path,
  stroke: readonly Vector[],
  [start, end]: readonly [Pass, Pass],
  ground: Ground | undefined,
  heights: Heights,
): Replacement {
  const [from, to] = [start.index - 1, end.index];
  const [first, last] = [positionAt(path, from), positionAt(path, to)];
  const flat = smoothStroke(
    [first, ...withinPath(path, stroke, start, end), last].map((place) => withZ(place, 0)),
  );
  const straight = flat
    .map((place, step) => withZ(place, mix(first[2], last[2], step / (flat.length - 1))))
    .slice(1, -1);
  const rules = { from: underCar(first), to: underCar(last), heights };
  const decks = followFloor(ground, straight, rules);

  const drawn = evenlySpaced(stroke, SPACING);
  const sideways = (pass: Pass, step: number): number =>
    1 - dot(directionOf(path, pass), stepDirection(drawn, step));
  const cut = Math.abs(end.arc - start.arc - lastOf(arcsAlong(stroke)));
  const cost =
    start.distance +
    end.distance +
    COST.sideways * (sideways(start, 1) + sideways(end, drawn.length - 1)) +
    Math.min(COST.maxForCut, COST.perUnitCut * cut) +
    decks.cost;
  const line = layOnFloor(straight, decks, rules).map((place) => scaleAndAdd(place, UP, RIDE_HEIGHT));
  return { start, end, from, to, line, cost, excessClimb: decks.excessClimb };
}

/** One candidate for each pair of visible passes near the stroke's ends. A crossing gives several. */
function candidatesFor(path: Path, stroke: Vector[], heights: Heights, ground?: Ground): Replacement[] {
  const passes = (place: Vector): Pass[] =>
    passesBy(path, place, STROKE_REACH, (pass) => isInView({ heights }, pointAlong(positionsOf(path), pass)));
  const [starts, ends] = [passes(itemAt(stroke, 0)), passes(lastOf(stroke))];
  const [lap, drawn] = [loopSpan(path)?.length ?? Infinity, lastOf(arcsAlong(stroke))];
  // Two places on a lap have two stretches between them. The longer is meant only by a stroke that follows it.
  const isLikely = (length: number): boolean =>
    length <= lap / 2 ? drawn - length <= lap / 2 : length < lap && drawn >= MIN_OF_LONG_STRETCH * length;
  return starts.flatMap((start) =>
    ends
      .filter(({ arc }) => arc > start.arc && isLikely(arc - start.arc))
      .map((end) => replacement(path, stroke, [start, end], ground, heights)),
  );
}

/** The best candidate and the same stretch in each other lap, in path order. */
function inEveryLap(path: Path, best: Replacement, candidates: readonly Replacement[]): Replacement[] {
  const apart = (loopSpan(path)?.length ?? 0) / 2;
  const chosen = [best];
  for (const candidate of candidates.toSorted((a, b) => a.cost - b.cost)) {
    const isSameStretch =
      isSameWay(path, candidate.start, best.start) && isSameWay(path, candidate.end, best.end);
    const isFree = chosen.every(
      ({ start, from, to }) =>
        Math.abs(start.arc - candidate.start.arc) > apart && (candidate.to <= from || candidate.from >= to),
    );
    if (isSameStretch && isFree) chosen.push(candidate);
  }
  return chosen.sort((a, b) => a.from - b.from);
}

/** The points after `from`, up to and including `to`, are replaced by new ones at these positions. */
interface Splice {
  readonly from: number;
  readonly to: number;
  readonly positions: readonly Vector[];
  /** The index in `positions` of the new loop point, if the old one is being replaced. */
  readonly loop?: number;
}

function spliceFor({ points }: Path, loopIndex: number, { from, to, line }: Replacement): Splice {
  const end = itemAt(points, to).position;
  if (loopIndex <= from || loopIndex >= to) return { from, to, positions: [...line, end] };
  const old = itemAt(points, loopIndex).position;
  const inner = line.length > 0 ? line : [old];
  const loop = minBy(inner.keys(), (step) => distance(itemAt(inner, step), old));
  return { from, to, positions: [...inner, end], loop };
}

/** The path ends at its loop point, so a stroke across that point must also replace the end of the last lap. */
function withLastLap(path: Path, loopIndex: number, splices: readonly Splice[]): readonly Splice[] {
  const own = splices.find(({ loop }) => loop !== undefined);
  if (own?.loop === undefined) return splices;
  const [arcs, to] = [arcsOf(path), path.points.length - 1];
  const leadIn = itemAt(arcs, loopIndex) - itemAt(arcs, own.from);
  const from = Math.max(own.to, locate(arcs, lastOf(arcs) - leadIn).index - 1);
  const end = { from, to, positions: own.positions.slice(0, own.loop + 1) };
  return from < to ? [...splices.filter((splice) => splice.to <= from), end] : splices;
}

/** The new points get the speeds that the old ones had at the same fraction of the stretch. */
function waypointsFor(path: Path, draft: readonly Waypoint[], splice: Splice, ground?: Ground): Waypoint[] {
  const { from, to, positions, loop } = splice;
  const [first, arcs] = [itemAt(path.points, from), arcsOf(path)];
  let before: PathPoint = first;
  const points = positions.map((position, step): PathPoint => {
    const arc = mix(itemAt(arcs, from), itemAt(arcs, to), (step + 0.5) / positions.length);
    const { index } = locate(arcs, arc);
    const duration = (1000 * distance(before.position, position)) / Math.max(speedAt(path, index), 10);
    return (before = { ...itemAt(path.points, index), wheels: 4, position, duration });
  });
  const added = faceAlong([first, ...points], ground).slice(1, -1);
  const { position, duration } = lastOf(points);
  return [
    ...added.map((point, step) => ({ point, mayShift: true, isLoop: step === loop })),
    withChange(itemAt(draft, to), { position, duration }),
  ];
}

function refuseStroke(message: string, remedy: string): never {
  refuse({ code: 'bad-stroke', file: '', message, remedy });
}

/** Replaces the stretch between a stroke's ends, drawn either way: in all laps, or in the first wanted one. */
export function redraw(
  path: Path,
  stroke: readonly Vector[],
  laps: { isWanted: (index: number) => boolean; inAllLaps: boolean },
  ground: Ground | undefined,
  heights = ALL_HEIGHTS,
): PathEdit {
  const flat = stroke.map((place) => withZ(place, 0));
  const ways =
    flat.length < 2 ? [] : [flat, flat.toReversed()].map((way) => candidatesFor(path, way, heights, ground));
  const draft = waypointsOf(path);
  const loopIndex = draft.findIndex(({ isLoop }) => isLoop);
  // After its end, the last lap goes on from the loop point.
  const isWanted = ({ from, to }: Replacement): boolean =>
    laps.isWanted(from + 1) || (from < loopIndex && loopIndex < to && laps.isWanted(draft.length - 1));
  const best = minBy(ways.flat().filter(isWanted), ({ cost }) => cost);
  if (!best)
    refuseStroke(
      'The stroke must begin and end on a visible part of the selected path, and may add or cut out at most half a lap.',
      'Draw it again.',
    );
  if (best.excessClimb > DECK_SEPARATION)
    refuseStroke(
      'The stroke leads from one level of the track up to another, with no ramp between them.',
      'Keep to one level. The height filter in Layers hides the other.',
    );
  const allLaps = inEveryLap(path, best, ways.find((way) => way.includes(best)) ?? []);
  const chosen = laps.inAllLaps ? allLaps : allLaps.filter(isWanted).slice(0, 1);
  const splices = chosen.map((each) => spliceFor(path, loopIndex, each));
  for (const splice of withLastLap(path, loopIndex, splices).toReversed())
    draft.splice(splice.from + 1, splice.to - splice.from, ...waypointsFor(path, draft, splice, ground));
  return quantize(draft, path);
}
