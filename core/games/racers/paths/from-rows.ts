// Builds a path from the rows of a table. Only positions are required, and missing values are computed.
import { closestPoints, arcsAlong, pointAlong } from '../../../geometry/polyline';
import { distance, dot, type Vector } from '../../../geometry/vector';
import { itemAt, lastOf, minBy } from '../../../lists';
import { note, type Problem } from '../../../problem';
import { drivingTimes } from './drive';
import { faceAlong } from './move-points';
import {
  DEFAULT_CLEARANCE,
  loopSpan,
  nearestIndex,
  type Path,
  type PathPoint,
  refusePath,
  startPoint,
  stepDirection,
} from './path';
import { guessLoop } from './quantize';
import { NO_ROTATION, type Rotation } from './rotation';

/** A CSV row or a JSON node, as the user gave it. */
export interface InputRow {
  readonly position: Vector;
  readonly timeMs?: number;
  readonly speed?: number;
  readonly rotation?: Rotation;
  readonly roomRight?: number;
  readonly roomLeft?: number;
  readonly wheels?: number;
  fail(message: string, remedy: string): never;
}

/** The rows complete a lap if the last is this near to an earlier part of the line, and going the same way. */
const COME_ROUND = 20;
const SAME_WAY_COSINE = 0.8;
/** A loop that begins within this fraction of the line would repeat the standing start in every lap. */
const LEAD_IN = 0.15;

/** A row with no time or speed goes at a driven car's pace, scaled to fit the next given time if there is one. */
function durationsOf(given: readonly InputRow[]): number[] {
  const durations = drivingTimes(given.map(({ position }) => position));
  let [reached, untimed] = [0, new Array<number>()];
  for (const [index, node] of given.entries()) {
    const { timeMs, speed, position } = node;
    if (index === 0) continue;
    if (timeMs !== undefined) {
      const message = `The time ${timeMs} is before that of the node before.`;
      if (timeMs < reached) node.fail(message, 'Times count from the start, in ms.');
      const wanted = [...untimed, index].reduce((total, each) => total + itemAt(durations, each), 0);
      const left = timeMs - reached;
      for (const each of untimed)
        durations[each] = wanted > 0 ? (itemAt(durations, each) * left) / wanted : 0;
      durations[index] = left - untimed.reduce((total, each) => total + itemAt(durations, each), 0);
      [reached, untimed] = [timeMs, []];
    } else if (speed === undefined) {
      durations[index] = Math.max(1, itemAt(durations, index));
      untimed.push(index);
    } else {
      if (speed <= 0)
        node.fail(`The car never gets here at a speed of ${speed}.`, 'Give it one above 0, or none.');
      durations[index] = (1000 * distance(itemAt(given, index - 1).position, position)) / speed;
      reached += itemAt(durations, index);
    }
  }
  return durations;
}

/** The row at which the lap begins if the rows go round only once, or undefined if they end with a repeatable lap. */
function startOfOnlyLap(places: readonly Vector[]): number | undefined {
  const [arcs, end] = [arcsAlong(places), lastOf(places)];
  const returns = closestPoints(places, end).filter(
    (pass) =>
      itemAt(arcs, pass.index) <= 0.8 * lastOf(arcs) &&
      distance(pointAlong(places, pass), end) < COME_ROUND &&
      dot(stepDirection(places, pass.index), stepDirection(places, places.length - 1)) > SAME_WAY_COSINE,
  );
  if (returns.some((pass) => itemAt(arcs, nearestIndex(pass)) > LEAD_IN * lastOf(arcs))) return undefined;
  const nearest = minBy(returns, (pass) => pass.distance);
  return nearest && nearest.t > 0 ? nearest.index : 0;
}

/** A single untimed lap is driven twice, since the game repeats the last lap and the first starts from rest. */
function withFlyingLap(given: readonly InputRow[]): { rows: InputRow[]; loopIndex: number } | undefined {
  if (given.some(({ timeMs, speed }, index) => index > 0 && (timeMs ?? speed) !== undefined))
    return undefined;
  const first = startOfOnlyLap(given.map(({ position }) => position));
  if (first === undefined) return undefined;
  const start = itemAt(given, first);
  const lap = given.slice(first, distance(lastOf(given).position, start.position) < 1 ? -1 : undefined);
  return { rows: [...given.slice(0, first), ...lap, ...lap, start], loopIndex: first + lap.length };
}

function pathThrough(file: string, given: readonly InputRow[], loopIndex: number | undefined): Path {
  const durations = durationsOf(given);
  const plain = given.map((node, index): PathPoint => {
    const { position, roomRight = DEFAULT_CLEARANCE, roomLeft = DEFAULT_CLEARANCE, wheels = 4 } = node;
    if (index === 0) return startPoint({ position, rotation: NO_ROTATION });
    if (![0, 1, 2, 4].includes(wheels))
      node.fail(`A car cannot have ${wheels} wheels on the ground.`, 'Use 0, 1, 2 or 4.');
    const duration = itemAt(durations, index);
    return { position, rotation: NO_ROTATION, duration, right: roomRight, left: roomLeft, wheels };
  });
  const points = faceAlong(plain, undefined, loopIndex).map((point, index) => {
    const { rotation } = itemAt(given, index);
    return rotation?.some(Boolean) ? { ...point, rotation } : point;
  });
  const loop = { ...itemAt(points, 0), index: 0, time: 0 };
  const path = { points, loop: { ...loop, index: loopIndex ?? guessLoop({ points, loop }) } };
  if (loopSpan(path)) return path;
  const message = `The loop node is ${path.loop.index - 1}, and must be one that the car reaches before the last.`;
  refusePath(message, 'Choose the node a lap before the last.', file);
}

/** The path is not quantized yet, and only the index of its loop is valid. */
export interface ImportedPath {
  readonly path: Path;
  readonly notes: readonly Problem[];
}

export function pathFromRows(
  file: string,
  given: readonly InputRow[],
  loopIndex: number | undefined,
): ImportedPath {
  if (given.length < 3) refusePath('A path needs a start and at least two nodes.', 'Add more rows.', file);
  const doubled = loopIndex === undefined ? withFlyingLap(given) : undefined;
  if (!doubled) return { path: pathThrough(file, given, loopIndex), notes: [] };
  const message =
    'The rows make one lap. It is driven once from a standing start, and once more as the lap that repeats.';
  const notes = [note({ code: 'lap-repeated', file, message, remedy: '' })];
  return { path: pathThrough(file, doubled.rows, doubled.loopIndex), notes };
}
