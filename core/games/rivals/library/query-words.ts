// Values that have spaces but no quotes: `stage:fire capital` is one term, and `stage:port kragg` is two.
import type { Problem } from '../../../problem';
import { CHARACTER_NAMES, MATCH_TYPES, STAGES } from '../replay/game-data';
import type { Summary } from './library';
import {
  ambiguousTerm,
  type Continues,
  fieldOf,
  isBareWord,
  isJoiningWord,
  type Key,
  normalise,
  quote,
  splitQuery,
  type Term,
} from './query-terms';
import { textTest, wordsTest } from './query-texts';
import { findButton, isOneInput } from './sequence';

/** The game's own names, which are recognised even if no replay has them. */
const KNOWN_NAMES: Partial<Record<Key, readonly string[]>> = {
  character: CHARACTER_NAMES.map(normalise),
  stage: Object.values(STAGES).map(normalise),
  type: MATCH_TYPES.map(normalise),
};

const isCharacter = (word: string): boolean => KNOWN_NAMES.character?.includes(word) ?? false;

function continuesInputs(value: string, word: string, after: string): boolean {
  const [last = ''] = /\w*$/.exec(value) ?? [];
  const [next = '', ...rest] = word.split(/ ?(?:[,+]|-?>) ?/);
  const beginsName = isOneInput(next, /^ (\w+)/.exec(after)?.[1] ?? '');
  return isOneInput(last, next) || beginsName || [next, ...rest].some(findButton);
}

export const continuesValue =
  (replays: readonly Summary[]): Continues =>
  (key, value, word, after) => {
    if (key === 'input') return continuesInputs(value, word, after);
    // A player who never won is still a valid name for `winner:`.
    const field = key === 'winner' ? 'player' : fieldOf(key);
    if (!field) return false;
    const phrase = `${value} ${word}`;
    if (KNOWN_NAMES[field]?.some((name) => name.includes(phrase))) return true;
    // A character's name must match a whole word: `player:ann ori` is not the beginning of Ann Orion.
    return replays.some((isCharacter(word) ? wordsTest : textTest)(field, phrase));
  };

/** Warns about a value whose last word might have been meant as a term of its own. */
function joinedWarning({ key, value, isQuoted }: Term, replays: readonly Summary[]): Problem | undefined {
  const [, first, last] = /^(.*\w) (\w+)$/.exec(value) ?? [];
  if (isQuoted || !key || first === undefined || last === undefined) return undefined;
  const isTermToo = key === 'input' ? replays.some(wordsTest(undefined, last)) : isCharacter(last);
  if (!isTermToo) return undefined;
  return ambiguousTerm(
    `"${value}" is taken as one value of ${key}:.`,
    `To search for "${last}" by itself, put it in quotes.`,
  );
}

/** Warns about a word that might have been meant as part of the value before it. */
function splitWarning(term: Term, next: Term, replays: readonly Summary[]): Problem | undefined {
  const { key, value } = term;
  if (term.isQuoted || term.isBeforeComma || !isBareWord(next)) return undefined;
  const field = fieldOf(key);
  if (!key || (key !== 'input' && !field)) return undefined;
  // Any words may be a name or a title, but the game's own values are all known.
  const mayBeLonger = field && !KNOWN_NAMES[field] && !value.includes(' ');
  if (!mayBeLonger && (isCharacter(next.value) || replays.some(textTest(undefined, next.value))))
    return undefined;
  const whole = `${value} ${next.value}`;
  return splitQuery(
    `No replay has ${key}:${quote(whole)}, so "${next.value}" is a separate term, searched for in every field.`,
    `To keep the words together, write ${term.isNegated ? '-' : ''}${key}:'${whole}'.`,
  );
}

export const spacingWarnings = (terms: readonly Term[], replays: readonly Summary[]): Problem[] =>
  terms.flatMap((term, index) => {
    const next = terms[index + 1];
    const split = next && !isJoiningWord(next, index + 1) ? splitWarning(term, next, replays) : undefined;
    return [joinedWarning(term, replays), split].filter((problem) => problem !== undefined);
  });
