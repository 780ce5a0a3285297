// The first step of every command that takes a query: index a folder, and find what matches.
import { withoutCopies } from '../../../core/games/rivals/library/duplicates';
import {
  byDate,
  parseIndex,
  type ReplayIndex,
  type Summary,
} from '../../../core/games/rivals/library/library';
import { finderOf, type Played, playedIn, withAliases } from '../../../core/games/rivals/library/me';
import { EMPTY_PROFILE, searchNamed } from '../../../core/games/rivals/library/profile';
import { parseQueryArguments } from '../../../core/games/rivals/library/query-arguments';
import { unknownPlayer } from '../../../core/games/rivals/library/query-sides';
import type { Hit } from '../../../core/games/rivals/library/sequence';
import { asError, asWarning, type Problem, Refusal, valueOrProblems } from '../../../core/problem';
import { plural } from '../../../core/units';
import type { Tools } from '../../cli/output';
import { defaultHome } from '../../disk/data-folder';
import { canonical } from '../../disk/stat';
import { UserData } from '../../workbench/user-data';
import { withThreads } from '../../workers/threads';
import { skipNote } from './copies';
import { indexFileOf } from './index-file';
import { readProfile } from './profile-file';
import { findInputs, readReplayIndex } from './replay-index';

export interface SearchOptions extends Tools {
  /** One player's names. One of the user's saved names stands for all of those. */
  readonly player?: readonly string[];
  /** The name of a saved search, whose terms are added to the query. */
  readonly saved?: string;
}

export interface Search {
  /** Sorted by date. */
  readonly replays: readonly Summary[];
  readonly hits?: ReadonlyMap<string, Hit[]>;
  /** The player whom the options or the query name. */
  readonly me: readonly string[];
  readonly problems: readonly Problem[];
}

export const pathsOf = (replays: readonly Summary[]): string[] => replays.map(({ path }) => path);

export const indexFolder = (address: string, { progress }: Tools): Promise<ReplayIndex> =>
  readReplayIndex(address, indexFileOf(new UserData(defaultHome()), canonical(address)), {
    progress,
    withThreads,
  }).then(parseIndex);

/** Warns of each name that no replay has, and refuses if that is all of them. */
export function checkNames(names: readonly string[], { replays, problems }: ReplayIndex): Problem[] {
  const unknown = names
    .filter((name) => !replays.some(finderOf([name])))
    .map((name) => unknownPlayer(name, replays));
  if (unknown.length === 0 || unknown.length < names.length) return unknown;
  throw new Refusal([...problems, ...unknown.map(asError)]);
}

/** Parses a query with the user's saved names and searches. A profile that cannot be read stops only what needs it. */
export function parseWithProfile(
  words: readonly string[],
  replays: readonly Summary[],
  { player, saved }: SearchOptions,
) {
  const { value: profile = EMPTY_PROFILE, problems } = valueOrProblems(() => readProfile(defaultHome()));
  if (saved !== undefined && problems.length > 0) throw new Refusal(problems);
  const terms = saved === undefined ? '' : searchNamed(profile, saved).query;
  const names = withAliases(player ?? [], profile.names);
  const query = parseQueryArguments(words, replays, names, terms);
  return {
    ...query,
    me: player ? names : query.me,
    warnings: [...problems.map(asWarning), ...query.warnings],
  };
}

export function search(library: ReplayIndex, words: readonly string[], options: SearchOptions): Search {
  const { player = [], progress } = options;
  const query = parseWithProfile(words, library.replays, options);
  // An old name that is in none of these replays is no mistake, if it was not typed.
  const isTyped = query.me === player || !library.replays.some(finderOf(query.me));
  const unknownNames = isTyped ? checkNames(player, library) : [];
  const hasPlayer = player.length > 0 ? finderOf(query.me) : () => true;
  const matching = library.replays
    .filter((replay) => query.matches(replay) && hasPlayer(replay))
    .sort(byDate);
  const hits = query.sequence && new Map(findInputs(pathsOf(matching), query.sequence, progress));
  const replays = matching.filter(({ path }) => hits?.has(path) ?? true);
  const damage = replays.flatMap((replay) => (replay.damage ? asWarning(replay.damage) : []));
  const problems = [...unknownNames, ...query.warnings, ...library.problems, ...damage];
  return { replays, hits, me: query.me, problems };
}

export interface MatchSearch extends Search {
  /** Each match once, as `me` saw it. */
  readonly matches: readonly Played[];
  readonly copies: number;
  readonly unreadable: number;
  /** Says what was left out. */
  readonly footnote: string;
}

export function searchMatches(
  library: ReplayIndex,
  words: readonly string[],
  options: SearchOptions,
): MatchSearch {
  const found = search(library, words, options);
  const replays = withoutCopies(found.replays, library.replays);
  const copies = found.replays.length - replays.length;
  const copiesNote =
    copies > 0 ? ` ${plural(copies, 'copy of a match is', 'copies of matches are')} left out.` : '';
  return {
    ...found,
    replays,
    matches: playedIn(replays, found.me),
    copies,
    unreadable: library.problems.length,
    footnote: (copiesNote + skipNote(library.problems)).trim(),
  };
}
