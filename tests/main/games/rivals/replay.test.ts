import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { replayFiles } from '../../../../scripts/demo/replays';
import { findNumpy } from '../../../../scripts/numpy.js';
import { archiveContents } from '../../../support/archive-contents';
import { brickyard } from '../../../support/command';
import { readFiles } from '../../../support/folders';
import { replayBytes } from '../../../support/replays';
import { scratch } from '../../../support/scratch';

const KNOWN = replayBytes(['1Z124zy  2RI125I130J132j', undefined]);

function library() {
  const files = { ...replayFiles(), 'sub/KNOWN.ROA': KNOWN, 'bad.roa': 'junk', 'notes.txt': 'not a replay' };
  const folder = scratch(
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`in/${name}`, bytes])),
  );
  const run = (...args: string[]) =>
    brickyard(folder, ['replay', ...args], { BRICKYARD_HOME: join(folder, 'home') });
  return {
    folder,
    run,
    under: (name: string) =>
      Object.keys(readFiles(join(folder, name)))
        .filter((path) => !path.endsWith('/'))
        .sort(),
  };
}

test('state gives the controller, and says why a slot has none', () => {
  const { run, folder } = library();
  expect(run('state', 'in/sub/KNOWN.ROA', '--slot', '1', '--at', '124,130', '--json').json).toEqual([
    { frame: 124, held: ['right'], taps: ['hardRight'], stickIdle: false, angle: 2 },
    { frame: 130, held: ['right', 'jump'], taps: [], stickIdle: false, angle: 2 },
  ]);
  expect(run('state', 'in/sub/KNOWN.ROA', '--slot', '2', '--at', '1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('CPU'),
  });
  expect(brickyard(folder, ['info', 'in/sub/KNOWN.ROA', '--json']).json).toMatchObject({
    format: 'roa',
    title: 'Test',
    stage: 'Merchant Port',
    players: [{ frameGroups: 5 }, { cpuLevel: 5 }],
  });
});

test('find follows files that come, change and go, and survives a broken index', () => {
  const { run, folder } = library();
  const titles = (...query: string[]) =>
    run('find', 'in', ...query, '--json').json.replays.map(({ title }) => title);
  expect(run('find', 'in', '--json')).toMatchObject({
    status: 0,
    json: { problems: [{ code: 'not-a-replay', severity: 'warning' }] },
  });
  expect(titles('stage:merchant port', 'character:kragg')).toEqual(['Test', 'Kiln Cup, game 1']);

  fs.writeFileSync(join(folder, 'in/sub/KNOWN.ROA'), replayBytes(['1Z'], { title: 'Changed' }));
  fs.rmSync(join(folder, 'in/Kiln Cup game 1.roa'));
  expect(titles('stage:port')).toEqual(['Changed']);
  const index = join(folder, 'home/indexes', ...fs.readdirSync(join(folder, 'home/indexes')));
  new Database(index).exec('UPDATE replays SET entry = substr(entry, 1, 20)').close();
  expect(titles('stage:port')).toEqual(['Changed']);
  fs.writeFileSync(index, 'broken'.repeat(999));
  expect(titles('stage:port')).toEqual(['Changed']);
});

test('find gives the frames of a sequence, and zips what it found', () => {
  const { run, folder } = library();
  const { replays } = run('find', 'in', 'title:test input:right,jump', '--zip', 'set.zip', '--json').json;
  expect(replays).toMatchObject([{ hits: [{ slot: 1, frame: 124 }] }]);
  expect(archiveContents(join(folder, 'set.zip'))).toEqual({
    'KNOWN.ROA': Buffer.from(KNOWN).toString('latin1'),
  });
});

test('find takes several and excluded inputs, and says what is wrong with a query', () => {
  const { run } = library();
  const find = (...query: string[]) => run('find', 'in', ...query, '--json');
  expect(find('title: test', 'input:right,', 'jump', 'input:jump').json.replays).toMatchObject([
    { hits: [{ frame: 124 }, { frame: 130 }] },
  ]);
  expect(find('-input:dodge').json.replays).toMatchObject([{ title: 'Test', hits: [] }]);
  expect(find('input:jump within:3').json.problems[0]).toMatchObject({ code: 'unused-term' });
  expect(find('starred:maybe')).toMatchObject({ status: 1, json: { problems: [{ code: 'bad-query' }] } });
});

test('sort copies, never replaces another file, and does nothing the second time', () => {
  const { run, folder, under } = library();
  fs.writeFileSync(join(folder, 'in/KNOWN.ROA'), replayBytes(['1Z']));
  const before = readFiles(join(folder, 'in'));
  expect(run('sort', 'in', 'out', '--by', 'version,stage').stdout).toContain(
    'Copied 7 replays to out. 1 file could not be read.',
  );
  expect(under('out')).toEqual(
    expect.arrayContaining([
      '1.4.1/Merchant Port/KNOWN.ROA',
      '1.4.1/Merchant Port/KNOWN~2.ROA',
      '2.1.6.3/Julesvale/Kiln Cup game 3.roa',
    ]),
  );
  expect(run('sort', 'in', 'out', '--by', 'version,stage').stdout).toContain('Copied 0 replays');
  expect(readFiles(join(folder, 'in'))).toEqual(before);
});

test('export splits by whole replays and by the seed, and leaves nothing of an earlier split', () => {
  const { run, folder, under } = library();
  function testedWith(seed: number): string[] {
    run('export', 'in', '-o', 'data', '--format', 'csv', '--test', '0.5', '--seed', String(seed));
    const { files, skipped } = JSON.parse(fs.readFileSync(join(folder, 'data/dataset.json'), 'utf8'));
    expect(under('data')).toEqual([...files.map(({ path }) => path), 'dataset.json'].sort());
    expect([
      files.length,
      new Set(files.map(({ replay, split }) => replay + split)).size,
      skipped.length,
    ]).toEqual([12, 6, 1]);
    return [
      ...new Set<string>(files.filter(({ path }) => path.includes('/test/')).map(({ replay }) => replay)),
    ];
  }
  const first = testedWith(1);
  expect(first).toHaveLength(3);
  expect(testedWith(2)).not.toEqual(first);
  expect(testedWith(1)).toEqual(first);
});

const python = findNumpy();

test('NumPy loads an export, with the right values', ({ skip }) => {
  skip(!python && (!process.env.CI || process.platform === 'win32'), 'No Python with NumPy was found.');
  const { run, folder } = library();
  run('export', 'in/sub/KNOWN.ROA', '-o', 'data');
  const program = `
import json, numpy
side = json.load(open('data/dataset.json'))
table = numpy.load('data/' + side['files'][0]['path'], allow_pickle=False)
column = lambda name: table[:, side['columns'].index(name)]
print(json.dumps([table.shape, table.dtype.str, column('frame')[column('jump') == 1].tolist(), int(column('angle')[-1])]))`;
  expect(JSON.parse(String(execFileSync(python, ['-c', program], { cwd: folder })))).toEqual([
    [725, 23],
    '<i4',
    [130, 131],
    2,
  ]);
});

test('anonymise takes a file or a folder', () => {
  const { run, folder, under } = library();
  run('anonymise', 'in/sub/KNOWN.ROA', 'one.roa');
  run('anonymise', 'in', 'all', '--all');
  expect(under('all')).toHaveLength(6);
  expect(fs.readFileSync(join(folder, 'one.roa'), 'utf8')).toMatch(/HPlayer 1 .*\r\n1Z124zy/);
  const { mtimeMs } = fs.statSync(join(folder, 'one.roa'));
  expect(run('anonymise', 'one.roa', 'one.roa').stdout).toContain('anonymous already');
  expect(fs.statSync(join(folder, 'one.roa')).mtimeMs).toBe(mtimeMs);
  expect(Object.values(readFiles(join(folder, 'all'))).join()).not.toMatch(/Mortar|Kiln|2024/);
});
