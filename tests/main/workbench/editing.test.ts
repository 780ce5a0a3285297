import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jamOf, wadOf } from '../../support/archives';
import { readFiles } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { openWorkbench, upload } from '../../support/workbench';

const JAM = jamOf({ 'DATA/A.TXT': 'a', 'DATA/SUB/B.TXT': 'b', 'MENU/': '', 'TOP.BIN': '\0\x01' });

async function openJam(bytes = JAM) {
  const folder = scratch({ 'L.JAM': bytes });
  return { folder, ...(await openWorkbench(join(folder, 'L.JAM'))) };
}

describe('edits', () => {
  test('stay in the project, and leave the disk alone', async () => {
    const { folder, write, edit, text, changes } = await openJam();
    const before = readFiles(folder);
    await write('L.JAM/DATA/A.TXT', 'changed');
    await edit('delete', { paths: ['L.JAM/TOP.BIN'] });

    expect(await text('L.JAM/DATA/A.TXT')).toBe('changed');
    expect(await changes()).toEqual(['modified L.JAM/DATA/A.TXT', 'deleted L.JAM/TOP.BIN']);
    expect(readFiles(folder)).toEqual(before);
    expect(fs.readdirSync(folder)).toEqual(['L.JAM']);
  });

  test('of one gesture are one step, which vanishes if it ends where it began', async () => {
    const { write, call, text, state } = await openJam();
    await write('L.JAM/DATA/A.TXT', 'a1', 'first');
    await write('L.JAM/DATA/A.TXT', 'a12', 'first');
    await write('L.JAM/DATA/A.TXT', 'a123', 'second');
    await write('L.JAM/DATA/A.TXT', 'a12', 'second');

    await call('undo');
    expect(await text('L.JAM/DATA/A.TXT')).toBe('a');
    expect(await state()).toMatchObject({ undo: undefined, redo: 'Edit A.TXT', changes: [] });
  });

  test('after an undo drop what could have been redone', async () => {
    const { write, call } = await openJam();
    await write('L.JAM/DATA/A.TXT', 'one');
    await call('undo');
    await write('L.JAM/DATA/A.TXT', 'two');
    expect(await call('redo')).toMatchObject({ summary: 'Nothing to redo.', didChange: false });
  });

  test('can be reverted one by one or all at once, and that can be undone', async () => {
    const { write, edit, call, changes } = await openJam();
    await write('L.JAM/DATA/A.TXT', 'changed');
    await edit('delete', { paths: ['L.JAM/DATA/SUB'] });
    await edit('revert', { paths: ['L.JAM/DATA/SUB/B.TXT'] });
    expect(await changes()).toEqual(['modified L.JAM/DATA/A.TXT']);

    await edit('revert', { paths: [''] });
    expect(await changes()).toEqual([]);
    await call('undo');
    expect(await changes()).toEqual(['modified L.JAM/DATA/A.TXT']);
  });

  test('beside a lone archive are refused', async () => {
    const { refusal } = await openJam();
    const problems = await refusal('edit', { kind: 'create', folder: '', name: 'X', what: 'file' });
    expect(problems).toMatchObject([{ code: 'outside-source' }]);
  });
});

describe('adding', () => {
  test('a folder from disk joins it to the one there, upper-cases names, and leaves junk files out', async () => {
    const { edit, changes } = await openJam();
    const mod = scratch({ 'data/a.txt': 'new a', 'data/bat.bmp': 'bat', 'data/Thumbs.db': 'x' });
    const { notes } = await edit('add', { folder: 'L.JAM', from: [join(mod, 'data')] });

    expect(await changes()).toEqual(['modified L.JAM/DATA/A.TXT', 'added L.JAM/DATA/BAT.BMP']);
    expect(notes).toMatchObject([{ code: 'litter', file: 'data/Thumbs.db' }]);
  });

  test("a mod folder's contents puts them in their places, and counts them", async () => {
    const { edit } = await openJam();
    const from = [scratch({ 'data/a.txt': 'new a', 'menu/m.txt': 'm' })];
    expect(await edit('add', { folder: 'L.JAM', from, contentsOnly: true })).toMatchObject({
      summary: 'Add 2 items: 1 new, 1 replaced',
      results: ['L.JAM/DATA', 'L.JAM/MENU'],
    });
  });

  test('lists every bad name in one refusal, and adds nothing', async () => {
    const { refusal, changes } = await openJam();
    const files = upload({
      'fine.txt': '',
      'much-too-long.bmp': '',
      'x.bmp': '',
      'X.BMP': '',
      DATA: '',
      'ż.txt': '',
    });
    const problems = await refusal('edit', { kind: 'upload', folder: 'L.JAM', files });

    expect(problems.map(({ code, file }) => `${code} ${file}`)).toEqual([
      'name-collision L.JAM/DATA',
      'bad-name L.JAM/much-too-long.bmp',
      'name-collision L.JAM/x.bmp',
      'bad-name L.JAM/ż.txt',
    ]);
    expect(await changes()).toEqual([]);
  });

  test.each(['', '..', 'a/b', 'a\\b', 'CON', 'nul.txt', 'end.', '.brickyard'])(
    'the name "%s" is refused',
    async (name) => {
      const { refusal } = await openWorkbench(scratch());
      expect(await refusal('edit', { kind: 'create', folder: '', name, what: 'file' })).toMatchObject([
        { code: 'bad-name' },
      ]);
    },
  );

  test('an upload cannot climb out of its folder', async () => {
    const { refusal } = await openWorkbench(scratch());
    const problems = await refusal('edit', {
      kind: 'upload',
      folder: '',
      files: upload({ '../out.txt': 'x' }),
    });
    expect(problems).toMatchObject([{ code: 'bad-name' }]);
  });

  test('to a WAD keeps letter case', async () => {
    const { edit, paths } = await openWorkbench(scratch({ 'a.wad': wadOf({ 'Levels/01.txt': 'one' }) }));
    await edit('upload', { folder: 'a.wad', files: upload({ 'LEVELS/New name.txt': 'x' }) });
    expect(await paths()).toContain('a.wad/Levels/New name.txt');
  });
});

describe('renaming and moving', () => {
  test('takes a folder along with all that it holds', async () => {
    const { edit, text, paths } = await openJam();
    await edit('rename', { path: 'L.JAM/DATA', name: ' stuff ' });
    await edit('move', { paths: ['L.JAM/STUFF/SUB'], folder: 'L.JAM/MENU' });

    expect(await text('L.JAM/MENU/SUB/B.TXT')).toBe('b');
    expect((await paths()).filter((path) => /DATA|STUFF/.test(path))).toEqual([
      'L.JAM/STUFF',
      'L.JAM/STUFF/A.TXT',
    ]);
  });

  test('is reverted whole, so that the file is not lost', async () => {
    const { edit, changes } = await openJam();
    await edit('rename', { path: 'L.JAM/DATA/A.TXT', name: 'Z.TXT' });
    await edit('revert', { paths: ['L.JAM/DATA/Z.TXT'] });
    expect(await changes()).toEqual([]);
  });

  test('is not reverted onto a name that has been taken in another case', async () => {
    const { edit, refusal } = await openWorkbench(scratch({ 'a.txt': 'a' }));
    await edit('rename', { path: 'a.txt', name: 'b.txt' });
    await edit('upload', { folder: '', files: upload({ 'A.TXT': 'other' }) });
    expect(await refusal('edit', { kind: 'revert', paths: ['b.txt'] })).toMatchObject([
      { code: 'name-collision', file: 'a.txt' },
    ]);
  });

  test('a folder of a WAD is reverted without leaving an empty one behind', async () => {
    const { edit, paths } = await openWorkbench(scratch({ 'a.wad': wadOf({ 'dir/a': 'a' }) }));
    await edit('rename', { path: 'a.wad/dir', name: 'DIR' });
    await edit('revert', { paths: ['a.wad/DIR'] });
    expect(await paths()).toEqual(['a.wad', 'a.wad/dir', 'a.wad/dir/a']);
  });

  test('merges a folder with one of the same name', async () => {
    const { edit, changes } = await openJam();
    await edit('upload', { folder: 'L.JAM', files: upload({ 'MOD/DATA/N.TXT': 'n' }) });
    await edit('move', { paths: ['L.JAM/MOD/DATA'], folder: 'L.JAM' });
    expect(await changes()).toEqual(['added L.JAM/DATA/N.TXT', 'added L.JAM/MOD']);
  });

  test('never overwrites, nor puts a folder inside itself', async () => {
    const { refusal } = await openJam();
    expect(await refusal('edit', { kind: 'rename', path: 'L.JAM/DATA', name: 'menu' })).toMatchObject([
      { code: 'name-collision' },
    ]);
    const request = { kind: 'move', paths: ['L.JAM/DATA'], folder: 'L.JAM/DATA/SUB' };
    expect(await refusal('edit', request)).toMatchObject([{ code: 'bad-move' }]);
  });

  test('fixes a lower-case name, and the warning goes at once', async () => {
    const { edit, state, paths } = await openJam(jamOf({ 'bat.bmp': 'bat' }));
    const [{ file, fix }] = (await state()).problems;
    await edit('rename', { path: file, name: fix.newName });
    expect((await state()).problems).toEqual([]);

    await edit('revert', { paths: ['L.JAM/bat.bmp'] });
    expect(await paths()).toEqual(['L.JAM', 'L.JAM/bat.bmp']);
  });

  test('is not offered as a fix where the upper-case name is taken', async () => {
    const { problems } = await (await openJam(jamOf({ 'bat.bmp': 'lower', 'BAT.BMP': 'upper' }))).state();
    expect(problems.map(({ code, fix }) => [code, fix])).toEqual([['lower-case-name', undefined]]);
  });

  test('an archive is refused while edits inside it wait', async () => {
    const { write, refusal } = await openWorkbench(scratch({ 'L.JAM': JAM }));
    await write('L.JAM/DATA/A.TXT', 'changed');
    expect(await refusal('edit', { kind: 'rename', path: 'L.JAM', name: 'M.JAM' })).toMatchObject([
      { code: 'pending-changes' },
    ]);
  });
});

test('undoing the deletion of an archive opens it again, with its applied edits', async () => {
  const { write, edit, call, changes, paths } = await openWorkbench(scratch({ 'L.JAM': JAM }));
  await write('L.JAM/DATA/A.TXT', 'changed');
  await call('apply');
  await edit('delete', { paths: ['L.JAM'] });
  expect([await paths(), await changes()]).toEqual([[], ['deleted L.JAM']]);

  await call('undo');
  expect(await changes()).toEqual(['modified L.JAM/DATA/A.TXT (applied)']);
});
