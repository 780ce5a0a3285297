// Makes a path begin elsewhere on its lap. The car keeps its line and its pace.
import { pointAlong } from '../../../geometry/polyline';
import { distance, dot } from '../../../geometry/vector';
import { itemAt, lastOf, range } from '../../../lists';
import { type FinishLine, LINE_REACH } from './laps';
import {
  arcsOf,
  loopSpan,
  nearestIndex,
  type Path,
  type PathPoint,
  pointBetween,
  positionsOf,
  startPoint,
} from './path';
import { repeatOf } from './playback';
import { quantize, type Waypoint } from './quantize';
import { directionOf, nearestPoint, type Pass, passesBy } from './stretches';

/** In units a second, each second. See section 7 of docs/formats/racers-new-track.md. */
const ACCELERATION = 45;
/** Speed is constant within a step, so the first one is split to get the car away smoothly. */
const FIRST_STEP_FRACTIONS = [1 / 16, 1 / 4, 9 / 16];
/** A pass that is this much further from the line than the nearest is on another stretch of road. */
const SAME_ROAD = 40;

function passesThrough(path: Path, { position, forward }: FinishLine): Pass[] {
  const isOnItsRoad = (pass: Pass): boolean =>
    dot(directionOf(path, pass), forward) > 0.3 &&
    Math.abs(pointAlong(positionsOf(path), pass)[2] - position[2]) < LINE_REACH.height;
  const passes = passesBy(path, position, LINE_REACH.across, isOnItsRoad);
  const nearest = Math.min(...passes.map((pass) => pass.distance));
  return passes.filter((pass) => pass.distance < nearest + SAME_ROAD);
}

/** Slows the first steps to what a car can do from rest. */
function fromRest(points: readonly PathPoint[]): Waypoint[] {
  const [start, second] = [itemAt(points, 0), itemAt(points, 1)];
  const steps = [
    ...FIRST_STEP_FRACTIONS.map((t) => pointBetween(start, second, t)),
    { ...second, duration: 0 },
    ...points.slice(2),
  ];
  const timeTo = (arc: number): number => 1000 * Math.sqrt((2 * arc) / ACCELERATION);
  let [arc, isUpToSpeed] = [0, false];
  const waypoints = steps.map((point, index): Waypoint => {
    const before = arc;
    arc += distance((steps[index - 1] ?? start).position, point.position);
    const duration = timeTo(arc) - timeTo(before);
    isUpToSpeed ||= duration < point.duration;
    return isUpToSpeed ? { point } : { point: { ...point, duration }, mayShift: true };
  });
  return [{ point: startPoint(start) }, ...waypoints];
}

/**
 * The path from rest at `behind` units before a line, with its loop node at that line. Returns undefined for a path
 * that has no loop, or does not go through the line.
 */
export function restart(path: Path, line: FinishLine, behind: number): Path | undefined {
  const span = loopSpan(path);
  if (!span) return undefined;
  const repeat = repeatOf(path).points.slice(1);
  const long = { ...path, points: path.points.concat(...range(1, 4).map(() => repeat)) };
  const passes = passesThrough(long, line);
  // The path's own standing start is slow, so it is not driven through again.
  const first = passes.find(({ arc }) => arc > behind + span.length / 10);
  // Only a lap of the part that repeats ends where it began.
  const last =
    first && passes.find(({ arc, index }) => index > path.loop.index && arc > first.arc + span.length / 2);
  if (!first || !last || last.arc + span.length > lastOf(arcsOf(long))) return undefined;
  const [start, loop] = [nearestPoint(long, first.arc - behind), nearestIndex(last)];
  const draft = fromRest(long.points.slice(start, loop + repeat.length + 1));
  const loopAt = draft.length - 1 - repeat.length;
  return quantize(draft.with(loopAt, { ...itemAt(draft, loopAt), isLoop: true })).path;
}
