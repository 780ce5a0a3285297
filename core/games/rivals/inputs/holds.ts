// Inputs as holds: the ranges of frames during which each button is down.
import { firstAfter } from '../../../lists';
import { memoize } from '../../../memoize';
import { type Button, BUTTONS, IDLE, TAPS } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import type { Span } from '../replay/time';

const allHolds = memoize((inputs: Inputs): Map<Button, Span[]> => {
  const holds = new Map(BUTTONS.map((button) => [button, [] as { from: number; to: number }[]]));
  for (const [{ bit, isTap }, spans] of holds) {
    let open: { from: number; to: number } | undefined;
    for (let group = 0; group < inputs.count; group++) {
      const frame = inputs.frameOf(group);
      if (!(inputs.flagsOf(group) & bit)) {
        if (open && !isTap) open.to = frame - 1;
        open = undefined;
      } else if (isTap && open?.to === frame - 1) {
        open.to = frame;
      } else if (isTap || !open) {
        spans.push((open = { from: frame, to: isTap ? frame : Infinity }));
      }
    }
  }
  return holds;
});

/** The holds are sorted. A tap on consecutive frames is one hold. A hold that is never released ends at Infinity. */
export const holdsOf = (inputs: Inputs, button: Button): readonly Span[] =>
  allHolds(inputs).get(button) ?? [];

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
