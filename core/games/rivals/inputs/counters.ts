// Everything that is counted in a player's inputs. The library's index stores the counts in this order, so raise
// its version when this list changes.
import { itemAt, range } from '../../../lists';
import { capitalize, plural } from '../../../units';
import { BUTTONS } from '../replay/buttons';
import { type Technique, TECHNIQUES, THRESHOLDS } from './attempts';
import { MOVE_DIRECTIONS, MOVE_KINDS, type MoveDirection, type MoveKind } from './moves';

export interface Counter {
  /** Its place in a tally. */
  readonly index: number;
  /** Its name on the command line, in JSON and in CSV. */
  readonly name: string;
  readonly title: string;
  /** Enough to tell it from the others in its own table or histogram. */
  readonly label: string;
}

const all: Counter[] = [];

function counter(name: string, title: string, label = title): Counter {
  const made = { index: all.length, name, title, label };
  all.push(made);
  return made;
}

const camelCase = (words: string): string =>
  words.toLowerCase().replace(/[ -](.)/g, (_, letter: string) => letter.toUpperCase());

export const PRESSES = BUTTONS.map(({ name, title }) => counter(name, `${title} presses`, title));

export const ATTEMPTS = TECHNIQUES.map((technique) => counter(camelCase(technique), technique));

export const attemptCounter = (technique: Technique): Counter =>
  itemAt(ATTEMPTS, TECHNIQUES.indexOf(technique));

/** A row for each kind of move, with a counter for each direction. */
export const MOVES = MOVE_KINDS.map((kind) =>
  MOVE_DIRECTIONS.map((direction) => {
    const title = kind === 'tilt' && direction === 'neutral' ? 'Jab' : `${capitalize(direction)} ${kind}`;
    return counter(camelCase(title), title);
  }),
);

export const movesOfKind = (kind: MoveKind): readonly Counter[] => itemAt(MOVES, MOVE_KINDS.indexOf(kind));

export const moveCounter = (kind: MoveKind, direction: MoveDirection): Counter =>
  itemAt(movesOfKind(kind), MOVE_DIRECTIONS.indexOf(direction));

export interface Histogram {
  readonly name: string;
  readonly title: string;
  readonly unit: string;
  readonly bins: readonly Counter[];
  /** The last bin also takes all greater values. */
  binOf(value: number): Counter;
}

interface Scale {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Whether values can be greater than `max`. */
  readonly isOpen?: boolean;
}

function histogram(
  name: string,
  title: string,
  unit: string,
  scale: Scale,
  describe: (from: number) => string,
): Histogram {
  const { min, max, step = 1, isOpen } = scale;
  const bins = range(0, (max - min) / step).map((bin) => {
    const from = min + bin * step;
    const [sign, words] = isOpen && from === max ? ['+', ' or more'] : ['', ''];
    return counter(`${name}${from}`, describe(from) + words, `${from}${sign}`);
  });
  const binOf = (value: number): Counter => itemAt(bins, Math.floor((Math.min(value, max) - min) / step));
  return { name, title, unit, bins, binOf };
}

export const HOP_HOLDS = histogram(
  'hopHold',
  'Short against full hops',
  `frames with jump held; up to ${THRESHOLDS.shortHop[1]} is short`,
  { min: 1, max: 12, isOpen: true },
  (frames) => `Hop held ${plural(frames, 'frame')}`,
);

export const WAVEDASH_GAPS = histogram(
  'wavedashGap',
  'Wavedash timing',
  'frames from jump to dodge',
  { min: 0, max: THRESHOLDS.wavedash[1] },
  (frames) => `Wavedash with a gap of ${frames}`,
);

export const WAVEDASH_ANGLES = histogram(
  'wavedashAngle',
  'Wavedash angle',
  'degrees below level; fewer slide further',
  { min: -10, max: 90, step: 5 },
  (from) => `Wavedash at ${from}°${from < 90 ? ` to ${from + 4}°` : ''}`,
);

export const HISTOGRAMS = [HOP_HOLDS, WAVEDASH_GAPS, WAVEDASH_ANGLES];

export const COUNTERS: readonly Counter[] = all;

export const findCounter = (name: string): Counter | undefined => all.find((each) => each.name === name);
