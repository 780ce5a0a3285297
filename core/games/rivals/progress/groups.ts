// Ways to divide matches. Each match is in exactly one group, so the groups add up to the whole.
import { firstAfter, itemAt } from '../../../lists';
import { compareText } from '../../../paths';
import { addTallies, type Tally } from '../inputs/tally';
import { dateText, matchupOf, type PlayerSummary, shownName } from '../library/library';
import type { Played, Result } from '../library/me';
import { setsOf } from '../library/sets';
import { type Grouping, isPeriod, type Period } from './groupings';

export interface Group {
  readonly key: string;
  readonly matches: readonly Played[];
}

const NO_DATE_KEY = 'No date';

/** A match with several opponents counts once, under all of them together. */
function joined(players: readonly PlayerSummary[], textOf: (player: PlayerSummary) => string): string {
  if (players.length === 1) return textOf(itemAt(players, 0));
  return players.map(textOf).sort(compareText).join(' + ') || 'Not known';
}

const characters = (players: readonly PlayerSummary[]): string =>
  joined(players, ({ character }) => character);

/** Weeks are named by their Monday. */
function weekOf(date: string): string {
  const day = new Date(`${date}Z`);
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return day.toISOString().slice(0, 10);
}

const byDate =
  (keyOf: (date: string) => string) =>
  ({ replay }: Played): string =>
    replay.isUndated ? NO_DATE_KEY : keyOf(replay.date);

const KEYS: Readonly<Record<Exclude<Grouping, 'set'>, (played: Played) => string>> = {
  opponent: ({ opponents }) => joined(opponents, shownName),
  character: ({ own }) => characters(own),
  matchup: ({ replay, own, opponents }) =>
    opponents === replay.players
      ? opponents
          .map(({ character }) => character)
          .sort(compareText)
          .join(' v ')
      : `${characters(own)} v ${characters(opponents)}`,
  stage: ({ replay }) => replay.stage,
  match: byDate((date) => date.replace('T', ' ')),
  day: byDate((date) => date.slice(0, 10)),
  week: byDate(weekOf),
  month: byDate((date) => date.slice(0, 7)),
  year: byDate((date) => date.slice(0, 4)),
};

function groupBySet(matches: readonly Played[]): Group[] {
  const byReplay = new Map(matches.map((played) => [played.replay, played]));
  return setsOf([...byReplay.keys()]).map((games) => {
    const first = itemAt(games, 0);
    const key = `${dateText(first)} ${matchupOf(first)}`;
    return { key, matches: games.flatMap((game) => byReplay.get(game) ?? []) };
  });
}

/** Periods and sets are in order of time, and other groups have the largest first. */
export function groupsOf(matches: readonly Played[], by: Grouping): Group[] {
  if (by === 'set') return groupBySet(matches);
  const groups = Array.from(Map.groupBy(matches, KEYS[by]), ([key, own]) => ({ key, matches: own }));
  return groups.sort(
    (a, b) => (isPeriod(by) ? 0 : b.matches.length - a.matches.length) || compareText(a.key, b.key),
  );
}

/** Whether matches that are in order of time fall in at most `max` periods. It looks at few of them. */
export function fitsIn(matches: readonly Played[], period: Period, max: number): boolean {
  const keyOf = KEYS[period];
  let next = 0;
  for (let count = 0; count < max && next < matches.length; count++) {
    const key = keyOf(itemAt(matches, next));
    next = firstAfter(matches, (played) => keyOf(played) > key);
  }
  return next === matches.length;
}

export interface Totals {
  readonly matches: number;
  readonly wins: number;
  readonly losses: number;
  readonly unknown: number;
  /** The time played, without the countdowns. */
  readonly frames: number;
}

export function totalsOf(matches: readonly Played[]): Totals {
  const results: Record<Result, number> = { win: 0, loss: 0, unknown: 0 };
  let frames = 0;
  for (const { result, replay } of matches) {
    results[result]++;
    frames += replay.lengthFrames;
  }
  return {
    matches: matches.length,
    wins: results.win,
    losses: results.loss,
    unknown: results.unknown,
    frames,
  };
}

export function tallyOfAll(matches: readonly Played[]): Tally {
  const tallies: Tally[] = [];
  for (const { own } of matches) for (const { tally } of own) if (tally) tallies.push(tally);
  return addTallies(tallies);
}

/** A set is won or lost only if the games with no recorded winner could not change that. */
export function setResultOf(games: readonly Played[]): Result {
  const { wins, losses, unknown } = totalsOf(games);
  return wins > losses + unknown ? 'win' : losses > wins + unknown ? 'loss' : 'unknown';
}
