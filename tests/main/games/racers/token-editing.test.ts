import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { archiveContents } from '../../../support/archive-contents';
import { jamOf } from '../../../support/archives';
import { gradient, pngOf } from '../../../support/media';
import { RACERS_DATA } from '../../../support/racers-data';
import { scratch } from '../../../support/scratch';
import { tokenFile } from '../../../support/tokens';
import { openWorkbench } from '../../../support/workbench';

const KILN = 'LEGO.JAM/GAMEDATA/KILN';
const [BOX, SURFACES] = [`${KILN}/BOX.GDB`, `${KILN}/KILN.TMB`];

async function open(jam = join(scratch({ 'LEGO.JAM': jamOf(RACERS_DATA) }), 'LEGO.JAM'), home?) {
  const bench = await openWorkbench(jam, home);
  const shown = async (path: string) => (await bench.call('tokens', { path })).document;
  async function type(path: string, from: string, to: string, gesture = crypto.randomUUID()) {
    const text = Buffer.from((await shown(path)).text.replace(from, to));
    return (await bench.call('type', { path, text, gesture })).report;
  }
  const codes = async (method: string) =>
    (await bench.call(method)).map(({ code, file }) => `${code} ${file}`);
  return { ...bench, jam, shown, type, codes };
}

describe('typing in a token file', () => {
  test('keeps comments across a restart, though they are no change to the game', async () => {
    const first = await open();
    await first.type(BOX, '125', '125 // mine');
    expect(await first.changes()).toEqual([]);
    await first.close();
    expect((await (await open(first.jam, first.home)).shown(BOX)).text).toContain('125 // mine');
  });

  test('does not let half-typed text affect the packing', async () => {
    const { type, changes } = await open();
    await type(BOX, '(byte)125', '125');
    expect(await changes()).toEqual([`modified ${BOX}`]);
    await type(BOX, '125', '(byte)125');
    expect(await changes()).toEqual([]);
  });

  test('keeps a draft through a restart and undo, and applies nothing of that file', async () => {
    const first = await open();
    const before = archiveContents(first.jam);
    await first.type(BOX, '125', '1');
    expect((await first.type(BOX, '(byte)1\n}', '(byte)1x\n}')).isDraft).toBe(true);
    await first.type(SURFACES, '0.25', '0.5');
    await first.close();

    const { call, codes, shown, jam, edit } = await open(first.jam, first.home);
    expect(await codes('review')).toEqual([`draft ${BOX}`]);
    expect((await call('apply')).summary).toMatch(/^Applied 1 change/);
    const after = archiveContents(jam);
    expect(Object.keys(after).filter((path) => after[path] !== before[path])).toEqual([
      'GAMEDATA/KILN/KILN.TMB',
    ]);

    await edit('discardDraft', { path: BOX });
    expect((await shown(BOX)).text).toContain('(byte)1\n}');
    await call('undo');
    expect(await shown(BOX)).toMatchObject({
      text: expect.stringContaining('1x'),
      report: { isDraft: true },
    });
  });

  test('discarding a draft also drops what parsed on the way to it', async () => {
    const { type, edit, shown, changes } = await open();
    await type(BOX, '125', '7', 'one run');
    await type(BOX, '7', '7x', 'one run');
    await edit('discardDraft', { path: BOX });
    expect([(await shown(BOX)).text.includes('(byte)125'), await changes()]).toEqual([true, []]);
  });

  test('takes a draft along to a new name, where Apply puts the file as it was', async () => {
    const { type, edit, shown, call, jam } = await open();
    const before = archiveContents(jam)['GAMEDATA/KILN/BOX.GDB'];
    await type(BOX, '125', '1');
    await type(BOX, '}', 'oops');
    await edit('rename', { path: BOX, name: 'CUBE.GDB' });
    expect((await shown(`${KILN}/CUBE.GDB`)).text).toContain('oops');
    await call('apply');
    expect(archiveContents(jam)['GAMEDATA/KILN/CUBE.GDB']).toBe(before);
  });

  test('is dropped when the file is reverted or replaced', async () => {
    const { type, edit, shown, state } = await open();
    await type(BOX, '125', '7');
    await type(BOX, '}', 'oops');
    await edit('revert', { paths: [BOX] });
    expect([(await shown(BOX)).text.endsWith('(byte)125\n}\n'), (await state()).problems]).toEqual([
      true,
      [],
    ]);
  });
});

describe('before Apply', () => {
  test('only the errors that the changes introduce are shown', async () => {
    const invalid = tokenFile('k_27 [5] { k_27 "road" { k_33 (float)0.25 } }');
    const { type, codes } = await open(
      join(scratch({ 'LEGO.JAM': jamOf({ 'GAMEDATA/KILN/KILN.TMB': invalid }) }), 'LEGO.JAM'),
    );
    await type(SURFACES, '"road"', '"tarmac"');
    expect(await codes('review')).toEqual([]);
    await type(SURFACES, '(float)0.25', '1');
    expect(await codes('review')).toEqual([`expected-float ${SURFACES}`]);
  });

  test('a deleted file is reported in the file that names it, as it is by the full check', async () => {
    const { edit, codes, call, state, type } = await open();
    await edit('delete', { paths: [`${KILN}/ROAD.BMP`] });
    await type(BOX, '(byte)125', '(float)125');
    expect((await codes('review')).sort()).toEqual([`expected-int ${BOX}`, `missing-file ${KILN}/KILN.TDB`]);
    await call('check');
    expect((await state()).problems).toMatchObject([
      { code: 'expected-int', file: BOX },
      { code: 'missing-file', file: `${KILN}/KILN.TDB`, token: 6 },
    ]);
  });
});

test('an import is one step, with what its preview showed', async () => {
  const { call, edit, text, changes } = await open();
  const request = {
    path: `${KILN}/ROAD.BMP`,
    from: join(scratch({ 'new.png': pngOf(gradient()) }), 'new.png'),
    keepsAll: false,
  };
  const preview = Buffer.from(await call('preview', request)).toString('latin1');
  expect((await edit('import', request)).notes).toMatchObject([
    { code: 'colours-reduced' },
    { message: 'It was 2 × 2, and is now 32 × 32.' },
  ]);
  expect(await text(request.path)).toBe(preview);
  await call('undo');
  expect(await changes()).toEqual([]);
});

describe('the search index', () => {
  const found = async ({ call }, text: string) =>
    (await call('search', { text })).matches.map(({ file, line }) => `${file.split('/').at(-1)}:${line}`);

  test.each([
    ['ROAD', ['ROAD.BMP:0', 'KILN.TDB:5', 'KILN.TMB:5', 'CIRCUIT.SRF:2']],
    ['“road”', ['KILN.TDB:5', 'KILN.TMB:5']],
    ['forêt', ['CIRCUIT.SRF:2']],
    ['n rin', ['CIRCUIT.SRF:1']],
    ['k_33', ['KILN.TMB:7']],
    ['friction', ['KILN.TMB:7']],
    ['0.25', ['KILN.TMB:8']],
    ['(byte)12', ['BOX.GDB:6']],
    ['oat)', ['KILN.TMB:8']],
    ['125', ['BOX.GDB:6']],
    ['25', []],
    ['french/c', ['CIRCUIT.SRF:0']],
    ['" OR * NEAR(', []],
  ])('finds %s', async (text, expected) => {
    expect(await found(await open(), text)).toEqual(expected);
  });

  test('follows typing, undo, renaming and Apply', async () => {
    const bench = await open();
    expect(await found(bench, 'tarmac')).toEqual([]);
    await bench.type(SURFACES, '"road"', '\n\n"tarmac"');
    await bench.edit('rename', { path: SURFACES, name: 'MINE.TMB' });
    await bench.call('apply');
    expect(await found(bench, 'tarmac')).toEqual(['MINE.TMB:7']);
    await bench.call('undo');
    await bench.call('undo');
    expect(await found(bench, 'tarmac')).toEqual([]);
  });

  test('knows what refers to a file', async () => {
    const { call } = await open();
    expect(await call('usedBy', { path: `${KILN}/ROAD.BMP` })).toEqual([
      { file: `${KILN}/KILN.TDB`, place: { token: 6 } },
    ]);
    expect(await call('usedBy', { path: `${KILN}/HORN.PCM` })).toEqual([
      { file: `${KILN}/KILN.SBK`, place: { line: 3 } },
    ]);
  });

  test('is rebuilt when it is damaged or deleted', async () => {
    const bench = await open();
    await found(bench, 'friction');
    const [index] = fs.globSync(join(bench.home, 'indexes/*.sqlite'));
    fs.writeFileSync(index, 'not a database, by a long way');
    expect(await found(bench, 'friction')).toEqual(['KILN.TMB:7']);
    fs.rmSync(index);
    expect(await found(bench, 'friction')).toEqual(['KILN.TMB:7']);
  });

  test("leaves out the app's own files, if they are in the open folder", async () => {
    const folder = scratch({ 'a.txt': 'words' });
    const bench = await openWorkbench(folder, join(folder, 'data'));
    await found(bench, 'words');
    await bench.call('refresh');
    expect(await bench.paths()).toEqual(['a.txt', 'data']);
  });
});
