// The library's query: `character:kragg stage:port version:1.2 -type:local input:jump,dodge`.
import { nearest } from '../nearest';
import { refuse } from '../problem';
import type { Summary } from './library';
import { parseSequence, type Sequence } from './sequence';

/** Neither case, accents nor the width of letters matter. */
const plain = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKD')
        .replace(/[\u0300-\u036F]/g, '')
        .normalize('NFC')
        .toLowerCase();

/** For each key, the texts in which a value is looked for. */
const TEXTS: Readonly<Record<string, (replay: Summary) => string[]>> = {
  player: ({ players }) => players.map(({ name, tag }) => `${name} ${tag}`),
  winner: ({ players }) => players.filter(({ won }) => won).map(({ name, tag }) => `${name} ${tag}`),
  character: ({ players }) => players.map(({ character }) => character),
  stage: ({ stage }) => [stage],
  title: ({ title, description }) => [title, description],
  type: ({ type }) => [type],
  file: ({ path }) => [path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)],
};

type Test = (replay: Summary) => boolean;

const QUERY_KEYS = [...Object.keys(TEXTS), 'version', 'date', 'players', 'starred', 'input', 'within'];

function fail(message: string, remedy: string): never {
  refuse({ code: 'bad-query', file: '', message, remedy });
}

/** `1.2` is all of 1.2, and `>=1.2` that and later. */
function comparing(key: string, value: string, example: string, partsOf: (replay: Summary) => string): Test {
  const [, sign = '', digits] = /^([<>]?=?)v?(\d+(?:[-./]\d+)*)\.?$/.exec(value) ?? [];
  const numbers = (text: string): number[] => text.split(/\D/).map(Number);
  if (digits === undefined || (key === 'date' && !/^\d{4}\b/.test(digits)))
    fail(`"${value}" is no ${key}.`, `Write it as in ${key}:${example}.`);
  const wanted = numbers(digits);
  return (replay) => {
    const own = numbers(partsOf(replay));
    const difference = wanted.map((part, index) => (own[index] ?? 0) - part).find(Boolean) ?? 0;
    if (difference === 0) return sign !== '<' && sign !== '>';
    return sign.startsWith(difference < 0 ? '<' : '>');
  };
}

/** `times` is how often the same term has been given: twice asks for two such players. */
function testOf(key: string, value: string, times: number): Test {
  if (key === 'version') return comparing(key, value, '1.2 or version:>=2.0', ({ version }) => version);
  if (key === 'date') return comparing(key, value, '2018-10 or date:>=2018-10-16', ({ date }) => date);
  if (key === 'players') return comparing(key, value, '2', ({ players }) => String(players.length));
  if (key === 'starred') return ({ starred }) => starred !== ['no', 'false', '0'].includes(value);
  const fields = Object.entries(TEXTS).flatMap(([name, textsOf]) =>
    key === '' || key === name ? textsOf : [],
  );
  if (fields.length === 0) {
    const guess = nearest(key, QUERY_KEYS);
    fail(
      `"${key}:" is no filter.`,
      guess ? `Did you mean ${guess}:?` : `Use ${QUERY_KEYS.join(', ')}, or put the text in quotes.`,
    );
  }
  const needed = key === 'character' ? times : 1;
  const holds = (text: string): boolean => plain(text).includes(value);
  return (replay) => fields.some((textsOf) => textsOf(replay).filter(holds).length >= needed);
}

export interface ReplayQuery {
  readonly matches: Test;
  readonly sequence?: Sequence;
}

/** As the list itself, and people, write a match. */
const BETWEEN_PLAYERS = /^(?:v|vs\.?|versus)$/;

const TERM = /(-?)(?:(\p{L}+):\s*)?(?:"([^"]*)"?|(\S*))/gu;

export function parseQuery(typed: string): ReplayQuery {
  const terms = Array.from(
    plain(typed).replace(/[“”„]/g, '"').matchAll(TERM),
    ([, not, key = '', quoted, bare]) => ({
      isNegated: not === '-',
      key,
      value: quoted ?? bare ?? '',
    }),
  ).filter(({ key, value }) => value !== '' && !(key === '' && BETWEEN_PLAYERS.test(value)));
  const valueOf = (key: string): string | undefined => terms.findLast((term) => term.key === key)?.value;
  const tests = terms
    .filter(({ key }) => key !== 'input' && key !== 'within')
    .map(({ isNegated, key, value }): Test => {
      const test = testOf(
        key,
        value,
        terms.filter((other) => other.key === key && other.value === value).length,
      );
      return (replay) => test(replay) !== isNegated;
    });
  const input = valueOf('input');
  return {
    matches: (replay) => tests.every((test) => test(replay)),
    sequence: input === undefined ? undefined : parseSequence(input, valueOf('within')),
  };
}

/** The query with one more term, for a filter that is picked from a list. */
export const withTerm = (query: string, key: string, value: string): string =>
  `${query.trim()} ${key}:${/\s/.test(value) ? `"${value}"` : value}`.trim();
