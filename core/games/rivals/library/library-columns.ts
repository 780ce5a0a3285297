// The library's table. A row is one game, or the games of a set.
import { distinct, itemAt } from '../../../lists';
import { compareText } from '../../../paths';
import { formatTime } from '../../../units';
import { fileNameOf } from '../replay/file-names';
import { FRAME_RATE } from '../replay/time';
import { charactersOf, matchupOf, scoreOf, type Summary } from './library';

export type Games = readonly Summary[];

interface Column {
  readonly title: string;
  /** A track size for `grid-template-columns`. */
  readonly width: string;
  text(games: Games): string;
  /** The sort key, if the column is not sorted by its text. */
  readonly key?: (games: Games) => string | number;
}

type GameText = (game: Summary) => string;

const ofFirst = (text: GameText) => (games: Games) => text(itemAt(games, 0));
const ofAll = (text: GameText) => (games: Games) => distinct(games.map(text)).join(', ');

const dateText: GameText = ({ date }) => date.replace('T', ' ').slice(0, -3);
const versionKey: GameText = ({ version }) => version.replace(/\d+/g, (part) => part.padStart(2, '0'));
const titleText: GameText = ({ title, starred, damage }) =>
  `${starred ? '★ ' : ''}${damage ? '(damaged) ' : ''}${title}`;
const framesOf = (games: Games): number => games.reduce((total, { lengthFrames }) => total + lengthFrames, 0);
const lengthText = (games: Games): string => formatTime(framesOf(games) / FRAME_RATE).slice(0, -3);

const SHARED: readonly Column[] = [
  { title: 'Date', width: '118px', text: ofFirst(dateText), key: ofFirst(({ date }) => date) },
  { title: 'Players', width: '3fr', text: ofFirst(matchupOf) },
  { title: 'Characters', width: '3fr', text: ofAll(charactersOf) },
  { title: 'Stage', width: '2fr', text: ofAll(({ stage }) => stage) },
  { title: 'Version', width: '58px', text: ofAll(({ version }) => version), key: ofFirst(versionKey) },
  { title: 'Length', width: '54px', text: lengthText, key: framesOf },
];

export const COLUMNS = {
  games: [
    ...SHARED,
    { title: 'Title', width: '3fr', text: ofFirst(titleText) },
    { title: 'File', width: '2fr', text: ofFirst(({ path }) => fileNameOf(path)) },
  ],
  sets: [
    ...SHARED,
    { title: 'Games', width: '54px', text: ({ length }) => String(length), key: ({ length }) => length },
    { title: 'Score', width: '54px', text: scoreOf },
  ],
} satisfies Record<string, readonly Column[]>;

export function sortRows(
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
