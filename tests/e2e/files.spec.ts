import { join } from 'node:path';
import { archiveContents } from '../support/archive-contents';
import { jamOf } from '../support/archives';
import { hashOfFile, readFiles, sha256, writeFiles } from '../support/folders';
import { expect, test } from './fixtures';

const JAM = jamOf({ 'CARS/A.TXT': 'a', 'CARS/B.TXT': 'b', 'CARS/C.BMP': 'c', 'MENU/M.TXT': 'm' });

const jamIn = (folder: string, bytes = JAM) => join(writeFiles(folder, { 'L.JAM': bytes }), 'L.JAM');

test('rename, move and delete from the menu, with undo and redo', async ({ folder, launch }) => {
  const app = await launch(jamIn(folder));
  await app.goToFile('CARS/A.TXT');
  await app.useContextMenu('A.TXT', 'Rename…');
  await app.answer('a name that is too long');
  await expect(app.dialog.getByRole('alert')).toContainText('a JAM allows at most 12');
  await app.answer('fast.txt');
  await expect(app.tabs).toContainText('FAST.TXT');

  await app.useContextMenu('FAST.TXT', 'Move to…');
  await app.choose('menu');
  await expect.poll(() => app.rowNames()).toEqual(['CARS', 'B.TXT', 'C.BMP', 'MENU', 'FAST.TXT', 'M.TXT']);

  await app.row('B.TXT').click();
  await app.row('C.BMP').click({ modifiers: ['Shift'] });
  await app.press('Delete');
  await expect(app.row('C.BMP')).toBeHidden();
  await app.press('Mod+Z');
  await expect(app.row('C.BMP')).toBeVisible();
  await app.press('Mod+Shift+Z');
  await app.apply();
  expect(archiveContents(join(folder, 'L.JAM'))).toEqual({ 'MENU/M.TXT': 'm', 'MENU/FAST.TXT': 'a' });
});

test('files dropped on a folder are added or replace files of the same name, and rows can be dragged', async ({
  folder,
  launch,
}) => {
  const app = await launch(jamIn(folder));
  await app.drop(app.row('MENU'), { 'm.txt': 'new', 'n.txt': 'n', 'Thumbs.db': '' });
  await expect(app.toast).toContainText('Junk files were left out');
  await app.row('N.TXT').click();
  await app.row('N.TXT').dragTo(app.row('CARS'));
  await expect(app.toast).toContainText('Moved N.TXT');
  await app.apply();
  expect(archiveContents(join(folder, 'L.JAM'))).toMatchObject({ 'MENU/M.TXT': 'new', 'CARS/N.TXT': 'n' });

  await app.drop(app.row('MENU'), { 'first-long-name': '', 'second-long-name': '' });
  await expect(app.dialog.getByRole('listitem')).toHaveCount(2);
});

test('the Changes view reverts one file or all', async ({ folder, launch }) => {
  const app = await launch(jamIn(folder));
  await app.drop(app.row('CARS'), { 'A.TXT': '1', 'B.TXT': '2', 'NEW.TXT': '3' });
  await app.showChanges();
  await expect(app.changes).toContainText('Not applied yet (3)');
  await app.changes.getByRole('button', { name: 'Revert A.TXT' }).click();
  await expect(app.changes).toContainText('Not applied yet (2)');
  await app.changes.getByRole('button', { name: 'Revert all changes' }).click();
  await expect(app.changes).toContainText('Same as the original');
});

test('extract all, export, and extract a filtered selection', async ({ folder, launch }) => {
  const app = await launch(jamIn(folder));
  await app.host.pick(() => app.runCommand('Extract whole archive'), folder, 'folder');
  await expect(app.toast).toContainText('Extracted 4 files');
  await app.host.pick(() => app.runCommand('Export archive as'), join(folder, 'copy.zip'), 'save');
  await expect(app.toast).toContainText('Packed 4 files');
  expect(archiveContents(join(folder, 'copy.zip'))).toEqual(archiveContents(join(folder, 'L.JAM')));
  expect(readFiles(join(folder, 'L'))).toMatchObject({ 'CARS/A.TXT': 'a' });

  await app.page.getByRole('textbox', { name: 'Filter files' }).fill('*.txt cars');
  await expect.poll(() => app.rowNames()).toEqual(['CARS', 'A.TXT', 'B.TXT']);
  await app.tree.press('ControlOrMeta+a');
  await app.host.pick(() => app.press('Mod+E'), join(folder, 'out'), 'folder');
  await expect(app.toast).toContainText('Extracted 2 files');
  expect(readFiles(join(folder, 'out'))).toEqual({ 'A.TXT': 'a', 'B.TXT': 'b' });
  expect(hashOfFile(join(folder, 'L.JAM'))).toBe(sha256(JAM));
});

test('a damaged archive offers its intact entries, and its problem leads to the place', async ({
  folder,
  launch,
}) => {
  const app = await launch(jamIn(folder, JAM.subarray(0, -2)));
  await app.row('CARS').click();
  await expect.poll(() => app.rowNames()).toEqual(['CARS', 'A.TXT', 'B.TXT', 'MENU']);
  await app.problems.getByRole('button', { name: /CARS\/C\.BMP needs 1 byte/ }).click();
  await expect(app.bytes).toContainText('LJAM');
});

test('a problem with a fix is fixed in one click', async ({ folder, launch }) => {
  const app = await launch(jamIn(folder, jamOf({ 'bat.bmp': 'b' })));
  await app.statusBar.getByRole('button', { name: '0 errors 1 warning' }).click();
  await app.problems.getByRole('button', { name: 'Rename to BAT.BMP', exact: true }).click();
  await expect(app.problems).toContainText('No problems');
  await expect(app.row('BAT.BMP')).toBeVisible();
});

test('a long folder draws only its visible rows, and can be navigated by keyboard', async ({
  folder,
  launch,
}) => {
  const files = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`F${index}.TXT`, `${index}`]));
  const app = await launch(jamIn(folder, jamOf(files)));
  await app.tree.press('End');
  await app.press('Enter');
  await expect(app.text).toHaveText('4999');
  await expect(app.row('F4999.TXT')).toBeInViewport();
  expect((await app.rowNames()).length).toBeLessThan(100);
});
