import fs from 'node:fs';
import { join } from 'node:path';
import { seasonFiles } from '../../scripts/demo/season';
import { writeFiles } from '../support/folders';
import { matchBytes } from '../support/replays';
import { expect, test } from './fixtures';
import { openLibrary } from './pages/library-page';
import { ReplayPage } from './pages/replay-page';

test('name yourself, complete and save a query, and follow a figure to its matches', async ({
  folder,
  launch,
}) => {
  const season = seasonFiles();
  const replays = writeFiles(join(folder, 'replays'), {
    ...season,
    'copy.roa': season['2024-02-07 game 1.roa'],
  });
  const app = await launch();
  const { library, query, rows, figure } = await openLibrary(app, replays);
  await app.click('I am Gable');
  await library.getByLabel('Another name').fill('GABLE99');
  await app.press('Enter');
  await expect(library.getByRole('group', { name: 'Me', exact: true })).toContainText('gable99 2 matches');

  await query.focus();
  for (const keys of ['as:cl', 'Tab', 'ag', 'Enter', 'ab', 'Enter'])
    await (/^[A-Z]/.test(keys) ? app.press(keys) : app.page.keyboard.type(keys));
  await expect(query).toHaveValue('as:Clairen against:Absa ');
  await app.runCommand('Save search');
  await app.answer('Absa');
  await app.runCommand('Show the Sets tab');
  await rows.first().click();
  await expect(library.getByRole('group', { name: 'Set', exact: true })).toContainText('Score 2–0');

  await app.click('Progress');
  await expect(library).toContainText('1 copy of a match is left out');
  await expect(figure('Sets won against Plumb: 2 won')).toBeVisible();
  await figure('Wins: 4').click();
  await expect(rows).toHaveCount(4);
  await app.host.pick(() => app.click('Export as CSV…'), join(folder, 'figures.csv'), 'save');
  await expect(app.toast).toContainText('Wrote');
  expect(fs.readFileSync(join(folder, 'figures.csv'), 'utf8')).toContain('\r\nPlumb,8,4,4,0,');
  const viewFile = join(folder, '.home', 'replay-library-view.json');
  await expect
    .poll(() => (fs.existsSync(viewFile) ? fs.readFileSync(viewFile, 'utf8') : ''))
    .toContain('progress');
  await app.host.kill();

  const again = await launch();
  await again.runCommand('Replay library');
  await expect(again.page.getByLabel('Saved searches')).toHaveValue('Absa');
  await expect(again.page.getByRole('region', { name: 'Progress', exact: true })).toBeVisible();
  await again.runCommand('Clear the search');
  await expect(again.page.getByText('34 games found')).toBeVisible();
  await again.page.getByLabel('Saved searches').selectOption('Absa');
  await expect(again.page.getByText('9 games found in 34 replays')).toBeVisible();
});

test('attempts are stepped through from one replay to the next, and laid over each other', async ({
  folder,
  launch,
}) => {
  const replays = writeFiles(join(folder, 'replays'), {
    'a.roa': matchBytes(['Ann', 'Bo'], { inputs: ['1Z200J203zy340RDjS206Zrds'] }),
    'b.roa': matchBytes(['Ann', 'Bo'], { date: '2024-01-02 12:00' }),
    'c.roa': matchBytes(['Bo', 'Ann'], {
      date: '2024-01-03 12:00',
      inputs: ['1Z', '1Z500J501zy200LDjS504Zlds'],
    }),
  });
  const app = await launch();
  const editor = new ReplayPage(app);
  const { rows, figure } = await openLibrary(app, replays);
  await app.page.getByLabel('My name or tag').fill('Elsewhere');
  await app.press('Enter');
  await expect(app.page.getByLabel('Remove the name Elsewhere')).toBeVisible();
  await app.click('I am Ann');
  await expect(app.page.getByLabel(/^Remove the name/)).toHaveCount(2);
  await app.click('Technique');
  await figure('Wavedash: 2').click();
  await expect(rows).toContainText(['gap 1', 'gap 3']);
  await rows.first().click();
  await app.click('Pin');
  await app.click('Open');
  await expect(editor.frame).toContainText('Frame 500');
  await app.press(']');
  await expect(editor.frame).toContainText('Frame 200');
  await expect(app.page.getByRole('note')).toContainText('Wavedash: 2 of 2');
  fs.renameSync(join(replays, 'c.roa'), join(replays, 'd.roa'));
  await app.press('[');
  await expect(app.dialog).toContainText('This replay has been moved or deleted');
  await app.press('Escape');
  await app.click('Overlay');
  await expect(app.dialog.getByRole('group', { name: 'Dodge' }).getByRole('img')).toHaveCount(2);
  await expect(app.dialog.getByRole('img', { name: /gap 3, 20° down: frames 3 to 5$/ })).toHaveCount(3);
  await app.press('Escape');

  await app.click('Back to the list');
  await expect(app.page.getByRole('region', { name: 'Behind the figure' })).toContainText('2 moments');
  await app.click('Close the library');

  // Choosing an attempt in the replay leaves the library's list, and steps through the folder.
  await app.inspector.getByRole('gridcell', { name: '200' }).click();
  await expect(app.page.getByRole('note')).toBeHidden();
  await app.click('Next');
  await expect(editor.frame).toContainText('Frame 500');
  await app.click('Next');
  await expect(app.toast).toContainText('Ann has no later one');
});
