import { join } from 'node:path';
import { battlefieldFiles } from '../../scripts/demo/battlefield';
import { brickyard } from '../support/command';
import { writeFiles } from '../support/folders';
import { zipOf } from '../support/zip-builder';
import { expect, test } from './fixtures';
import { MapPage } from './pages/map-page';
import { ReplayPage } from './pages/replay-page';
import { TrackPage } from './pages/track-page';

const expectPressed = (app, name: string) =>
  expect(app.page.getByRole('button', { name, exact: true })).toHaveAttribute('aria-pressed', 'true');

test('a level takes its keys as soon as it is open, and after a click in the tree', async ({
  folder,
  launch,
}) => {
  const app = await launch(
    join(writeFiles(folder, { 'server.zip': zipOf(battlefieldFiles()) }), 'server.zip'),
  );
  await expect(new MapPage(app).map).toHaveAttribute('data-drawn');
  await app.press('r');
  await expectPressed(app, 'Find a route');

  await app.row('Infantry.qtr').click();
  await app.press('b');
  await expectPressed(app, 'Paint materials');
  await app.click('Fit (0)');
  await app.press('Escape');
  await expectPressed(app, 'Select faces');

  // Once the tree is worked from the keyboard, letters search it.
  await app.row('Infantry.qtr').click();
  for (const key of ['ArrowUp', 'ArrowDown', 'v']) await app.press(key);
  await expect(app.row('Vehicle.clb')).toHaveAttribute('aria-selected', 'true');
});

test('keys reach each editor after its ruler, its toolbar and its tab were used', async ({
  folder,
  launch,
}) => {
  brickyard(folder, ['demo', 'demo']);
  const app = await launch(join(folder, 'demo'));
  const { page } = app;
  const replay = new ReplayPage(app);

  await app.goToFile('Kiln Cup game 1.roa');
  await page.locator('[data-ruler]').dragTo(page.locator('[data-overview]'));
  await app.press('Home');
  await expect(replay.frame).toHaveText(/^Frame 1 /);
  await page.locator('[data-ruler]').click();
  await app.press('Home');
  await app.press('f');
  await expectPressed(app, 'Paint or erase flicks');
  await page.getByRole('combobox', { name: 'Playback speed' }).click();
  await app.press('Enter');
  for (const key of [',', ',', '.']) await app.press(key);
  await expect(replay.frame).toHaveText(/^Frame 2 /);

  // Space presses a button that was tabbed to, but not one that was clicked.
  await app.click('Previous frame');
  for (const key of ['Tab', 'Tab', 'Space']) await app.press(key);
  await expect(replay.frame).toHaveText(/^Frame 2 /);
  await app.click('Previous frame');
  await app.press('Space');
  await app.click('Pause');
  const undo = page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  const title = app.inspector.getByRole('textbox', { name: 'Title' });
  await title.clear();
  await title.pressSequentially('be 0');
  await expect(title).toHaveValue('be 0');

  await new TrackPage(app).open('Kiln');
  await page.getByRole('slider', { name: 'Timeline' }).click();
  await app.press('n');
  await expectPressed(app, 'Draw a new path');

  // Keys that edit do not come from a dropdown or from another panel.
  await new TrackPage(app).map.press('Control+a');
  await page.getByRole('combobox', { name: 'Colour paths by' }).click();
  for (const key of ['ArrowDown', 'Enter', 'ArrowDown', 's']) await app.press(key);
  await page.getByRole('heading', { name: 'Tracks' }).click();
  for (const key of ['Delete', 'ArrowUp', 'r', 's', 'v']) await app.press(key);
  await expectPressed(app, 'Select and drag');
  await expect(undo).not.toHaveAttribute('title', /RRB/);

  await app.goToFile('NTROAD.BMP');
  await app.click('Zoom picture in');
  await app.press('1');
  await expect(page.getByTitle('Actual size')).toHaveText('100%');

  await app.goToFile('HORN.PCM');
  await expect(page.getByRole('slider', { name: 'Waveform' }).locator('svg')).toBeVisible();
  await app.click('Loop');
  await app.press('Space');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expectPressed(app, 'Loop');

  await app.tabs.getByRole('button', { name: /^Kiln Cup game 1/ }).click();
  await expect(replay.roll).toBeFocused();
});
