import fs from 'node:fs';
import { join } from 'node:path';
import { readPicture } from '../../core/games/racers/pictures/read';
import { readSrf } from '../../core/games/racers/strings/srf';
import { archiveContents } from '../support/archive-contents';
import { jamOf } from '../support/archives';
import { brickyard } from '../support/command';
import { corpusPath, hasCorpus } from '../support/corpus';
import { writeFiles } from '../support/folders';
import { gradient, pictureOf, pngOf } from '../support/media';
import { RACERS_DATA } from '../support/racers-data';
import { fromHex } from '../support/tokens';
import { expect, test } from './fixtures';

const bytesOf = (contents: string) => Buffer.from(contents, 'latin1');

const madeUp = (folder: string, more = {}) =>
  join(writeFiles(folder, { 'LEGO.JAM': jamOf({ ...RACERS_DATA, ...more }) }), 'LEGO.JAM');

test('a real mod: search, edit a string and a token, replace a texture, and apply just those', async ({
  folder,
  launch,
}) => {
  test.skip(!hasCorpus, 'The corpus is not at hand.');
  const [SKY, NAMES, TEXTURE] = [
    'GAMEDATA/RACEC2R0/BACKGRND.SKB',
    'MENUDATA/CIRCUIT3/ENGLISH.SRF',
    'GAMEDATA/RACEC2R0/CHECKER.BMP',
  ];
  const picture = pictureOf(16, 16, (x, y) => (x << 20) | (y << 4));
  const jam = join(writeFiles(folder, { 'mine.png': pngOf(picture) }), 'LEGO.JAM');
  brickyard(folder, ['pack', corpusPath('racers/containers/real/nyan-cat-athon'), jam]);
  const before = archiveContents(jam);
  const app = await launch(jam);

  await app.openMatch('the meme', /THE MEME/);
  await expect(app.page.getByRole('textbox', { name: 'English 2' })).toBeFocused();
  await app.press('End');
  await app.page.keyboard.type(' KING');

  await app.openMatch('30000', /30000/);
  await expect(app.statusBar).toContainText('Line 11, column 4');
  await app.press('Delete');
  await app.page.keyboard.type('2');

  await app.goToFile('CHECKER.BMP');
  await app.importFrom(join(folder, 'mine.png'));
  await expect(app.toast).toContainText('Replaced CHECKER.BMP');
  await app.apply();

  const after = archiveContents(jam);
  expect(Object.keys(after)).toEqual(Object.keys(before));
  expect(
    Object.keys(after)
      .filter((path) => after[path] !== before[path])
      .sort(),
  ).toEqual([SKY, TEXTURE, NAMES]);
  expect(after[SKY]).toBe(before[SKY].replace('\x30\x75', '\x20\x4E'));
  expect(readSrf('', bytesOf(after[NAMES])).strings[2]).toBe('NOT AGAINST THE MEME KING');
  expect(readPicture(TEXTURE, bytesOf(after[TEXTURE]))).toMatchObject({
    bitsPerPixel: 8,
    rgba: picture.rgba,
  });
});

test('token text is completed, checked, fixed, folded and explained', async ({ folder, launch }) => {
  const app = await launch(madeUp(folder));
  const { page } = app;
  await app.goToFile('KILN.TMB');
  await app.press('Mod+J');
  await app.text.getByText('0.25').click();
  await app.press('End');
  await page.keyboard.type('\ngrip');
  await page.getByRole('option', { name: 'k_34 side grip' }).click();
  await page.keyboard.type('\n3');
  await expect(app.problems).toContainText('Expected float');

  await app.press('Mod+S');
  await expect(app.dialog).toContainText('Expected float');
  await app.dialog.getByRole('button', { name: 'Cancel' }).click();
  await app.problems.getByRole('button', { name: 'Change to (float)3' }).click();
  await expect(app.problems).toContainText('No problems');

  await app.text.getByText('0.25').hover();
  await expect(page.locator('.cm-help')).toContainText('Bytes: 03 00 00 80 3E');
  await page.getByRole('button', { name: 'Fold all', exact: true }).click();
  await expect(app.text).toHaveText(/\[1\]\{8 lines\}$/);
  await app.apply();
});

test('a draft outlives a crash, and undo takes it back', async ({ folder, launch }) => {
  const first = await launch(madeUp(folder));
  await first.goToFile('BOX.GDB');
  await first.page.getByRole('button', { name: 'Show its text' }).click();
  await first.typeAtEnd('...');
  await expect(first.page.getByRole('note')).toContainText('lines that were left out');

  await first.host.kill();

  const second = await launch(join(folder, 'LEGO.JAM'));
  await expect(second.text).toContainText('}..');
  await second.press('Mod+Z');
  await expect(second.text).not.toContainText('.');
  await expect(second.page.getByRole('note')).toBeHidden();
});

test('a name leads to its file, and "Used by" leads back', async ({ folder, launch }) => {
  const app = await launch(madeUp(folder));
  await app.goToFile('KILN.TDB');
  await app.text.locator('.token-link').click({ modifiers: ['ControlOrMeta'] });
  await expect(app.inspector).toContainText('KILN.TDB makes #000000 transparent');
  await app.inspector.getByRole('group', { name: 'Used by' }).getByRole('button').click();
  await expect(app.statusBar).toContainText('Line 5, column 2');
});

test('a damaged file shows what it has, and where it breaks', async ({ folder, launch }) => {
  const app = await launch(
    madeUp(folder, { 'CUT.GCB': fromHex('33 0C 07 03 00'), 'NO.BMP': 'not a picture' }),
  );
  await app.goToFile('NO.BMP');
  await app.page.getByRole('button', { name: 'Show in hex' }).click();
  await expect(app.bytes).toBeVisible();

  await app.goToFile('CUT.GCB');
  await expect(app.text).toContainText('(byte)7');
  await app.page.getByRole('button', { name: 'Show in hex' }).click();
  await expect(app.bytes.locator('.damaged').first()).toHaveAttribute('data-offset', '4');
  await app.page.getByRole('button', { name: 'Tokens' }).click();
  await app.page.getByRole('button', { name: 'Keep the readable part' }).click();
  await app.apply();
  expect(archiveContents(join(folder, 'LEGO.JAM'))['CUT.GCB']).toBe('\x33\x0C\x07');
});

test('colours are reduced only after a preview, and a folder exports its pictures', async ({
  folder,
  launch,
}) => {
  const app = await launch(madeUp(writeFiles(folder, { 'new.png': pngOf(gradient()), 'out/': '' })));
  await app.goToFile('ROAD.BMP');
  await app.importFrom(join(folder, 'new.png'));
  await expect(app.dialog.getByRole('radio', { name: /Reduce to 16 colours/ })).toBeChecked({
    timeout: 15_000,
  });
  await app.dialog.getByRole('radio', { name: /Keep all colours/ }).check();
  await app.dialog.getByRole('button', { name: 'Replace' }).click();

  await app.page.getByRole('button', { name: "Show the folder's pictures" }).click();
  await expect(app.page.getByRole('button', { name: /ROAD.BMP.*32 × 32/ })).toBeVisible();
  await app.host.pick(
    () => app.page.getByRole('button', { name: 'Export these as PNG…' }).click(),
    join(folder, 'out'),
    'folder',
  );
  await expect(app.toast).toContainText('Extracted 1 file');
  expect(readPicture('a.png', fs.readFileSync(join(folder, 'out/ROAD.BMP.png'))).rgba).toEqual(
    gradient().rgba,
  );
});

test('languages are edited side by side, and go out to CSV and back', async ({ folder, launch }) => {
  const app = await launch(madeUp(folder));
  const cell = (name: string) => app.page.getByRole('textbox', { name });
  await app.goToFile('ENGLISH/CIRCUIT.SRF');
  await cell('French 0').fill('LE FOUR');
  await app.press('Enter');
  await expect(cell('French 1')).toBeFocused();
  await app.press('Mod+Z');
  await expect(cell('French 0')).toHaveValue('ANNEAU DU FOUR');

  const csv = join(folder, 'names.csv');
  await app.host.pick(() => app.page.getByRole('button', { name: 'Export CSV…' }).click(), csv, 'save');
  await expect(app.toast).toContainText('Converted');
  fs.writeFileSync(csv, fs.readFileSync(csv, 'utf8').replace('KILN', 'OVEN').replaceAll(',', ';'));
  await app.importFrom(csv);
  await expect(cell('English 0')).toHaveValue('OVEN RING');
});

test('a bank plays its sounds, and a sound has a waveform to seek in', async ({ folder, launch }) => {
  const app = await launch(madeUp(folder));
  await app.goToFile('KILN.SBK');
  await app.page.getByRole('button', { name: 'Play horn.pcm' }).click();
  await expect(app.page.getByRole('button', { name: 'Stop horn.pcm' })).toBeVisible();
  await app.page.getByRole('button', { name: 'horn.pcm', exact: true }).click();
  await expect(app.page.getByRole('toolbar', { name: 'Playback' })).toContainText('0:00.00 / 0:02.00');
  await app.page.getByRole('slider', { name: 'Waveform' }).click();
  await expect(app.page.getByRole('toolbar', { name: 'Playback' })).toContainText('0:01.00 / 0:02.00');
});
