import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeProgram } from '../../../../core/games/raiders/nerp/bytecode';
import { archiveContents } from '../../../support/archive-contents';
import { wadOf } from '../../../support/archives';
import { readFiles } from '../../../support/folders';
import { scratch } from '../../../support/scratch';
import { compiled } from '../../../support/scripts';
import { openWorkbench, upload } from '../../../support/workbench';

const built = (text: string) => Buffer.from(writeProgram(compiled(text).program));
const asText = (text: string) => built(text).toString('latin1');

const LOOSE = {
  'Data/Levels/A/a.nrn': 'Stop',
  'Data/Levels/A/A.NPL': built('Stop'),
  'Data/Levels/A/a.txt': 'loose',
};
const PACKED = wadOf({
  'levels/a/a.npl': built('Stop'),
  'Levels/nerpnrn.h': '#define WIN TRUE ? SetLevelCompleted',
});
const EDITED = '#include <nerpnrn.h>\nWIN';

async function openGame(files) {
  const game = scratch(files);
  return { game, before: readFiles(game), ...(await openWorkbench(game)) };
}

test('Apply compiles a changed source over its bytecode, and Restore takes both back', async () => {
  const { game, before, write, call, state } = await openGame({ ...LOOSE, 'LegoRR1.wad': wadOf({ x: 'x' }) });
  await write('Data/Levels/A/a.nrn', 'TRUE ? Stop');
  await call('apply');
  expect(readFiles(game)).toEqual({
    ...before,
    'Data/Levels/A/a.nrn': 'TRUE ? Stop',
    'Data/Levels/A/A.NPL': asText('TRUE ? Stop'),
  });
  expect((await state()).undo).toBe('Edit a.nrn');

  await call('restore');
  expect(readFiles(game)).toEqual(before);
});

test('overridden changes go in one patch WAD, numbered highest, which is reused and finally removed', async () => {
  const { game, before, write, edit, call } = await openGame({
    ...LOOSE,
    'LegoRR0.wad': PACKED,
    'legorr3.WAD': wadOf({ 'Levels/A/a.txt': 'packed' }),
  });
  await write('Data/Levels/A/a.nrn', EDITED);
  await call('apply');
  await write('Data/Levels/A/a.txt', 'mine');
  await call('apply');
  expect(archiveContents(join(game, 'LegoRR4.wad'))).toEqual({
    'Brickyard.txt': expect.any(String),
    'Levels/A/A.NPL': asText('TRUE ? SetLevelCompleted'),
    'Levels/A/a.txt': 'mine',
  });
  expect(fs.readdirSync(game).filter((name) => /wad$/i.test(name))).toHaveLength(3);

  await edit('revert', { paths: ['Data/Levels/A/a.nrn', 'Data/Levels/A/a.txt'] });
  await call('apply');
  expect(readFiles(game)).toEqual(before);
});

test('after Restore, or Revert all, the patch WAD is created and removed with the edits', async () => {
  const { game, before, write, edit, call } = await openGame({ ...LOOSE, 'LegoRR0.wad': PACKED });
  await write('Data/Levels/A/a.nrn', EDITED);
  await call('apply');
  const modded = readFiles(game);
  await call('restore');
  expect(readFiles(game)).toEqual(before);
  await call('apply');
  expect(readFiles(game)).toEqual(modded);

  await edit('revert', { paths: [''] });
  await call('apply');
  expect(readFiles(game)).toEqual(before);
  await call('undo');
  await call('apply');
  expect(readFiles(game)).toEqual(modded);
  await write('Data/Levels/A/a.nrn', 'FALSE ? Stop');
  await call('apply');
  await write('Data/Levels/A/a.txt', 'unrelated');
  await call('apply');
  expect(archiveContents(join(game, 'LegoRR1.wad'))['Levels/A/A.NPL']).toBe(asText('FALSE ? Stop'));
  expect(readFiles(game)['Data/Levels/A/A.NPL']).toBe(asText('FALSE ? Stop'));
});

test.each([
  ['LegoRR9.wad', EDITED, 'no-wad-number'],
  ['LegoRR0.wad', 'TRUE ? Stopp', 'unknown-name'],
])('with %s and the source %j, Apply is refused whole', async (name, text, code) => {
  const { game, before, write, refusal } = await openGame({ ...LOOSE, [name]: PACKED });
  await write('Data/Levels/A/a.nrn', text);
  expect(await refusal('apply')).toMatchObject([{ code }]);
  expect(readFiles(game)).toEqual(before);
});

test('a WAD opened alone is rewritten in place, with its own header', async () => {
  const game = scratch({
    'LegoRR0.wad': wadOf({ 'Levels/A/a.nrn': 'Stop', 'Levels/nerpnrn.h': '#define WIN Stop Stop' }),
  });
  const { write, call } = await openWorkbench(join(game, 'LegoRR0.wad'));
  await write('LegoRR0.wad/Levels/A/a.nrn', EDITED);
  await call('apply');
  expect(archiveContents(join(game, 'LegoRR0.wad'))['Levels/A/a.npl']).toBe(asText('Stop Stop'));
  expect(Object.keys(readFiles(game))).toEqual(['LegoRR0.wad']);
});

describe('a header', () => {
  const HEADER = 'Data/Levels/nerpnrn.h';
  const header = (number: number) => `#include "values.h"\n#define WIN TRUE ? SetR0 ${number}\n`;
  const [USES, IGNORES] = ['#include <NERPNRN.H>\nWIN\nTRUE ? SetR1 VALUE', '#include <nerpnrn.h>\nStop'];
  const program = (number: number, value = 5) => `TRUE ? SetR0 ${number} TRUE ? SetR1 ${value}`;
  const GAME = {
    [HEADER]: header(1),
    'Data/Levels/values.h': '#define VALUE 5',
    'Data/Levels/A/a.nrn': USES,
    'Data/Levels/A/a.nrM': 'Stop Stop',
    'Data/Levels/A/A.NPL': built(program(1)),
    'Data/Levels/C/c.nrn': IGNORES,
    'Data/Levels/C/c.npl': built('Stop'),
    'Backup/a.nrn': USES,
    'LegoRR0.wad': wadOf({
      'Levels/A/a.npl': built(program(1)),
      'Levels/B/b.nrn': USES,
      'Levels/B/b.npl': built(program(1)),
      'Levels/C/c.npl': built('Stop'),
    }),
  };
  /** The bytecode of A and B that the game reads. */
  function running(game: string) {
    const wads = fs.readdirSync(game).filter((name) => name.endsWith('.wad'));
    const read = new Map(
      wads
        .sort()
        .flatMap((name) => Object.entries(archiveContents(join(game, name))))
        .map(([path, text]) => [path.toLowerCase(), text]),
    );
    return [read.get('levels/a/a.npl'), read.get('levels/b/b.npl')];
  }
  const both = (number: number, value?: number) => [0, 1].map(() => asText(program(number, value)));

  test('that changes compiles the scripts that include it, and undoing that puts the originals back', async () => {
    const { game, before, write, call } = await openGame(GAME);
    await write(HEADER, header(2));
    expect(await call('review')).toMatchObject([
      { code: 'compiles-scripts', file: HEADER, message: expect.stringMatching(/^3 scripts .*A\.NPL/) },
    ]);
    await call('apply');
    expect(running(game)).toEqual(both(2));
    expect(Object.keys(archiveContents(join(game, 'LegoRR1.wad'))).sort()).toEqual([
      'Brickyard.txt',
      'Levels/A/A.NPL',
    ]);
    expect(fs.readdirSync(join(game, 'Backup'))).toEqual(['a.nrn']);

    await write('Data/Levels/values.h', '#define VALUE 6');
    await call('apply');
    expect(running(game)).toEqual(both(2, 6));
    await call('undo');
    await call('apply');
    expect(running(game)).toEqual(both(2));
    await call('undo');
    await call('apply');
    expect(readFiles(game)).toEqual(before);
  });

  test('stays in step with the bytecode through Restore, Revert all and reverted bytecode', async () => {
    const { game, before, write, edit, call, changes } = await openGame(GAME);
    await write(HEADER, header(2));
    await call('apply');
    await call('restore');
    expect(readFiles(game)).toEqual(before);
    await call('apply');
    await edit('revert', { paths: [''] });
    await write(HEADER, header(2));
    await call('apply');
    expect(running(game)).toEqual(both(2));

    await edit('revert', { paths: ['Data/Levels/A'] });
    await write(HEADER, header(3));
    await call('apply');
    expect(running(game)).toEqual(both(3));
    await edit('revert', { paths: [HEADER] });
    await call('apply');
    expect(readFiles(game)).toEqual(before);
    expect(await changes()).toEqual([]);
  });

  test('counts if it is added beside a script, or edited where a WAD overrides it', async () => {
    const { game, before, write, edit, call } = await openGame({
      ...GAME,
      'LegoRR1.wad': wadOf({ 'Levels/nerpnrn.h': header(1) }),
    });
    for (const number of [2, 3]) {
      await write(HEADER, header(number));
      await call('apply');
      expect(running(game)).toEqual(both(number));
    }
    await edit('revert', { paths: [HEADER] });
    await edit('upload', { folder: 'Data/Levels/A', files: upload({ 'nerpnrn.h': header(4) }) });
    await call('apply');
    expect(running(game)).toEqual([asText(program(4)), asText(program(1))]);
    await call('undo');
    await call('apply');
    expect(readFiles(game)).toEqual(before);
  });

  test('does not hide an edit to an overridden copy of a script', async () => {
    const { game, write, edit, call } = await openGame({
      ...GAME,
      'Data/Levels/B/b.nrn': USES,
      'Data/Levels/B/b.npl': built(program(1)),
    });
    await write(HEADER, header(2));
    await call('apply');
    await write('Data/Levels/B/b.nrn', 'FALSE ? Stop');
    await call('apply');
    expect(running(game)[1]).toBe(asText('FALSE ? Stop'));
    await edit('revert', { paths: ['Data/Levels/B/b.nrn'] });
    await call('apply');
    expect(running(game)).toEqual(both(2));
  });

  test('that breaks a script, or is deleted, stops Apply at the place', async () => {
    const { game, before, write, edit, refusal } = await openGame(GAME);
    await write('Data/Levels/values.h', '');
    expect(await refusal('apply')).toMatchObject([
      { code: 'unknown-name', file: 'Data/Levels/A/a.nrn', line: 3 },
      { code: 'unknown-name', file: 'LegoRR0.wad/Levels/B/b.nrn', line: 3 },
    ]);
    await edit('delete', { paths: ['Data/Levels/values.h'] });
    expect((await refusal('apply'))[0]).toMatchObject({ code: 'missing-include' });
    expect(readFiles(game)).toEqual(before);
  });

  test('leaves a script alone whose bytecode was built from another source, and says so', async () => {
    const { game, write, call } = await openGame({ ...GAME, 'Data/Levels/A/A.NPL': built('Stop Stop') });
    await write(HEADER, header(2));
    const { notes } = await call('apply');
    expect(notes[0]).toMatchObject({ code: 'stale-source', file: 'Data/Levels/A/a.nrn' });
    expect(readFiles(game)['Data/Levels/A/A.NPL']).toBe(asText('Stop Stop'));
  });

  test.each([false, true])('is exported with the bytecode; applied: %s', async (isApplied) => {
    const { write, call } = await openGame(GAME);
    await write(HEADER, header(2));
    if (isApplied) await call('apply');
    const to = join(scratch(), 'mod.wad');
    await call('exportMod', { to, details: { name: 'm', version: '1.0.0', author: '', description: '' } });
    expect(archiveContents(to)).toEqual({
      'Levels/nerpnrn.h': header(2),
      'Levels/A/a.npl': asText(program(2)),
      'Levels/B/b.npl': asText(program(2)),
    });
  });

  test('that is left out of a mod is not compiled into it', async () => {
    const { write, call } = await openGame(GAME);
    const source = `${USES}\r\nStop`;
    await write(HEADER, header(2));
    await write('Data/Levels/A/a.nrn', source);
    const to = join(scratch(), 'mod.wad');
    const details = { name: 'm', version: '1.0.0', author: '', description: '' };
    await call('exportMod', { to, details, leftOut: [HEADER] });
    expect(archiveContents(to)).toEqual({
      'Levels/A/a.nrn': source,
      'Levels/A/a.npl': asText(`${program(1)}\r\nStop`),
    });
  });
});

describe('deleting', () => {
  const GAME = {
    'Data/Sounds/a.txt': 'loose',
    'Data/Sounds/b.txt': 'loose',
    'Data/Sounds/alone.txt': 'loose',
    'LegoRR0.wad': wadOf({ 'SOUNDS/A.TXT': 'zero', 'SOUNDS/b.txt': 'zero', x: 'x' }),
    'LegoRR1.wad': wadOf({ 'Sounds/a.txt': 'one', y: 'y' }),
  };

  test('files that WADs hold too says so at once and before Apply, and the remedy is one step', async () => {
    const { game, edit, call, changes } = await openGame(GAME);
    const { notes } = await edit('delete', { paths: ['Data/Sounds'] });
    expect(notes).toMatchObject([
      { code: 'still-in-game', message: expect.stringMatching(/still see .* 1 other/) },
    ]);
    expect(await call('review')).toEqual(notes);

    const deleted = await changes();
    expect((await edit('delete', { paths: notes[0].fix.deletes })).notes).toEqual([]);
    await call('undo');
    expect(await changes()).toEqual(deleted);
    await call('redo');
    expect(await call('review')).toEqual([]);
    await call('apply');
    expect(['LegoRR0.wad', 'LegoRR1.wad'].map((name) => archiveContents(join(game, name)))).toEqual([
      { x: 'x' },
      { y: 'y' },
    ]);
  });

  test.each([
    ['rename', { path: 'Data/Sounds/b.txt', name: 'c.txt' }, ['LegoRR0.wad/SOUNDS/b.txt']],
    ['delete', { paths: ['LegoRR1.wad/Sounds/a.txt'] }, ['LegoRR0.wad/SOUNDS/A.TXT', 'Data/Sounds/a.txt']],
    ['rename', { path: 'Data/Sounds/b.txt', name: 'B.TXT' }, []],
    ['move', { paths: ['Data/Sounds/alone.txt'], folder: 'LegoRR1.wad/Sounds' }, []],
    ['delete', { paths: ['Data/Sounds/alone.txt'] }, []],
  ])('%s %j leaves %j', async (kind, request, copies) => {
    const { notes } = await (await openGame(GAME)).edit(kind, request);
    expect(notes.flatMap(({ fix }) => fix.deletes)).toEqual(copies);
  });

  test('the copy in the patch WAD goes by itself', async () => {
    const { game, write, edit, call } = await openGame(GAME);
    await write('Data/Sounds/b.txt', 'mine');
    await call('apply');
    const { notes } = await edit('delete', { paths: ['Data/Sounds/b.txt'] });
    expect(notes[0].fix.deletes).toEqual(['LegoRR0.wad/SOUNDS/b.txt']);
    await call('apply');
    expect(fs.existsSync(join(game, 'LegoRR2.wad'))).toBe(false);
  });
});
