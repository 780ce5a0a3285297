// What a player's hands did. These are exact, unlike attempts at techniques.
import { type Button, BUTTON, BUTTONS, DIRECTIONS, isActive, reduced } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import { FRAME_RATE, framesIn, type Span } from '../replay/time';
import { beginning, holdsOf } from './holds';

export const ROSE_SECTORS = 16;

export interface Presses {
  readonly button: Button;
  readonly count: number;
  /** In frames. */
  readonly median: number;
  readonly longest: number;
}

export interface Statistics {
  readonly actionsPerMinute: number;
  /** Of the buttons that were pressed at all. */
  readonly presses: readonly Presses[];
  /** The frames that the stick spent in each sector, anticlockwise from the one round 0°. */
  readonly rose: readonly number[];
  readonly restingShare: number;
  /** The stick only ever points one of eight ways, as with a keyboard. */
  readonly isDigital: boolean;
}

/** A flick that begins with its direction is one action, and the tap-jump signal is none. */
function actionsIn(inputs: Inputs, button: Button, holds: readonly Span[]): number {
  const held = DIRECTIONS.find(({ flick }) => flick === button)?.held;
  if (held) return holds.filter(({ from }) => inputs.padAt(from - 1).flags & held.bit).length;
  return button === BUTTON.tapJump ? 0 : holds.length;
}

export function statisticsOf(inputs: Inputs, span: Span): Statistics {
  let actions = 0;
  const presses = BUTTONS.flatMap((button) => {
    const holds = beginning(holdsOf(inputs, button), span.from, span.to);
    const lengths = holds
      .map(({ from, to }) => (to === Infinity ? span.to : to) - from + 1)
      .sort((a, b) => a - b);
    actions += actionsIn(inputs, button, holds);
    return holds.length === 0
      ? []
      : {
          button,
          count: holds.length,
          median: lengths[(lengths.length - 1) >> 1] ?? 0,
          longest: lengths.at(-1) ?? 0,
        };
  });

  const rose = Array<number>(ROSE_SECTORS).fill(0);
  let [active, isDigital] = [0, true];
  for (
    let group = Math.max(0, inputs.groupAt(span.from));
    group < inputs.count && inputs.frameOf(group) <= span.to;
    group++
  ) {
    const angle = reduced(inputs.angleOf(group));
    if (!isActive({ flags: inputs.flagsOf(group), angle })) continue;
    const next = group + 1 < inputs.count ? inputs.frameOf(group + 1) : Infinity;
    const frames = Math.min(next, span.to + 1) - Math.max(inputs.frameOf(group), span.from);
    const sector = Math.round((angle * ROSE_SECTORS) / 360) % ROSE_SECTORS;
    rose[sector] = (rose[sector] ?? 0) + frames;
    active += frames;
    isDigital &&= angle % 45 === 0;
  }
  const frames = Math.max(1, framesIn(span));
  return {
    actionsPerMinute: (actions * 60 * FRAME_RATE) / frames,
    presses,
    rose,
    restingShare: 1 - active / frames,
    isDigital: isDigital && active > 0,
  };
}
