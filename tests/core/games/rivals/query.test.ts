import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../../core/games/rivals/library/library';
import { parseQuery, withTerm } from '../../../../core/games/rivals/library/query';
import { parseQueryArguments } from '../../../../core/games/rivals/library/query-arguments';
import { filterHits } from '../../../../core/games/rivals/library/sequence';
import { BUTTON } from '../../../../core/games/rivals/replay/buttons';
import { readReplay } from '../../../../core/games/rivals/replay/replay';
import { range } from '../../../../core/lists';
import { isRefusalFor } from '../../../../core/problem';
import { replayFiles } from '../../../../scripts/demo/replays';
import { replayOf } from '../../../support/replays';

const demo = Object.entries(replayFiles()).map(([name, bytes]) => summaryOf(readReplay(name, bytes)));
const pathsFor = (query: string) => demo.filter(parseQuery(query, demo).matches).map(({ path }) => path);

describe('a query', () => {
  test.each([
    ['PLAYER: Mortar', 'player:mortar'],
    ['player\u00A0:\u00A0mortar\u200B', 'player:mortar'],
    ['ｓｔａｇｅ：ｐｏｒｔ\u3000ｖｅｒｓｉｏｎ：２', 'stage:port version:2'],
    ['stage:‘tower of’', 'stage:tower'],
    ['stage:„tower  of“', 'stage:tower'],
    ['stage:« tower of »', 'stage:tower'],
    ['–stage:port', '-stage:port'],
    ['−“game 2”', '-file:"game 2"'],
    ['stage:port, version:2,', 'stage:port version:2'],
    ['stage:port AND version:2', 'stage:port version:2'],
    ['title:cup, game', 'title:"cup, game"'],
    ['version:≥ 2', 'version:2'],
    ['version:1.2 .. 1.4', 'version:1'],
    ['date:2024/3/14', 'date:2024'],
    ['date:2024–03–14', 'date:2024'],
    ['date:2024-01..2024', 'date:2024'],
    ['"tower of', 'stage:tower'],
    ['stage:"fire capital', 'stage:fire'],
    ['-stage:fire capital', '-stage:fire'],
    ['-stage:tower of heaven kragg', '-stage:tower kragg'],
    ['Kiln Cup - game 2', 'kiln game 2'],
    ['-title:cup, game 1', '-stage:port'],
    ['stage:port player:', 'stage:port'],
    ['stage:port within:5 -', 'stage:port'],
    ['vs trowel', 'trowel'],
    ['Hod v CPU', 'title:wavedash'],
    ['player:cpu', 'title:wavedash'],
    ['date:>2023-12-32', 'date:>=2024'],
    ['players:3..4', 'players:4'],
    ['-character:kragg -character:kragg', '-character:kragg'],
  ])('%s finds the same replays as %s', (query, plain) => {
    expect(pathsFor(query)).toEqual(pathsFor(plain));
    expect(pathsFor(plain).length).toBeGreaterThan(0);
    expect(pathsFor(plain).length).toBeLessThan(demo.length);
  });

  test.each([
    ['player:', /no value/],
    ['player: stage:port', /"player:" has no value/],
    ['input: -stage:port', /no value/],
    ['title:""', /no value/],
    ['""', /nothing between/],
    ['stage:"tower of player:hod', /not closed/],
    ["stage:'tower of", /not closed/],
    ['stage:tower of"', /unmatched quote/],
    ['player1:hod', /Did you mean player/],
    ['stage=port', /colon/],
    ['version>=2', /colon/],
    ['- type:local', /minus/],
    ['--type:local', /minus/],
    ['!type:local', /filter inside/],
    ['character:kragg,stage:port', /filter inside/],
    ['character:kragg,ori', /not a list/],
    ['character:kragg, ori', /not a list/],
    ['character:kragg|ori', /not a list/],
    ['player:"hod", "plumb"', /not a list/],
    ['kragg OR ori', /no "or"/],
    ['stage:port | stage:tower', /no "or"/],
    ['NOT type:local', /no "not"/],
    ['file:*.roa', /wildcards/],
    ['input:jump,,dodge', /missing/],
    ['input:jump+', /missing/],
    ['input:,', /no value/],
    ['within:5', /no input/],
    ['input:jump,dodge within:3 within:5', /within:3 has no input/],
    ['within:3 input:jump,dodge within:5 input:jump,attack', /within:3 has no input/],
    ['!kragg', /only a minus/],
    ['(kragg)', /brackets/],
    ['kragg|absa', /no "or"/],
    ['stage = port', /colon/],
    ['2024-03-14', /date:/],
    ['-stage:fire capitol', /separate term/],
    ['-player:big al', /-player:'big al'/],
    ['input:jump hard', /separate term/],
    ['input:jump dodg', /separate term/],
    ['input:jump, dodg', /separate term/],
    ['date:<=2024-02-31', /not a valid date/],
  ])('%s is accepted, with a warning', (query, message) => {
    const { warnings } = parseQuery(query, demo);
    expect(warnings.map(({ message, remedy }) => `${message} ${remedy}`).join('\n')).toMatch(message);
  });

  test.each([
    ["'character:kragg stage:port'", /single quotes/],
    ['starred:maybe', /neither yes nor no/],
    ['version:1.2-1.4', /1\.2\.\.1\.4/],
    ['version:010201', /not a valid version/],
    ['version:≠2', /not a valid version/],
    ['players:2-3', /2\.\.3/],
    ['players:hod', /use player:/],
    ['date:2018-2019', /2018\.\.2020/],
    ['date:2018-16-10', /not a valid date/],
    ['date:2023-02-29', /not a valid date/],
    ['date:2020..2018', /backwards/],
    ['input:wavdash', /Did you mean wavedash/],
    ['input:wavedash,attack', /jump,dodge/],
    ['input:jump,dodge -within:3', /minus/],
  ])('%s is refused with an explanation', (query, message) => {
    expect(() => parseQuery(query)).toThrow(message);
  });

  test.each([
    ['input:wavedash', [5]],
    ['input:wavedash within:2', [2]],
    ['input:jump -> dodge within: 2 frames', [2]],
    ['within:2 input:wavedash input:jump,attack', [2, 2]],
    ['input:wavedash input:jump,attack within:2', [2, 2]],
    ['input:wavedash within:2 input:jump,attack', [2, 10]],
    ['input:wavedash within:2 stage:port -input:jump,attack within:30', [2, 30]],
  ])('%s allows gaps of %s', (query, gaps) => {
    expect(parseQuery(query).sequence.map(({ within }) => within)).toEqual(gaps);
  });

  test("an input can be named by its lane's title", () => {
    expect(parseQuery('input:"Strong left, jump"').sequence).toMatchObject([
      { steps: [BUTTON.strongLeft.bit, BUTTON.jump.bit] },
    ]);
  });

  test.each([
    ['input:hard left', 'input:hardLeft'],
    ['input:strong left', 'input:strongLeft'],
    ['input:strong, left', 'input:strong,left'],
    ['input:jump dodge kragg', 'input:jump,dodge'],
    ['input:tap jump flick down + strong up, attack', 'input:tapJump,hardDown+strongUp,attack'],
    ['-input:jump, hard left within:3', '-input:jump,hardLeft within:3'],
    ['input:wave dash', 'input:wavedash'],
  ])('%s is %s', (query, plain) => {
    expect(parseQuery(query, demo)).toMatchObject({ sequence: parseQuery(plain).sequence, warnings: [] });
  });

  const named = (name: string, character = 'Absa') => ({
    ...demo[0],
    path: name,
    title: '',
    description: '',
    players: [{ name, tag: '', human: true, character }],
  });
  const library = [
    ...[
      'Player 1',
      'Player 2',
      'Ann Orion',
      'Do or Die',
      'Not Me',
      '*Star*',
      "'Til",
      'a=b,c',
      'T|Zed',
      '12"',
    ].map((name) => named(name)),
    named('Ann', 'Ori'),
  ];

  test.each([
    ['player:Player 1', ['Player 1']],
    ['player -player:Player 1', ['Player 2']],
    ['player:Player 1 absa', ['Player 1']],
    ['player:ann ori character:ori', ['Ann']],
    ['player:do or die', ['Do or Die']],
    ['do or die', ['Do or Die']],
    ['not me', ['Not Me']],
    ['*star*', ['*Star*']],
    ["'til", ["'Til"]],
    ['player:a=b,c', ['a=b,c']],
    ['t|zed', ['T|Zed']],
    ['12"', ['12"']],
    ['player:" or "', ['Do or Die']],
  ])('%s finds %j, in the app and as one argument or several', (query, names) => {
    const ways = [
      parseQuery(query, library),
      ...[[query], query.split(' ')].map((words) => parseQueryArguments(words, library)),
    ];
    for (const { matches } of ways) expect(library.filter(matches).map(({ path }) => path)).toEqual(names);
  });

  test('any name that is picked from a list finds its player', () => {
    const pieces = [...`aÉ"“'’,:;|*-–＂ `, 'or', 'stage:'];
    return fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), fc.nat(6), (parts, at) => {
        const name = parts.toSpliced(at, 0, 'zq').join('');
        const own = { ...demo[0], players: [{ name, tag: '' }] };
        expect([own, ...demo].filter(parseQuery(withTerm('', 'player', name)).matches)).toEqual([own]);
      }),
    );
  });

  test('any text is either parsed or refused as a bad query', () => {
    const pieces = [...`-"',+>.:= 1`, '..', 'input:', 'within:', 'date:', 'player:', 'jump', '2018', 'or'];
    return fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (parts) => {
        let query;
        try {
          query = parseQuery(parts.join(''));
        } catch (thrown) {
          return isRefusalFor(thrown, 'bad-query');
        }
        return (query.sequence ?? []).every(({ steps }) => steps.length > 0 && steps.every(Boolean));
      }),
      { numRuns: 2000 },
    );
  });
});

test.each([
  [['player: mortar'], 'player:mortar', []],
  [['player:', 'mortar'], 'player:mortar', []],
  [['input:jump, dodge'], 'input:jump,dodge', []],
  [['input:jump dodge'], 'input:jump,dodge', []],
  [['input:jump,dodge kragg'], 'input:jump,dodge kragg', []],
  [['-stage:air armada'], '-stage:armada', []],
  [['stage:port kragg'], 'stage:port kragg', []],
  [['version:2 kragg'], 'version:2 kragg', []],
  [['title:game 2'], 'title:"game 2"', []],
  [['player:mortar kragg'], 'player:mortar kragg', ['split-query']],
  [["player:'mortar kragg'"], 'player:"mortar kragg"', []],
  [['mortar', 'game 2'], 'mortar "game 2"', []],
  [['Kiln Cup game', 'stage:port'], 'stage:port', []],
  [['Mortar v Trowel', 'version:2'], 'mortar trowel version:2', []],
])('the arguments %j are the query %s', (words, query, codes) => {
  const { matches, sequence, warnings } = parseQueryArguments(words, demo);
  expect(demo.filter(matches).map(({ path }) => path)).toEqual(pathsFor(query));
  expect(sequence).toEqual(parseQuery(query).sequence);
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});

describe('against a naive model', () => {
  const LETTERS = { jump: 'J', attack: 'A', dodge: 'S' };
  const CHARACTERS = { kragg: 5, ori: 10, 'shovel knight': 15 };
  const NAMES = ['big al', 'zed', 'mo'];
  const FRAMES = 14;
  const one = <T>(values: readonly T[]) => fc.constantFrom(...values);

  /** A player is the buttons that are held on each frame, from frame 2. */
  const aPlayer = fc.record({
    name: one(NAMES),
    character: one(Object.keys(CHARACTERS)),
    held: fc.array(fc.subarray(Object.keys(LETTERS)), { maxLength: FRAMES }),
  });
  const aMatch = fc.record({
    year: one([2018, 2019, 2020]),
    month: one([1, 9, 10]),
    players: fc.array(aPlayer, { minLength: 1, maxLength: 3 }),
  });

  function lineOf(held: string[][]): string {
    const groups = held.map((now, index) => {
      const changes = Object.entries(LETTERS)
        .filter(([name]) => now.includes(name) !== (held[index - 1] ?? []).includes(name))
        .map(([name, letter]) => (now.includes(name) ? letter : letter.toLowerCase()));
      return changes.length > 0 ? `${index + 2}${changes.join('')}` : '';
    });
    return `1Z${groups.join('')}`;
  }

  /** Tries every frame for every step. `used` has the presses on frame `at` that earlier steps took. */
  function isEntered(held, steps: string[][], within: number, at: number, used: string[] = []): boolean {
    const [step, ...rest] = steps;
    const isFresh = (name) => !used.includes(name) && !held[at - 1]?.includes(name);
    if (!step.every((name) => held[at]?.includes(name)) || !step.some(isFresh)) return false;
    return (
      rest.length === 0 ||
      range(at, at + within).some((next) =>
        isEntered(held, rest, within, next, next === at ? [...used, ...step] : []),
      )
    );
  }

  const SIGNS = {
    '': (a, b) => a === b,
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
  };

  /** A term has its meaning, and its text with _ where a space may be. */
  const aTerm = fc.oneof(
    one(NAMES).map((name) => ({
      text: `player:_"${name}"`,
      holds: ({ players }) => players.some((player) => player.name === name),
    })),
    one(Object.keys(CHARACTERS)).map((character) => ({
      text: `character:_"${character}"`,
      character,
      holds: ({ players }, times = 1) =>
        players.filter((player) => player.character === character).length >= times,
    })),
    fc.tuple(one(Object.keys(SIGNS)), one([1, 2, 3])).map(([sign, count]) => ({
      text: `players:${sign}_${count}`,
      holds: ({ players }) => SIGNS[sign](players.length, count),
    })),
    fc.tuple(one(Object.keys(SIGNS)), one([...'-/.']), one([1, 9, 10])).map(([sign, between, wanted]) => ({
      text: `date:_${sign}2019${between}${wanted}`,
      holds: ({ year, month }) => SIGNS[sign](12 * year + month, 12 * 2019 + wanted),
    })),
    fc.constant({
      text: 'date:2018-10_.._2019',
      holds: ({ year, month }) => year === 2019 || (year === 2018 && month === 10),
    }),
    {
      weight: 4,
      arbitrary: fc
        .tuple(
          fc.array(fc.subarray(Object.keys(LETTERS), { minLength: 1, maxLength: 2 }), {
            minLength: 1,
            maxLength: 4,
          }),
          fc.nat(4),
        )
        .map(([steps, within]) => ({
          text: `input:_${steps.map((step) => step.join('_+_')).join('_,_')} within:_${within}`,
          startsAt: (held, at) => isEntered(held, steps, within, at),
          holds: ({ players }) =>
            players.some(({ held }) => held.some((_, at) => isEntered(held, steps, within, at))),
        })),
    },
  );
  const aSpelling = fc.record({
    space: one([' ', '  ', '\u00A0', '\u3000']),
    isSpaced: fc.boolean(),
    isUpper: fc.boolean(),
    quotes: one(['""', '“”', '„“', '‘’', "''"]),
    dash: one([...'-–−']),
  });

  function formatTerm({ term, isNegated, spelling: { space, isSpaced, isUpper, quotes, dash } }): string {
    const text = `${isNegated ? '-' : ''}${term.text} `
      .replaceAll('_', isSpaced ? ' ' : '')
      .replace(/"(.*)"/, `${quotes[0]}$1${quotes[1]}`)
      .replaceAll('-', dash)
      .replaceAll(' ', space);
    return isUpper ? text.toUpperCase() : text;
  }

  test('a query in any spelling finds the same replays, and only frames where its inputs begin', () => {
    const someTerms = fc.array(fc.record({ term: aTerm, isNegated: fc.boolean(), spelling: aSpelling }), {
      minLength: 1,
      maxLength: 3,
    });
    return fc.assert(
      fc.property(aMatch, someTerms, (match, terms) => {
        const replay = replayOf([], {
          ended: `12000015${String(match.month).padStart(2, '0')}${match.year}`,
          entrants: match.players.map(({ name, character, held }) => ({
            name,
            character: CHARACTERS[character],
            colours: 4,
            inputs: lineOf(held),
          })),
        });
        const wanted = terms.flatMap(({ term, isNegated }) => (isNegated ? [] : term));
        const expected = terms.every(({ term, isNegated }) =>
          isNegated
            ? !term.holds(match)
            : term.holds(match, wanted.filter(({ character }) => character === term.character).length),
        );

        const { matches, sequence = [] } = parseQuery(terms.map(formatTerm).join(''));
        const hits = filterHits(replay, sequence);
        expect(matches(summaryOf(replay)) && hits !== undefined).toBe(expected);
        if (!hits) return;
        expect(hits.length > 0).toBe(wanted.some(({ startsAt }) => startsAt));
        for (const { slot, frame } of hits)
          expect(wanted.some(({ startsAt }) => startsAt?.(match.players[slot - 1].held, frame - 2))).toBe(
            true,
          );
      }),
      { numRuns: 1500 },
    );
  });
});
