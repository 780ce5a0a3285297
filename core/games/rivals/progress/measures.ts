// The figures that are followed over time. Each is a mean, with a spread that says how steady it is.
import { memoize } from '../../../memoize';
import { attemptCounter, type Counter, HOP_HOLDS, movesOfKind, WAVEDASH_GAPS } from '../inputs/counters';
import { countOf, sumOf, type Tally } from '../inputs/tally';
import type { Played } from '../library/me';
import { FRAMES_PER_MINUTE } from '../replay/time';
import { Average } from './average';

export interface Measure {
  /** Its name in JSON and CSV. */
  readonly name: string;
  readonly title: string;
  /** What follows a value, such as `%`. */
  readonly unit: string;
  readonly digits: number;
  /** The spread of wins and losses would say nothing that their mean does not. */
  readonly hasSpread: boolean;
  /** Set if the mean is of these attempts. Otherwise it is of matches. */
  readonly attempts?: Counter;
  readonly range: readonly [min: number, max: number];
  add(average: Average, played: Played): void;
}

export interface InputMeasure extends Measure {
  addTally(average: Average, tally: Tally): void;
}

const ofInputs = (measure: Omit<InputMeasure, 'add'>): InputMeasure => ({
  ...measure,
  add(average, { own }) {
    for (const { tally } of own) if (tally) measure.addTally(average, tally);
  },
});

/** Matches weigh as much as they are long, so the mean is the whole count over the whole time. */
const perMinute = (
  name: string,
  what: string,
  digits: number,
  count: (tally: Tally) => number,
): InputMeasure =>
  ofInputs({
    name: `${name}PerMinute`,
    title: `${what} a minute`,
    unit: '',
    digits,
    hasSpread: true,
    range: [0, Infinity],
    addTally: (average, tally) =>
      average.add((count(tally) * FRAMES_PER_MINUTE) / tally.frames, tally.frames),
  });

const countedPerMinute = (name: string, what: string, counters: readonly Counter[]): InputMeasure =>
  perMinute(name, what, 1, (tally) => sumOf(tally, counters));

const [SHORT_HOP, WAVEDASH] = [attemptCounter('Short hop'), attemptCounter('Wavedash')];

export const WIN_RATE: Measure = {
  name: 'winRate',
  title: 'Win rate',
  unit: '%',
  digits: 0,
  hasSpread: false,
  range: [0, 100],
  add: (average, { result }) => average.add(result === 'win' ? 100 : 0, result === 'unknown' ? 0 : 1),
};

export const ACTIONS = perMinute('actions', 'Actions', 0, ({ actions }) => actions);

export const SHORT_HOPS = ofInputs({
  name: 'shortHopShare',
  title: 'Short hops, of all hops',
  unit: '%',
  digits: 0,
  hasSpread: true,
  range: [0, 100],
  addTally(average, tally) {
    const hops = sumOf(tally, HOP_HOLDS.bins);
    average.add((100 * countOf(tally, SHORT_HOP)) / hops, hops);
  },
});

export const WAVEDASH_RATE = countedPerMinute('wavedashes', 'Wavedashes', [WAVEDASH]);

export const WAVEDASH_GAP = ofInputs({
  name: 'wavedashGap',
  title: 'Wavedash gap, in frames',
  unit: '',
  digits: 1,
  hasSpread: true,
  attempts: WAVEDASH,
  range: [0, WAVEDASH_GAPS.bins.length - 1],
  addTally(average, tally) {
    WAVEDASH_GAPS.bins.forEach((bin, gap) => {
      const count = countOf(tally, bin);
      average.addSums(count, count * gap, count * gap * gap);
    });
  },
});

export const WAVEDASH_ANGLE = ofInputs({
  name: 'wavedashAngle',
  title: 'Wavedash angle',
  unit: '°',
  digits: 0,
  hasSpread: true,
  attempts: WAVEDASH,
  range: [-10, 90],
  addTally: (average, tally) => average.addSums(countOf(tally, WAVEDASH), tally.angleSum, tally.angleSquares),
});

export const INPUT_MEASURES: readonly InputMeasure[] = [
  ACTIONS,
  SHORT_HOPS,
  WAVEDASH_RATE,
  WAVEDASH_GAP,
  WAVEDASH_ANGLE,
  countedPerMinute('tilts', 'Tilts and jabs', movesOfKind('tilt')),
  countedPerMinute('aerials', 'Aerials', movesOfKind('aerial')),
  countedPerMinute('strongs', 'Strongs', movesOfKind('strong')),
  countedPerMinute('specials', 'Specials', movesOfKind('special')),
];

export const MEASURES: readonly Measure[] = [WIN_RATE, ...INPUT_MEASURES];

export function averageOf(measure: Measure, matches: readonly Played[]): Average {
  const average = new Average();
  for (const played of matches) measure.add(average, played);
  return average;
}

/** In a large library, reaching a match in memory costs more than counting it. */
const allAverages = memoize((matches: readonly Played[]) => {
  const all = MEASURES.map((measure) => ({ measure, average: new Average() }));
  for (const played of matches) for (const { measure, average } of all) measure.add(average, played);
  return new Map(all.map(({ measure, average }) => [measure, average]));
});

/** Like `averageOf`, but works out every measure of these matches at once, and remembers them. */
export const cachedAverageOf = (measure: Measure, matches: readonly Played[]): Average =>
  allAverages(matches).get(measure) ?? new Average();

/** The matches that have the figure at all. */
export const knownIn = (measure: Measure, matches: readonly Played[]): Played[] =>
  matches.filter((played) => averageOf(measure, [played]).mean !== null);

export function averageOfTally(measure: InputMeasure, tally: Tally): Average {
  const average = new Average();
  measure.addTally(average, tally);
  return average;
}

export const formatValue = ({ digits, unit }: Measure, value: number | null): string =>
  value === null ? '–' : value.toFixed(digits) + unit;

/** Gives `34° ± 6°`, or only the mean if there is no spread. */
export function formatAverage(measure: Measure, { mean, spread }: Average): string {
  const hasSpread = measure.hasSpread && spread !== null;
  return formatValue(measure, mean) + (hasSpread ? ` ± ${formatValue(measure, spread)}` : '');
}
