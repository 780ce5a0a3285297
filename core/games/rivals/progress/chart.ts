// What a chart over time shows: its periods, and its scale.
import { distinct, range } from '../../../lists';
import type { Played } from '../library/me';
import type { Average } from './average';
import { type Period, PERIODS } from './groupings';
import { fitsIn, type Group, groupsOf } from './groups';
import type { Measure } from './measures';

const MAX_POINTS = 120;
const MIN_POINTS = 5;

export const dated = (matches: readonly Played[]): Played[] =>
  matches.filter(({ replay }) => !replay.isUndated);

/** The periods that give few enough points to draw, finest first. */
export const periodsFor = (matches: readonly Played[]): Period[] =>
  PERIODS.filter((period) => period === 'year' || fitsIn(matches, period, MAX_POINTS));

/** The coarsest period that still shows a shape, since longer periods have less noise. */
export function defaultPeriod(matches: readonly Played[]): Period {
  const periods = periodsFor(matches);
  const hasShape = (period: Period): boolean => !fitsIn(matches, period, MIN_POINTS - 1);
  return periods.findLast(hasShape) ?? periods[0] ?? 'year';
}

/** For each list of matches, a group for every period in which any of the lists has a match. */
export function alignedGroups(lists: readonly (readonly Played[])[], period: Period): Group[][] {
  const all = lists.map((matches) => new Map(groupsOf(matches, period).map((group) => [group.key, group])));
  const keys = distinct(all.flatMap((groups) => [...groups.keys()])).sort();
  return all.map((groups) => keys.map((key) => groups.get(key) ?? { key, matches: [] }));
}

export interface Scale {
  readonly min: number;
  readonly max: number;
  readonly ticks: readonly number[];
}

/** The mean less and plus the spread, within what the measure can be. */
export function bandOf(
  { range: [min, max], hasSpread }: Measure,
  { mean, spread }: Average,
): [low: number, high: number] | undefined {
  if (mean === null) return undefined;
  const reach = hasSpread ? (spread ?? 0) : 0;
  return [Math.max(min, mean - reach), Math.min(max, mean + reach)];
}

/** Round ticks that take in all the bands. A share always runs from 0 to 100. */
export function scaleOf(measure: Measure, averages: readonly Average[]): Scale {
  const values =
    measure.unit === '%' ? [0, 100] : averages.flatMap((average) => bandOf(measure, average) ?? []);
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const rough = Math.max((high - low) / 3, 10 ** -measure.digits);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const ticks = range(first, Math.max(first + 1, Math.ceil(high / step))).map((tick) =>
    Number((tick * step).toFixed(measure.digits)),
  );
  return { min: first * step, max: ticks.at(-1) ?? high, ticks };
}
