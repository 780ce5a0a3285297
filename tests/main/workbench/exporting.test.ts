import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveContents } from '../../support/archive-contents';
import { readFiles } from '../../support/folders';
import { RACERS_GAME } from '../../support/mods';
import { replayBytes } from '../../support/replays';
import { scratch } from '../../support/scratch';
import { openWorkbench, startWorkbench, upload } from '../../support/workbench';

const details = { name: 'mine', version: '1.0.0', author: '', description: '' };

async function editedGame() {
  const game = scratch(RACERS_GAME);
  const bench = await openWorkbench(game);
  await bench.write('LEGO.JAM/GAMEDATA/A.DAT', 'edited');
  return { game, ...bench };
}

test("exports in the game's folder are no changes, stay out of the next mod, and outlast Restore", async () => {
  const { game, call, changes } = await editedGame();
  await call('apply');
  await call('exportMod', { to: join(game, 'first.zip'), details });
  await call('exportArchive', { path: 'LEGO.JAM', to: join(game, 'LEGO-mod.JAM') });
  await call('saveFile', { to: join(game, 'GAMEDATA/map.png'), bytes: Buffer.from('picture') });
  expect(await changes()).toEqual(['modified LEGO.JAM/GAMEDATA/A.DAT (applied)']);

  await call('exportMod', { to: join(game, 'second.zip'), details });
  expect(archiveContents(join(game, 'second.zip'))).toEqual(archiveContents(join(game, 'first.zip')));
  const before = readFiles(game);
  await call('restore');
  expect(readFiles(game)).toEqual({ ...before, ...readFiles(scratch(RACERS_GAME)) });
});

test('a mod is not exported over the archive that it changes', async () => {
  const { game, call, refusal } = await editedGame();
  await call('apply');
  expect(await refusal('exportMod', { to: join(game, 'LEGO.JAM'), details })).toMatchObject([
    { code: 'same-file' },
  ]);
});

test('Restore can be asked what it would remove', async () => {
  const { game, call, edit } = await editedGame();
  await edit('upload', { folder: '', files: upload({ 'new/added.tun': 'added' }) });
  await call('apply');
  expect(await call('previewRestore')).toEqual({
    restored: [join(game, 'LEGO.JAM')],
    removed: [join(game, 'new/added.tun')],
    changedOutside: [],
    notes: [],
  });
  fs.writeFileSync(join(game, 'LEGO.JAM'), 'by another');
  expect((await call('previewRestore')).changedOutside).toEqual([join(game, 'LEGO.JAM')]);
});

test('Apply warns of edits in an archive that the game does not read', async () => {
  const { game, call, write } = await editedGame();
  await call('exportArchive', { path: 'LEGO.JAM', to: join(game, 'LEGO-mod.JAM') });
  await call('refresh');
  await write('LEGO-mod.JAM/GAMEDATA/A.DAT', 'in the copy');
  expect((await call('apply')).notes).toMatchObject([{ code: 'not-read', file: 'LEGO-mod.JAM' }]);
});

test("Apply does not warn of the demo's archives, which are each a game's own", async () => {
  const { call, write } = await startWorkbench();
  await call('openDemo');
  await write('LEGO.JAM/GAMEDATA/KILN/R1_F_0.RRB', 'edited');
  await write('Brick_Quarry/server.zip/Heightdata.con', 'rem edited');
  const { summary, notes } = await call('apply');
  expect(summary).toContain('Applied 2 changes');
  expect(notes.filter(({ code }) => code === 'not-read')).toEqual([]);
});

test("Brickyard's own writes to the open game are not blamed on another program", async () => {
  const { game, call, state, events } = await editedGame();
  // Notices wait for the first page to ask for the state.
  await state();
  const notices = () => events.filter(({ kind }) => kind === 'notice').map(({ outcome }) => outcome.summary);
  await call('pack', { from: scratch({ A: 'a' }), to: join(game, 'LEGO.JAM') });
  await call('saveFile', { to: join(game, 'theme.tun'), bytes: Buffer.from('saved') });
  await call('refresh');
  expect(notices()).toEqual([]);

  fs.writeFileSync(join(game, 'theme.tun'), 'by another');
  await call('refresh');
  expect(notices()).toEqual([expect.stringContaining('by another program')]);
});

test('a kept original that is missing shows among the problems', async () => {
  const { game, call, close } = await editedGame();
  await call('apply');
  await close();
  fs.rmSync(join(game, '.brickyard/originals/LEGO.JAM'));
  expect((await (await openWorkbench(game)).state()).problems).toMatchObject([{ code: 'bad-original' }]);
});

test('a dataset replaces an earlier one only when told, and keeps its tables in the data folder', async () => {
  const { call, refusal, home } = startWorkbench();
  const to = scratch();
  const request = (format: string, overwrite: boolean) => ({
    replays: [{ name: 'a.roa', bytes: replayBytes(['1Z124zy', undefined]) }],
    options: { form: 'changes', format, test: 0, seed: 1, offset: 0 },
    to,
    overwrite,
  });
  await call('exportDataset', request('csv', false));
  const before = readFiles(to);
  const table = Object.keys(before).find((path) => path.endsWith('.csv'));
  expect(await refusal('exportDataset', request('npy', false))).toContainEqual(
    expect.objectContaining({ code: 'obsolete', file: join(to, table) }),
  );
  expect(readFiles(to)).toEqual(before);

  await call('exportDataset', request('npy', true));
  expect(readFiles(to)[table]).toBeUndefined();
  expect(Object.values(readFiles(join(home, 'replaced')))).toContain(before[table]);
});
