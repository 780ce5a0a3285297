// A path from the rows of a table. Only their places are needed, and what they lack is worked out.
import { approaches, arcsAlong, pointAlong } from '../../../geometry/polyline';
import { distance, dot, subtract, normalize, type Vector } from '../../../geometry/vector';
import { itemAt, lastOf, minBy } from '../../../lists';
import { note, type Problem, refuse } from '../../../problem';
import { drivingTimes } from './drive';
import { facingAlong } from './move-points';
import { loopSpan, type Path, type PathPoint, startingAt, DEFAULT_ROOM } from './path';
import { likelyLoop } from './quantize';
import { NO_ROTATION, type Rotation } from './rotation';

/** A row or an item as it was given. */
export interface Given {
  readonly position: Vector;
  readonly timeMs?: number;
  readonly speed?: number;
  readonly rotation?: Rotation;
  readonly roomRight?: number;
  readonly roomLeft?: number;
  readonly wheels?: number;
  fail(message: string, remedy: string): never;
}

/** A last row this near to an earlier part of the line, and going its way, has come round to it. */
const COME_ROUND = 20;
const SAME_WAY_COSINE = 0.8;
/** A loop that begins within this share of the line would repeat the standing start in every lap. */
const LEAD_IN = 0.15;

/** A row with neither a time nor a speed goes at a driven car's pace, or fits in before the next time that is given. */
function durationsOf(given: readonly Given[]): number[] {
  const durations = drivingTimes(given.map(({ position }) => position));
  let [reached, untimed] = [0, new Array<number>()];
  for (const [index, node] of given.entries()) {
    const { timeMs, speed, position } = node;
    if (index === 0) continue;
    if (timeMs !== undefined) {
      if (timeMs < reached)
        node.fail(
          `The time ${timeMs} is before that of the node before.`,
          'Times count from the start, in ms.',
        );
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

/** Where the lap begins, if the rows go round only once. None if they already end with a lap that can repeat. */
function startOfOnlyLap(places: readonly Vector[]): number | undefined {
  const [arcs, end] = [arcsAlong(places), lastOf(places)];
  const arrivalAt = (index: number): Vector =>
    normalize(subtract(itemAt(places, index), itemAt(places, index - 1)));
  const returns = approaches(places, end).filter(
    (pass) =>
      itemAt(arcs, pass.index) <= 0.8 * lastOf(arcs) &&
      distance(pointAlong(places, pass), end) < COME_ROUND &&
      dot(arrivalAt(pass.index), arrivalAt(places.length - 1)) > SAME_WAY_COSINE,
  );
  const arcOf = ({ index, share }: { index: number; share: number }): number =>
    itemAt(arcs, share < 0.5 ? index - 1 : index);
  if (returns.some((pass) => arcOf(pass) > LEAD_IN * lastOf(arcs))) return undefined;
  const nearest = minBy(returns, (pass) => pass.distance);
  return nearest && nearest.share > 0 ? nearest.index : 0;
}

/** One lap of bare places is driven twice, since the game repeats the last lap and the first starts from rest. */
function withFlyingLap(given: readonly Given[]): { rows: Given[]; loopIndex: number } | undefined {
  if (given.some(({ timeMs, speed }, index) => index > 0 && (timeMs ?? speed) !== undefined))
    return undefined;
  const first = startOfOnlyLap(given.map(({ position }) => position));
  if (first === undefined) return undefined;
  const start = itemAt(given, first);
  const lap = given.slice(first, distance(lastOf(given).position, start.position) < 1 ? -1 : undefined);
  return { rows: [...given.slice(0, first), ...lap, ...lap, start], loopIndex: first + lap.length };
}

function pathThrough(file: string, given: readonly Given[], loopIndex: number | undefined): Path {
  const durations = durationsOf(given);
  const plain = given.map((node, index): PathPoint => {
    const { position, roomRight = DEFAULT_ROOM, roomLeft = DEFAULT_ROOM, wheels = 4 } = node;
    if (index === 0) return startingAt({ position, rotation: NO_ROTATION });
    if (![0, 1, 2, 4].includes(wheels))
      node.fail(`A car cannot have ${wheels} wheels on the ground.`, 'Use 0, 1, 2 or 4.');
    const duration = itemAt(durations, index);
    return { position, rotation: NO_ROTATION, duration, right: roomRight, left: roomLeft, wheels };
  });
  const points = facingAlong(plain, undefined, loopIndex).map((point, index) => {
    const { rotation } = itemAt(given, index);
    return rotation?.some(Boolean) ? { ...point, rotation } : point;
  });
  const loop = { ...itemAt(points, 0), index: 0, time: 0 };
  const path = { points, loop: { ...loop, index: loopIndex ?? likelyLoop({ points, loop }) } };
  if (loopSpan(path)) return path;
  refuse({
    code: 'bad-path',
    file,
    message: `The loop node is ${path.loop.index - 1}, and must be one that the car reaches before the last.`,
    remedy: 'Choose the node a lap before the last.',
  });
}

/** It is not settled yet. Its loop has only the right index. */
export interface Imported {
  readonly path: Path;
  readonly notes: readonly Problem[];
}

export function pathFromRows(file: string, given: readonly Given[], loopIndex: number | undefined): Imported {
  if (given.length < 3)
    refuse({
      code: 'bad-path',
      file,
      message: 'A path needs a start and at least two nodes.',
      remedy: 'Add some.',
    });
  const doubled = loopIndex === undefined ? withFlyingLap(given) : undefined;
  if (!doubled) return { path: pathThrough(file, given, loopIndex), notes: [] };
  const message =
    'The rows make one lap. It is driven once from a standing start, and once more as the lap that repeats.';
  return {
    path: pathThrough(file, doubled.rows, doubled.loopIndex),
    notes: [note({ code: 'lap-repeated', file, message, remedy: '' })],
  };
}
