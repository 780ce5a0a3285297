// Inputs as holds: the ranges of frames during which each button is down.
import { firstAfter, itemAt, lastOf } from '../../../lists';
import { memoize } from '../../../memoize';
import { type Button, FLAGS, IDLE, TAPS } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import type { Span } from '../replay/time';

const indexOfBit = (bit: number): number => 31 - Math.clz32(bit);

/** The holds of each flag, by the index of its bit. Most groups change only the angle, so only changed bits are visited. */
const allHolds = memoize((inputs: Inputs): Span[][] => {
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
});

/** The holds are sorted. A tap on consecutive frames is one hold. A hold that is never released ends at Infinity. */
export const holdsOf = (inputs: Inputs, button: Button): readonly Span[] =>
  itemAt(allHolds(inputs), indexOfBit(button.bit));

export function overlapping<T extends Span>(spans: readonly T[], { from, to }: Span): T[] {
  return spans.slice(
    firstAfter(spans, (span) => span.to >= from),
    firstAfter(spans, (span) => span.from > to),
  );
}

/** The spans whose first frame is between `from` and `to`, inclusive. */
export const startingIn = (spans: readonly Span[], from: number, to: number): Span[] =>
  spans.slice(
    firstAfter(spans, (span) => span.from >= from),
    firstAfter(spans, (span) => span.from > to),
  );

/** The bits that are down in a group and were not on the frame before. */
export function pressedIn(inputs: Inputs, group: number): number {
  const follows = inputs.frameOf(group - 1) === inputs.frameOf(group) - 1;
  return inputs.flagsOf(group) & ~(inputs.flagsOf(group - 1) & (follows ? ~0 : ~TAPS)) & ~IDLE;
}

/** A publisher may strip a replay's inputs, and a player may never touch the controller. */
export const hasPresses = (inputs: Inputs): boolean => allHolds(inputs).some(({ length }) => length > 0);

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
