import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveContents } from '../../support/archive-contents';
import { wadOf } from '../../support/archives';
import { readFiles } from '../../support/folders';
import { inJam, latin1, RACERS_GAME, SURFACES, surfaces, writePackage } from '../../support/mods';
import { scratch } from '../../support/scratch';
import { openWorkbench } from '../../support/workbench';

const PATH = `LEGO.JAM/${SURFACES}`;
const DETAILS = { name: 'mine', version: '1.2.3', author: 'me', description: 'Grip' };

async function openGame(files = RACERS_GAME) {
  const game = scratch(files);
  const bench = await openWorkbench(game);
  async function change(wanted) {
    await bench.call('changeMods', { change: wanted, winners: {} });
    await bench.call('refresh');
  }
  return {
    ...bench,
    game,
    before: readFiles(game),
    set: (values) => bench.write(PATH, latin1(surfaces(values))),
    install: () =>
      change({
        kind: 'install',
        from: writePackage(scratch(), 'sand', { [SURFACES]: surfaces({ sand: 2 }) }),
      }),
    uninstall: () => change({ kind: 'uninstall', name: 'sand' }),
  };
}

test("a mod's files are not the user's changes", async () => {
  const { install, changes, text } = await openGame();
  await install();
  expect([await changes(), await text(PATH)]).toEqual([[], latin1(surfaces({ sand: 2 }))]);
});

test.each(['before', 'after'])(
  'an edit that is applied %s an install is merged over the mod, and outlasts it',
  async (when) => {
    const { game, before, set, call, install, uninstall, text, changes } = await openGame();
    if (when === 'after') await install();
    await set(when === 'after' ? { road: 1, sand: 2 } : { road: 1 });
    await call('apply');
    if (when === 'before') await install();
    expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 1, sand: 2 })));
    expect(await text(PATH)).toBe(inJam(game)[SURFACES]);

    await uninstall();
    expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 1 })));
    expect([await text(PATH), await changes()]).toEqual([
      inJam(game)[SURFACES],
      [`modified ${PATH} (applied)`],
    ]);
    await call('restore');
    expect(readFiles(game)).toEqual(before);
  },
);

test('an edit that is not yet applied follows the mods, and stays out of the game', async () => {
  const { game, set, install, text } = await openGame();
  await set({ road: 1 });
  await install();
  expect(await text(PATH)).toBe(latin1(surfaces({ road: 1, sand: 2 })));
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ sand: 2 })));
});

test("an export holds the user's changes without those of other mods", async () => {
  const { set, install, call } = await openGame();
  await install();
  await set({ road: 1, sand: 2 });
  const to = join(scratch(), 'mine.zip');
  await call('exportMod', { to, details: DETAILS });
  const { 'package.json': manifest, ...files } = archiveContents(to);
  expect(JSON.parse(manifest)).toMatchObject(DETAILS);
  expect(files).toEqual({ [SURFACES]: latin1(surfaces({ road: 1 })) });
});

test('an export for Rock Raiders is a WAD with fresh bytecode', async () => {
  const { write, call } = await openGame({
    'LegoRR0.wad': wadOf({ 'Levels/a.npl': '' }),
    'Data/Levels/a.nrn': 'Stop',
  });
  await write('Data/Levels/a.nrn', 'TRUE ? Stop');
  const to = join(scratch(), 'LegoRR2.wad');
  await call('exportMod', { to, details: DETAILS });
  expect(Object.keys(archiveContents(to)).sort()).toEqual(['Levels/a.npl', 'Levels/a.nrn']);
});

test('the play command runs in the game, and does not travel with the project', async () => {
  const { game, call, close } = await openGame();
  await call('savePlayCommand', { command: `"${process.execPath}" -e "fs.writeFileSync('played', '')"` });
  await call('play');
  await expect.poll(() => fs.existsSync(join(game, 'played')), { timeout: 20_000 }).toBe(true);
  const to = join(scratch(), 'a.brickyard');
  await call('saveProjectAs', { to });
  await close();
  expect(await (await openWorkbench(to)).call('playCommand')).toBe('');
});

test('Undo and Redo move only my edit, whatever mods have come or gone since', async () => {
  const { set, call, install, uninstall, text } = await openGame();
  async function expectAfter(direction: string, values: object) {
    await call(direction);
    expect(await text(PATH)).toBe(latin1(surfaces(values)));
  }
  await set({ road: 1 });
  await call('apply');
  await install();
  await expectAfter('undo', { sand: 2 });
  await expectAfter('redo', { road: 1, sand: 2 });
  await set({ road: 3, sand: 2 });
  await uninstall();
  await expectAfter('undo', { road: 1 });
  await expectAfter('undo', {});
  await expectAfter('redo', { road: 1 });
  await expectAfter('redo', { road: 3 });
});

test('a snapshot brings back my edits, over the mods as they are now', async () => {
  const { set, call, edit, install, uninstall, text } = await openGame();
  await set({ road: 1 });
  await call('takeSnapshot', { name: 'Without' });
  await install();
  await set({ road: 3, sand: 2 });
  await call('takeSnapshot', { name: 'With' });
  await edit('goBack', { point: { kind: 'snapshot', id: 1 } });
  expect(await text(PATH)).toBe(latin1(surfaces({ road: 1, sand: 2 })));
  await uninstall();
  await call('compact', { keepsSteps: false });
  await edit('goBack', { point: { kind: 'snapshot', id: 2 } });
  expect(await text(PATH)).toBe(latin1(surfaces({ road: 3 })));
});
