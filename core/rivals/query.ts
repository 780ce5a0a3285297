// The library's query: `character:kragg stage:port version:1.2 -type:local input:jump,dodge`.
import type { Problem } from '../problem';
import type { Summary } from './library';
import { comparisonTest } from './query-comparisons';
import { inputFilters } from './query-inputs';
import { normalise, quote, readTerms, refuseQuery, type Term, TEXT_KEYS, type TextKey } from './query-terms';
import type { InputFilter } from './sequence';

/** For each key, the texts in which a value is looked for. */
const TEXTS: Readonly<Record<TextKey, (replay: Summary) => string[]>> = {
  player: ({ players }) => players.map(({ name, tag }) => `${name} ${tag}`),
  winner: ({ players }) => players.filter(({ won }) => won).map(({ name, tag }) => `${name} ${tag}`),
  character: ({ players }) => players.map(({ character }) => character),
  stage: ({ stage }) => [stage],
  title: ({ title, description }) => [title, description],
  type: ({ type }) => [type],
  file: ({ path }) => [path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)],
};

type Test = (replay: Summary) => boolean;

function textTest(keys: readonly TextKey[], value: string, needed = 1): Test {
  const holds = (text: string): boolean => normalise(text).includes(value);
  return (replay) => keys.some((key) => TEXTS[key](replay).filter(holds).length >= needed);
}

function parseYesOrNo(value: string): boolean {
  if (['yes', 'y', 'true', 'on', '1'].includes(value)) return true;
  if (['no', 'n', 'false', 'off', '0'].includes(value)) return false;
  refuseQuery(`"${value}" is neither yes nor no.`, 'Write starred:yes or starred:no.');
}

/** Without its minus. There is none for the terms about inputs, which a summary does not hold. */
function testOf({ key, value, isNegated }: Term, terms: readonly Term[]): Test | undefined {
  switch (key) {
    case 'input':
    case 'within':
      return undefined;
    case 'version':
    case 'date':
    case 'players':
      return comparisonTest(key, value);
    case 'starred': {
      const wanted = parseYesOrNo(value);
      return ({ starred }) => starred === wanted;
    }
    case 'character': {
      // Twice asks for two such players.
      const same = terms.filter((other) => other.key === key && other.value === value && !other.isNegated);
      return textTest([key], value, isNegated ? 1 : same.length);
    }
    default:
      return textTest(key ? [key] : TEXT_KEYS, value);
  }
}

export interface ReplayQuery {
  /** All of the query but its inputs. */
  readonly matches: Test;
  /** What the files themselves must be searched for, if anything. */
  readonly sequence?: readonly InputFilter[];
  /** About terms that do nothing. */
  readonly warnings: readonly Problem[];
}

export function parseQuery(typed: string): ReplayQuery {
  const terms = readTerms(typed);
  const tests = terms.flatMap((term): Test[] => {
    const test = testOf(term, terms);
    return test ? [(replay) => test(replay) !== term.isNegated] : [];
  });
  const { inputs, warnings } = inputFilters(terms);
  return {
    matches: (replay) => tests.every((test) => test(replay)),
    sequence: inputs.length > 0 ? inputs : undefined,
    warnings,
  };
}

/** The query with one more term, for a filter that is picked from a list. */
export const withTerm = (query: string, key: string, value: string): string =>
  `${query.trim()} ${key}:${quote(value)}`.trim();
