// What the demo's tutorials tell a modder to do.
import { join } from 'node:path';
import { ROOT } from '../support/folders';
import { filesIn, trackOf } from '../support/tracks';
import { expect, test } from './fixtures';
import { openDemo, showFile } from './pages/demo';
import { TrackPage } from './pages/track-page';

/** Each tutorial, with the name of the editor or page that it opens. */
const TUTORIALS = {
  'Reskin a car': 'Cars',
  'Give the boss a shortcut': 'Race track',
  'Design a track': 'Track design',
  'Make a mission': 'Mission tree',
  'Paint a cave': 'Level',
  'Make a vehicle faster': 'Stats',
  'Win a mission in the debugger': 'Script',
  'Find a wavedash in a replay': 'Replay',
  'See whether you are improving': 'Replay library',
  'Give a level bots': 'Navmesh',
  'Give the bots a way in': 'Navmesh',
};

test('each tutorial opens its tool, and its last step leads to the others', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const bar = page.getByRole('region', { name: 'Tutorial' });
  for (const [title, tool] of Object.entries(TUTORIALS)) {
    // The first is on the Welcome page, and the rest are in the dialog that ends each tutorial.
    await page.getByText(title, { exact: true }).click();
    await expect(bar).toContainText(/1 of \d/);
    await expect(page.getByRole('button', { name: tool, exact: true, pressed: true }).last()).toBeVisible();
    const [, steps] = /1 of (\d)/.exec(await bar.innerText());
    for (let step = 1; step < Number(steps); step++) await app.press('F4');
    await app.click('More tutorials');
  }
  await expect(app.dialog.getByText(/^(LEGO|Rivals|Battlefield) /)).toHaveCount(
    Object.keys(TUTORIALS).length,
  );
});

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
