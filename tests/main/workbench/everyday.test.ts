// Copying, searching, replacing, and choosing what goes into a mod.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readWholeSrf } from '../../../core/games/racers/strings/srf';
import { archiveContents } from '../../support/archive-contents';
import { jamOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { RACERS_INSTALL, readFiles } from '../../support/folders';
import { RACERS_DATA } from '../../support/racers-data';
import { scratch } from '../../support/scratch';
import { openWorkbench, startWorkbench } from '../../support/workbench';

const SURFACES = 'LEGO.JAM/GAMEDATA/KILN/KILN.TMB';
const TITLES = 'LEGO.JAM/MENUDATA/ENGLISH/CIRCUIT.SRF';
const GAME = { ...RACERS_INSTALL, 'LEGO.JAM': jamOf(RACERS_DATA), 'notes/road.txt': 'The road\r\nis long\n' };
const DETAILS = { name: 'mine', version: '1.0.0', author: 'me', description: 'Less grip' };
const RUNAWAY = { text: '(a+)+b', isRegex: true };

async function open(files = GAME) {
  const game = scratch(files);
  return { game, before: readFiles(game), ...(await openWorkbench(game)) };
}

describe('copying', () => {
  test('goes into and out of an archive, with edits, and is undone by Restore', async () => {
    const { game, before, edit, write, call } = await open();
    await write('notes/road.txt', 'edited');
    await edit('copy', { paths: ['notes'], folder: 'LEGO.JAM' });
    await edit('copy', { paths: ['LEGO.JAM/MENUDATA/ENGLISH'], folder: 'notes' });
    await call('apply');
    const packed = archiveContents(join(game, 'LEGO.JAM'));
    expect(packed['NOTES/ROAD.TXT']).toBe('edited');
    expect(readFiles(game)['notes/ENGLISH/CIRCUIT.SRF']).toBe(packed['MENUDATA/ENGLISH/CIRCUIT.SRF']);
    await call('restore');
    expect(readFiles(game)).toEqual(before);
  });

  test('numbers a duplicate, within the length of a name in a JAM', async () => {
    const names = ['A.TXT', 'A2.TXT', 'LONGNAME.TXT', 'R09.TXT', 'DIR/B'];
    const { edit } = await open({
      'X.JAM': jamOf(Object.fromEntries(names.map((name) => [name, name]))),
      '.hidden': '',
    });
    const paths = ['.hidden', ...names.map((name) => `X.JAM/${name.split('/')[0]}`)];
    const { results, summary } = await edit('copy', { paths });
    expect(summary).toBe('Duplicate 6 items');
    expect(results.sort()).toEqual([
      '.hidden2',
      ...['A3.TXT', 'A4.TXT', 'DIR2', 'LONGNAM2.TXT', 'R10.TXT'].map((name) => `X.JAM/${name}`),
    ]);
  });

  test('says what it replaces, and refuses a name that does not fit', async () => {
    const { edit, refusal, changes, text } = await open({
      ...GAME,
      'ROAD.txt': 'short',
      'a very long name.txt': '',
    });
    const request = { kind: 'copy', paths: ['ROAD.txt', 'a very long name.txt'], folder: 'LEGO.JAM' };
    expect(await refusal('edit', request)).toMatchObject([{ code: 'bad-name' }]);
    expect(await changes()).toEqual([]);
    expect((await edit('copy', { paths: ['ROAD.txt'], folder: 'notes' })).summary).toBe(
      'Paste road.txt: 1 replaced',
    );
    expect(await text('notes/road.txt')).toBe('short');
  });
});

test('a search takes its options to names, text and notes', async () => {
  const { call } = await open();
  await call('saveNote', { path: TITLES, place: {}, text: 'Too roady', tags: [], isBookmark: false });
  async function found(request) {
    const { matches, notes } = await call('search', request);
    return [
      ...matches.map(({ file, line }) => `${file.split('/').at(-1)}${line ? '' : ' (name)'}`),
      ...notes.map(({ text }) => text),
    ];
  }
  expect(await found({ text: 'ROAD', matchesCase: true })).toEqual(['ROAD.BMP (name)', 'CIRCUIT.SRF']);
  expect(await found({ text: 'road', isWholeWord: true, files: '!*.bmp, !*.tdb' })).toEqual([
    'road.txt (name)',
    'KILN.TMB',
    'road.txt',
  ]);
  expect(await found({ text: '0\\.2\\d|dy$', isRegex: true })).toEqual(['KILN.TMB', 'Too roady']);
});

test('a runaway regular expression is stopped, while other requests go on', async () => {
  const { call, refusal, game } = await open({ 'a.txt': 'a'.repeat(60) });
  const stopped = [
    refusal('search', RUNAWAY),
    refusal('tryRegex', { pattern: RUNAWAY.text, text: 'a'.repeat(60) }),
  ];
  expect(await call('tree')).toHaveLength(1);
  const { status, json } = brickyard(game, ['search', '.', RUNAWAY.text, '--regex', '--json']);
  expect([status, json.problems]).toMatchObject([1, [{ code: 'slow-regex', file: 'a.txt' }]]);
  expect(await Promise.all(stopped)).toMatchObject([
    [{ code: 'slow-regex', file: 'a.txt' }],
    [{ code: 'slow-regex' }],
  ]);
  expect((await call('search', { text: 'aaa' })).matches).toHaveLength(1);
});

describe('replacing across files', () => {
  const ROAD = { search: { text: 'road' }, replacement: 'lane' };

  test('changes text, tokens and strings in one step, as its preview says', async () => {
    const { call, edit, text, changes, contents } = await open();
    const typed = (await call('tokens', { path: SURFACES })).document.text.replace('0.25', '0.25 // my road');
    await call('type', { path: SURFACES, text: Buffer.from(typed), gesture: 'a' });
    const before = await contents();
    const { files, skipped } = await call('previewReplace', ROAD);
    expect([files.length, skipped, await changes()]).toEqual([4, [], []]);
    expect(files.find(({ path }) => path === TITLES).lines).toMatchObject([
      { line: 2, after: { text: 'OFFlane\nRALLY' } },
    ]);

    const { summary } = await edit('replaceText', { ...ROAD, paths: [SURFACES, TITLES, 'notes/road.txt'] });
    expect(summary).toBe('Replace 4 matches in 3 files');
    expect(await text('notes/road.txt')).toBe('The lane\r\nis long\n');
    expect(readWholeSrf('', Buffer.from(await text(TITLES), 'latin1'))).toEqual([
      'KILN RING',
      'OFFlane\nRALLY',
    ]);
    expect(await text(SURFACES)).toBe(before[SURFACES].replace('road', 'lane'));
    expect((await call('tokens', { path: SURFACES })).document.text).toBe(typed.replaceAll('road', 'lane'));
    expect(await changes()).toHaveLength(3);
    await call('undo');
    expect(await contents()).toEqual(before);
    expect((await call('tokens', { path: SURFACES })).document.text).toBe(typed);
  });

  test('lists the files that it would break, and changes none if one of those is chosen', async () => {
    const { call, refusal, changes } = await open();
    const request = { search: { text: 'road', files: '*.tmb, notes' }, replacement: 'a"b' };
    expect(await call('previewReplace', request)).toMatchObject({
      files: [{ path: 'notes/road.txt' }],
      skipped: [{ file: SURFACES, message: expect.stringContaining('would not parse') }],
    });
    expect(
      await refusal('edit', { kind: 'replaceText', ...request, paths: ['notes/road.txt', SURFACES] }),
    ).toMatchObject([{ file: SURFACES }]);
    expect(await changes()).toEqual([]);
  });

  test('warns of names that match too, since they stay', async () => {
    const files = { 'level.con': 'run kiln/hut.con', 'kiln/hut.con': 'a hut', 'kiln.txt': '' };
    const warning = { code: 'name-not-replaced', message: expect.stringContaining('and 1 other match') };
    const { call } = await open(files);
    const preview = (text: string) => call('previewReplace', { search: { text }, replacement: 'oven' });
    expect((await preview('kiln')).warnings).toMatchObject([warning]);
    expect((await preview('run')).warnings).toEqual([]);
    expect(brickyard(scratch(files), ['replace', '.', 'kiln', 'oven', '--json']).json.problems).toMatchObject(
      [warning],
    );
  });

  test('on the command line writes nothing if the expression is too slow on a name', () => {
    const game = scratch({ 'x.txt': 'ab', [`${'a'.repeat(60)}.txt`]: '' });
    const before = readFiles(game);
    const { json } = brickyard(game, ['replace', '.', '(a+)+b', 'c', '--regex', '--json']);
    expect(json.problems).toMatchObject([{ code: 'slow-regex' }]);
    expect(readFiles(game)).toEqual(before);
  });

  test('on the command line can be tried first, and is undone by restore', () => {
    const game = scratch(GAME);
    const [before, run] = [readFiles(game), (...args: string[]) => brickyard(game, args)];
    expect(
      run('replace', '.', 'r(oa)d', '$1k', '--regex', '--word', '--files', '*.txt', '--dry-run').stdout,
    ).toBe(
      'notes/road.txt:1:\n  - The road\n  + The oak\nWould replace 1 match in 1 file. Nothing was written.\n',
    );
    expect(readFiles(game)).toEqual(before);
    expect(run('replace', 'lego.jam/menudata', 'road', 'LANE', '--json').json).toMatchObject({
      matches: 1,
      files: [{ path: TITLES }],
    });
    expect(run('replace', '.', 'road', 'lane', '--case').stdout).toBe(
      'Replaced 3 matches in 3 files. The original is kept.\n',
    );
    expect(run('search', '.', 'lane', '--case', '--files', 'GAMEDATA', '--json').json.matches).toHaveLength(
      2,
    );
    run('restore', '.');
    expect(readFiles(game)).toEqual(before);
  });
});

test('any two snapshots can be compared, in either order', async () => {
  const { call, write, edit } = await open({ a: '0', b: '0', c: '0' });
  await write('a', '1');
  await write('c', '1');
  await call('takeSnapshot', { name: 'first' });
  await edit('revert', { paths: ['a'] });
  await edit('delete', { paths: ['b'] });
  await call('takeSnapshot', { name: 'second' });
  await write('c', '3');
  await call('apply');
  const [first, second] = [1, 2].map((id) => ({ kind: 'snapshot', id }));
  const between = (before, after) => ({ comparing: { kind: 'between', before, after } });
  const statuses = async (request) =>
    (await call('differences', request)).map(({ path, status }) => `${status} ${path}`);
  expect(await statuses(between(first, second))).toEqual(['modified a', 'removed b']);
  expect(await statuses(between(second, first))).toEqual(['modified a', 'added b']);
  expect(await statuses(between({ kind: 'original' }, second))).toEqual(['removed b', 'modified c']);
  const { before, after } = await call('compared', { ...between(first, second), path: 'a' });
  expect([before, after].map((bytes) => Buffer.from(bytes).toString())).toEqual(['1', '0']);
});

test('a package has the chosen files and says how to install it, which installing leaves out', async () => {
  const { call, edit } = await open();
  await edit('replaceText', { search: { text: 'road' }, replacement: 'lane', paths: [SURFACES, TITLES] });
  const to = join(scratch(), 'mine.zip');
  await call('exportMod', { to, details: DETAILS, leftOut: [TITLES], hasReadme: true });
  const packed = archiveContents(to);
  expect(
    Object.keys(packed)
      .filter((path) => !path.endsWith('/'))
      .sort(),
  ).toEqual(['GAMEDATA/KILN/KILN.TMB', 'README.txt', 'package.json']);
  expect(packed['README.txt']).toMatch(
    /^mine 1.0.0 by me, a mod for LEGO Racers\r\n\r\nLess grip\r\n.*Install a mod.*KILN.TMB\r\n$/s,
  );
  const { json } = brickyard(scratch(GAME), ['mod', 'install', to, '.', '--json']);
  expect(json).toMatchObject({ changes: [{ path: SURFACES }], problems: [] });
});

test('mod create leaves out what --exclude matches, and refuses a pattern that matches nothing', () => {
  const folder = scratch({ 'a/GAMEDATA/A.TXT': '1', 'b/GAMEDATA/A.TXT': '2', 'b/GAMEDATA/B.DAT': '2' });
  const create = (glob: string) =>
    brickyard(folder, ['mod', 'create', 'a', 'b', '-o', 'm.zip', '--exclude', glob, '--readme', '--json'])
      .json;
  expect(create('*.bmp').problems).toMatchObject([{ code: 'no-match' }]);
  expect(create('*.dat').files).toEqual(['GAMEDATA/A.TXT']);
  expect(archiveContents(join(folder, 'm.zip'))['README.txt']).toContain('It changes 1 file:');
});

test('the settings choose the other program, and whether the last source is reopened', async () => {
  const { call, refusal, launched, close, home } = await open({ 'a.txt': 'a' });
  const otherProgram = join(home, 'no such editor');
  await call('saveSettings', { reopensLast: false, otherProgram: `"${otherProgram}"` });
  const [problem] = await refusal('editOutside', { path: 'a.txt' });
  expect([problem.message, launched]).toEqual([expect.stringContaining(`${otherProgram} did not start`), []]);
  expect(fs.readFileSync(problem.file, 'utf8')).toBe('a');
  await close();
  const next = startWorkbench(home);
  await next.workbench.start(undefined);
  expect(await next.state()).toBeUndefined();
});
