// Making a path, or a part of it, faster or slower. The line stays where it is.
import { clamp, distance } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { type FinishLine, lapOfEach, lapsOf } from './laps';
import { loopSpan, type Path, positionAt, speedAt } from './path';
import { withChange, quantize, type PathEdit, waypointsOf } from './quantize';

const SPEED_FACTORS = { min: 0.1, max: 10 };

/** Multiplies the speed by `factor`. Without weights, the whole path changes. */
export function retime(
  path: Path,
  factor: number,
  weights?: readonly number[],
  selection: readonly number[] = [],
): PathEdit {
  const draft = waypointsOf(path, selection).map((waypoint, index) => {
    const gain = factor ** (weights?.[index] ?? 1);
    // The last point of a stretch does not slide, so that the points after it stay in place.
    const mayShift = (weights?.[index + 1] ?? 1) > 0 && waypoint.point.duration > 0;
    return gain === 1 || index === 0
      ? waypoint
      : withChange(waypoint, { duration: waypoint.point.duration / gain }, mayShift);
  });
  return quantize(draft, path);
}

/** Blends each point's speed towards `speed`, in units a second, by its weight. */
export function setSpeed(
  path: Path,
  speed: number,
  weights: readonly number[],
  selection: readonly number[],
): PathEdit {
  const draft = waypointsOf(path, selection).map((waypoint, index) => {
    const weight = itemAt(weights, index);
    if (weight === 0 || index === 0) return waypoint;
    const length = distance(positionAt(path, index - 1), waypoint.point.position);
    const wanted = speed * weight + speedAt(path, index) * (1 - weight);
    const mayShift = (weights[index + 1] ?? 0) > 0;
    return withChange(waypoint, { duration: Math.max(1, (1000 * length) / wanted) }, mayShift);
  });
  return quantize(draft, path);
}

/** The time of a lap at racing speed: the last, which does not begin with a standing start. */
export const flyingLap = (path: Path, line: FinishLine | undefined): number | undefined =>
  lapsOf(path, line).times.at(-1) ?? loopSpan(path)?.ms;

/** The speed factor that brings the most heavily weighted lap as near as possible to `ms`. */
export function factorForLap(
  path: Path,
  line: FinishLine | undefined,
  ms: number,
  weights?: readonly number[],
): number {
  if (!weights) return clamp((flyingLap(path, line) ?? ms) / ms, SPEED_FACTORS.min, SPEED_FACTORS.max);
  const laps = lapOfEach(path, line);
  const lap = itemAt(laps, weights.lastIndexOf(weights.reduce((max, weight) => Math.max(max, weight))));
  const now = lapsOf(path, line).times[lap] ?? ms;
  const timeWith = (factor: number): number =>
    path.points.reduce(
      (time, { duration }, index) =>
        laps[index] === lap ? time + duration / factor ** itemAt(weights, index) - duration : time,
      now,
    );
  let { min, max } = SPEED_FACTORS;
  for (let round = 0; round < 24; round++) {
    const middle = Math.sqrt(min * max);
    if (timeWith(middle) > ms) min = middle;
    else max = middle;
  }
  return max;
}
