// Searches for presses that follow one another: `jump,dodge+down`.
import { distinct, itemAt } from '../../../lists';
import { nearest } from '../../../closest-name';
import { THRESHOLDS } from '../inputs/attempts';
import { pressedIn } from '../inputs/holds';
import { type Button, BUTTONS } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import type { Replay } from '../replay/replay';
import { refuseQuery } from './query-terms';

export interface Sequence {
  /** The buttons of a step are down together, and one of them has just been pressed. */
  readonly steps: readonly number[];
  /** The maximum number of frames from one step to the next. */
  readonly within: number;
}

/** A sequence that some player must have entered or, if it is negated, that none may have. */
export interface InputFilter extends Sequence {
  readonly isNegated?: boolean;
}

/** A match of a sequence. `frame` is the frame of its first step. */
export interface Hit {
  readonly slot: number;
  readonly frame: number;
}

const DEFAULT_WITHIN = 10;
const WAVEDASH = 'wavedash';
export const INPUT_USAGE = 'Write it as in input:jump,dodge or input:down+special.';

const compactName = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

export const findButton = (word: string): Button | undefined =>
  BUTTONS.find(({ name, title }) => [name, title].map(compactName).includes(compactName(word)));

/** Whether two words are one name, as "strong left" is. */
export const isOneInput = (first: string, second: string): boolean =>
  first + second === WAVEDASH || findButton(first + second) !== undefined;

function bitOf(word: string): number {
  const button = findButton(word);
  if (button) return button.bit;
  if (word === WAVEDASH)
    refuseQuery('"wavedash" cannot be joined to other inputs.', 'Write jump,dodge in its place.');
  const names = [...BUTTONS.map(({ name }) => name), WAVEDASH];
  const guess = nearest(word, names);
  refuseQuery(`"${word}" is not an input.`, guess ? `Did you mean ${guess}?` : `Use ${names.join(', ')}.`);
}

function parseFrames(text: string): number {
  if (/^\d{1,4} ?(?:f|frames?)?$/.test(text)) return parseInt(text);
  refuseQuery(`"${text}" is not a number of frames.`, 'Write it as in within:5, up to 9999.');
}

export function parseSequence(text: string, within?: string): Sequence {
  if (compactName(text) === WAVEDASH)
    return parseSequence('jump,dodge', within ?? String(THRESHOLDS.wavedash[1]));
  const steps = text
    // A space separates steps too, unless it is part of a name.
    .replace(/(\w+) (?=(\w+))/g, (spaced, first: string, second: string) =>
      isOneInput(first, second) ? first : spaced,
    )
    .replace(/ ?\+ ?/g, '+')
    .split(/[ ,]|-?>/)
    .map((step) => step.split('+').reduce((bits, word) => (word ? bits | bitOf(word) : bits), 0))
    .filter(Boolean);
  if (steps.length === 0) refuseQuery(`An input is missing in "${text}".`, INPUT_USAGE);
  return { steps, within: within === undefined ? DEFAULT_WITHIN : parseFrames(within) };
}

/** The frames on which the sequence starts. Several steps may fall on one frame, if they are different presses. */
function startsIn(inputs: Inputs, { steps, within }: Sequence): Set<number> {
  // For each step, the most recent partial match that ends with it.
  const reached: ({ start: number; frame: number } | undefined)[] = [];
  const starts = new Set<number>();
  for (let group = 0; group < inputs.count; group++) {
    const pressed = pressedIn(inputs, group);
    if (pressed === 0) continue;
    const [frame, flags] = [inputs.frameOf(group), inputs.flagsOf(group)];
    // Any step may be the first on this frame. Looping backwards leaves `reached[first - 1]` on an earlier frame.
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

/** Every frame on which any of the sequences begins, sorted by time. */
export function hitsIn({ players }: Replay, sequences: readonly Sequence[]): Hit[] {
  const hits = players.flatMap(({ slot, inputs }) => {
    const starts = sequences.flatMap((sequence) => [...startsIn(inputs, sequence)]);
    return distinct(starts).map((frame) => ({ slot, frame }));
  });
  return hits.sort((a, b) => a.frame - b.frame);
}

/** Gives undefined if the replay fails a filter, and an empty list if it passes and every filter is negated. */
export function filterHits(replay: Replay, filters: readonly InputFilter[]): Hit[] | undefined {
  const isFound = (filter: InputFilter): boolean =>
    replay.players.some(({ inputs }) => startsIn(inputs, filter).size > 0);
  if (filters.some((filter) => isFound(filter) === (filter.isNegated ?? false))) return undefined;
  return hitsIn(replay, filters);
}
