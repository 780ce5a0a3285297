import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { archiveContents } from '../../support/archive-contents';
import { jamOf, joined, wadOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import {
  copyFolder,
  hashOfFile,
  RACERS_INSTALL,
  readFiles,
  renameInCase,
  sha256,
} from '../../support/folders';
import { romOf } from '../../support/rom-builder';
import { scratch } from '../../support/scratch';
import { openWorkbench, upload } from '../../support/workbench';
import { zipOf } from '../../support/zip-builder';

const FILES = { 'DATA/Z.TXT': 'z', 'DATA/A.TXT': 'a', 'DATA/M.TXT': 'm' };
const JAM = joined(jamOf(FILES), 'a trailer');

async function openGame() {
  const game = scratch({ ...RACERS_INSTALL, 'LEGO.JAM': JAM, 'music.tun': 'la' });
  return { game, jam: join(game, 'LEGO.JAM'), ...(await openWorkbench(game)) };
}

describe.each([
  ['a.jam', JAM],
  ['a.wad', wadOf(FILES)],
  ['a.zip', zipOf(FILES)],
])('%s, opened alone', (name, bytes) => {
  test('is rewritten in its old order, and restored to the byte with the edits kept', async () => {
    const file = join(scratch({ [name]: bytes }), name);
    const { write, edit, call, changes } = await openWorkbench(file);
    await write(`${name}/DATA/A.TXT`, 'longer than before');
    await edit('upload', { folder: `${name}/DATA`, files: upload({ 'B.TXT': 'b' }) });
    await call('apply');
    expect(Object.entries(archiveContents(file))).toEqual(
      Object.entries({ ...FILES, 'DATA/A.TXT': 'longer than before', 'DATA/B.TXT': 'b' }),
    );
    expect(await changes()).toEqual([
      `modified ${name}/DATA/A.TXT (applied)`,
      `added ${name}/DATA/B.TXT (applied)`,
    ]);

    await call('restore');
    expect(hashOfFile(file)).toBe(sha256(bytes));
    expect(await changes()).toEqual([`modified ${name}/DATA/A.TXT`, `added ${name}/DATA/B.TXT`]);
  });

  test('gets a deleted file back in its place, and at last its original bytes, by undo', async () => {
    const file = join(scratch({ [name]: bytes }), name);
    const { write, edit, call, changes } = await openWorkbench(file);
    await write(`${name}/DATA/M.TXT`, 'new');
    await edit('delete', { paths: [`${name}/DATA/Z.TXT`] });
    await call('apply');
    await call('undo');
    await call('apply');
    expect(Object.keys(archiveContents(file))).toEqual(Object.keys(FILES));

    await call('undo');
    expect(await changes()).toEqual([`reverted ${name}/DATA/M.TXT`]);
    await call('apply');
    expect([hashOfFile(file), await changes()]).toEqual([sha256(bytes), []]);
  });
});

describe('the kept original', () => {
  test('is a plain file at the root of the game, and is never replaced', async () => {
    const { game, write, call } = await openGame();
    for (const text of ['first', 'second']) {
      await write('LEGO.JAM/DATA/A.TXT', text);
      await call('apply');
    }
    expect(hashOfFile(join(game, '.brickyard/originals/LEGO.JAM'))).toBe(sha256(JAM));
  });

  test('is shared with other projects and with commands', async () => {
    const { game, jam, write, call } = await openGame();
    await write('LEGO.JAM/DATA/A.TXT', 'by the first');
    await call('apply');

    const second = await openWorkbench(jam);
    expect(await second.changes()).toEqual(['modified LEGO.JAM/DATA/A.TXT (applied)']);
    await second.write('LEGO.JAM/DATA/M.TXT', 'by the second');
    await second.call('apply');
    expect(brickyard(game, ['restore', '.']).status).toBe(0);
    expect(hashOfFile(jam)).toBe(sha256(JAM));
  });

  test('is not put back if it has been damaged', async () => {
    const { game, jam, write, call, refusal } = await openGame();
    await write('LEGO.JAM/DATA/A.TXT', 'modded');
    await call('apply');
    fs.appendFileSync(join(game, '.brickyard/originals/LEGO.JAM'), 'x');

    expect(await refusal('restore')).toMatchObject([{ code: 'bad-original' }]);
    expect(archiveContents(jam)['DATA/A.TXT']).toBe('modded');
  });

  test('moves with the game', async () => {
    const { game, write, call, close } = await openGame();
    await write('LEGO.JAM/DATA/A.TXT', 'modded');
    await call('apply');
    await close();
    const moved = join(scratch(), 'moved');
    copyFolder(game, moved);

    brickyard(moved, ['restore', '.']);
    expect(hashOfFile(join(moved, 'LEGO.JAM'))).toBe(sha256(JAM));
  });
});

test('Restore first sets aside what another program wrote', async () => {
  const { game, write, call } = await openGame();
  await write('music.tun', 'ours');
  await call('apply');
  fs.writeFileSync(join(game, 'music.tun'), 'theirs');

  const { notes } = await call('restore');
  expect(notes).toMatchObject([{ code: 'set-aside' }]);
  expect(Object.values(readFiles(join(game, '.brickyard/set-aside')))).toContain('theirs');
  expect(readFiles(game)['music.tun']).toBe('la');
});

test("Restore takes added folders away, but not one that holds the user's own file", async () => {
  const { game, edit, call } = await openGame();
  const before = readFiles(game);
  await edit('upload', { folder: '', files: upload({ 'gone/deep/a.txt': 'a', 'stays/b.txt': 'b' }) });
  await call('apply');
  fs.writeFileSync(join(game, 'stays/own.txt'), 'own');

  await call('restore');
  expect(readFiles(game)).toEqual({ ...before, 'stays/': '', 'stays/own.txt': 'own' });
});

test("in a WAD, an empty folder in a file's place is that file's deletion", async () => {
  const { edit, call, changes } = await openWorkbench(scratch({ 'a.wad': wadOf(FILES) }));
  await edit('delete', { paths: ['a.wad/DATA/A.TXT'] });
  await edit('create', { folder: 'a.wad/DATA', name: 'A.TXT', what: 'folder' });
  await call('apply');
  expect(await changes()).toEqual(['deleted a.wad/DATA/A.TXT (applied)']);
});

test('a file can be reverted into a folder whose place another file has taken on disk', async () => {
  const { edit, call, contents } = await openWorkbench(scratch({ 'dir/a': 'a' }));
  await edit('delete', { paths: ['dir'] });
  await edit('upload', { folder: '', files: upload({ dir: 'a file' }) });
  await call('apply');
  await call('undo');
  await edit('revert', { paths: ['dir/a'] });
  expect(await contents()).toEqual({ 'dir/': '', 'dir/a': 'a' });
});

test.each(['open', 'closed'])(
  'edits and their history follow an archive that is renamed in letter case while the game is %s',
  async (when) => {
    const { game, jam, write, call, open, changes } = await openGame();
    await write('LEGO.JAM/DATA/A.TXT', 'applied');
    await call('apply');
    await write('LEGO.JAM/DATA/M.TXT', 'not applied');
    if (when === 'closed') await call('close');
    renameInCase(jam, join(game, 'Lego.jam'));
    await (when === 'closed' ? open(game) : call('refresh'));
    expect(await changes()).toEqual([
      'modified Lego.jam/DATA/A.TXT (applied)',
      'modified Lego.jam/DATA/M.TXT',
    ]);

    for (const request of ['undo', 'undo', 'apply']) await call(request);
    expect([await changes(), hashOfFile(join(game, 'Lego.jam'))]).toEqual([[], sha256(JAM)]);
  },
);

test('of two files that differ only in case, a deleted one comes back beside the other', async ({ skip }) => {
  skip(process.platform !== 'linux', 'Only Linux tells such names apart.');
  const folder = scratch({ 'a.txt': 'small', 'A.TXT': 'capital' });
  const { edit, call, changes } = await openWorkbench(folder);
  await edit('delete', { paths: ['a.txt'] });
  await call('apply');
  expect(await changes()).toEqual(['deleted a.txt (applied)']);
  await call('restore');
  expect(readFiles(folder)).toEqual({ 'a.txt': 'small', 'A.TXT': 'capital' });
});

test('a read-only target stops all of an Apply', async () => {
  const { game, write, call, refusal, changes } = await openGame();
  await write('LEGO.JAM/DATA/A.TXT', 'modded');
  await write('music.tun', 'modded');
  fs.chmodSync(join(game, 'music.tun'), 0o444);
  const before = readFiles(game);

  await call('refresh');
  expect(await refusal('apply')).toMatchObject([{ code: 'no-permission', file: join(game, 'music.tun') }]);
  expect(readFiles(game)).toEqual(before);
  expect(await changes()).toEqual(['modified LEGO.JAM/DATA/A.TXT', 'modified music.tun']);
});

test('a link in a game stays a link, and a file keeps its mode', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows makes links only for administrators, and Wine makes none.');
  const game = scratch({ ...RACERS_INSTALL, 'store/real.bin': JAM });
  fs.symlinkSync('store/real.bin', join(game, 'LEGO.JAM'));
  fs.chmodSync(join(game, 'store/real.bin'), 0o640);
  const { write, call } = await openWorkbench(join(game, 'LEGO.JAM'));
  await write('LEGO.JAM/DATA/A.TXT', 'modded');
  await call('apply');

  expect(archiveContents(join(game, 'store/real.bin'))['DATA/A.TXT']).toBe('modded');
  expect(fs.statSync(join(game, 'store/real.bin')).mode & 0o777).toBe(0o640);
  expect(fs.readlinkSync(join(game, 'LEGO.JAM'))).toBe('store/real.bin');
});

describe.each([
  ['cut.jam', jamOf(FILES).subarray(0, -1), 'damaged-archive', { 'DATA/Z.TXT': 'z', 'DATA/A.TXT': 'new' }],
  ['game.v64', romOf(jamOf(FILES), 2), 'read-only-format', { ...FILES, 'DATA/A.TXT': 'new' }],
])('%s', (name, bytes, code, exported) => {
  test('is never rewritten, but can be exported', async () => {
    const folder = scratch({ [name]: bytes });
    const { write, refusal, call } = await openWorkbench(join(folder, name));
    await write(`${name}/DATA/A.TXT`, 'new');
    expect(await refusal('apply')).toMatchObject([{ code }]);

    const { summary } = await call('exportArchive', { path: name, to: join(folder, 'out.jam') });
    expect(archiveContents(join(folder, 'out.jam'))).toEqual(exported);
    expect(summary.includes('is damaged')).toBe(code === 'damaged-archive');
    expect(hashOfFile(join(folder, name))).toBe(sha256(bytes));
  });
});

describe('extracting', () => {
  test('a whole archive includes the edits, and packs back with its layout', async () => {
    const { write, call } = await openGame();
    const out = scratch();
    await write('LEGO.JAM/DATA/A.TXT', 'A');
    await call('extract', { paths: ['LEGO.JAM'], to: join(out, 'all'), overwrite: false });
    await call('pack', { from: join(out, 'all'), to: join(out, 'again.jam') });
    expect(hashOfFile(join(out, 'again.jam'))).toBe(
      sha256(joined(jamOf({ ...FILES, 'DATA/A.TXT': 'A' }), 'a trailer')),
    );
  });

  test('a selection starts at the folder that its items share, and overwrites only when told', async () => {
    const { call, refusal } = await openGame();
    const to = scratch({ 'A.TXT': 'old' });
    const paths = ['LEGO.JAM/DATA/A.TXT', 'LEGO.JAM/DATA/M.TXT'];
    expect(await refusal('extract', { paths, to, overwrite: false })).toMatchObject([{ code: 'exists' }]);
    expect(readFiles(to)).toEqual({ 'A.TXT': 'old' });

    await call('extract', { paths, to, overwrite: true });
    expect(readFiles(to)).toEqual({ 'A.TXT': 'a', 'M.TXT': 'm' });
  });
});
