// A group's figures as plain data, for JSON and CSV.
import { asTextCell, writeCsv } from '../../../text/csv';
import { ATTEMPTS, type Counter, HISTOGRAMS, MOVES, PRESSES } from '../inputs/counters';
import { countOf } from '../inputs/tally';
import type { Played } from '../library/me';
import type { Average } from './average';
import { type Grouping, isPeriod } from './groupings';
import { type Group, tallyOfAll, totalsOf } from './groups';
import { cachedAverageOf, MEASURES } from './measures';
import { trendOf } from './trend';

const rounded = (value: number | null): number | null => (value === null ? null : Number(value.toFixed(2)));

const plainAverage = ({ mean, spread }: Average) => ({ mean: rounded(mean), spread: rounded(spread) });

const byName = <Item extends { name: string }, Value>(
  items: readonly Item[],
  valueOf: (item: Item) => Value,
) => Object.fromEntries(items.map((item) => [item.name, valueOf(item)]));

export function figuresOf({ key, matches }: Group) {
  const tally = tallyOfAll(matches);
  const counts = (counters: readonly Counter[]) => byName(counters, (counter) => countOf(tally, counter));
  const withSpread = MEASURES.filter(({ hasSpread }) => hasSpread);
  return {
    key,
    ...totalsOf(matches),
    actions: tally.actions,
    ...byName(MEASURES, (measure) => rounded(cachedAverageOf(measure, matches).mean)),
    spreads: byName(withSpread, (measure) => rounded(cachedAverageOf(measure, matches).spread)),
    presses: counts(PRESSES),
    moves: counts(MOVES.flat()),
    attempts: counts(ATTEMPTS),
    histograms: byName(HISTOGRAMS, ({ bins }) =>
      Object.fromEntries(bins.map((bin) => [bin.label, countOf(tally, bin)])),
    ),
  };
}

/** `matches` must be in order of time. */
export const trendsOf = (matches: readonly Played[]) =>
  byName(MEASURES, (measure) => {
    const trend = trendOf(measure, matches);
    if (!trend) return null;
    return {
      direction: trend.direction,
      earlier: plainAverage(trend.earlier),
      later: plainAverage(trend.later),
    };
  });

type Cell = string | number | null;

interface Nested {
  readonly [name: string]: Cell | Nested;
}

const flatten = (figures: Nested, prefix = ''): [column: string, cell: Cell][] =>
  Object.entries(figures).flatMap(([name, value]) =>
    typeof value === 'object' && value !== null
      ? flatten(value, `${prefix}${name}.`)
      : [[prefix + name, value]],
  );

/** A row for each group, and a column for each field of the JSON, such as `presses.jump`. */
export function figuresCsv(groups: readonly Group[], by: Grouping | undefined): Uint8Array {
  // A period is a date, and a spreadsheet may take it for one.
  const keyCell = (key: string): string => (by && isPeriod(by) ? key : asTextCell(key));
  const cellsOf = ({ key, matches }: Group) => flatten(figuresOf({ key: keyCell(key), matches }));
  const header = cellsOf({ key: '', matches: [] }).map(([column]) => column);
  return writeCsv([header, ...groups.map((group) => cellsOf(group).map(([, cell]) => cell ?? ''))]);
}
