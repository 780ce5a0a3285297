import fs from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../support/folders';
import { expect, test } from './fixtures';
import { openDemo, showFile } from './pages/demo';

const fileIn = (folder: string, name: string, content: string | Uint8Array) =>
  join(writeFiles(folder, { [name]: content }), name);

for (const [encoding, start] of [
  ['latin1', 'Café\r\nmixed\n'],
  ['utf16le', '\uFEFFCafé\r\n'],
  ['utf8', '\uFEFFCafé\r\n'],
] as const) {
  test(`typing keeps a file in ${encoding}, with its line ends`, async ({ folder, launch }) => {
    const file = fileIn(folder, 'a.txt', Buffer.from(start, encoding));
    const app = await launch(file);
    await app.typeAtEnd('thé\nend');
    await app.press('Mod+S');
    await expect(app.toast).toContainText('Applied 1 change');
    expect(fs.readFileSync(file)).toEqual(Buffer.from(`${start}thé\r\nend`, encoding));
  });
}

test('a Windows-1252 file shows its quotes and euro signs, and stores typed ones', async ({
  folder,
  launch,
}) => {
  const file = fileIn(folder, 'a.txt', Buffer.from('It\x92s \x805', 'latin1'));
  const app = await launch(file);
  await expect(app.text).toHaveText('It’s €5');
  await app.typeAtEnd(' ’€');
  await app.apply();
  expect(fs.readFileSync(file, 'latin1')).toBe('It\x92s \x805 \x92\x80');
});

test("undo in the text editor is the project's, and takes back a burst of typing", async ({
  folder,
  launch,
}) => {
  const app = await launch(fileIn(folder, 'a.txt', 'start'));
  await app.typeAtEnd(' one');
  await app.press('Home');
  await app.page.keyboard.type('two ');
  await app.press('Mod+Z');
  await expect(app.text).toHaveText('start one');
  await app.press('Mod+Z');
  await expect(app.text).toHaveText('start');
  await app.press('Mod+Y');
  await expect(app.text).toHaveText('start one');
});

test('replacing the text that has the focus still offers Undo', async ({ folder, launch }) => {
  const app = await launch(fileIn(folder, 'a.txt', 'old'));
  await app.text.click();
  await app.host.pick(() => app.runCommand('Replace with'), fileIn(folder, 'b.txt', 'new'), 'file');
  await expect(app.text).toHaveText('new');
  await expect(app.text).toBeFocused();
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.text).toHaveText('old');
});

test('a character that the file cannot hold is rejected, with an offer to use UTF-8', async ({
  folder,
  launch,
}) => {
  const file = fileIn(folder, 'a.txt', 'price ');
  const app = await launch(file);
  await app.typeAtEnd('Ω');
  await expect(app.toast).toContainText('cannot hold "Ω"');
  await expect(app.text).toHaveText('price');
  await app.toast.getByRole('button', { name: 'Make it UTF-8' }).click();
  await app.apply();
  expect(fs.readFileSync(file, 'utf8')).toBe('price Ω');
});

test('the hex view goes to an offset in a large file, and reads the value there', async ({
  folder,
  launch,
}) => {
  const bytes = Buffer.alloc(40_000_000);
  bytes.writeFloatLE(356.9, 0x2000001);
  const app = await launch(fileIn(folder, 'big.bin', bytes));
  await expect(app.bytes).toBeVisible();
  await app.press('Mod+G');
  await app.answer('0xFFFFFFF');
  await expect(app.dialog.getByRole('alert')).toContainText('The last byte is at 0x26259FF');
  await app.answer('2000001h');

  await expect(app.inspector.getByRole('group', { name: 'Value' })).toContainText(/float32\s*356\.9/);
  await expect(app.bytes.getByRole('row', { name: /^02000000/ })).toBeInViewport();
  await app.press('Shift+ArrowDown');
  await expect(app.statusBar).toContainText('Offset 0x2000011 · 17 bytes selected');
  await app.press('Mod+End');
  await expect(app.bytes.getByRole('row', { name: /^026259F0/ })).toBeInViewport();
});

test('a save in another program shows in the editor', async ({ folder, launch }) => {
  test.skip(process.platform === 'win32', 'The stand-in editor is a shell script.');
  const editor = fileIn(folder, 'editor.sh', '#!/bin/sh\nprintf " and more" >> "$1"\n');
  fs.chmodSync(editor, 0o755);
  const app = await launch(fileIn(folder, 'a.txt', 'mine'), { BRICKYARD_EDITOR: editor });
  await app.useContextMenu('a.txt', 'Edit in another program');
  await expect(app.text).toHaveText('mine and more');
});

test('a change on disk shows at once, and the user resolves a conflict with an edit', async ({
  folder,
  launch,
}) => {
  const file = fileIn(folder, 'a.txt', 'first');
  const app = await launch(file);
  await expect(app.text).toHaveText('first');
  fs.writeFileSync(file, 'second');
  await expect(app.text).toHaveText('second');

  await app.typeAtEnd(' mine');
  await expect(app.tabs.getByRole('img', { name: /Modified/ })).toBeVisible();
  fs.writeFileSync(file, 'third');
  await app.showChanges();
  await app.changes.getByRole('button', { name: 'Take theirs' }).click();
  await expect(app.text).toHaveText('third');
});

test("an editor's buttons and view switches are in the palette, and its menu fits the window", async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await openDemo(app);

  await showFile(app, 'MILL/FENCE.BMP');
  await app.runCommand('Actual size');
  await app.runCommand('Zoom picture in');
  await expect(page.getByRole('button', { name: '200%' })).toBeVisible();

  await showFile(app, 'ENGLISH/CIRCUIT.SRF');
  await app.runCommand('Add a string at the end');
  await expect(page.getByText('7 strings')).toBeVisible();

  await showFile(app, 'Data/Lego.cfg');
  await app.runCommand('Mission tree');
  await app.inspector.getByRole('button', { name: /The Clay Pit/ }).click();
  await app.runCommand('Open the level');
  await expect(page.getByRole('toolbar', { name: 'Level map tools' })).toBeVisible();

  await showFile(app, 'KILN/R1_F_0.RRB');
  await app.runCommand('Toggle inspector');
  await app.runCommand('Show the Minimap panel');
  await expect(app.inspector.getByRole('button', { name: 'Use the generated map' })).toBeVisible();

  // The desktop's menus are not part of the page.
  if (test.info().project.name !== 'browser') return;
  await page.getByRole('menuitem', { name: 'Track' }).click();
  await expect(page.getByRole('menu').getByRole('menuitem').last()).toBeInViewport({ ratio: 1 });
  await page.getByRole('menuitem', { name: 'Panels' }).click();
  await page.getByRole('menuitem', { name: 'List the nodes' }).click();
  await expect(page.getByRole('region', { name: 'Nodes' })).toBeVisible();
});
