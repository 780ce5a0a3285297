// Laps are counted by the track, not by the file: a path only has a loop.
import { type Along, directionOnRing, pointAlong } from '../../../geometry/polyline';
import type { Surface } from '../../../geometry/surface';
import {
  distance,
  dot,
  entryIntoSphere,
  flatDistance,
  lengthOf,
  subtract,
  mix,
  scaleAndAdd,
  UP,
  type Vector,
} from '../../../geometry/vector';
import { firstAfter, itemAround, itemAt, lastOf, minBy, range } from '../../../lists';
import { memoize } from '../../../memoize';
import { loopSpan, type Path, positionsOf, timesOf } from './path';
import { repeatOf } from './playback';
import { forwardOf } from './rotation';

export const LAPS = 3;

/** Where a car fires one of the events that count laps. */
export interface Zone {
  readonly sheets: Surface;
  readonly spheres: readonly { readonly position: Vector; readonly radius: number }[];
}

/** The line itself, then the two that must be passed in this order before it counts again. */
export type LapZones = readonly [line: Zone, after: Zone, rest: Zone];

export interface FinishLine {
  readonly position: Vector;
  /** The way that the race goes through it. */
  readonly forward: Vector;
  /** Without them, a lap is any return through the line from the far side of the track. */
  readonly zones?: LapZones;
}

/** Further from its middle than this is another part of the track, and further above or below it another deck. */
export const LINE_REACH = { across: 120, height: 15 };

/** A road rises this steeply to one side at the most. */
const BANKING = 0.3;

/** A line with the time at which each of its points is reached. */
export interface Run {
  readonly positions: readonly Vector[];
  readonly times: readonly number[];
}

/** The path and then its loop, often enough to pass the finish of a whole race. */
export const runOf = memoize((path: Path): Run => {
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

/** A car's origin is only just over the floor, on which a sheet may stand. */
export const atBodyHeight = (position: Vector): Vector => scaleAndAdd(position, UP, 1);

/** How far along a step a car enters a zone. */
function entryInto({ sheets, spheres }: Zone, from: Vector, to: Vector): number | undefined {
  const shares = [
    ...sheets.crossed(atBodyHeight(from), atBodyHeight(to)).map(({ share }) => share),
    ...spheres.flatMap(({ position, radius }) => entryIntoSphere(from, to, position, radius) ?? []),
  ];
  return shares.length > 0 ? Math.min(...shares) : undefined;
}

/** As the game counts: at the line, once the other two zones have been passed in order. */
function returnsByEvents(positions: readonly Vector[], [line, after, rest]: LapZones): Along[] {
  const [order, returns] = [[after, rest, line], new Array<Along>()];
  for (let [index, passed] = [1, 0]; index < positions.length && returns.length < LAPS; index++) {
    const zone = itemAround(order, passed);
    const share = entryInto(zone, itemAt(positions, index - 1), itemAt(positions, index));
    if (share !== undefined) passed++;
    if (share !== undefined && zone === line) returns.push({ index, share });
  }
  return returns;
}

function returnsThrough(positions: readonly Vector[], { position, forward }: FinishLine): Along[] {
  const returns: Along[] = [];
  const farthest = positions.reduce((max, each) => Math.max(max, distance(each, position)), 0);
  let [hasBeenAway, before] = [false, 0];
  for (const [index, here] of positions.entries()) {
    const after = dot(subtract(here, position), forward);
    if (hasBeenAway && before < 0 && after >= 0 && returns.length < LAPS) {
      const share = before / (before - after);
      const crossing = pointAlong(positions, { index, share });
      const across = flatDistance(crossing, position);
      const isThrough =
        across < Math.min(LINE_REACH.across, farthest / 2) &&
        Math.abs(crossing[2] - position[2]) < LINE_REACH.height + BANKING * across;
      if (isThrough) returns.push({ index, share });
      hasBeenAway = !isThrough;
    }
    hasBeenAway ||= distance(here, position) > 0.6 * farthest;
    before = after;
  }
  return returns;
}

/** The point of a ring at which it goes through the line. At a crossing, that is on the line's own deck and road. */
export function indexAtLine(ring: readonly Vector[], { position, forward }: FinishLine): number {
  const costOf = (index: number): number => {
    const offset = subtract(itemAt(ring, index), position);
    const sideways = 1 - Math.abs(dot(directionOnRing(ring, index), forward));
    return lengthOf(offset) + LINE_REACH.across * sideways + 2 * Math.abs(dot(offset, forward));
  };
  return minBy(ring.keys(), costOf) ?? 0;
}

/** When each lap ends. The crossing just after the start ends none. */
export function lapEndsOf({ positions, times }: Run, line: FinishLine): number[] {
  const returns = line.zones ? returnsByEvents(positions, line.zones) : returnsThrough(positions, line);
  return returns.map(({ index, share }) =>
    Math.round(mix(itemAt(times, index - 1), itemAt(times, index), share)),
  );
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

/** Without a finish line, the loop point stands for the line, which is where the game wants it. */
export const lapsOf = memoize((path: Path, line: FinishLine | undefined): Laps => {
  const { position, rotation } = path.points[path.loop.index] ?? path.loop;
  return lapsEnding(lapEndsOf(runOf(path), line ?? { position, forward: forwardOf(rotation) }));
});

/** From 0, for each point. */
export const lapOfEach = memoize((path: Path, line: FinishLine | undefined): number[] => {
  const { ends } = lapsOf(path, line);
  return timesOf(path).map((time) =>
    Math.min(
      LAPS - 1,
      firstAfter(ends, (end) => end >= time),
    ),
  );
});
