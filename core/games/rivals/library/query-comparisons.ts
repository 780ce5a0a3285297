// The values of `version:`, `date:` and `players:` in a replay query: `1.2`, `>=2018-10`, `2..3`.
import type { Summary } from './library';
import { literalTerm, refuseQuery, type Warn } from './query-terms';
import type { Test } from './query-texts';

interface Scale {
  readonly noun: string;
  readonly examples: string;
  readonly pattern: RegExp;
  isValid?(parts: readonly number[]): boolean;
  textOf(replay: Summary): string;
}

/** `Date` rolls an out-of-range day or hour over into the next month or day, so a valid date comes back unchanged. */
function isDate(parts: readonly number[]): boolean {
  const [year = 0, month = 1, day = 1, ...time] = parts;
  const normalised = partsOf(new Date(Date.UTC(year, month - 1, day, ...time)).toISOString());
  return compare(normalised, parts) === 0;
}

const SCALES = {
  version: {
    noun: 'version',
    examples: 'version:1.2, version:>=2.0 or version:1.2..1.4',
    pattern: /^v?\d{1,2}(?:\.\d{1,2}){0,3}\.?$/,
    textOf: ({ version }) => version,
  },
  date: {
    noun: 'date',
    examples: 'date:2018-10, date:>=2018-10-16 or date:2018..2020, with the year first',
    pattern: /^\d{4}(?:(?:[-./]\d\d?){1,2}|(?:[-./]\d\d?){2}[-t ]\d\d?(?:[-:]\d\d){0,2})?\.?$/,
    isValid: isDate,
    textOf: ({ date }) => date,
  },
  players: {
    noun: 'number of players',
    examples: 'players:2, players:>2 or players:2..3. For a name, use player:',
    pattern: /^\d+$/,
    textOf: ({ players }) => String(players.length),
  },
} satisfies Record<string, Scale>;

const partsOf = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** Compares only as many parts as `wanted` has, so that 1.2 matches every 1.2.x. */
const compare = (own: readonly number[], wanted: readonly number[]): number =>
  wanted.map((part, index) => (own[index] ?? 0) - part).find(Boolean) ?? 0;

export function comparisonTest(
  key: keyof typeof SCALES,
  value: string,
  replays: readonly Summary[],
  warn: Warn,
): Test {
  const scale: Scale = SCALES[key];
  const [message, remedy] = [`"${value}" is not a valid ${scale.noun}`, `Write it as in ${scale.examples}.`];

  /** An invalid value can still be a useful bound: `date:<=2018-02-31` means up to the end of February. */
  function parse(text: string, isBound = true): number[] {
    const parts = partsOf(text);
    if (scale.pattern.test(text) && (scale.isValid?.(parts) ?? true)) return parts;
    const areNumbers = /^v?\d+(?:[-./]\d+)*\.?$/.test(text) && (key !== 'date' || /^v?\d{4}\b/.test(text));
    const hasValue = (replay: Summary): boolean => compare(partsOf(scale.textOf(replay)), parts) === 0;
    if (!areNumbers || !(isBound || replays.some(hasValue))) refuseQuery(`${message}.`, remedy);
    warn(literalTerm(`${message}, so its numbers are compared one by one.`, remedy));
    return parts;
  }

  const [, from, to] = /^(.+?) ?\.{2,3} ?(.+)$/.exec(value) ?? [];
  if (from !== undefined && to !== undefined) {
    const [first, last] = [parse(from), parse(to)];
    if (compare(first, last) > 0)
      refuseQuery(`The range ${value} runs backwards.`, `Write ${key}:${to}..${from}.`);
    return (replay) => {
      const own = partsOf(scale.textOf(replay));
      return compare(own, first) >= 0 && compare(own, last) <= 0;
    };
  }

  const [, sign = '', rest = ''] = /^([<>]?=?) ?(.*)$/.exec(value) ?? [];
  const wanted = parse(rest, /[<>]/.test(sign));
  return (replay) => {
    const difference = compare(partsOf(scale.textOf(replay)), wanted);
    if (difference === 0) return sign !== '<' && sign !== '>';
    return sign.startsWith(difference < 0 ? '<' : '>');
  };
}
