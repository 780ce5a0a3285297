// The values of `me:`, `as:`, `vs:`, `against:` and `result:` in a replay query.
import { nearest } from '../../../closest-name';
import { memoize } from '../../../memoize';
import { warning } from '../../../problem';
import { alternatives } from '../../../units';
import { CHARACTER_NAMES } from '../replay/game-data';
import type { PlayerSummary, Summary } from './library';
import { nameKey, namesAndTagsIn, type Played, type Result, withAliases } from './me';
import { ambiguousTerm, normalise, quote, refuseQuery, type Term, type Warn } from './query-terms';
import { cachedNormalise } from './query-texts';

const MAX_NAMES_LISTED = 5;

const RESULT_WORDS: readonly (readonly [Result, words: readonly string[]])[] = [
  ['win', ['wins', 'won', 'victory']],
  ['loss', ['losses', 'lost', 'lose', 'defeat']],
  ['unknown', ['unknown', 'none', '?']],
];

export function parseResult(value: string): Result {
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

const charactersIn = memoize((replays: readonly Summary[]) => {
  const characters = new Set<string>();
  for (const { players } of replays) for (const { character } of players) characters.add(character);
  return characters;
});

/** The player whom `me:` names: by a whole name or tag, or by a part of only one. */
export function resolveName(value: string, replays: readonly Summary[], warn: Warn): string[] {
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

export type SideTest = (played: Played) => boolean;

export const isWholeName = (value: string, replays: readonly Summary[]): boolean =>
  value === 'cpu' || namesByKey(replays).has(value);

/** A whole name finds only that player, so that the record against Ann leaves out Anna. */
function opponentTest(value: string, replays: readonly Summary[], saved: readonly string[]): SideTest {
  const whole = isWholeName(value, replays) ? withAliases([value], saved).map(nameKey) : undefined;
  const normalised = cachedNormalise();
  const fits = (text: string): boolean =>
    whole?.includes(normalised(text).trim()) ?? normalised(text).includes(value);
  return ({ opponents }) =>
    opponents.some(({ human, name, tag }) => (human ? fits(name) || fits(tag) : fits('CPU')));
}

/** `vs:` and `against:` are easily swapped, so a value that fits only the other is taken for that. */
function intendedKey({ key, value }: Term, replays: readonly Summary[], warn: Warn): Term['key'] {
  const hasValue = (names: Iterable<string>): boolean =>
    [...names].some((name) => normalise(name).includes(value));
  const isPlayer = hasValue(['cpu', ...namesByKey(replays).keys()]);
  const characters = [...CHARACTER_NAMES, ...charactersIn(replays)];
  const isCharacter = hasValue(characters);
  if (key === 'vs' ? isPlayer : isCharacter) return key;
  const other = key === 'vs' && isCharacter ? 'against' : key === 'against' && isPlayer ? 'vs' : undefined;
  if (other) {
    const message = `"${value}" is a ${isPlayer ? 'player' : 'character'}, so it is taken as ${other}:${quote(value)}.`;
    warn(ambiguousTerm(message, 'vs: takes a player, and against: a character.'));
  } else if (key === 'vs') {
    warn(unknownPlayer(value, replays));
  } else {
    const guess = nearest(value, characters);
    const remedy = guess ? `Did you mean ${guess}?` : 'For a player, use me: or vs:.';
    warn(
      warning({ code: 'unknown-character', file: '', message: `No character is called "${value}".`, remedy }),
    );
  }
  return other ?? key;
}

export function sideTest(
  term: Term,
  replays: readonly Summary[],
  saved: readonly string[],
  warn: Warn,
): SideTest {
  const { value } = term;
  if (term.key === 'result') {
    const wanted = parseResult(value);
    return ({ result }) => result === wanted;
  }
  const key = intendedKey(term, replays, warn);
  if (key === 'vs') return opponentTest(value, replays, saved);
  const normalised = cachedNormalise();
  const playsIt = ({ character }: PlayerSummary): boolean => normalised(character).includes(value);
  return key === 'as' ? ({ own }) => own.some(playsIt) : ({ opponents }) => opponents.some(playsIt);
}
