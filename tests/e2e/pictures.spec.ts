import { join } from 'node:path';
import { writeWav } from '../../core/sound/wav';
import { writeFiles } from '../support/folders';
import { gradient, pngOf, tone } from '../support/media';
import { tgaOf } from '../support/picture-builders';
import { fromHex } from '../support/tokens';
import { expect, test } from './fixtures';

test("a level's picture is shown the right way up, and a smaller replacement fills the comparison", async ({
  folder,
  launch,
}) => {
  const whiteOverBlack = '\xFF'.repeat(64 * 32) + '\0'.repeat(64 * 32);
  writeFiles(folder, {
    'pond/Heightdata.con': '',
    'pond/Editor/ramp.tga': tgaOf({
      type: 3,
      width: 64,
      height: 64,
      bits: 8,
      descriptor: 0x20,
      data: whiteOverBlack,
    }),
    'small.png': pngOf(gradient(16)),
  });
  // The file that identifies the game is outside the open folder.
  const app = await launch(join(folder, 'pond/Editor'));
  const { page } = app;
  await app.goToFile('ramp.tga');
  await page.getByRole('img', { name: 'ramp.tga' }).hover({ position: { x: 1, y: 1 } });
  await expect(app.statusBar).toContainText('x 0, y 0 · #ffffff');
  await expect(page.getByText('LEGO Racers')).toHaveCount(0);

  await app.importFrom(join(folder, 'small.png'));
  await expect(page.getByRole('toolbar', { name: 'Tools' })).toContainText('16 × 16');
  await app.runCommand('Compare all');
  const pictures = page.getByRole('region', { name: 'Comparison' }).locator('div[role=img]');
  await expect(pictures).toHaveCount(2);
  // Hidden elements have no box, and two of those would compare equal.
  await expect(pictures.first()).toBeVisible();
  expect(await pictures.last().boundingBox()).toEqual(await pictures.first().boundingBox());
});

test('a table in a code page and a truncated sound each get a warning', async ({ folder, launch }) => {
  writeFiles(folder, {
    'mod/A.SRF': fromHex('0100 0100 0000 0000'),
    'mod/half.wav': writeWav(tone(8000, 440, 1)).subarray(0, 8044),
    'russian.csv': Buffer.from('index,text\n0,\xC2\xFB\xF5\xEE\xE4', 'latin1'),
  });
  const app = await launch(join(folder, 'mod'));
  await app.goToFile('half.wav');
  await expect(app.page.getByRole('note')).toContainText('0.50 of 1.00 s');
  await app.goToFile('A.SRF');
  await app.importFrom(join(folder, 'russian.csv'));
  await expect(app.page.getByText(/not UTF-8.*Âûõîä/)).toBeVisible();
});
