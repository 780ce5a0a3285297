import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutCopies } from '../../../../core/games/rivals/library/duplicates';
import { byDate, matchupOf, summaryOf } from '../../../../core/games/rivals/library/library';
import { COLUMNS } from '../../../../core/games/rivals/library/library-columns';
import { playedIn, proposeMe } from '../../../../core/games/rivals/library/me';
import { scoreOf, setsOf, winnerOfSet } from '../../../../core/games/rivals/library/sets';
import { defaultPeriod, scaleOf } from '../../../../core/games/rivals/progress/chart';
import { figuresCsv, figuresOf, trendsOf } from '../../../../core/games/rivals/progress/figures';
import { GROUPINGS } from '../../../../core/games/rivals/progress/groupings';
import { groupsOf } from '../../../../core/games/rivals/progress/groups';
import { duelsIn, headToHead } from '../../../../core/games/rivals/progress/head-to-head';
import { ACTIONS, averageOf } from '../../../../core/games/rivals/progress/measures';
import { cellText, recordColumns, sortGroups } from '../../../../core/games/rivals/progress/record-columns';
import { anonymiseReplay, withHeaderText } from '../../../../core/games/rivals/replay/detail-edits';
import { readReplay } from '../../../../core/games/rivals/replay/replay';
import { range } from '../../../../core/lists';
import { madeUpInputs } from '../../../../scripts/demo/replays';
import { seasonFiles } from '../../../../scripts/demo/season';
import { matchBytes, matchOf, textOf } from '../../../support/replays';

const summarise = (path: string, bytes: Uint8Array) => summaryOf(readReplay(path, bytes));
const whole = (matches) => figuresOf({ key: '', matches });
const edited = (bytes: Uint8Array, edit: (text: string) => string) => Buffer.from(edit(textOf(bytes)));

/** The figures that are counts, as one list. */
const countsOf = ({
  matches,
  wins,
  losses,
  unknown,
  frames,
  actions,
  presses,
  moves,
  attempts,
  histograms,
}) => [
  ...[matches, wins, losses, unknown, frames, actions],
  ...[presses, moves, attempts, ...Object.values(histograms)].flatMap(Object.values),
];

test('every grouping adds up to the whole', () => {
  const lines = ['1Z', ...range(1, 5).map((seed) => madeUpInputs(seed, 700))];
  const player = fc.tuple(
    fc.constantFrom('Ann', 'ann', 'Bo', 'Cy', 'CPU', ''),
    fc.constantFrom('Kragg', 'Absa', 'Clairen'),
  );
  const match = fc.record({
    players: fc.array(
      player.map((parts) => parts.join('/')),
      { minLength: 1, maxLength: 4 },
    ),
    date: fc.constantFrom(
      '2023-12-31 23:58',
      '2024-01-01 00:01',
      '2024-01-07 09:00',
      '2024-02-29 12:00',
      '2000-01-01 00:00',
      '2024-13-45 99:99',
    ),
    kos: fc.option(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 10 }), {
      nil: undefined,
    }),
    inputs: fc.array(fc.constantFrom(...lines), { minLength: 4, maxLength: 4 }),
    stage: fc.integer({ min: 1, max: 3 }),
    frames: fc.integer({ min: 0, max: 900 }),
  });
  fc.assert(
    fc.property(fc.array(match, { maxLength: 12 }), fc.subarray(['Ann', 'Cy']), (all, me) => {
      const replays = all.map(({ players, ...options }, index) => matchOf(`${index}`, players, options));
      const matches = playedIn(withoutCopies(replays), me);
      const total = whole(matches);
      expect(total.wins + total.losses + total.unknown).toBe(total.matches);
      for (const by of GROUPINGS) {
        const groups = groupsOf(matches, by).map(figuresOf).map(countsOf);
        expect(countsOf(total).map((_, at) => groups.reduce((sum, counts) => sum + counts[at], 0))).toEqual(
          countsOf(total),
        );
      }
    }),
    { numRuns: 40 },
  );
});

describe('groups', () => {
  const replays = [
    matchOf('1', ['Ann/Clairen', 'Bo/Absa'], { winner: 1, date: '2024-01-07 12:00' }),
    matchOf('2', ['Bo/Absa', 'annie/Clairen'], { winner: 1, date: '2024-01-08 12:00' }),
    matchOf('3', ['Ann', 'CPU/Absa'], { date: '2024-02-01 12:00' }),
    matchOf('4', ['Cy', 'Ann', 'Bo'], { kos: [1, 1, 1, 3, 3, 3], date: '2000-01-01 00:00' }),
    matchOf('5', ['Anna', 'Bo'], { winner: 1 }),
  ];
  const records = (by, me = ['ANN', 'Annie']) =>
    groupsOf(playedIn(replays, me), by)
      .map(figuresOf)
      .map(({ key, wins, losses, unknown }) => `${key} ${wins}-${losses}-${unknown}`);

  test.each([
    ['opponent', ['Bo 1-1-0', 'Bo + Cy 1-0-0', 'CPU 0-0-1']],
    ['character', ['Clairen 1-1-0', 'Kragg 1-0-1']],
    ['matchup', ['Clairen v Absa 1-1-0', 'Kragg v Absa 0-0-1', 'Kragg v Kragg + Kragg 1-0-0']],
    ['month', ['2024-01 1-1-0', '2024-02 0-0-1', 'No date 1-0-0']],
    ['week', ['2024-01-01 1-0-0', '2024-01-08 0-1-0', '2024-01-29 0-0-1', 'No date 1-0-0']],
  ])('by %s', (by, expected) => expect(records(by)).toEqual(expected));

  test('sorted by win rate, a group with no known result is last either way', () => {
    const column = recordColumns(true).find(({ title }) => title === 'Win rate');
    const groups = groupsOf(playedIn(replays, ['Ann', 'annie']), 'opponent');
    const cells = (isRising) =>
      sortGroups(groups, { column, isRising }).map((group) => cellText(column, group));
    expect([cells(true), cells(false)]).toEqual([
      ['50%', '100%', '–'],
      ['100%', '50%', '–'],
    ]);
  });

  test('with nobody named, all humans count and no match has a result', () => {
    expect(whole(playedIn(replays, []))).toMatchObject({
      matches: 5,
      unknown: 5,
      frames: 3000,
      presses: { jump: 10 },
    });
  });

  test('the commonest name is proposed, but not a guest’s', () => {
    const guests = range(1, 9).map((day) => matchOf('', ['Player 2'], { date: `2020-01-0${day} 12:00` }));
    expect(proposeMe([...replays, ...guests])).toEqual({ name: 'Bo', matches: 4 });
    expect([proposeMe([]), proposeMe(replays, ['ann']), proposeMe(replays, ['Gable'])?.name]).toEqual([
      undefined,
      undefined,
      'Bo',
    ]);
  });

  test('head to head has only matches of one against one, from both sides', () => {
    const { mine, theirs, sets } = headToHead(duelsIn(playedIn(replays, ['Ann', 'annie'])));
    expect([mine, theirs].map((side) => side.map(({ result }) => result))).toEqual([
      ['win', 'loss'],
      ['loss', 'win'],
    ]);
    expect([sets.win.length, sets.loss.length]).toEqual([1, 1]);
  });
});

test('a team-mate is no opponent, and shares the win', () => {
  const bytes = matchBytes(['Ann', 'Bo', 'Cy', 'Di'], { kos: [1, 1, 1, 2, 2, 2, 4, 4, 4] });
  const teams = summarise(
    '',
    edited(bytes, (text) => text.replace('\r\n00503082000', '\r\n00503082100')),
  );
  expect(matchupOf(teams)).toBe('Ann + Cy v Bo + Di');
  expect(groupsOf(playedIn([teams], ['Ann']), 'opponent').map(figuresOf)).toMatchObject([
    { key: 'Bo + Di', wins: 1 },
  ]);
});

test('a tag finds a guest, a CPU is never me, and my name on both sides has no result', () => {
  const guest = matchOf('', ['Host', 'Player 2'.padEnd(32) + 'ANN'], { winner: 2 });
  const resultsIn = (replay, name) => playedIn([replay], [name]).map(({ result }) => result);
  expect(resultsIn(guest, 'ann')).toEqual(['win']);
  expect(resultsIn(matchOf('', ['Ann', 'CPU']), 'CPU')).toEqual([]);
  expect(resultsIn(matchOf('', ['Ann', 'Ann'], { winner: 1 }), 'Ann')).toEqual(['unknown']);
  expect(resultsIn(matchOf('', ['ann', 'Ann'], { winner: 1 }), 'Ann')).toEqual(['loss']);
});

describe('copies of a match', () => {
  const bytes = matchBytes(['Ann', 'Bo'], { winner: 1, inputs: [madeUpInputs(1, 700)] });
  const replay = readReplay('', bytes);

  test.each([
    ['the same', bytes],
    ['retitled', withHeaderText(replay, 'title', 'Other')],
    ['saved by an editor', edited(bytes, (text) => `\uFEFF${text.replace(/ *\r\n/g, '\n')}\n`)],
    ['anonymised', anonymiseReplay(replay, false)],
    ['without its date', anonymiseReplay(replay, true)],
    ['cut short', bytes.subarray(0, 600)],
    ['cut short in its header', bytes.subarray(0, 100)],
  ])('one that is %s counts once', (kind, copy) => {
    const both = [summarise('a', copy), summarise('original', bytes)];
    const kept = withoutCopies(both);
    expect(setsOf(both)).toHaveLength(1);
    expect(kept).toHaveLength(1);
    if (!['the same', 'retitled', 'saved by an editor'].includes(kind)) expect(kept[0].path).toBe('original');
  });

  test('the file that is not named as a copy is the original', () => {
    expect(
      withoutCopies(['a - Copy.roa', 'a (2).roa', 'a.roa'].map((path) => summarise(path, bytes))),
    ).toMatchObject([{ path: 'a.roa' }]);
  });

  test('a copy counts if the query did not find its original', () => {
    const library = ['a', 'b', 'c'].map((path) => summarise(path, bytes));
    expect(withoutCopies(library.slice(1), library).map(({ path }) => path)).toEqual(['b']);
  });

  test('matches without inputs are told apart by their dates', () => {
    const on = (date: string) => matchOf('', ['Ann', 'Bo'], { date, inputs: ['1Z', '1Z'] });
    expect(withoutCopies([on('2024-01-01 12:00'), on('2024-01-01 12:05')])).toHaveLength(2);
  });
});

test('a set counts a copy once, follows a player who changes slots, and has no winner while that is open', () => {
  const [first, second, open] = [
    matchOf('1', ['Ann', 'Bo'], { winner: 1 }),
    matchOf('2', ['Bo', 'Ann'], { winner: 2, date: '2024-01-01 12:02' }),
    matchOf('3', ['Ann', 'Bo'], { date: '2024-01-01 12:04' }),
  ];
  const set = [first, { ...first, path: 'copy' }, second, open];
  expect([scoreOf(set), winnerOfSet(set), winnerOfSet([first, open])]).toEqual(['2–0', 'Ann', '']);
  expect(Object.fromEntries(COLUMNS.sets.map(({ title, text }) => [title, text(set)]))).toMatchObject({
    Games: '3',
    Length: '0:30',
    Winner: 'Ann',
    'Actions/min': '6 v 6',
  });
});

describe('a trend', () => {
  /** A match of ten seconds for each number of jumps. */
  const trendFor = (jumps: number[]) => {
    const replays = jumps.map((count, day) => {
      const line = range(1, count)
        .map((jump) => `${200 + 10 * jump}J${203 + 10 * jump}j`)
        .join('');
      return matchOf('', ['Ann'], { date: `2024-01-${10 + day} 12:00`, inputs: [`1Z${line}`] });
    });
    return trendsOf(playedIn(replays, ['Ann'])).actionsPerMinute;
  };

  test.each([
    [[10, 11, 12, 20, 21, 22], 'rising'],
    [[20, 21, 22, 10, 11, 12], 'falling'],
    [[10, 30, 12, 20, 11, 31], 'flat'],
    [[7, 7, 7, 7, 7, 7], 'flat'],
    [[10, 11, 20, 21, 22], undefined],
  ])('of %s is %s', (jumps, direction) => expect(trendFor(jumps)?.direction).toBe(direction));

  test('gives both halves', () => {
    expect(trendFor([10, 10, 10, 20, 20, 20])).toMatchObject({
      earlier: { mean: 60, spread: 0 },
      later: { mean: 120 },
    });
  });
});

test('names stay text in CSV, and months stay dates', () => {
  const names = ['=cmd()', '007', 'a,"b"', '1-2'];
  const matches = playedIn(
    names.map((name) => matchOf('', ['Ann', name])),
    ['Ann'],
  );
  const keys = (by) =>
    textOf(figuresCsv(groupsOf(matches, by), by))
      .trim()
      .split('\r\n')
      .map((row) => row.replace(/,(?:matches|\d+),.*/, ''));
  expect(keys('opponent')).toEqual(['key', "'007", "'1-2", "'=cmd()", '"a,""b"""']);
  expect(keys('month')).toEqual(['key', '2024-01']);
});

test('the demo’s player improves month by month, and gets steadier', () => {
  const replays = Object.entries(seasonFiles())
    .map(([path, bytes]) => summarise(path, bytes))
    .sort(byDate);
  const matches = playedIn(replays, [proposeMe(replays).name, 'gable99']);
  const months = groupsOf(matches, defaultPeriod(matches));
  expect([matches.length, months.length]).toEqual([replays.length, 6]);
  for (const name of ['winRate', 'actionsPerMinute', 'shortHopShare', 'wavedashesPerMinute']) {
    const values = months.map((month) => figuresOf(month)[name]);
    expect(new Set(values).size).toBe(6);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
    expect(trendsOf(matches)[name].direction).toBe('rising');
  }
  const { earlier, later } = trendsOf(matches).wavedashAngle;
  expect(later.spread).toBeLessThan(earlier.spread);
  expect(
    scaleOf(
      ACTIONS,
      months.map((month) => averageOf(ACTIONS, month.matches)),
    ).ticks,
  ).toEqual([100, 200, 300, 400]);
});
