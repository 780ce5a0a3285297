// My matches against one opponent, from both sides.
import { type Played, playedBy, type Result } from '../library/me';
import { groupsOf, setResultOf } from './groups';

export interface HeadToHead {
  readonly mine: readonly Played[];
  /** The same matches, as the opponent saw them. */
  readonly theirs: readonly Played[];
  /** The games of the sets that I won, lost, or that have no known winner. */
  readonly sets: Readonly<Record<Result, readonly (readonly Played[])[]>>;
}

/** Only matches of one person against another count. */
export const duelsIn = (matches: readonly Played[]): Played[] =>
  matches.filter(
    ({ replay, opponents }) => replay.players.length === 2 && opponents.length === 1 && opponents[0]?.human,
  );

export function headToHead(mine: readonly Played[]): HeadToHead {
  const theirs = mine.flatMap(({ replay, opponents }) => opponents.map((player) => playedBy(replay, player)));
  const sets = groupsOf(mine, 'set').map(({ matches }) => matches);
  const { win = [], loss = [], unknown = [] } = Object.groupBy(sets, setResultOf);
  return { mine, theirs, sets: { win, loss, unknown } };
}
