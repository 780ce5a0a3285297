import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../../../core/lists';
import { findNumpy } from '../../../../scripts/numpy.js';
import { brickyard } from '../../../support/command';
import { corpusJson, corpusPath, hasCorpus } from '../../../support/corpus';
import { ROOT } from '../../../support/folders';
import { matchBytes } from '../../../support/replays';
import { scratch } from '../../../support/scratch';

const WAVEDASHES = '1Z200J203zy340RDjS206Zrds500J501zy200LDjS504Zlds';
const FIRST = matchBytes(['Ann/Clairen', '=Bo/Absa'], { winner: 1, inputs: [WAVEDASHES] });
const FILES = {
  'in/1.roa': FIRST,
  'in/backup/1.roa': FIRST,
  'in/2.roa': matchBytes(['=Bo/Absa', 'annie/Kragg'], {
    winner: 1,
    date: '2024-02-01 12:00',
    inputs: ['1Z'],
  }),
  'in/3.roa': matchBytes(['Cy', 'CPU'], { date: '2024-03-01 12:00', inputs: ['1Z300A301a'] }),
  'in/bad.roa': 'junk',
};

function library(files = FILES) {
  const folder = scratch(files);
  const run = (...args: string[]) =>
    brickyard(folder, ['replay', ...args], { BRICKYARD_HOME: join(folder, 'home') });
  return { folder, run, read: (path: string) => fs.readFileSync(join(folder, path), 'utf8') };
}

test.skipIf(!hasCorpus)('the counts of the corpus are the expected ones', () => {
  const LETTERS = {
    left: 'L',
    right: 'R',
    up: 'U',
    down: 'D',
    jump: 'J',
    attack: 'A',
    special: 'B',
    dodge: 'S',
    strong: 'C',
    taunt: 'T',
    modifier: 'N',
    strongLeft: 'F',
    strongRight: 'G',
    strongUp: 'X',
    strongDown: 'W',
  };
  // Two of the files are copies that an editor has trimmed.
  const matches = Object.entries(corpusJson('rivals/expected.json')).flatMap(([name, match]) =>
    /trimmed/.test(name) ? [] : match,
  );
  const expected = (own, counts = ({ human }) => human) => ({
    matches: own.length,
    frames: own.reduce((sum, { lengthFrames }) => sum + lengthFrames, 0),
    presses: Object.fromEntries(
      Object.entries(LETTERS).map(([name, letter]) => [
        name,
        own
          .flatMap(({ players }) => players.filter(counts))
          .reduce((sum, { eventsByLetter }) => sum + (eventsByLetter[letter] ?? 0), 0),
      ]),
    ),
  });
  const { run } = library({});
  const stats = (...args: string[]) => run('stats', corpusPath('rivals'), '--json', ...args).json;

  const months = Map.groupBy(matches, ({ date }) => date.slice(0, 7));
  expect(stats('--by', 'month')).toMatchObject({
    groups: [...months.keys()]
      .sort()
      .map((key) => ({ key, wins: 0, losses: 0, ...expected(months.get(key)) })),
    total: expected(matches),
    copies: 2,
    problems: [],
  });
  const online = matches.find(({ koLog }) => koLog);
  expect(
    online.players
      .map(({ name }) => stats('--player', name).groups[0])
      .map(({ wins, losses }) => [wins, losses]),
  ).toEqual([
    [1, 0],
    [0, 1],
  ]);
  const duel = matches.find(({ version }) => version === '1.2.2');
  const isSecond = (player) => player === duel.players[1];
  expect(stats('--player', duel.players[1].name).groups).toMatchObject([
    { unknown: 1, ...expected([duel], isSecond) },
  ]);
});

test('stats counts a copy once, names what it cannot read, and writes names as text', () => {
  const { run, read } = library();
  expect(run('stats', 'in', '--json')).toMatchObject({
    status: 0,
    json: {
      groups: [
        {
          key: 'all',
          matches: 3,
          wins: 0,
          losses: 0,
          unknown: 3,
          frames: 1800,
          presses: { jump: 4, attack: 1 },
        },
      ],
      copies: 1,
      unreadable: 1,
      problems: [{ code: 'not-a-replay', file: expect.stringContaining('bad.roa') }],
    },
  });
  const { stdout } = run(
    'stats',
    'in',
    '--player',
    'ANN',
    '--player',
    'annie',
    '--by',
    'Opponent',
    '--compare',
    '=bo',
    '-o',
    'out.csv',
  );
  expect(stdout).toMatch(/=Bo +2 +0 min 20 s +1 +1 +0 +50%/);
  expect(stdout).toContain('1 copy of a match is left out. 1 file could not be read. Wrote out.csv.');
  expect(read('out.csv')).toMatch(
    /^\uFEFFkey,matches,wins,losses,unknown,frames,.*,presses\.jump,.*\r\n'=Bo,2,1,1,0,1200,/,
  );
  expect(run('stats', 'in', 'me:=Bo', '-result:win', '--json').json.groups).toMatchObject([
    { matches: 1, losses: 1 },
  ]);
  expect(run('stats', 'in', '--player', 'annei')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "annie"?'),
  });
  expect(run('stats', 'in', '-o', 'in/1.roa')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('only as CSV'),
  });
});

test('names and searches are kept, and a damaged profile is never overwritten', () => {
  const { run, folder, read } = library();
  expect(run('me', '--in', 'in', '--json').json).toMatchObject({ names: [], proposed: '=Bo' });
  run('me', 'Ann', 'annie');
  run('searches', '--save', 'Bad days', 'against:absa', '-result:win');
  expect(run('find', 'in', '--saved', 'bad days', '--json').json.replays).toMatchObject([
    { winner: '=Bo', players: [{ name: '=Bo' }, { actionsPerMinute: 6 }] },
  ]);
  expect(run('stats', 'in', '--json').json.groups).toMatchObject([{ matches: 3, wins: 0 }]);
  expect(run('stats', 'in', '--player', 'ann', '--json').json).toMatchObject({
    player: ['Ann', 'annie'],
    total: { matches: 2 },
  });
  expect(run('searches', '--save', 'Typo', 'reslt:win').status).toBe(1);
  expect(run('searches', '--remove', 'Bad days', '--json').json).toEqual({ searches: [] });

  for (const [text, code] of [
    ['{"version":1,"names":"Ann"}', 'bad-profile'],
    ['{"version":2}', 'newer-version'],
  ]) {
    fs.writeFileSync(join(folder, 'home/replay-profile.json'), text);
    expect(run('me', 'Cy', '--json')).toMatchObject({ status: 1, json: { problems: [{ code }] } });
    expect(read('home/replay-profile.json')).toBe(text);
  }
  expect(run('find', 'in')).toMatchObject({ status: 0, stderr: expect.stringContaining('newer Brickyard') });
});

test('attempts lists the moments behind a count, and overlay compares two', () => {
  const { run } = library();
  expect(run('attempts', 'in', '--player', 'Ann', '--kind', 'Wavedashes', '--json').json).toMatchObject({
    total: 2,
    attempts: [{ slot: 1, from: 200, to: 203, detail: 'gap 3, 20° down' }, { from: 500 }],
  });
  expect(run('attempts', 'in', '--kind', 'short hop', '--limit', '1').stdout).toMatch(
    /annie.*\nShort hop: 2 in 3 matches\. The latest 1/,
  );
  expect(run('attempts', 'in', '--kind', 'wavdash').stderr).toContain('Did you mean wavedash?');
  expect(run('overlay', 'in/1.roa', '--slot', '1', '--at', '200,500').stdout).toMatch(
    /Jump +\.{6}#AA\.+\nDodge +\.{7}BB#AA\./,
  );
});

test('a large folder is indexed in threads, with the same result', () => {
  const files = range(1, 1000).map((frames) => [`in/${frames}.roa`, matchBytes(['Ann'], { frames })]);
  const { run } = library({ ...Object.fromEntries(files), 'in/bad.roa': 'junk' });
  const expected = { groups: [{ matches: 1000, frames: 500_500, presses: { jump: 1000 } }], unreadable: 1 };
  expect(run('stats', 'in', '--json').json).toMatchObject(expected);
  expect(run('stats', 'in', '--json').json).toMatchObject(expected);
});

test('a dataset warns of copies and players with no inputs, and --clean lists them as skipped', () => {
  const { run, read } = library();
  const exported = (...args: string[]) => {
    const { problems } = run('export', 'in', '-o', 'data', '--json', ...args).json;
    return { codes: problems.map(({ code }) => code), ...JSON.parse(read('data/dataset.json')) };
  };
  const codes = ['not-a-replay', 'no-inputs', 'duplicate-replay'];
  expect(exported()).toMatchObject({ codes, files: { length: 7 }, skipped: [{ code: 'not-a-replay' }] });
  const clean = exported('--clean');
  expect(clean.skipped).toMatchObject([
    {},
    { code: 'no-inputs', slot: 1 },
    { file: expect.stringContaining('backup') },
  ]);
  expect(clean.files).toMatchObject([
    {
      character: 'Clairen',
      opponent: '=Bo',
      opponentCharacter: 'Absa',
      stage: 'Merchant Port',
      winner: 'Ann',
      result: 'win',
    },
    { player: '=Bo', opponent: 'Ann', winner: 'Ann', result: 'loss' },
    { player: 'annie' },
    { opponent: 'CPU', winner: null, result: 'unknown' },
  ]);
  expect(exported('--query', '-character:absa').files).toMatchObject([{ replay: '3.roa' }]);
  expect(exported('input:wavedash', '--clean').files).toMatchObject([
    { replay: '1.roa' },
    { replay: '1.roa' },
  ]);
  expect(run('export', 'in', '-o', 'data', '--query', 'stage:tower').stderr).toContain(
    'None of the 4 replays matches',
  );
});

test('a validation share leaves the test set as it was, and nothing of it stays afterwards', () => {
  const files = range(1, 10).map((index) => [
    `in/${index}.roa`,
    matchBytes(['Ann'], { inputs: [`1Z${200 + index}J`] }),
  ]);
  const { run, read, folder } = library(Object.fromEntries(files));
  function splits(...args: string[]) {
    run('export', 'in', '-o', 'data', ...args);
    return Object.groupBy(JSON.parse(read('data/dataset.json')).files, ({ split }) => split);
  }
  const { train, validation, test: tested } = splits('--validation', '0.3');
  expect([train.length, validation.length, tested.length]).toEqual([5, 3, 2]);
  expect(validation[0].path).toContain('/validation/');
  expect(splits().test).toEqual(tested);
  expect(fs.existsSync(join(folder, 'data', validation[0].path))).toBe(false);
  expect(run('export', 'in', '-o', 'data', '--validation', '0.9', '--json').json.problems).toMatchObject([
    { code: 'bad-split' },
  ]);
});

const python = findNumpy();

test('the manual’s ten lines load a dataset in NumPy', ({ skip }) => {
  skip(!python && (!process.env.CI || process.platform === 'win32'), 'No Python with NumPy was found.');
  const [, program] = /```python\n(.*?)```/s.exec(fs.readFileSync(join(ROOT, 'docs/replays.md'), 'utf8'));
  const { run, folder } = library();
  run('export', 'in/1.roa', '-o', 'dataset');
  expect(program.trim().split('\n')).toHaveLength(10);
  expect(String(execFileSync(python, ['-c', program], { cwd: folder })).trim()).toBe(
    '(1720, 23) jump is held on 0.4% of frames',
  );
});
