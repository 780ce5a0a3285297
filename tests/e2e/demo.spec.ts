// What the demo's texts tell a LEGO Racers modder to do.
import { join } from 'node:path';
import { ROOT } from '../support/folders';
import { filesIn, trackOf } from '../support/tracks';
import { expect, test } from './fixtures';
import { openDemo, showFile } from './pages/demo';
import { TrackPage } from './pages/track-page';

test('the boss is faster through the shortcut, as the tutorial says', async ({ launch }) => {
  const { course } = trackOf(filesIn(join(ROOT, 'resources/demo/LEGO.JAM/GAMEDATA/KILN')));
  const gates = course.checkpoints.value.all.map(({ position }) => position);
  const app = await launch();
  await app.page.getByRole('button', { name: /Give the boss a shortcut/ }).click();
  const editor = new TrackPage(app);
  await expect(editor.map).toHaveAttribute('data-drawn');
  await app.click('Next step (F4)');
  const step = app.page.getByRole('note').first();
  await expect(step).toContainText('2 of 3');
  // The shortcut leaves after the one, and joins before the other.
  const [from, to] = [gates[2], gates[13]];
  const lap = app.inspector.getByRole('textbox', { name: /^Target lap/ });
  const before = Number(await lap.inputValue());

  await editor.useTool('Redraw a stretch');
  // The shortcut's three gates come after those of the loop.
  await editor.drag(from, ...gates.slice(-3), to);
  await expect.poll(async () => Number(await lap.inputValue())).toBeLessThan(before - 4);
  await expect(app.statusBar).toContainText(/0 errors\s+0 warnings/);
});

test('its design is already built, and a new track builds beside it', async ({ launch }) => {
  const app = await launch();
  await openDemo(app);
  await showFile(app, 'KILN/TRACK.JSON');
  await app.runCommand('Build the track');
  await expect(app.toast).toContainText('Kiln Ring is already built from this design.');

  await app.runCommand('New track');
  await app.click('Create');
  await expect(app.tabs).toContainText('My Track (design)');
  await app.runCommand('Build the track');
  const rows = app.page.getByRole('region', { name: 'Tracks' }).getByRole('button', { name: 'My Track' });
  // One is the design, and the other the track.
  await expect(rows).toHaveCount(2);
  await app.runCommand('Put the track in the game');
  await expect(app.dialog).toContainText('Kiln Ring');
});
