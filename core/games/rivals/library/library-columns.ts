// The library's table. A row is one game, or the games of a set.
import { distinct, itemAt } from '../../../lists';
import { compareText } from '../../../paths';

import { fileNameOf } from '../replay/file-names';
import { formatLength } from '../replay/time';
import {
  actionsPerMinuteOf,
  charactersOf,
  dateText,
  inLineUp,
  matchupOf,
  type Summary,
  winnerOf,
} from './library';
import { gamesOf, scoreOf, standingsOf, winnerOfSet } from './sets';

export type Games = readonly Summary[];

interface Column {
  readonly title: string;
  /** A track size for `grid-template-columns`. */
  readonly width: string;
  text(games: Games, isCopy?: boolean): string;
  /** The sort key, if the column is not sorted by its text. */
  readonly key?: (games: Games) => string | number;
}

type GameText = (game: Summary) => string;

const ofFirst = (text: GameText) => (games: Games) => text(itemAt(games, 0));
const ofAll = (text: GameText) => (games: Games) => distinct(gamesOf(games).map(text)).join(', ');

const versionKey: GameText = ({ version }) => version.replace(/\d+/g, (part) => part.padStart(2, '0'));
const titleText: GameText = ({ title, starred, damage }) =>
  `${starred ? '★ ' : ''}${damage ? '(damaged) ' : ''}${title}`;
const framesOf = (games: Games): number =>
  gamesOf(games).reduce((total, { lengthFrames }) => total + lengthFrames, 0);
const gameCount = (games: Games): number => gamesOf(games).length;

/** One for each human, in the order of the Players column. */
const ratesOf = (games: Games): (number | undefined)[] =>
  (games.length > 1 ? standingsOf(games) : inLineUp(itemAt(games, 0)))
    .filter(({ tally }) => tally)
    .map(actionsPerMinuteOf);

function ratesText(games: Games): string {
  const rates = ratesOf(games);
  return rates.some((rate) => rate !== undefined)
    ? rates.map((rate) => rate?.toFixed(0) ?? '–').join(' v ')
    : '';
}

const columnsWith = (winner: Column['text']): Column[] => [
  { title: 'Date', width: '118px', text: ofFirst(dateText), key: ofFirst(({ date }) => date) },
  { title: 'Players', width: '3fr', text: ofFirst(matchupOf) },
  { title: 'Characters', width: '3fr', text: ofAll(charactersOf) },
  { title: 'Winner', width: '1.6fr', text: winner },
  {
    title: 'Actions/min',
    width: '74px',
    text: ratesText,
    key: (games) => Math.max(-1, ...ratesOf(games).map((rate) => rate ?? -1)),
  },
  { title: 'Stage', width: '2.6fr', text: ofAll(({ stage }) => stage) },
  { title: 'Length', width: '48px', text: (games) => formatLength(framesOf(games)), key: framesOf },
  { title: 'Version', width: '52px', text: ofAll(({ version }) => version), key: ofFirst(versionKey) },
];

export const COLUMNS = {
  games: [
    ...columnsWith(ofFirst(winnerOf)),
    {
      title: 'Title',
      width: '4.2fr',
      text: (games, isCopy) => (isCopy ? '(copy) ' : '') + titleText(itemAt(games, 0)),
    },
    { title: 'File', width: '4.2fr', text: ofFirst(({ path }) => fileNameOf(path)) },
  ],
  sets: [
    ...columnsWith(winnerOfSet),
    { title: 'Games', width: '54px', text: (games) => String(gameCount(games)), key: gameCount },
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
