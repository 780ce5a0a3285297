// Laps are counted by the track, not by the file: a path only has a loop.
import { type Along, directionOnRing, pointAlong } from '../../../geometry/polyline';
import type { Surface, Triangle } from '../../../geometry/surface';
import {
  distance,
  dot,
  entryIntoSphere,
  flatDistance,
  lengthOf,
  lerp,
  scaleAndAdd,
  subtract,
  UP,
  type Vector,
} from '../../../geometry/vector';
import { firstAfter, itemAtWrapped, itemAt, lastOf, minBy, range } from '../../../lists';
import { memoize } from '../../../memoize';
import { loopSpan, type Path, positionsOf, RIDE_HEIGHT, timesOf, valueAlong } from './path';
import { repeatOf } from './playback';
import { forwardOf } from './rotation';

export const LAPS = 3;

export interface Sphere {
  readonly position: Vector;
  readonly radius: number;
}

/** Where a car fires one of the events that count laps. */
export interface Zone {
  readonly sheets: Surface;
  readonly spheres: readonly Sphere[];
  /** For each sheet that triggers make live, those triggers. */
  readonly liveIn?: ReadonlyMap<Triangle, readonly Sphere[]>;
}

/** The finish line, then the two zones that a car must pass in order before the line counts again. */
export type LapZones = readonly [line: Zone, after: Zone, rest: Zone];

export interface FinishLine {
  readonly position: Vector;
  /** The direction of the race through the line. */
  readonly forward: Vector;
  /** Without zones, any return through the line from the far side of the track ends a lap. */
  readonly zones?: LapZones;
}

/** Beyond `across` from the line's middle is another part of the track, and beyond `height` is another deck. */
export const LINE_REACH = { across: 120, height: 15 };

/** The steepest sideways slope of a road. */
const BANKING = 0.3;

/** A line with the time at which each of its points is reached. */
export interface Run {
  readonly positions: readonly Vector[];
  readonly times: readonly number[];
}

/** The path followed by enough repeats of its loop to finish a whole race, even if its first lap is not counted. */
export const runOf = memoize((path: Path): Run => {
  const [positions, times, span] = [positionsOf(path), timesOf(path), loopSpan(path)];
  if (!span) return { positions, times };
  const [repeat, total] = [repeatOf(path), lastOf(times)];
  const rounds = range(1, Math.max(1, Math.min(LAPS + 1, Math.ceil(LAPS + 1.3 - total / span.ms))));
  return {
    positions: positions.concat(...rounds.map(() => positionsOf(repeat))),
    times: times.concat(
      ...rounds.map((round) => timesOf(repeat).map((time) => total + (round - 1) * span.ms + time)),
    ),
  };
});

/** Only the corners of a car's hull meet gates and lap sheets, and they are this far above the floor. */
export const CORNER_HEIGHT = 3.5;

/** Raises a car's origin to the height of its corners. */
export const atBodyHeight = (position: Vector): Vector =>
  scaleAndAdd(position, UP, CORNER_HEIGHT - RIDE_HEIGHT);

/** A corner meets a sheet while the car's middle is up to this far before or after it. */
const HALF_LENGTH = 4.5;

const isInAny = (spheres: readonly Sphere[], place: Vector, margin = 0): boolean =>
  spheres.some(({ position, radius }) => distance(position, place) <= radius + margin);

/** The fraction of a step at which a car enters a zone, if it does. */
function entryInto({ sheets, spheres, liveIn }: Zone, from: Vector, to: Vector): number | undefined {
  const onSheets = sheets.crossed(atBodyHeight(from), atBodyHeight(to)).flatMap(({ triangle, t }) => {
    const triggers = liveIn?.get(triangle);
    return !triggers || isInAny(triggers, lerp(from, to, t), HALF_LENGTH) ? t : [];
  });
  const entries = [
    ...onSheets,
    ...spheres.flatMap(({ position, radius }) => entryIntoSphere(from, to, position, radius) ?? []),
  ];
  return entries.length > 0 ? Math.min(...entries) : undefined;
}

/**
 * Counts laps as the game does. The first crossing of the line starts lap 1, and a lap ends at the line once the
 * other two zones have been passed in order.
 */
function returnsByEvents(positions: readonly Vector[], zones: LapZones): Along[] {
  const [[line], returns] = [zones, new Array<Along>()];
  let passed = Number(isInAny(line.spheres, itemAt(positions, 0)));
  for (let index = 1; index < positions.length && returns.length < LAPS; index++) {
    const zone = itemAtWrapped(zones, passed);
    const t = entryInto(zone, itemAt(positions, index - 1), itemAt(positions, index));
    if (t === undefined) continue;
    if (zone === line && passed > 0) returns.push({ index, t });
    passed++;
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
      const t = before / (before - after);
      const crossing = pointAlong(positions, { index, t });
      const across = flatDistance(crossing, position);
      const isThrough =
        across < Math.min(LINE_REACH.across, farthest / 2) &&
        Math.abs(crossing[2] - position[2]) < LINE_REACH.height + BANKING * across;
      if (isThrough) returns.push({ index, t });
      hasBeenAway = !isThrough;
    }
    hasBeenAway ||= distance(here, position) > 0.6 * farthest;
    before = after;
  }
  return returns;
}

/** The index at which a ring goes through the finish line. At a crossing, it is on the line's own deck and road. */
export function indexAtLine(ring: readonly Vector[], { position, forward }: FinishLine): number {
  const costOf = (index: number): number => {
    const offset = subtract(itemAt(ring, index), position);
    const sideways = 1 - Math.abs(dot(directionOnRing(ring, index), forward));
    return lengthOf(offset) + LINE_REACH.across * sideways + 2 * Math.abs(dot(offset, forward));
  };
  return minBy(ring.keys(), costOf) ?? 0;
}

export interface Laps {
  /** When each lap ends, in ms from the start. There are three, unless the path does not go round. */
  readonly ends: readonly number[];
  readonly times: readonly number[];
}

export const lapsEnding = (ends: readonly number[]): Laps => ({
  ends,
  times: ends.map((end, lap) => end - (ends[lap - 1] ?? 0)),
});

/** Without a finish line, laps are timed at the loop point, which the game expects to be at the line. */
export const lapsOf = memoize((path: Path, finishLine: FinishLine | undefined): Laps => {
  const { position, rotation } = path.points[path.loop.index] ?? path.loop;
  const line = finishLine ?? { position, forward: forwardOf(rotation) };
  const { positions, times } = runOf(path);
  // The crossing just after the start is not among these, since it ends no lap. Lap 1 is timed from the start.
  const returns = line.zones ? returnsByEvents(positions, line.zones) : returnsThrough(positions, line);
  return lapsEnding(returns.map((crossing) => Math.round(valueAlong(times, crossing))));
});

/** The lap that each point is in, from 0. */
export const lapOfEach = memoize((path: Path, line: FinishLine | undefined): number[] => {
  const earlierEnds = lapsOf(path, line).ends.slice(0, LAPS - 1);
  return timesOf(path).map((time) => firstAfter(earlierEnds, (end) => end >= time));
});
