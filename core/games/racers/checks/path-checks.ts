// Finds path data that would hang or crash the game, or look wrong. See sections 2 and 6 of docs/formats/racers-paths.md.
import { distance, dot, toDegrees } from '../../../geometry/vector';
import { itemAt, lastOf } from '../../../lists';
import { memoize } from '../../../memoize';
import type { Severity } from '../../../problem';
import { formatSeconds } from '../../../units';
import { faceAlong } from '../paths/move-points';
import {
  arcsOf,
  loopSpan,
  type Path,
  positionAt,
  positionsOf,
  speedAt,
  stepDirection,
  TICK_MS,
  timesOf,
} from '../paths/path';
import { withChange, quantize, type Waypoint, waypointsOf } from '../paths/quantize';
import { forwardOf } from '../paths/rotation';
import { rowsOf } from '../paths/rrb';
import { setSpeed } from '../paths/speed';
import type { Route } from '../track/track';
import type { TrackProblem } from '../track/track-problem';
import { checkRuns, problemAt, updatePoints } from './path-problems';

/** In units, or units a second. A car with turbo reaches 176. */
const TOLERANCE = { loopPosition: 0.05, gap: 1, speed: 220, degrees: 70 };
const REPAIRED_SPEED = 120;

function fatalLoopError(path: Path): { code: string; message: string } | undefined {
  const [node, count] = [path.loop.index - 1, path.points.length - 1];
  if (node < 0 || node >= count) {
    const message = `The loop node is ${node}, and the nodes are 0 to ${count - 1}. The game stops with "Invalid value".`;
    return { code: 'loop-node-outside', message };
  }
  if (node === count - 1) {
    const message = `The loop node is the last one, ${node}, so the game reads past the nodes when they run out.`;
    return { code: 'loop-node-last', message };
  }
  const message = `The nodes after the loop node, ${node}, take no time, so the game hangs when they run out.`;
  return loopSpan(path) ? undefined : { code: 'loop-hangs', message };
}

function* checkLoop(route: Route): Generator<TrackProblem> {
  const { path } = route.value;
  const { points, loop } = path;
  const fatal = fatalLoopError(path);
  if (fatal) {
    const atLeastOneTick = (each: Waypoint, index: number): Waypoint =>
      index > 0 && each.point.duration === 0 ? withChange(each, { duration: TICK_MS }) : each;
    const apply = () => quantize(waypointsOf(path).map(atLeastOneTick)).path;
    const details = { ...fatal, remedy: 'Choose a loop node a lap before the last.' };
    yield problemAt(route, [], {
      severity: 'error',
      ...details,
      fix: { label: 'Choose a loop node', apply },
    });
    return;
  }

  const fix = { label: 'Close the loop', apply: () => quantize(waypointsOf(path)).path };
  const report = (code: string, index: number, message: string, severity: Severity = 'warning') =>
    problemAt(route, [index], { severity, code, message, remedy: 'Close the loop.', fix });
  if (!loop.rotation.some(Boolean)) {
    const message = 'The loop rotation is all zeros, which the game divides by.';
    yield report('zero-rotation', loop.index, message, 'error');
  }
  const offset = distance(loop.position, positionAt(path, loop.index));
  if (offset > TOLERANCE.loopPosition) {
    const message = `The loop position is ${offset.toFixed(2)} units off the loop node, so each later lap is shifted by that much.`;
    yield report('loop-position', loop.index, message);
  }
  const [time, total] = [itemAt(timesOf(path), loop.index), lastOf(timesOf(path))];
  if (loop.time !== time) {
    const effect = loop.time > total ? ' It is past the end, so the car skips ahead at each wrap.' : '';
    const message = `The loop time is ${formatSeconds(loop.time)}, and the loop node is reached at ${formatSeconds(time)}.${effect}`;
    yield report('loop-time', loop.index, message);
  }
  const gap = distance(lastOf(points).position, positionAt(path, loop.index));
  if (gap > TOLERANCE.gap) {
    const message = `The last node is ${gap.toFixed(1)} units from the loop node, so the car jumps at each wrap.`;
    yield report('loop-gap', points.length - 1, message);
  }
}

function* checkNodes(route: Route): Generator<TrackProblem> {
  const { path } = route.value;
  const { points } = path;
  const [rows, arcs] = [rowsOf(path), arcsOf(path)];
  function faceForwards(run: number[]): Path {
    const facing = faceAlong(points, undefined, path.loop.index);
    return updatePoints(path, run, (index) => ({ rotation: itemAt(facing, index).rotation }));
  }
  const hasZeroRotation = (index: number): boolean => !itemAt(points, index).rotation.some(Boolean);
  yield* checkRuns(route, hasZeroRotation, (where, run) => ({
    severity: 'error',
    code: 'zero-rotation',
    message: `The rotation of ${where} is all zeros, which the game divides by.`,
    remedy: 'Give it a rotation.',
    fix: { label: 'Face the direction of travel', apply: () => faceForwards(run) },
  }));

  const takesNoTime = (index: number): boolean => index > 0 && itemAt(points, index).duration === 0;
  const addTime = (index: number) => ({
    duration: Math.max(TICK_MS, (1000 * (itemAt(arcs, index) - itemAt(arcs, index - 1))) / REPAIRED_SPEED),
  });
  yield* checkRuns(route, takesNoTime, (where, run) => ({
    code: 'no-time',
    message: `The car gets to ${where} in no time, so it jumps.`,
    remedy: 'Give it at least one tick.',
    fix: { label: 'Give it time', apply: () => updatePoints(path, run, addTime) },
  }));

  const isTooFast = (index: number): boolean => speedAt(path, index) > TOLERANCE.speed;
  const weightsFor = (run: number[]): number[] => points.map((_, index) => Number(run.includes(index)));
  yield* checkRuns(route, isTooFast, (where, run) => ({
    code: 'too-fast',
    message: `The car does ${speedAt(path, itemAt(run, 0)).toFixed(0)} units a second at ${where}, far above the 176 of a turbo.`,
    remedy: 'Slow it down.',
    fix: { label: 'Slow down', apply: () => setSpeed(path, REPAIRED_SPEED, weightsFor(run), []).path },
  }));

  function isSideways(index: number): boolean {
    if (speedAt(path, index) <= 20 || hasZeroRotation(index)) return false;
    const forward = forwardOf(itemAt(points, index).rotation);
    const isAcross = (step: number): boolean =>
      toDegrees(Math.acos(dot(forward, stepDirection(positionsOf(path), step)))) > TOLERANCE.degrees;
    return isAcross(index) && (index === points.length - 1 || isAcross(index + 1));
  }
  yield* checkRuns(route, isSideways, (where, run) => ({
    code: 'sideways',
    message: `At ${where} the car faces well away from its direction of travel.`,
    remedy: 'Turn it, unless it is meant to spin.',
    fix: { label: 'Face the direction of travel', apply: () => faceForwards(run) },
  }));

  const isUnmirrorable = (index: number): boolean =>
    [1, 4, 6].some((field) => rows[index - 1]?.[field] === (field === 1 ? -32_768 : -128));
  yield* checkRuns(route, isUnmirrorable, (where, run) => ({
    code: 'unmirrorable',
    message: `A value of ${where} is the lowest that its field holds, and overflows in a mirrored race.`,
    remedy: 'Repair it, which stores it again within range.',
    fix: { label: 'Repair the node', apply: () => updatePoints(path, run, () => ({})) },
  }));
}

/** The checks that need only the path's own file. */
export const checkPath = memoize((route: Route) => [...checkLoop(route), ...checkNodes(route)]);
