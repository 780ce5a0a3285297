// Warns about syntax from other search languages. Such syntax is searched for as text, since a name may contain it.
import { itemAt } from '../../../lists';
import type { Problem } from '../../../problem';
import type { Summary } from './library';
import {
  adviceOnKey,
  ANY_KEY,
  containsFilter,
  fieldOf,
  isBareWord,
  literalTerm,
  splitQuery,
  type Term,
  unusedTerm,
} from './query-terms';
import { textTest } from './query-texts';

const ONE_EACH =
  'Give each value a term of its own, as in character:kragg character:ori; all of them must match.';
const ONE_AT_A_TIME = 'Every term must match, so search for one thing at a time.';
const USE_MINUS = 'Exclude a term with a minus, as in -type:local.';
const ADD_COLON = 'Write it as in stage:port or version:>=2.0.';

type Hint = readonly [reason: string, remedy: string];

/** The first matching row gives the hint. */
const PUNCTUATION: readonly (readonly [RegExp, ...Hint])[] = [
  [/^[!~^]/, 'only a minus excludes', USE_MINUS],
  [/^[([{]|[)\]}]$/, 'brackets group nothing', 'Remove them. Every term must match.'],
  [/"/, 'it has an unmatched quote', 'Put quotes round the whole value, as in stage:"tower of".'],
  [/^'/, 'its quote is not closed', "Close it, as in stage:'tower of'."],
  [/[*?]/, 'there are no wildcards', 'Any part of a name is enough.'],
  [/\|/, 'a term takes one value, not a list, and there is no "or"', ONE_AT_A_TIME],
  [/^[+&]/, 'a term needs no sign to be required', 'Remove the sign.'],
  [/^-/, 'only the first minus excludes', USE_MINUS],
  [/^\d{4}-\d\d|^\d\d?:\d\d$/, 'only date: searches dates', 'Write it as in date:2018-10-16.'],
  [/^v?\d+(?:\.\d+)+$/, 'only version: searches versions', 'Write it as in version:1.2.'],
  [/[,;+&/]/, 'a term takes one value, not a list', ONE_EACH],
];

const MISSING_COLON = new RegExp(`^(${ANY_KEY}) ?[=<>]`);

function punctuationHint({ key, value }: Term): Hint | undefined {
  const [, misspelled] = /^(\p{L}[\p{L}\p{N}_-]*):/u.exec(value) ?? [];
  if (!key && misspelled) return [`"${misspelled}:" is not a filter`, adviceOnKey(misspelled)];
  if (containsFilter(value))
    return ['it has a filter inside it', 'Put a space before each filter, or one minus to exclude it.'];
  const [, ...hint] = PUNCTUATION.find(([pattern]) => pattern.test(value)) ?? [];
  return hint.length === 2 ? hint : undefined;
}

/** The hint for a word that looks like an operator, or like a filter without its colon. */
function operatorHint(term: Term, previous: Term | undefined, next: Term | undefined): Hint | undefined {
  if (term.key) return undefined;
  const [, bare] = MISSING_COLON.exec(`${term.value} ${next?.value ?? ''}`) ?? [];
  if (bare) return [`"${bare}" needs a colon after it to be a filter`, ADD_COLON];
  if (!next || !isBareWord(term)) return undefined;
  if (previous && /^(?:or|\|+)$/.test(term.value)) return ['there is no "or"', ONE_AT_A_TIME];
  return term.value === 'not' ? ['there is no "not"', USE_MINUS] : undefined;
}

function emptyWarning({ key, isQuoted }: Term, next: Term | undefined): Problem | undefined {
  if (key === 'me') return undefined;
  if (key) return unusedTerm(`"${key}:" has no value, so it is left out.`, 'Add one, or remove it.');
  if (isQuoted) return unusedTerm('There is nothing between the quotes.', 'Add text, or remove them.');
  // Between words, a minus is only punctuation.
  if (!next?.key) return undefined;
  return unusedTerm('A minus with a space after it excludes nothing.', USE_MINUS);
}

function warningFor(terms: readonly Term[], index: number, replays: readonly Summary[]): Problem | undefined {
  const [previous, term, next] = [terms[index - 1], itemAt(terms, index), terms[index + 1]];
  const { key, value } = term;
  if (value === '') return emptyWarning(term, next);
  if (term.isUnclosed && containsFilter(value))
    return literalTerm(
      `The quote is not closed, so all of "${value}" is text.`,
      'Close it, as in stage:"tower of".',
    );
  // Titles and file names may contain commas.
  if (key && key !== 'title' && key !== 'file' && term.isBeforeComma && next && !next.key)
    return splitQuery(
      `"${next.value}" is a separate term, searched for in every field.`,
      key === 'input'
        ? 'Check its spelling, and keep a list of inputs inside one pair of quotes.'
        : `"${key}:" takes one value, not a list. ${ONE_EACH}`,
    );
  if (term.isQuoted || (key && !fieldOf(key))) return undefined;
  const inText = punctuationHint(term);
  const hint =
    operatorHint(term, previous, next) ??
    (inText && !replays.some(textTest(fieldOf(key), value)) ? inText : undefined);
  return hint && literalTerm(`"${value}" is searched for as text: ${hint[0]}.`, hint[1]);
}

export const syntaxWarnings = (terms: readonly Term[], replays: readonly Summary[]): Problem[] =>
  terms.flatMap((_, index) => warningFor(terms, index, replays) ?? []);
