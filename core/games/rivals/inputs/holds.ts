// Inputs as holds: the ranges of frames during which each button is down.
import { firstAfter, itemAt, lastOf } from '../../../lists';
import { memoize } from '../../../memoize';
import { type Button, FLAGS, IDLE, TAPS } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import type { Span } from '../replay/time';

const indexOfBit = (bit: number): number => 31 - Math.clz32(bit);

/** The holds of each of `FLAGS`. Most groups change only the angle, so only changed bits are visited. */
export function findHolds(inputs: Inputs): Span[][] {
  const holds = FLAGS.map((): { from: number; to: number }[] => []);
  for (let group = 0; group < inputs.count; group++) {
    const [frame, flags] = [inputs.frameOf(group), inputs.flagsOf(group)];
    const pressed = pressedIn(inputs, group);
    const released = inputs.flagsOf(group - 1) & ~(flags | TAPS | IDLE);
    for (let rest = pressed | released | (flags & TAPS); rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const spans = itemAt(holds, indexOfBit(bit));
      if (pressed & bit) spans.push({ from: frame, to: bit & TAPS ? frame : Infinity });
      else lastOf(spans).to = released & bit ? frame - 1 : frame;
    }
  }
  return holds;
}

const allHolds = memoize(findHolds);

/** The holds are sorted. A tap on consecutive frames is one hold. A hold that is never released ends at Infinity. */
export const holdsOf = (inputs: Inputs, button: Button): readonly Span[] =>
  itemAt(allHolds(inputs), indexOfBit(button.bit));

export function overlapping<T extends Span>(spans: readonly T[], { from, to }: Span): T[] {
  return spans.slice(
    firstAfter(spans, (span) => span.to >= from),
    firstAfter(spans, (span) => span.from > to),
  );
}

/** The index of the first span that starts on or after a frame. It is `firstAfter` without the cost of a callback. */
export function firstStarting(spans: readonly Span[], frame: number): number {
  let low = 0;
  for (let high = spans.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.from ?? 0) >= frame) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The spans whose first frame is between `from` and `to`, inclusive. */
export const startingIn = (spans: readonly Span[], from: number, to: number): Span[] =>
  spans.slice(firstStarting(spans, from), firstStarting(spans, to + 1));

/** The bits that are down in a group and were not on the frame before. */
export function pressedIn(inputs: Inputs, group: number): number {
  const follows = inputs.frameOf(group - 1) === inputs.frameOf(group) - 1;
  return inputs.flagsOf(group) & ~(inputs.flagsOf(group - 1) & (follows ? ~0 : ~TAPS)) & ~IDLE;
}

/** A publisher may strip a replay's inputs, and a player may never touch the controller. */
export function hasPresses(inputs: Inputs): boolean {
  for (let group = 0; group < inputs.count; group++) if (pressedIn(inputs, group)) return true;
  return false;
}

/** The nearest frame in that direction on which any of the players presses something. */
export function nextPress(
  players: readonly { inputs: Inputs }[],
  frame: number,
  direction: 1 | -1,
): number | undefined {
  const found = players.flatMap(({ inputs }) => {
    let group = direction > 0 ? inputs.groupAt(frame) + 1 : inputs.groupAt(frame - 1);
    for (; group >= 0 && group < inputs.count; group += direction)
      if (pressedIn(inputs, group)) return inputs.frameOf(group);
    return [];
  });
  return found.sort((a, b) => direction * (a - b))[0];
}
