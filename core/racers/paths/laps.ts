// Laps are counted by the track, not by the file: a path only has a loop.
import { between, distance, dot, minus, type Vector } from '../../geometry/vector';
import { firstAfter, itemAt, lastOf, range } from '../../lists';
import { remembered } from '../../remembered';
import { loopSpan, type Path, positionsOf, timesOf } from './path';
import { repeatOf } from './playback';
import { forwardOf } from './rotation';

export const LAPS = 3;

export interface FinishLine {
  readonly position: Vector;
  /** The way that the race goes through it. */
  readonly forward: Vector;
}

/** Further from its middle than this is another part of the track. */
const LINE_REACH = 120;

/** A line with the time at which each of its points is reached. */
export interface Run {
  readonly positions: readonly Vector[];
  readonly times: readonly number[];
}

/** The path and then its loop, often enough to pass the finish of a whole race. */
export const runOf = remembered((path: Path): Run => {
  const [positions, times, span] = [positionsOf(path), timesOf(path), loopSpan(path)];
  if (!span) return { positions, times };
  const [repeat, total] = [repeatOf(path), lastOf(times)];
  const rounds = range(1, Math.max(1, Math.min(LAPS, Math.ceil(LAPS + 0.3 - total / span.ms))));
  return {
    positions: positions.concat(...rounds.map(() => positionsOf(repeat))),
    times: times.concat(
      ...rounds.map((round) => timesOf(repeat).map((time) => total + (round - 1) * span.ms + time)),
    ),
  };
});

/** When each lap ends. The crossing just after the start ends none. */
export function lapEndsOf({ positions, times }: Run, { position, forward }: FinishLine): number[] {
  const ends: number[] = [];
  const farthest = positions.reduce((most, each) => Math.max(most, distance(each, position)), 0);
  let [hasBeenAway, before] = [false, 0];
  for (const [index, here] of positions.entries()) {
    const after = dot(minus(here, position), forward);
    if (hasBeenAway && before < 0 && after >= 0 && ends.length < LAPS) {
      const share = before / (before - after);
      const isThrough =
        distance(between(itemAt(positions, index - 1), here, share), position) <
        Math.min(LINE_REACH, farthest / 2);
      if (isThrough)
        ends.push(Math.round(itemAt(times, index - 1) * (1 - share) + itemAt(times, index) * share));
      hasBeenAway = !isThrough;
    }
    hasBeenAway ||= distance(here, position) > 0.6 * farthest;
    before = after;
  }
  return ends;
}

export interface Laps {
  /** In ms from the start: three, unless the path does not come round. */
  readonly ends: readonly number[];
  readonly times: readonly number[];
}

export const lapsEnding = (ends: readonly number[]): Laps => ({
  ends,
  times: ends.map((end, lap) => end - (ends[lap - 1] ?? 0)),
});

/** Without a track, the loop point stands for the line, which is where the game wants it. */
export const lapsOf = remembered((path: Path, line: FinishLine | undefined): Laps => {
  const { position, rotation } = path.points[path.loop.index] ?? path.loop;
  return lapsEnding(lapEndsOf(runOf(path), line ?? { position, forward: forwardOf(rotation) }));
});

/** From 0, for each point. */
export const lapOfEach = remembered((path: Path, line: FinishLine | undefined): number[] => {
  const { ends } = lapsOf(path, line);
  return timesOf(path).map((time) =>
    Math.min(
      LAPS - 1,
      firstAfter(ends, (end) => end >= time),
    ),
  );
});
