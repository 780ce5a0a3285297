// Statistics of a player's inputs. They are exact, unlike the attempts at techniques.
import { itemAt, lastOf } from '../../../lists';
import { type Button, BUTTON, BUTTONS, DIRECTIONS, STICK, TAPS, wrapAngle } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import { FRAMES_PER_MINUTE, framesIn, type Span } from '../replay/time';
import { holdsOf, pressedIn, startingIn } from './holds';

export const ROSE_SECTORS = 16;

interface Presses {
  readonly button: Button;
  readonly count: number;
  /** The median and the longest hold are in frames. */
  readonly median: number;
  readonly longest: number;
}

export interface Statistics {
  readonly actionsPerMinute: number;
  /** Buttons that were never pressed are left out. */
  readonly presses: readonly Presses[];
  /** The frames that the stick spent in each sector, anticlockwise from the sector centred on 0°. */
  readonly rose: readonly number[];
  readonly idleFraction: number;
  /** The stick only ever points one of eight ways, as with a keyboard. */
  readonly isDigital: boolean;
}

/** Every press is an action, but for the tap-jump signal, and a flick that begins with its direction. */
export function actionsIn(inputs: Inputs, { from, to }: Span): number {
  let actions = 0;
  const last = inputs.groupAt(to);
  for (let group = inputs.groupAt(from - 1) + 1; group <= last; group++) {
    let pressed = pressedIn(inputs, group) & ~BUTTON.tapJump.bit;
    if (pressed & TAPS)
      for (const { held, flick } of DIRECTIONS)
        if (!(inputs.flagsOf(group - 1) & held.bit)) pressed &= ~flick.bit;
    for (; pressed !== 0; pressed &= pressed - 1) actions++;
  }
  return actions;
}

export function statisticsOf(inputs: Inputs, span: Span): Statistics {
  const presses = BUTTONS.flatMap((button) => {
    const holds = startingIn(holdsOf(inputs, button), span.from, span.to);
    if (holds.length === 0) return [];
    const lengths = holds.map(({ from, to }) => (to === Infinity ? span.to : to) - from + 1);
    lengths.sort((a, b) => a - b);

    const median = itemAt(lengths, (lengths.length - 1) >> 1);
    return { button, count: holds.length, median, longest: lastOf(lengths) };
  });

  const rose = Array<number>(ROSE_SECTORS).fill(0);
  let [active, isDigital] = [0, true];
  const last = inputs.groupAt(span.to);
  for (let group = Math.max(0, inputs.groupAt(span.from)); group <= last; group++) {
    if (!(inputs.flagsOf(group) & STICK)) continue;
    const angle = wrapAngle(inputs.angleOf(group));
    const from = Math.max(inputs.frameOf(group), span.from);
    const frames = Math.min(inputs.nextFrameOf(group), span.to + 1) - from;
    const sector = Math.round((angle * ROSE_SECTORS) / 360) % ROSE_SECTORS;
    rose[sector] = (rose[sector] ?? 0) + frames;
    active += frames;
    isDigital &&= angle % 45 === 0;
  }
  const frames = Math.max(1, framesIn(span));
  return {
    actionsPerMinute: (actionsIn(inputs, span) * FRAMES_PER_MINUTE) / frames,
    presses,
    rose,
    idleFraction: 1 - active / frames,
    isDigital: isDigital && active > 0,
  };
}
