// Where the game puts an opponent at each moment. It is posed on the line, and never steered.
import { locate } from '../../../geometry/polyline';
import { subtract, add } from '../../../geometry/vector';
import { itemAt, lastOf } from '../../../lists';
import { memoize } from '../../../memoize';
import { loopSpan, type Path, type PathPoint, pointBetween, timesOf } from './path';

export interface TimedPose extends PathPoint {
  /** The index of the point that the car is heading for. */
  readonly toward: number;
}

/** The part that repeats, as it is played: its steps add up from the loop position, wherever that is. */
export const repeatOf = memoize(({ points, loop }: Path): Path => {
  const first = itemAt(points, loop.index);
  const offset = subtract(loop.position, first.position);
  const start = { ...first, position: loop.position, rotation: loop.rotation, duration: 0 };
  const shift = (point: PathPoint): PathPoint => ({ ...point, position: add(point.position, offset) });
  return { points: [start, ...points.slice(loop.index + 1).map(shift)], loop };
});

function poseWithin(path: Path, ms: number, firstIndex: number): TimedPose {
  const { index, t } = locate(timesOf(path), ms);
  const point = pointBetween(itemAt(path.points, index - 1), itemAt(path.points, index), t);
  const toward = firstIndex + index;
  return { ...point, toward, wheels: toward === 1 ? 4 : point.wheels };
}

/** A path whose loop the game cannot play stops at its end. */
export function poseAt(path: Path, time: number): TimedPose {
  const [ms, total, span] = [Math.max(0, Math.floor(time)), lastOf(timesOf(path)), loopSpan(path)];
  if (ms < total || !span) return poseWithin(path, ms, 0);
  // A loop time past the end makes the car skip ahead by the excess at each wrap.
  const skipped = Math.min(Math.max(0, path.loop.time - total), span.ms - 1);
  return poseWithin(repeatOf(path), skipped + ((ms - total) % (span.ms - skipped)), path.loop.index);
}
