// The library's query: `character:kragg stage:port version:1.2 -type:local input:jump,dodge`.
import type { Problem } from '../../../problem';
import type { Summary } from './library';
import { comparisonTest } from './query-comparisons';
import { inputFilters } from './query-inputs';
import { syntaxWarnings } from './query-syntax';
import { isJoiningWord, quote, readTerms, refuseQuery, type Term } from './query-terms';
import { textTest } from './query-texts';
import { continuesValue, spacingWarnings } from './query-words';
import type { InputFilter } from './sequence';

type Test = (replay: Summary) => boolean;

function parseYesOrNo(value: string): boolean {
  const begins = (word: string): boolean => word.startsWith(value);
  if (['yes', 'true', 'only', 'starred', '1', '*', '★'].some(begins)) return true;
  if (['no', 'false', 'off', '0'].some(begins)) return false;
  refuseQuery(`"${value}" is neither yes nor no.`, 'Write starred:yes or starred:no.');
}

/** Without its minus. There is none for the terms about inputs, which a summary does not hold. */
function testOf(
  { key, value, isNegated }: Term,
  terms: readonly Term[],
  replays: readonly Summary[],
  warn: (problem: Problem) => void,
): Test | undefined {
  switch (key) {
    case 'input':
    case 'within':
      return undefined;
    case 'version':
    case 'date':
    case 'players':
      return comparisonTest(key, value, replays, warn);
    case 'starred': {
      const wanted = parseYesOrNo(value);
      return ({ starred }) => starred === wanted;
    }
    case 'character': {
      // Twice asks for two such players.
      const same = terms.filter((other) => other.key === key && other.value === value && !other.isNegated);
      return textTest(key, value, isNegated ? 1 : same.length);
    }
    default:
      return textTest(key, value);
  }
}

export interface ReplayQuery {
  /** All of the query but its inputs. */
  readonly matches: Test;
  /** What the files themselves must be searched for, if anything. */
  readonly sequence?: readonly InputFilter[];
  /** About terms that do nothing, or may not do what was meant. */
  readonly warnings: readonly Problem[];
}

/** The names in `replays` tell where a value without quotes ends. */
export function parseQuery(typed: string, replays: readonly Summary[] = []): ReplayQuery {
  const written = readTerms(typed, continuesValue(replays));
  const warnings = [...syntaxWarnings(written, replays), ...spacingWarnings(written, replays)];
  const terms = written.filter((term, index) => term.value !== '' && !isJoiningWord(term, index));
  const tests = terms.flatMap((term): Test[] => {
    const test = testOf(term, terms, replays, (problem) => warnings.push(problem));
    return test ? [(replay) => test(replay) !== term.isNegated] : [];
  });
  const { inputs, warnings: aboutInputs } = inputFilters(terms);
  return {
    matches: (replay) => tests.every((test) => test(replay)),
    sequence: inputs.length > 0 ? inputs : undefined,
    warnings: [...warnings, ...aboutInputs],
  };
}

/** The query with one more term, for a filter that is picked from a list. */
export const withTerm = (query: string, key: string, value: string): string =>
  `${query.trim()} ${key}:${quote(value)}`.trim();
