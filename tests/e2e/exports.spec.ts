import { join } from 'node:path';
import { archiveContents } from '../support/archive-contents';
import { readFiles, writeFiles } from '../support/folders';
import { RACERS_GAME } from '../support/mods';
import { expect, test } from './fixtures';

test('an export gets its extension before the overwrite check, and survives a Restore, which lists the files that it removes', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), { ...RACERS_GAME, 'cars v1.2.JAM': 'mine' });
  const app = await launch(game);
  await app.goToFile('A.DAT');
  await app.host.pick(() => app.runCommand('Export archive as'), join(game, 'cars v1.2'), 'save');
  await expect(app.dialog).toContainText('cars v1.2.JAM is already there');
  expect(readFiles(game)['cars v1.2.JAM']).toBe('mine');
  await app.dialog.getByRole('button', { name: 'Replace' }).click();
  await expect(app.toast).toContainText('A copy is kept');
  expect(archiveContents(join(game, 'cars v1.2.JAM'))).toHaveProperty(['GAMEDATA/A.DAT']);
  expect(Object.values(readFiles(join(folder, '.home/replaced')))).toContain('mine');
  const before = readFiles(game);
  await expect(app.row('cars v1.2.JAM')).toHaveAttribute('aria-expanded');
  await app.goToFile('CIRCUIT.SRF');
  await expect(app.inspector).toContainText('LEGO.JAM/MENUDATA');

  await app.drop(app.row('theme.tun'), { 'added.tun': 'added', 'theme.tun': 'new tune' });
  await expect(app.row('added.tun')).toBeVisible();
  await app.apply();
  await app.page.getByRole('banner').getByRole('button', { name: 'Restore original' }).click();
  await expect(app.dialog.getByRole('listitem')).toHaveText(['added.tun']);
  await app.dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(app.toast).toContainText('removed 1 added file');
  expect(readFiles(game)).toEqual(before);
});
