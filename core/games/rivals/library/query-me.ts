// The terms of a replay query that are about one player: `me:`, `as:`, `vs:`, `against:` and `result:`.
import { nearest } from '../../../closest-name';
import { memoize } from '../../../memoize';
import { warning } from '../../../problem';
import { alternatives } from '../../../units';
import type { PlayerSummary, Summary } from './library';
import { finderOf, nameKey, namesAndTagsIn, type Played, playedBy, type Result } from './me';
import { isSideKey, refuseQuery, type Term, type Warn } from './query-terms';
import { cachedNormalise, type Test } from './query-texts';

const NAME_YOURSELF = 'Add me:NAME to the query, or say who you are under Me, or with "replay me NAME".';
const MAX_NAMES_LISTED = 5;

const RESULT_WORDS: readonly (readonly [Result, words: readonly string[]])[] = [
  ['win', ['wins', 'won', 'victory']],
  ['loss', ['losses', 'lost', 'lose', 'defeat']],
  ['unknown', ['unknown', 'none', '?']],
];

function parseResult(value: string): Result {
  const found = RESULT_WORDS.find(([, words]) => words.some((word) => word.startsWith(value)));
  return (
    found?.[0] ??
    refuseQuery(`"${value}" is not a result.`, 'Write result:win, result:loss or result:unknown.')
  );
}

const namesByKey = memoize((replays: readonly Summary[]) =>
  Map.groupBy(
    namesAndTagsIn(replays).map(({ name }) => name),
    nameKey,
  ),
);

/** The player whom `me:` names: by a whole name or tag, or by a part of only one. */
function resolveName(value: string, replays: readonly Summary[], warn: Warn): string[] {
  const known = namesByKey(replays);
  const whole = known.get(value.trim());
  if (whole) return whole;
  const names = [...known].filter(([key]) => key.includes(value)).map(([, spellings]) => spellings);
  if (names.length > 1) {
    const listed = alternatives(names.slice(0, MAX_NAMES_LISTED).map(([name]) => `"${name ?? ''}"`));
    refuseQuery(`me:${value} could be ${listed}.`, 'Type more of the name.');
  }
  if (names.length === 0) warn(unknownPlayer(value, replays));
  return names[0] ?? [value];
}

export function unknownPlayer(name: string, replays: readonly Summary[]) {
  const names = namesAndTagsIn(replays).map((use) => use.name);
  const guess = nearest(name, names) ?? names.find((each) => nameKey(each).includes(nameKey(name)));
  const common = names.slice(0, MAX_NAMES_LISTED).map((each) => `"${each}"`);
  const listed = common.length > 0 ? `The commonest names are ${common.join(', ')}.` : 'Check the folder.';
  const remedy = guess === undefined ? listed : `Did you mean "${guess}"?`;
  return warning({
    code: 'unknown-player',
    file: '',
    message: `No replay has a player called "${name}".`,
    remedy,
  });
}

type SideTest = (played: Played) => boolean;

/** A whole name finds only that player, so that the record against Ann leaves out Anna. */
function opponentTest(value: string, replays: readonly Summary[]): SideTest {
  const isWhole = value === 'cpu' || namesByKey(replays).has(value);
  const normalise = cachedNormalise();
  const fits = (text: string): boolean =>
    isWhole ? normalise(text).trim() === value : normalise(text).includes(value);
  return ({ opponents }) =>
    opponents.some(({ human, name, tag }) => (human ? fits(name) || fits(tag) : fits('CPU')));
}

function sideTest({ key, value }: Term, replays: readonly Summary[]): SideTest {
  if (key === 'vs') return opponentTest(value, replays);
  if (key === 'result') {
    const wanted = parseResult(value);
    return ({ result }) => result === wanted;
  }
  const normalise = cachedNormalise();
  const playsIt = ({ character }: PlayerSummary): boolean => normalise(character).includes(value);
  return key === 'as' ? ({ own }) => own.some(playsIt) : ({ opponents }) => opponents.some(playsIt);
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
  const isYesOrNo = ({ value }: Term): boolean =>
    /^(?:yes|no|)$/.test(value) && !namesByKey(replays).has(value);
  const meTerms = terms.filter(({ key }) => key === 'me');
  const [plain, named] = [meTerms.filter(isYesOrNo), meTerms.filter((term) => !isYesOrNo(term))];
  const namesOf = (isNegated: boolean): string[] =>
    named
      .filter((term) => term.isNegated === isNegated)
      .flatMap(({ value }) => resolveName(value, replays, warn));
  const [given, excluded] = [namesOf(false), namesOf(true)];
  // One of the user's names stands for all of them.
  const isUser = given.every((name) => saved.map(nameKey).includes(nameKey(name)));
  const me = isUser ? saved : given;

  const others = terms.filter(({ key }) => isSideKey(key) && key !== 'me');
  const sideTests = others.map((term): SideTest => {
    const test = sideTest(term, replays);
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
