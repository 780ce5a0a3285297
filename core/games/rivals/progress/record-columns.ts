// The columns of a table that has a row for each group of matches.
import { formatNumber } from '../../../units';
import type { Played, Result } from '../library/me';
import { formatTimePlayed } from '../replay/time';
import { type Group, totalsOf } from './groups';
import { ACTIONS, averageOf, formatValue, knownIn, type Measure, WIN_RATE } from './measures';

export interface RecordColumn {
  readonly title: string;
  /** The column says nothing unless a player is named. */
  readonly needsMe?: boolean;
  readonly measure?: Measure;
  /** Gives null if it is not known. */
  figure(matches: readonly Played[]): number | null;
  format(value: number): string;
  /** The matches that the value comes from. */
  behind(matches: readonly Played[]): readonly Played[];
}

function ofResult(title: string, wanted: Result): RecordColumn {
  const behind = (matches: readonly Played[]): Played[] => matches.filter(({ result }) => result === wanted);
  return { title, needsMe: true, figure: (matches) => behind(matches).length, format: formatNumber, behind };
}

const ofMeasure = (title: string, measure: Measure): RecordColumn => ({
  title,
  measure,
  figure: (matches) => averageOf(measure, matches).mean,
  format: (value) => formatValue(measure, value),
  behind: (matches) => knownIn(measure, matches),
});

const COLUMNS: readonly RecordColumn[] = [
  { title: 'Matches', figure: ({ length }) => length, format: formatNumber, behind: (matches) => matches },
  {
    title: 'Time',
    figure: (matches) => totalsOf(matches).frames,
    format: formatTimePlayed,
    behind: (matches) => matches,
  },
  ofResult('Wins', 'win'),
  ofResult('Losses', 'loss'),
  ofResult('Unknown', 'unknown'),
  { ...ofMeasure('Win rate', WIN_RATE), needsMe: true },
  ofMeasure('Actions/min', ACTIONS),
];

export const recordColumns = (hasMe: boolean): RecordColumn[] =>
  COLUMNS.filter(({ needsMe }) => hasMe || !needsMe);

export function cellText(column: RecordColumn, { matches }: Group): string {
  const value = column.figure(matches);
  return value === null ? '–' : column.format(value);
}

export interface RecordOrder {
  readonly column: RecordColumn;
  readonly isRising: boolean;
}

/** Groups whose value is not known come last, either way. */
export function sortGroups(groups: readonly Group[], { column, isRising }: RecordOrder): Group[] {
  const keyed = groups.map((group) => {
    const value = column.figure(group.matches);
    return { group, key: value === null ? Number.MAX_VALUE : isRising ? value : -value };
  });
  return keyed.sort((a, b) => a.key - b.key).map(({ group }) => group);
}
