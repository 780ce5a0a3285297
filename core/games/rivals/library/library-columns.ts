// The library's table. A row is one game, or the games of a set.
import { itemAt } from '../../../lists';
import { compareText } from '../../../paths';
import { formatTime } from '../../../units';
import { FRAME_RATE } from '../replay/time';
import { charactersOf, matchupOf, scoreOf, type Summary } from './library';

export type Games = readonly Summary[];

export interface Column {
  readonly title: string;
  /** As for `grid-template-columns`. */
  readonly width: string;
  text(games: Games): string;
  /** What it is sorted by, if not its text. */
  readonly key?: (games: Games) => string | number;
}

const ofFirst = (title: string, width: string, text: (first: Summary) => string): Column => ({
  title,
  width,
  text: (games) => text(itemAt(games, 0)),
});

const ofAll = (title: string, width: string, text: (game: Summary) => string): Column => ({
  title,
  width,
  text: (games) => [...new Set(games.map(text))].join(', '),
});

const framesOf = (games: Games): number => games.reduce((total, { lengthFrames }) => total + lengthFrames, 0);

const SHARED: readonly Column[] = [
  {
    ...ofFirst('Date', '118px', ({ date }) => date.replace('T', ' ').slice(0, -3)),
    key: (games) => itemAt(games, 0).date,
  },
  ofFirst('Players', '3fr', matchupOf),
  ofAll('Characters', '3fr', charactersOf),
  ofAll('Stage', '2fr', ({ stage }) => stage),
  {
    ...ofAll('Version', '58px', ({ version }) => version),
    key: (games) => itemAt(games, 0).version.replace(/\d+/g, (part) => part.padStart(2, '0')),
  },
  {
    title: 'Length',
    width: '54px',
    text: (games) => formatTime(framesOf(games) / FRAME_RATE).slice(0, -3),
    key: framesOf,
  },
];

export const COLUMNS = {
  games: [
    ...SHARED,
    ofFirst(
      'Title',
      '3fr',
      ({ title, starred, damage }) => `${starred ? '★ ' : ''}${damage ? '(damaged) ' : ''}${title}`,
    ),
    ofFirst('File', '2fr', ({ path }) => path.replace(/^.*[\\/]/, '')),
  ],
  sets: [
    ...SHARED,
    {
      title: 'Games',
      width: '54px',
      text: (games: Games) => String(games.length),
      key: (games: Games) => games.length,
    },
    { title: 'Score', width: '54px', text: scoreOf },
  ],
} satisfies Record<string, readonly Column[]>;

export function sortedBy(
  rows: readonly Games[],
  columns: readonly Column[],
  { column, isRising }: { column: number; isRising: boolean },
): Games[] {
  const by = itemAt(columns, column);
  const compare = (a: string | number, b: string | number): number =>
    typeof a === 'number' ? a - Number(b) : compareText(a, String(b));
  return rows
    .map((games) => ({ games, key: by.key?.(games) ?? by.text(games).toLowerCase() }))
    .sort((a, b) => (isRising ? 1 : -1) * compare(a.key, b.key))
    .map(({ games }) => games);
}
