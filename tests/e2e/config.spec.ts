import { join } from 'node:path';
import { archiveContents } from '../support/archive-contents';
import { wadOf } from '../support/archives';
import { SMALL_CONFIG } from '../support/configs';
import { writeFiles } from '../support/folders';
import { expect, test } from './fixtures';

test('a config is checked as it is typed, linked, edited as a table, and compared with its other copy', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), {
    'LegoRR1.wad': wadOf({ 'Lego.cfg': SMALL_CONFIG }),
    'Data/Lego.cfg': `\uFEFF${SMALL_CONFIG.replace('The_Pond', 'Loose')}`,
    'Data/Levels/Pond/High.map': 'heights',
  });
  const app = await launch(game);
  const { page } = app;
  await app.goToFile('Lego.cfg');
  await expect(app.text).toHaveAccessibleName('Text of LegoRR1.wad/Lego.cfg');
  await app.text.getByText('Levels::Pond').click({ modifiers: ['ControlOrMeta'] });
  await expect(app.statusBar).toContainText('Line 33,');

  await app.press('End');
  await page.keyboard.type('\nUseRo');
  await page.getByRole('option', { name: 'UseRoof' }).click();
  await page.keyboard.type(' NO // too dark');
  // On a busy machine, a mark may still be that of the half-typed line, and its tooltip goes with it.
  await expect(async () => {
    await app.text.locator('.cm-lintRange-error', { hasText: '//' }).hover();
    await page.getByRole('button', { name: 'Use ;' }).click({ timeout: 3000 });
  }).toPass();
  await expect(app.text).toContainText('UseRoof NO ; too dark');
  await expect(app.text.locator('.cm-lintRange-error')).toHaveCount(0);

  await page.getByRole('group', { name: 'Show as' }).getByRole('button', { name: 'Stats' }).click();
  const cursor = page.getByRole('gridcell', { selected: true });
  await page.getByRole('gridcell', { name: '1.5', exact: true }).click();
  await app.press('ArrowRight');
  await page.keyboard.type('7,5\n');
  await page.keyboard.type('8\n');
  await expect(cursor).toHaveText('8');
  await app.press('Mod+Z');
  await expect(cursor).toHaveText('7.5');
  // A figure that becomes more common stays under the cursor.
  await app.press('End');
  await app.press('Space');
  await expect(app.inspector.getByRole('group', { name: 'Figure' })).toContainText(/CanScare\s*TRUE/);
  await app.press('Delete');
  await app.press('F12');
  await expect(app.statusBar).toContainText('Line 21,');
  await app.apply();
  expect(archiveContents(join(game, 'LegoRR1.wad'))['Lego.cfg']).toBe(
    SMALL_CONFIG.replace(':02.00:', ':7.5:').replace('Pond {', 'Pond {\n\t\tUseRoof NO ; too dark'),
  );

  await app.goToFile('Data/Lego.cfg');
  await expect(page.getByRole('note')).toContainText('2 values differ, 1 key is only there.');
  await app.runCommand('Toggle problems');
  await app.problems.getByRole('button', { name: 'Convert the file' }).click();
  await expect(app.problems).not.toContainText('byte order mark');
  await app.click('Compare');
  await expect(page.getByRole('region', { name: 'Comparison' })).toContainText('Loose');
  await app.click('Close the comparison');
  await app.inspector.getByRole('button', { name: 'Levels', exact: true }).click();
  await app.inspector.getByRole('button', { name: /^Pond/ }).click();
  await app.click('Open the level');
  await expect(app.tabs).toContainText('High.map');
});
