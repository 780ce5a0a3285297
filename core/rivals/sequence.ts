// Finding presses that follow one another: `jump,dodge+down`.
import { nearest } from '../nearest';
import { refuse } from '../problem';
import { WINDOWS } from './attempts';
import { BUTTONS } from './buttons';
import { pressedIn } from './holds';
import type { Inputs } from './inputs';
import type { Replay } from './replay';

export interface Sequence {
  /** The buttons of a step are down together, and one of them has just been pressed. */
  readonly steps: readonly number[];
  /** The most frames from one step to the next. */
  readonly within: number;
}

/** `frame` is that of the first step. */
export interface Hit {
  readonly slot: number;
  readonly frame: number;
}

const USUAL_WITHIN = 10;

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

function bitOf(word: string): number {
  const button = BUTTONS.find(({ name, title }) => [name, title].map(squeezed).includes(squeezed(word)));
  if (button) return button.bit;
  const names = BUTTONS.map(({ name }) => name);
  const guess = nearest(word, names);
  refuse({
    code: 'bad-query',
    file: '',
    message: `"${word}" is no input.`,
    remedy: guess ? `Did you mean ${guess}?` : `Use ${names.join(', ')}.`,
  });
}

export function parseSequence(text: string, within = String(USUAL_WITHIN)): Sequence {
  if (text === 'wavedash') return parseSequence('jump,dodge', String(WINDOWS.wavedash[1]));
  if (!/^\d{1,4}f?$/.test(within))
    refuse({
      code: 'bad-query',
      file: '',
      message: `"${within}" is no number of frames.`,
      remedy: 'Write it as in within:5.',
    });
  const steps = text
    .replace(/\s*\+\s*/g, '+')
    .split(/[\s,>]+/)
    .filter(Boolean)
    .map((step) =>
      step
        .split('+')
        .filter(Boolean)
        .reduce((bits, word) => bits | bitOf(word), 0),
    );
  return { steps, within: parseInt(within) };
}

/** Steps may fall on one frame, if they are different presses. */
function startsIn(inputs: Inputs, { steps, within }: Sequence): number[] {
  // For each step, the latest way of getting that far.
  const reached: ({ start: number; frame: number } | undefined)[] = [];
  const starts: number[] = [];
  for (let group = 0; group < inputs.count; group++) {
    const pressed = pressedIn(inputs, group);
    if (pressed === 0) continue;
    const [frame, flags, earlier] = [inputs.frameOf(group), inputs.flagsOf(group), [...reached]];
    steps.forEach((step, index) => {
      if ((flags & step) !== step || !(pressed & step)) return;
      const isOwnPress = (pressed & step & ~(steps[index - 1] ?? 0)) !== 0;
      const before = index === 0 ? { start: frame, frame } : (isOwnPress ? reached : earlier)[index - 1];
      const repeats =
        before?.frame === frame && steps.slice(0, index).includes(step) && before.start === frame;
      if (!before || repeats || frame - before.frame > within) return;
      reached[index] = { start: before.start, frame };
      if (index === steps.length - 1 && starts.at(-1) !== before.start) starts.push(before.start);
    });
  }
  return starts;
}

export const hitsIn = ({ players }: Replay, sequence: Sequence): Hit[] =>
  players
    .flatMap(({ slot, inputs }) => startsIn(inputs, sequence).map((frame) => ({ slot, frame })))
    .sort((a, b) => a.frame - b.frame);
