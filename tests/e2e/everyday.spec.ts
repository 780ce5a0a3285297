// The tools that every editor shares, and the manual.
import { join } from 'node:path';
import { jamOf } from '../support/archives';
import { archiveContents } from '../support/archive-contents';
import { readFiles, writeFiles } from '../support/folders';
import { expect, test } from './fixtures';
import { openDemo, showFile } from './pages/demo';

const FILES = {
  'X.JAM': jamOf({ 'DIR/A.TXT': 'a bat, two bats' }),
  'b.txt': `bat\n${'a'.repeat(60)}`,
  'c.bin': '\0\x01\x02',
};

test('files are copied, searched and replaced in, and some of them exported', async ({ folder, launch }) => {
  const app = await launch(writeFiles(join(folder, 'game'), FILES));
  const { page } = app;
  await app.row('b.txt').click();
  await app.press('Mod+C');
  await app.press('F2');
  await app.answer('z.txt');
  await expect(app.toast).toContainText('Renamed b.txt to z.txt');
  await app.row('X.JAM').click();
  await app.press('Mod+V');
  await expect(app.toast).toContainText('Pasted Z.TXT');
  await app.press('Mod+D');
  await expect(app.row('Z2.TXT')).toBeVisible();

  await app.runCommand('Replace in files');
  const search = page.getByRole('region', { name: 'Search' });
  await search.getByLabel('Search names and contents').fill('b(');
  await app.click('Search: regular expression');
  await expect(search).toContainText('unterminated group');
  await search.getByLabel('Search names and contents').fill('b(at)');
  await app.click('Search: whole word');
  await expect(search.getByRole('status')).toHaveText('4 matches in 4 files');
  await app.press('Mod+H');
  await expect(search.getByLabel('Replace with')).toBeFocused();
  await search.getByLabel('Replace with').fill('c$1');
  await app.press('Enter');
  await expect(app.dialog.getByRole('insertion').filter({ hasText: 'a cat, two bats' })).toBeVisible();
  await app.dialog.getByRole('checkbox', { name: /^Z2.TXT/ }).uncheck();
  await app.click('Replace 3 matches');
  await expect(app.toast).toContainText('Replaced 3 matches in 3 files');
  await expect(search.getByRole('status')).toHaveText('1 match in 1 file');

  await app.runCommand('Export as a mod');
  await app.dialog.getByLabel('Name', { exact: true }).fill('cats');
  await app.dialog.getByRole('checkbox', { name: '5 files' }).uncheck();
  await app.dialog.getByRole('checkbox', { name: /^A.TXT/ }).check();
  const to = join(folder, 'cats.zip');
  await app.host.pick(() => app.click('Export…'), to, 'save');
  await expect(app.toast).toContainText('Packed 1 changed file');
  expect(archiveContents(to)).toMatchObject({
    'DIR/A.TXT': 'a cat, two bats',
    'README.txt': expect.stringContaining('To install it'),
  });

  await app.click('Dismiss');
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(search.getByRole('status')).toHaveText('4 matches in 4 files');
});

test('text and hex are edited side by side, and reopen that way', async ({ folder, launch }) => {
  const game = writeFiles(join(folder, 'game'), FILES);
  const first = await launch(game);
  const { keyboard } = first.page;
  await first.goToFile('b.txt');
  await first.press('Mod+Backslash');
  await first.row('c.bin').click();
  await expect(first.bytes).toContainText('000102');
  await first.bytes.click();
  await keyboard.type('f0');
  await first.press('Insert');
  await keyboard.type('4142');
  await first.press('Delete');
  await first.press('Mod+End');
  await first.press('Enter');
  await keyboard.type('zy');
  await first.press('Backspace');
  await expect(first.bytes).toContainText('F04142027A');
  await expect(first.statusBar).toContainText('Offset 0x5');
  await expect(first.bytes.locator('.digits .typed')).toHaveText(['F0', '41', '42', '7A']);

  await first.text.click();
  await expect(first.statusBar).toContainText('Line');
  await first.press('Mod+Home');
  await first.press('Delete');
  await first.press('Mod+F');
  await first.page.getByLabel('regexp').check();
  await first.page.getByRole('textbox', { name: 'Find' }).fill('t$');
  await first.press('End');
  await expect(first.page.locator('.cm-searchMatch')).toHaveText(['t']);
  await first.page.getByRole('textbox', { name: 'Find' }).fill('(a+)+b');
  await first.press('End');
  await expect(first.toast).toContainText('The regular expression was stopped');
  await first.apply();
  expect(readFiles(game)).toMatchObject({ 'b.txt': FILES['b.txt'].slice(1), 'c.bin': '\xF0AB\x02z' });
  await first.host.kill();

  const second = await launch(game);
  await expect(second.text).toBeVisible();
  await expect(second.bytes).toBeVisible();
  await second.runCommand('Join the two editors');
  await expect(second.bytes).toBeHidden();
  await second.runCommand('List open tabs');
  await second.choose('c.bin');
  await expect(second.bytes).toBeVisible();
  await expect(second.text).toBeHidden();
});

test('the manual opens at the editor in front, at a problem, and from a search', async ({
  folder,
  launch,
}) => {
  const app = await launch(writeFiles(join(folder, 'game'), FILES));
  const manual = app.page.getByRole('region', { name: 'Manual' });
  await app.row('c.bin').click();
  await expect(app.bytes).toBeVisible();
  await app.press('F1');
  await expect(manual.getByRole('heading', { name: 'Hex', exact: true })).toBeInViewport();

  await manual.getByRole('textbox').fill('flames');
  await expect(manual.locator('mark').first()).toHaveText(/^flames$/i);
  await manual.getByRole('textbox').fill('reskin');
  await app.press('Enter');
  await expect(manual.getByRole('heading', { name: 'Reskin a car' })).toBeVisible();
  await expect(manual.getByRole('article').getByRole('img').first()).toHaveJSProperty('naturalWidth', 1360);
  await app.click('Contents');
  const title = manual.getByRole('heading', { name: 'Brickyard manual' });
  await manual.getByRole('link', { name: 'Command line' }).evaluate((link) => link.scrollIntoView());
  await expect(title).not.toBeInViewport();
  await manual.getByRole('link', { name: 'Command line' }).click();
  await expect(manual.getByRole('heading', { name: 'Command line' })).toBeVisible();
  await app.click('Back');
  await expect(title).toBeAttached();
  await expect(title).not.toBeInViewport();
  await expect(manual.getByRole('link', { name: 'Command line' })).toBeInViewport();

  await app.openMatch('bat', /^b.txt/);
  await app.click('Search: regular expression');
  await app.page.getByLabel('Search names and contents').fill('(');
  await app.click('bad-regex');
  await expect(manual).toContainText('Problem: bad-regex');

  await app.runCommand('Settings');
  await app.click('Light');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await app.runCommand('About Brickyard');
  await expect(app.dialog).toContainText(/Brickyard \d+\.\d+\.\d+/);
});

test('a closed map is freed, though its session is kept', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await openDemo(app);
  await page.evaluate(() => (window.maps = []));
  for (const path of ['KILN/R1_F_0.RRB', 'AIPathFinding/Infantry.qtr', 'ClayPit/High.map']) {
    await showFile(app, path);
    await page.evaluate(() => window.maps.push(new WeakRef(document.querySelector('canvas[data-drawn]'))));
    await app.press('Alt+W');
  }
  // Svelte holds on to its latest update, so another one has to follow.
  await showFile(app, 'KILN/TRACK.TXT');
  const kept = () => page.evaluate(() => window.maps.map((map) => Boolean(map.deref())));
  await expect.poll(() => page.requestGC().then(kept)).toEqual([false, false, false]);
});
