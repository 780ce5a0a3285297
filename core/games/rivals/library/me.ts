// A match as one player saw it. "Me" is a list of names, since people rename themselves.
import { getOrInsert, itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import { compareText } from '../../../paths';
import { isPlaceholderName, withoutCopies } from './duplicates';
import type { PlayerSummary, Summary } from './library';
import { normalise } from './query-terms';

export const RESULTS = ['win', 'loss', 'unknown'] as const;
export type Result = (typeof RESULTS)[number];

export interface Played {
  readonly replay: Summary;
  /** The players whose inputs count: me, or every human if nobody is named. */
  readonly own: readonly PlayerSummary[];
  /** Those who are not on my side, or everyone if nobody is named. */
  readonly opponents: readonly PlayerSummary[];
  readonly result: Result;
}

export function playedBy(replay: Summary, me: PlayerSummary): Played {
  const { players } = replay;
  const opponents = players.filter(
    (other) => other !== me && (me.team === undefined || other.team !== me.team),
  );
  const result = me.won ? 'win' : opponents.some(({ won }) => won) ? 'loss' : 'unknown';
  return { replay, own: [me], opponents, result };
}

function playedByAnyone(replay: Summary): Played {
  const { players } = replay;
  return { replay, own: players.filter(({ human }) => human), opponents: players, result: 'unknown' };
}

export const nameKey = (name: string): string => normalise(name).trim();

/** One of the user's own names stands for all of them. */
export const withAliases = (names: readonly string[], saved: readonly string[]): readonly string[] =>
  names.every((name) => saved.some((own) => nameKey(own) === nameKey(name))) ? saved : names;

/**
 * Returns a function that finds me in a replay, by a whole name or tag. If several players fit, a name beats a
 * tag, an exact spelling beats another letter case, and an earlier name of mine beats a later one.
 */
export function finderOf(names: readonly string[]): (replay: Summary) => Played | undefined {
  const keys = names.map(nameKey);
  const ranks = new Map<string, number>([['', Infinity]]);
  function rankOfText(text: string): number {
    if (names.includes(text)) return names.indexOf(text);
    return keys.includes(nameKey(text)) ? names.length + keys.indexOf(nameKey(text)) : Infinity;
  }
  const cachedRank = (text: string): number =>
    ranks.get(text) ?? getOrInsert(ranks, text, () => rankOfText(text));
  const rankOf = ({ human, name, tag }: PlayerSummary): number =>
    human ? Math.min(cachedRank(name), 2 * names.length + cachedRank(tag)) : Infinity;

  return (replay) => {
    let [me, best]: [PlayerSummary | undefined, number] = [undefined, Infinity];
    for (const player of replay.players) if (rankOf(player) < best) [me, best] = [player, rankOf(player)];
    const played = me && playedBy(replay, me);
    // With the same name on both sides, nothing says which of the two I was.
    const hasNamesake = played?.opponents.some((other) => rankOf(other) === best);
    return played && hasNamesake ? { ...played, result: 'unknown' } : played;
  };
}

/** The matches of these replays that the named player is in, or all of them if there is no name. */
export function playedIn(replays: readonly Summary[], names: readonly string[]): Played[] {
  if (names.length === 0) return replays.map(playedByAnyone);
  return replays.map(finderOf(names)).filter((played) => played !== undefined);
}

export interface NameUse {
  readonly name: string;
  readonly matches: number;
}

function countUses(replays: readonly Summary[], field: 'name' | 'tag'): NameUse[] {
  const counts = new Map<string, number>();
  for (const { players } of replays)
    for (const player of players) {
      const name = player[field];
      const isFirst = players.find((other) => other.human && other[field] === name) === player;
      if (isFirst && name !== '') counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  return Array.from(counts, ([name, matches]) => ({ name, matches })).sort(
    (a, b) => b.matches - a.matches || compareText(a.name, b.name),
  );
}

/** The human players' names, commonest first. */
export const namesIn = memoize((replays: readonly Summary[]) => countUses(withoutCopies(replays), 'name'));

/** The names and then the tags, which are all that tells guests apart in local play. */
export const namesAndTagsIn = memoize((replays: readonly Summary[]): NameUse[] => {
  const names = new Set(namesIn(replays).map(({ name }) => name));
  return [
    ...namesIn(replays),
    ...countUses(withoutCopies(replays), 'tag').filter(({ name }) => !names.has(name)),
  ];
});

/** The human players in some matches, commonest first, without those who have one of the `others` names. */
export function namesAmong(matches: readonly Summary[], others: readonly string[]): string[] {
  const keys = others.map(nameKey);
  return countUses(matches, 'name').flatMap(({ name }) => (keys.includes(nameKey(name)) ? [] : name));
}

/**
 * The commonest name, since people are in their own replays, unless one of the `saved` names is in them.
 * A guest's name is proposed only if there is no other.
 */
export function proposeMe(replays: readonly Summary[], saved: readonly string[] = []): NameUse | undefined {
  if (saved.length > 0 && replays.some(finderOf(saved))) return undefined;
  const names = namesIn(replays);
  return names.length === 0
    ? undefined
    : (names.find(({ name }) => !isPlaceholderName(name)) ?? itemAt(names, 0));
}
