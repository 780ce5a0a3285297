// A player's inputs as counts, and the moments behind each count. Both come from one walk, so they always agree.
import { itemAt } from '../../../lists';
import { BUTTONS } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import { endOf, playedSpan, type Player, type Replay } from '../replay/replay';
import { framesIn, type Span } from '../replay/time';
import { findAttempts, type Thresholds, thresholdsOf } from './attempts';
import {
  attemptCounter,
  type Counter,
  COUNTERS,
  HOP_HOLDS,
  moveCounter,
  PRESSES,
  WAVEDASH_ANGLES,
  WAVEDASH_GAPS,
} from './counters';
import { hasPresses } from './holds';
import { movesIn } from './moves';
import { actionsIn } from './statistics';
import { InputTrack } from './track';

/** Tallies add up, field by field. */
export interface Tally {
  /** The match's length, or as much of it as the inputs cover. A player with no inputs has none. */
  readonly frames: number;
  readonly actions: number;
  /** The sum of the wavedashes' angles, and of their squares. The histogram is too coarse to give these. */
  readonly angleSum: number;
  readonly angleSquares: number;
  /** One for each of `COUNTERS`. */
  readonly counts: readonly number[];
}

export interface Moment extends Span {
  readonly detail?: string;
  readonly angle?: number;
}

function forEachMoment(
  inputs: Inputs,
  thresholds: Thresholds,
  visit: (counter: Counter, moment: Moment) => void,
): void {
  const track = new InputTrack(inputs);
  for (const [index, { name }] of BUTTONS.entries())
    for (const hold of track.holdsOf(name)) visit(itemAt(PRESSES, index), hold);
  const attempts = findAttempts(track, thresholds);
  for (const attempt of attempts) {
    visit(attemptCounter(attempt.technique), attempt);
    if (attempt.held !== undefined) visit(HOP_HOLDS.binOf(attempt.held), attempt);
    if (attempt.angle === undefined) continue;
    visit(WAVEDASH_GAPS.binOf(attempt.to - attempt.from), attempt);
    visit(WAVEDASH_ANGLES.binOf(attempt.angle), attempt);
  }
  for (const { kind, direction, frame } of movesIn(track, attempts, thresholds))
    visit(moveCounter(kind, direction), { from: frame, to: frame });
}

export function tallyOf(replay: Replay, player: Player, overrides?: Partial<Thresholds>): Tally {
  const { inputs } = player;
  const counts = COUNTERS.map(() => 0);
  const wavedash = attemptCounter('Wavedash');
  let [angleSum, angleSquares] = [0, 0];
  forEachMoment(inputs, thresholdsOf(replay, player, overrides), (counter, moment) => {
    counts[counter.index] = (counts[counter.index] ?? 0) + 1;
    if (counter !== wavedash) return;
    angleSum += moment.angle ?? 0;
    angleSquares += (moment.angle ?? 0) ** 2;
  });
  const played = playedSpan(replay, player);
  const frames = hasPresses(inputs) ? Math.max(0, framesIn(played)) : 0;
  return { frames, actions: actionsIn(inputs, played), angleSum, angleSquares, counts };
}

/** The moments are sorted by first frame. */
export function momentsOf(
  replay: Replay,
  player: Player,
  wanted: Counter,
  overrides?: Partial<Thresholds>,
): Moment[] {
  const moments: Moment[] = [];
  forEachMoment(player.inputs, thresholdsOf(replay, player, overrides), (counter, moment) => {
    if (counter !== wanted) return;
    const { from, to, detail } = moment;
    moments.push({ from, to: Math.min(to, endOf(replay)), detail });
  });
  return moments.sort((a, b) => a.from - b.from);
}

export const countOf = ({ counts }: Tally, { index }: Counter): number => counts[index] ?? 0;

export function sumOf(tally: Tally, counters: readonly Counter[]): number {
  let sum = 0;
  for (const counter of counters) sum += countOf(tally, counter);
  return sum;
}

export function addTallies(tallies: Iterable<Tally>): Tally {
  const total = { frames: 0, actions: 0, angleSum: 0, angleSquares: 0, counts: COUNTERS.map(() => 0) };
  const sums = total.counts;
  for (const { frames, actions, angleSum, angleSquares, counts } of tallies) {
    total.frames += frames;
    total.actions += actions;
    total.angleSum += angleSum;
    total.angleSquares += angleSquares;
    for (let index = 0; index < sums.length; index++) sums[index] = (sums[index] ?? 0) + (counts[index] ?? 0);
  }
  return total;
}
