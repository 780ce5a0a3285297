import fs from 'node:fs';
import { join } from 'node:path';
import { jamOf } from '../support/archives';
import { writeFiles } from '../support/folders';
import { expect, test } from './fixtures';
import { openDemo } from './pages/demo';

test('after a crash, the edit, its undo and the tabs are there', async ({ launch }) => {
  const first = await launch();
  await openDemo(first);
  await first.goToFile('START-HERE.txt');
  await first.goToFile('KILN/NTWALL.BMP');
  await first.goToFile('KILN/TRACK.TXT');
  await first.typeAtEnd('!');
  await expect(first.tabs.getByRole('img', { name: /Modified/ })).toBeVisible();
  await first.host.kill();

  const second = await launch();
  await expect(second.tabs).toHaveText(/START-HERE\.txt\s+NTWALL\.BMP\s+TRACK\.TXT/);
  await expect(second.text).toContainText('WALL.BMP!');
  await second.press('Mod+Z');
  await expect(second.text).not.toContainText('!');
  await expect(second.text).toContainText('Kiln Run');
});

test('what was opened is offered again on the welcome screen', async ({ folder, launch }) => {
  const app = await launch(writeFiles(join(folder, 'My game'), { 'a.txt': 'a' }));
  await app.runCommand('Close and go to Welcome');
  await app.page
    .getByRole('region', { name: 'Recent' })
    .getByRole('button', { name: /^My game/ })
    .click();
  await expect(app.row('a.txt')).toBeVisible();
});

test('the theme follows the system until one is chosen', async ({ launch }) => {
  const app = await launch();
  const body = app.page.locator('body');
  await app.page.emulateMedia({ colorScheme: 'dark' });
  await expect(body).toHaveCSS('background-color', 'rgb(27, 28, 32)');
  await app.runCommand('Theme: light');
  await expect(body).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('the shortcut sheet lists the live keys', async ({ launch }) => {
  const app = await launch();
  await app.press('Mod+/');
  const hasText = /^Apply (?!and)/;
  await expect(app.dialog.getByRole('listitem').filter({ hasText })).toContainText(/(Ctrl\+|⌘)S/);
  await app.press('Escape');
  await expect(app.dialog).toBeHidden();
});

test('long work shows in the status bar, and cancelling it leaves nothing behind', async ({
  folder,
  launch,
}) => {
  const files = Object.fromEntries(Array.from({ length: 90_000 }, (_, index) => [`D/${index}`, 'x']));
  const app = await launch(join(writeFiles(folder, { 'L.JAM': jamOf(files), 'out/': '' }), 'L.JAM'));
  await app.host.pick(() => app.runCommand('Extract whole archive'), join(folder, 'out'), 'folder');
  await expect(app.statusBar.getByRole('progressbar', { name: 'Extracting' })).toBeVisible();
  await app.statusBar.getByRole('button', { name: 'Cancel: Extracting' }).click();
  await expect(app.toast).toContainText('Cancelled');
  expect(fs.readdirSync(join(folder, 'out'))).toEqual([]);
});

test('an editor that throws says so in its own tab, can be tried again, and is in the report', async ({
  launch,
}) => {
  const app = await launch();
  await openDemo(app);
  await app.page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.restoreCanvas = () => (HTMLCanvasElement.prototype.getContext = getContext);
    HTMLCanvasElement.prototype.getContext = () => {
      throw new Error('No paint left');
    };
  });
  await app.goToFile('MILL/FENCE.BMP');
  const editor = app.page.getByRole('region', { name: 'Editor' });
  await expect(editor.getByRole('alert')).toContainText('No paint left');

  await app.runCommand('Log and report');
  await expect(app.dialog.getByRole('textbox')).toHaveValue(/No paint left/);
  await app.press('Escape');
  await app.page.evaluate(() => window.restoreCanvas());
  await editor.getByRole('button', { name: 'Try again' }).click();
  await expect(editor.locator('canvas')).toBeVisible();
});

test('releasing Alt after a shortcut does not reach the menu bar, but a tap of Alt does', async ({
  folder,
  launch,
}) => {
  const app = await launch(writeFiles(join(folder, 'game'), { 'a.txt': 'a' }));
  await app.goToFile('a.txt');
  const taken = await app.page.evaluateHandle(() => {
    const releases: boolean[] = [];
    window.addEventListener('keyup', (event) => event.key === 'Alt' && releases.push(event.defaultPrevented));
    return releases;
  });
  await app.press('Alt+KeyZ');
  await app.press('Alt');
  expect(await taken.jsonValue()).toEqual([true, false]);
});
