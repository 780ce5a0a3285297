// The filters about one player, `length:`, and completion.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseQuery } from '../../../../core/games/rivals/library/query';
import { parseQueryArguments } from '../../../../core/games/rivals/library/query-arguments';
import { completionsOf } from '../../../../core/games/rivals/library/query-completion';
import { matchOf } from '../../../support/replays';

const SECOND = 60;
const library = [
  matchOf('a', ['Ann/Clairen', 'Bo/Absa'], { winner: 1, frames: 59 * SECOND }),
  matchOf('b', ['Bo/Clairen', 'Ann/Absa'], { winner: 1, frames: 90 * SECOND + 30 }),
  matchOf('c', ['annie/Shovel', 'Big Al/Absa'], { frames: 120 * SECOND }),
  matchOf('d', ['Anna/Clairen', 'Bob/Absa'], { winner: 2, frames: 179 * SECOND }),
  matchOf('e', ['Ann/Kragg', 'CPU/Kragg'], { winner: 2, frames: 200 * SECOND, title: 'me as well' }),
];
const ME = ['Ann', 'annie'];
const found = (query: string, me = ME) =>
  library
    .filter(parseQuery(query, library, me).matches)
    .map(({ path }) => path)
    .join('');
const codes = (query: string, me = ME) => parseQuery(query, library, me).warnings.map(({ code }) => code);

test.each([
  ['as:clairen against:absa', 'a'],
  ['me as Clairen against Absa', 'a'],
  ['stage:port Me as shovel knight vs. Big Al', 'c'],
  ['me: AS: Clairen', 'a'],
  ['me as well', 'e'],
  ['"me as clairen"', ''],
  ['as:shovel knight', 'c'],
  ['-as:clairen', 'bce'],
  ['against:kragg', 'e'],
  ['vs:bo', 'ab'],
  ['vs:big al', 'c'],
  ['vs:bi', 'c'],
  ['vs:cpu', 'e'],
  ['me', 'abce'],
  ['-player:me', 'd'],
  ['winner:me', 'a'],
  ['"me"', 'abcde'],
  ['vs:ann', ''],
  ['me:big al vs:ann', 'c'],
  ['result:win', 'a'],
  ['result:Won', 'a'],
  ['result:L', 'be'],
  ['result:unknown', 'c'],
  ['-result:win', 'bce'],
  ['me:', 'abce'],
  ['me:yes', 'abce'],
  ['me:no', 'd'],
  ['-me:yes', 'd'],
  ['me:annie', 'abce'],
  ['me:bo as:clairen result:win', 'b'],
  ['me:bo vs:ann', 'ab'],
  ['me:big al', 'c'],
  ['me:bo me:bob result:win', 'bd'],
  ['-me:bo', 'cde'],
  ['length:<1m', 'a'],
  ['length:<1:00', 'a'],
  ['length:1:30', 'b'],
  ['length:>90s', 'cde'],
  ['length:>=90 s', 'bcde'],
  ['length:<= 1,5 min', 'ab'],
  ['length:2m', 'cd'],
  ['length:>2 minutes', 'de'],
  ['length:1m30s', 'b'],
  ['length:1..2m', 'bc'],
  ['length:1:00-2:59', 'bcd'],
  ['length:>7200f', 'de'],
  ['length:0:03:20', 'e'],
  ['-length:>1m as:clairen', 'a'],
])('%s finds %s', (query, expected) => {
  expect([found(query), codes(query)]).toEqual([expected, []]);
});

test('a guess is made with a warning', () => {
  expect([found('length:>2'), found('length:>100'), codes('length:>2')]).toEqual([
    'de',
    'cde',
    ['ambiguous-term'],
  ]);
  expect([found('as:clairen against:absa', []), codes('as:clairen', [])]).toEqual(['abd', ['no-player']]);
  expect([found('vs:absa'), found('against:bo'), codes('vs:absa')]).toEqual(['ac', 'ab', ['ambiguous-term']]);
  expect(parseQuery('as:clarien', library, ME).warnings).toMatchObject([{ remedy: 'Did you mean Clairen?' }]);
  expect([found('me:nobody'), codes('me:nobody')]).toEqual(['', ['unknown-player']]);
});

test.each([
  ['result:win', /needs to know who you are/],
  ['me:yes', /needs to know who you are/],
  ['me:ann result:draw', /not a result/],
  ['me:an', /could be "Ann", .*"annie"/],
  ['length:long', /not a length/],
  ['length:1:75', /not a length/],
  ['length:3m..1m', /backwards/],
])('%s is refused', (query, message) => {
  expect(() => parseQuery(query, library)).toThrow(message);
});

test('a query says whom it is about, and an argument keeps its spaces', () => {
  expect(
    ['stage:port', 'as:kragg', 'me:bo', 'me:no'].map((query) => parseQuery(query, library, ME).me),
  ).toEqual([[], ME, ['Bo'], []]);
  expect(library.filter(parseQueryArguments(['vs:Big Al', 'me:annie'], library).matches)).toHaveLength(1);
});

describe('completion', () => {
  const texts = (typed: string) =>
    completionsOf(typed.replace('|', ''), `${typed}|`.indexOf('|'), library).map(({ text }) => text);

  test.each([
    ['ag', ['against:']],
    ['kragg -Res', ['kragg -result:']],
    ['as:cl', ['as:Clairen ']],
    ['AS: knight', ['as:"Shovel Knight" ']],
    ['vs:"big a', ['vs:"Big Al" ']],
    ['result:', ['result:win ', 'result:loss ', 'result:unknown ']],
    ['as:kragg len', ['as:kragg length:']],
    ['as:cl|x stage:port', ['as:Clairen stage:port']],
    ['input:jump,dod', ['input:jump,dodge ']],
    ['as:clairen', []],
    ['as:clairen ', []],
    ['me as Clairen against ab', ['me as Clairen against Absa ']],
    ['date:202', ['date:2024-01 ']],
    ['date:2024', []],
    ['version:2.1', []],
    ['"the st', []],
    ['', []],
  ])('of %s', (typed, expected) => expect(texts(typed)).toEqual(expected));

  test('a person called CPU is offered once', () => {
    const [person] = library[0].players;
    expect(
      completionsOf('player:c', 8, [{ ...library[0], players: [{ ...person, name: 'CPU' }] }]),
    ).toHaveLength(1);
  });

  test('a completed name finds its player, whatever is in it', () => {
    const name = fc.oneof(
      fc.stringMatching(/^[a-z][ a-zÉ:"',=*-]{0,12}[a-z]$/),
      fc.constantFrom('Yes', 'no', 'me'),
    );
    fc.assert(
      fc.property(name, fc.constantFrom('me', 'vs'), (typed, key) => {
        const replays = [matchOf('', [typed, '1'])];
        const { text } = completionsOf(`${key}:`, 3, replays).find(({ label }) => label === typed);
        expect(replays.filter(parseQuery(text, replays, ['1']).matches)).toHaveLength(1);
      }),
    );
  });
});
