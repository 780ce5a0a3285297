// The library's query: `character:kragg stage:port version:1.2 -type:local input:jump,dodge`.
import type { Problem } from '../../../problem';
import type { Summary } from './library';
import { comparisonTest } from './query-comparisons';
import { inputFilters } from './query-inputs';
import { lengthTest } from './query-length';
import { parseSideTerms, withMeResolved } from './query-me';
import { withColons } from './query-sentence';
import { syntaxWarnings } from './query-syntax';
import {
  isJoiningWord,
  normaliseQuery,
  quote,
  readTerms,
  refuseQuery,
  type Term,
  type Warn,
} from './query-terms';
import { type Test, textTest } from './query-texts';
import { continuesValue, spacingWarnings } from './query-words';
import type { InputFilter } from './sequence';

function parseYesOrNo(value: string): boolean {
  const begins = (word: string): boolean => word.startsWith(value);
  if (['yes', 'true', 'only', 'starred', '1', '*', '★'].some(begins)) return true;
  if (['no', 'false', 'off', '0'].some(begins)) return false;
  refuseQuery(`"${value}" is neither yes nor no.`, 'Write starred:yes or starred:no.');
}

/** The test ignores the term's minus. Terms about inputs, or about one player, are not tested one by one. */
function testOf(term: Term, terms: Term[], replays: readonly Summary[], warn: Warn): Test | undefined {
  const { key, value, isNegated } = term;
  switch (key) {
    case 'input':
    case 'within':
    case 'me':
    case 'vs':
    case 'as':
    case 'against':
    case 'result':
      return undefined;
    case 'length':
      return lengthTest(value, warn);
    case 'version':
    case 'date':
    case 'players':
      return comparisonTest(key, value, replays, warn);
    case 'starred': {
      const wanted = parseYesOrNo(value);
      return ({ starred }) => starred === wanted;
    }
    case 'character': {
      // The same term twice asks for two players with that character.
      const same = terms.filter((other) => other.key === key && other.value === value && !other.isNegated);
      return textTest(key, value, isNegated ? 1 : same.length);
    }
    default:
      return textTest(key, value);
  }
}

export interface ReplayQuery {
  /** Tests every term except those about inputs. */
  readonly matches: Test;
  /** What the files themselves must be searched for, if anything. */
  readonly sequence?: readonly InputFilter[];
  /** The names of the player whom the query is about. It is empty if it is about nobody. */
  readonly me: readonly string[];
  /** The warnings are about terms that do nothing, or may not do what was meant. */
  readonly warnings: readonly Problem[];
}

/** The names in `replays` decide where a value without quotes ends. `me` are the user's own names. */
export function parseQuery(
  typed: string,
  replays: readonly Summary[] = [],
  me: readonly string[] = [],
): ReplayQuery {
  const written = readTerms(withColons(normaliseQuery(typed), replays), continuesValue(replays));
  const warnings = [...syntaxWarnings(written, replays), ...spacingWarnings(written, replays)];
  const terms = written
    .filter((term, index) => (term.value !== '' || term.key === 'me') && !isJoiningWord(term, index))
    .map((term) => withMeResolved(term, replays, me));
  const warn: Warn = (problem) => warnings.push(problem);
  const tests = terms.flatMap((term): Test[] => {
    const test = testOf(term, terms, replays, warn);
    return test ? [(replay) => test(replay) !== term.isNegated] : [];
  });
  const side = parseSideTerms(terms, replays, me, warn);
  tests.push(...side.tests);
  const inputs = inputFilters(terms, warn);
  const matches: Test = (replay) => tests.every((test) => test(replay));
  return { matches, sequence: inputs.length > 0 ? inputs : undefined, me: side.me, warnings };
}

/** The query with one more term, for a filter that is picked from a list. */
export const withTerm = (query: string, key: string, value: string): string =>
  `${query.trim()} ${key}:${quote(value)}`.trim();
