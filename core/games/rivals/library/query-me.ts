// Works out whom a replay query is about, and tests its terms from that player's side.
import { warning } from '../../../problem';
import type { Summary } from './library';
import { finderOf, playedBy, withAliases } from './me';
import { isWholeName, parseResult, resolveName, type SideTest, sideTest } from './query-sides';
import { isSideKey, refuseQuery, type Term, type Warn } from './query-terms';
import type { Test } from './query-texts';

const NAME_YOURSELF = 'Add me:NAME to the query, or say who you are under Me, or with "replay me NAME".';

/** Once the user is named, `me`, `player:me` and `winner:me` are about them, unless a player is called Me. */
export function withMeResolved(term: Term, replays: readonly Summary[], saved: readonly string[]): Term {
  const { key, value, isQuoted } = term;
  if (value !== 'me' || isQuoted || saved.length === 0 || isWholeName(value, replays)) return term;
  if (key === 'winner') return { ...term, key: 'result', value: 'win' };
  return key === undefined || key === 'player' ? { ...term, key: 'me', value: '' } : term;
}

export interface SideQuery {
  /** The names of the player whom the query is about. It is empty if it is about nobody. */
  readonly me: readonly string[];
  readonly tests: readonly Test[];
}

/** `saved` are the user's own names, which hold unless `me:` gives others. */
export function parseSideTerms(
  terms: readonly Term[],
  replays: readonly Summary[],
  saved: readonly string[],
  warn: Warn,
): SideQuery {
  const isYesOrNo = ({ value, isQuoted }: Term): boolean =>
    value === '' || (!isQuoted && /^(?:yes|no)$/.test(value));
  const meTerms = terms.filter(({ key }) => key === 'me');
  const [plain, named] = [meTerms.filter(isYesOrNo), meTerms.filter((term) => !isYesOrNo(term))];
  const namesOf = (isNegated: boolean): string[] =>
    named
      .filter((term) => term.isNegated === isNegated)
      .flatMap(({ value }) => resolveName(value, replays, warn));
  const [given, excluded] = [namesOf(false), namesOf(true)];
  const me = withAliases(given, saved);

  const others = terms.filter(({ key }) => isSideKey(key) && key !== 'me');
  const sideTests = others.map((term): SideTest => {
    const test = sideTest(term, replays, saved, warn);
    return (played) => test(played) !== term.isNegated;
  });
  const passes: SideTest = (played) => sideTests.every((test) => test(played));
  const [findMe, findExcluded] = [finderOf(me), finderOf(excluded)];
  const tests: Test[] = excluded.length > 0 ? [(replay) => !findExcluded(replay)] : [];

  if (me.length === 0) {
    const needsMe = ({ key, value }: Term): boolean => key === 'result' && parseResult(value) !== 'unknown';
    if (plain.length > 0 || (others.some(needsMe) && others.every(({ key }) => key === 'result')))
      refuseQuery(`"${plain.length > 0 ? 'me' : 'result'}:" needs to know who you are.`, NAME_YOURSELF);
    if (others.length === 0) return { me, tests };
    const message = 'Nobody is named as you, so these terms may be about any player.';
    warn(warning({ code: 'no-player', file: '', message, remedy: NAME_YOURSELF }));
    const byAnyone: Test = (replay) =>
      replay.players.some((each) => each.human && passes(playedBy(replay, each)));
    return { me, tests: [...tests, byAnyone] };
  }

  const wantsAbsence = ({ value, isNegated }: Term): boolean => (value === 'no') !== isNegated;
  if (plain.some(wantsAbsence)) tests.push((replay) => !findMe(replay));
  if (given.length === 0 && others.length === 0 && plain.every(wantsAbsence)) return { me: [], tests };
  const byMe: Test = (replay) => {
    const played = findMe(replay);
    return played !== undefined && passes(played);
  };
  return { me, tests: [...tests, byMe] };
}
