// Finding presses that follow one another: `jump,dodge+down`.
import { distinct, itemAt } from '../../../lists';
import { nearest } from '../../../nearest';
import { WINDOWS } from '../inputs/attempts';
import { pressedIn } from '../inputs/holds';
import { type Button, BUTTONS } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import type { Replay } from '../replay/replay';
import { refuseQuery } from './query-terms';

export interface Sequence {
  /** The buttons of a step are down together, and one of them has just been pressed. */
  readonly steps: readonly number[];
  /** The most frames from one step to the next. */
  readonly within: number;
}

/** A sequence that some player must have entered or, if it is negated, that none may have. */
export interface InputFilter extends Sequence {
  readonly isNegated?: boolean;
}

/** `frame` is that of the first step. */
export interface Hit {
  readonly slot: number;
  readonly frame: number;
}

const DEFAULT_WITHIN = 10;
const WAVEDASH = 'wavedash';

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

export const buttonNamed = (word: string): Button | undefined =>
  BUTTONS.find(({ name, title }) => [name, title].map(squeezed).includes(squeezed(word)));

/** Whether two words are one name, as "strong left" is. */
export const isOneInput = (first: string, second: string): boolean =>
  first + second === WAVEDASH || buttonNamed(first + second) !== undefined;

function bitOf(word: string): number {
  const button = buttonNamed(word);
  if (button) return button.bit;
  if (word === WAVEDASH)
    refuseQuery('"wavedash" cannot be joined to other inputs.', 'Write jump,dodge in its place.');
  const names = [...BUTTONS.map(({ name }) => name), WAVEDASH];
  const guess = nearest(word, names);
  refuseQuery(`"${word}" is no input.`, guess ? `Did you mean ${guess}?` : `Use ${names.join(', ')}.`);
}

function parseFrames(text: string): number {
  if (/^\d{1,4} ?(?:f|frames?)?$/.test(text)) return parseInt(text);
  refuseQuery(`"${text}" is no number of frames.`, 'Write it as in within:5, up to 9999.');
}

export function parseSequence(text: string, within?: string): Sequence {
  if (squeezed(text) === WAVEDASH) return parseSequence('jump,dodge', within ?? String(WINDOWS.wavedash[1]));
  const steps = text
    // A space separates steps too, unless it is part of a name.
    .replace(/(\w+) (?=(\w+))/g, (spaced, first: string, second: string) =>
      isOneInput(first, second) ? first : spaced,
    )
    .replace(/ ?\+ ?/g, '+')
    .split(/[ ,]|-?>/)
    .map((step) =>
      step
        .split('+')
        .filter(Boolean)
        .reduce((bits, word) => bits | bitOf(word), 0),
    )
    .filter(Boolean);
  if (steps.length === 0)
    refuseQuery(
      `An input is missing in "${text}".`,
      'Write it as in input:jump,dodge or input:down+special.',
    );
  return { steps, within: within === undefined ? DEFAULT_WITHIN : parseFrames(within) };
}

/** Steps may fall on one frame, if they are different presses. */
function startsIn(inputs: Inputs, { steps, within }: Sequence): Set<number> {
  // For each step, the latest way of getting that far.
  const reached: ({ start: number; frame: number } | undefined)[] = [];
  const starts = new Set<number>();
  for (let group = 0; group < inputs.count; group++) {
    const pressed = pressedIn(inputs, group);
    if (pressed === 0) continue;
    const [frame, flags] = [inputs.frameOf(group), inputs.flagsOf(group)];
    // Each step may be the first on this frame. Going backwards, the step before it is still on an earlier one.
    for (let first = steps.length - 1; first >= 0; first--) {
      const before = first === 0 ? { start: frame, frame } : reached[first - 1];
      if (!before || frame - before.frame > within) continue;
      let unused = pressed;
      for (let index = first; index < steps.length; index++) {
        const step = itemAt(steps, index);
        if ((flags & step) !== step || !(unused & step)) break;
        unused &= ~step;
        reached[index] = { start: before.start, frame };
      }
    }
    const whole = reached[steps.length - 1];
    if (whole?.frame === frame) starts.add(whole.start);
  }
  return starts;
}

/** Where any of the sequences begins, in order of time. */
export const hitsIn = ({ players }: Replay, wanted: Sequence | readonly Sequence[]): Hit[] =>
  players
    .flatMap(({ slot, inputs }) =>
      distinct([wanted].flat().flatMap((sequence) => [...startsIn(inputs, sequence)])).map((frame) => ({
        slot,
        frame,
      })),
    )
    .sort((a, b) => a.frame - b.frame);

/** Nothing, if the replay fails a filter. One that passes negated filters alone has no hits. */
export function filterHits(replay: Replay, filters: readonly InputFilter[]): Hit[] | undefined {
  const isFound = (filter: InputFilter): boolean =>
    replay.players.some(({ inputs }) => startsIn(inputs, filter).size > 0);
  if (filters.some((filter) => isFound(filter) === (filter.isNegated ?? false))) return undefined;
  return hitsIn(replay, filters);
}
