import { join } from 'node:path';
import { archiveContents } from '../support/archive-contents';
import { wadOf } from '../support/archives';
import { brickyard } from '../support/command';
import { SMALL_CONFIG } from '../support/configs';
import { readFiles, writeFiles } from '../support/folders';
import { inJam, latin1, RACERS_GAME, SURFACES, surfaces, writePackage } from '../support/mods';
import { patchOf } from '../support/patches';
import { expect, test } from './fixtures';
import type { WorkbenchPage } from './pages/workbench-page';

async function retype(app: WorkbenchPage, old: string, fresh: string) {
  await app.goToFile('KILN.TMB');
  await app.text.getByText(old).click();
  await app.press('End');
  await app.press('Shift+Home');
  await app.page.keyboard.insertText(`(float)${fresh}`);
  await expect(app.page.getByRole('banner')).toContainText('1 change');
}

async function choosePackage(app: WorkbenchPage, from: string) {
  await app.host.pick(() => app.runCommand('Install a mod'), from, 'file');
  await expect(app.dialog).toContainText('It changes 1 file');
}

async function install(app: WorkbenchPage, name: string) {
  await app.click('Install');
  await expect(app.page.getByRole('listitem', { name })).toBeVisible();
}

test('make two mods of one token file, install both on a fresh copy, and uninstall to the original', async ({
  folder,
  launch,
}) => {
  for (const [name, old, fresh] of [
    ['road', '0.25', '1'],
    ['sand', '0.5', '2'],
  ]) {
    const maker = await launch(writeFiles(join(folder, name), RACERS_GAME));
    await retype(maker, old, fresh);
    await maker.runCommand('Export as a mod');
    await maker.dialog.getByLabel('Name').fill(name);
    await maker.host.pick(() => maker.click('Export…'), join(folder, `${name}.zip`), 'save');
    await expect(maker.toast).toContainText('Packed 1 changed file');
    await maker.host.kill();
  }

  const game = writeFiles(join(folder, 'fresh'), RACERS_GAME);
  const before = readFiles(game);
  const app = await launch(game);
  await choosePackage(app, join(folder, 'road.zip'));
  await install(app, 'road');
  await choosePackage(app, join(folder, 'sand.zip'));
  await expect(app.dialog).toContainText('The changes of road and sand are merged.');
  await install(app, 'sand');
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 1, sand: 2 })));

  for (const name of ['road', 'sand']) {
    await app.click(`Uninstall ${name}`);
    await expect(app.toast).toContainText(`Uninstalled ${name}`);
  }
  expect(readFiles(game)).toEqual(before);
});

test('a clash is shown before anything is written, and the chosen mod wins it', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), RACERS_GAME);
  const app = await launch(game);
  await choosePackage(app, writePackage(folder, 'one', { [SURFACES]: surfaces({ road: 1 }) }));
  await install(app, 'one');
  await choosePackage(app, writePackage(folder, 'two', { [SURFACES]: surfaces({ road: 3, sand: 2 }) }));
  await expect(app.dialog).toContainText('one has (float)1 and two has (float)3');
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 1 })));
  await app.dialog.getByRole('combobox').selectOption('one');
  await install(app, 'two');
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 1, sand: 2 })));
});

test('only the mods in a clash can win it, before and after installing', async ({ folder, launch }) => {
  const game = writeFiles(join(folder, 'game'), RACERS_GAME);
  brickyard(folder, [
    'mod',
    'install',
    writePackage(folder, 'a', { [SURFACES]: surfaces({ road: 1 }) }),
    game,
  ]);
  brickyard(folder, [
    'mod',
    'install',
    writePackage(folder, 'b', { [SURFACES]: surfaces({ sand: 2 }) }),
    game,
  ]);
  const app = await launch(game);
  await choosePackage(app, writePackage(folder, 'c', { [SURFACES]: surfaces({ road: 3 }) }));
  await expect(app.dialog).toContainText(/a and c clash in 1 place.*a has \(float\)1 and c has \(float\)3/s);
  await expect(app.dialog.getByRole('option')).toHaveText(['a', 'c']);
  await app.dialog.getByRole('combobox').selectOption('a');
  await app.click('Install');
  await expect(app.toast).toContainText('Installed c');
  expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 1, sand: 2 })));

  await app.page.getByLabel('Winner in KILN.TMB').selectOption('c');
  await expect.poll(() => inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 3, sand: 2 })));
});

test('compare with a snapshot, go back to it, and find a note', async ({ folder, launch }) => {
  const app = await launch(writeFiles(join(folder, 'game'), RACERS_GAME));
  await app.runCommand('Take a snapshot');
  await app.answer('Untouched');
  await retype(app, '0.25', '7');
  await app.press('Alt+N');
  await app.dialog.getByLabel('Tags').fill('#slippery');
  await app.click('Save');

  await app.page.getByRole('button', { name: /^Untouched/ }).click();
  const comparison = app.page.getByRole('region', { name: 'Comparison' });
  await expect(comparison).toContainText(/\(float\)0\.25.*\(float\)7/s);
  await app.click('Go back to here');
  await expect(comparison).toContainText('Nothing differs');

  await app.openMatch('slippery', /slippery/);
  await expect(app.text).toContainText('(float)0.25');
});

test('a config edit is exported as a Cafeteria patch, which shows its keys before it is installed', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), { 'LegoRR1.wad': wadOf({ 'Lego.cfg': SMALL_CONFIG }) });
  const [patch, before] = [join(folder, 'bats.wadp'), readFiles(game)];
  const app = await launch(game);
  await app.goToFile('Lego.cfg');
  await app.text.getByText('CanScare').click();
  await app.press('End');
  for (const key of Array('TRUE'.length).fill('Backspace')) await app.press(key);
  await app.page.keyboard.insertText('FALSE');
  await expect(app.page.getByRole('banner')).toContainText('1 change');
  await app.runCommand('Export as a mod');
  await app.click('Cafeteria patch');
  await app.dialog.getByLabel('Name', { exact: true }).fill('Calm bats');
  await app.host.pick(() => app.click('Export…'), patch, 'save');
  await expect(app.toast).toContainText('Packed 1 changed file');
  expect(Object.keys(archiveContents(patch))).toEqual(['info.xml', 'script.txt']);

  await app.host.pick(() => app.runCommand('Install a mod'), patch, 'file');
  await expect(app.dialog).toContainText('It changes 1 key.');
  await expect(app.dialog.getByRole('region', { name: 'Keys that differ' })).toHaveText(
    /Stats::Bat::CanScare.*TRUE.*FALSE/,
  );
  expect(readFiles(game)).toEqual(before);
  await install(app, 'Calm bats');
  expect(archiveContents(join(game, 'LegoRR1.wad'))['Lego.cfg']).toBe(
    SMALL_CONFIG.replace('CanScare\tTRUE', 'CanScare\tFALSE'),
  );

  const rival = patchOf('Rival', [
    'CFG:SetProperty Lego*/Stats/Bat/CanScare TRUE',
    'CFG:SetProperty Lego*/Stats/Bat/RouteSpeed 9',
  ]);
  writeFiles(folder, { 'rival.wadp': rival });
  await app.host.pick(() => app.runCommand('Install a mod'), join(folder, 'rival.wadp'), 'file');
  await expect(app.dialog).toContainText('It changes 2 keys.');
  await app.dialog.getByRole('combobox').selectOption('Calm bats');
  await expect(app.dialog).toContainText('It changes 1 key.');
  await app.click('Cancel');

  await app.click('Uninstall Calm bats');
  await expect(app.toast).toContainText('Uninstalled Calm bats');
  expect(readFiles(game)).toEqual(before);
});
