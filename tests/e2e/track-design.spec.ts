import fs from 'node:fs';
import { join } from 'node:path';
import { readDesign, writeDesign } from '../../core/games/racers/design/design-file';
import { archiveContents } from '../support/archive-contents';
import { jamOf } from '../support/archives';
import { brickyard } from '../support/command';
import { designOf, FLAT_EIGHT, FOLDER, Game, ring } from '../support/designs';
import { writeFiles } from '../support/folders';
import { gltfOf } from '../support/models';
import { gameFiles, raceIn } from '../support/racers-game';
import { expect, test } from './fixtures';
import { MapPage } from './pages/map-page';

async function openGame({ folder, launch }, more = {}) {
  const jam = join(writeFiles(folder, { 'LEGO.JAM': jamOf({ ...gameFiles(), ...more }) }), 'LEGO.JAM');
  const app = await launch(jam);
  await app.click('Tracks');
  const undo = app.page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  return {
    app,
    jam,
    map: new MapPage(app),
    undo,
    expectStep: (label) => expect(undo).toHaveAttribute('title', label, { timeout: 20_000 }),
    storedDesign: (path: string) =>
      readDesign(path, Buffer.from(archiveContents(jam)[path], 'latin1')).design,
  };
}

test('a figure of eight is drawn with the mouse, put in the game, and found from the menu file', async ({
  folder,
  launch,
}) => {
  const { app, jam, map, undo, expectStep, storedDesign } = await openGame({ folder, launch });
  await app.click('New track…');
  await app.dialog.getByRole('textbox', { name: 'Name' }).fill('Harbour Eight');
  await app.dialog.getByRole('radio', { name: 'Draw it myself' }).check();
  await app.click('Create');
  await expect(map.map).toHaveAttribute('data-drawn');
  await map.click(
    [-400, -300],
    [-150, -170],
    [150, 170],
    [400, 300],
    [600, 0],
    [400, -300],
    [150, -170],
    [-150, 170],
    [-400, 300],
    [-600, 0],
  );
  await app.press('Enter');
  await expectStep(/Draw the loop/);
  await map.drag([600, 0], [660, 20]);
  await map.type('Width', 72);
  await expectStep(/Set the width of point 4/);

  async function putInGame() {
    await app.click('Put the track in the game…');
    await app.dialog.getByRole('radio', { name: /Circuit 1, race 2/ }).check({ timeout: 20_000 });
    await expect(app.dialog).toContainText('English Track 1 leaves the menus');
    await app.click('Put it there');
    await expectStep(/Put Harbour Eight in place of English Track 1/);
  }
  const oldName = app.page
    .getByRole('region', { name: 'Tracks' })
    .getByText('English Track 1', { exact: true });
  await putInGame();
  await expect(oldName).toBeHidden();
  await undo.click();
  await expect(oldName).toBeVisible();
  await expectStep(/Build Harbour Eight/);
  await putInGame();
  await app.inspector.getByRole('button', { name: 'Track', exact: true }).click();
  await app.inspector.getByRole('textbox', { name: 'Name' }).fill('Pirate Bay');
  await app.press('Enter');
  await app.click('Build');
  await expectStep(/Build Pirate Bay/);
  await app.apply();

  const race = raceIn(archiveContents(jam), 't1');
  expect(race).toEqual({
    folder: 'HARBOURE',
    isMirrored: false,
    names: ['PIRATE BAY'],
    captions: ['PIRATE BAY'],
  });
  const { points } = storedDesign('GAMEDATA/HARBOURE/TRACK.JSON');
  expect(Math.hypot(points[4].x - 660, points[4].y - 20)).toBeLessThan(15);
  expect([points[4].width, Math.max(...points.map(({ z }) => z)) >= 20]).toEqual([72, true]);
  expect(brickyard(folder, ['check', `LEGO.JAM/GAMEDATA/${race.folder}`, '--json']).json.problems).toEqual(
    [],
  );
});

test('a crossing at one height is shown, stops the build, and is repaired by a bridge', async ({
  folder,
  launch,
}) => {
  const design = writeDesign({ ...FLAT_EIGHT, scatter: false });
  const { app, expectStep } = await openGame({ folder, launch }, { [`${FOLDER}/TRACK.JSON`]: design });
  await app.goToFile('NEW/TRACK.JSON');
  await app.click('Build');
  await expect(app.dialog).toContainText(/point \d .* cuts through the road/);
  await app.press('Escape');
  await app.press('Mod+J');
  await app.problems.getByRole('button', { name: 'Raise a bridge' }).click();
  await app.click('Build');
  await expectStep(/Build New/);
});

test('building again asks about a path that no longer fits, and keeps imported scenery', async ({
  folder,
  launch,
}) => {
  const game = new Game();
  game.build(designOf(ring(250), { scatter: false }));
  const own = game.read('R1_F_0.RRB');
  game.write(
    [
      ['R1_F_1.RRB', own],
      ['R1_F_2.RRB', own],
    ],
    `${FOLDER}/`,
  );
  const { app, jam, map, expectStep, storedDesign } = await openGame(
    { folder, launch },
    Object.fromEntries(game.contents),
  );
  const kiosk = await gltfOf(({ node, primitive }) => node('Kiosk', primitive()), 'kiosk.glb');
  fs.writeFileSync(join(folder, 'kiosk.glb'), kiosk['kiosk.glb']);

  await app.goToFile('NEW/TRACK.JSON');
  await expect(map.map).toHaveAttribute('data-drawn');
  await map.useTool('Place scenery');
  await app.host.pick(
    () => app.inspector.getByRole('button', { name: 'Import…' }).click(),
    join(folder, 'kiosk.glb'),
    'file',
  );
  await expectStep(/Import KIOSK.GDB/);
  await map.click([0, 0]);
  await map.useTool('Select and drag');
  await map.drag([0, 250], [0, 170]);
  await expectStep(/Move point 2/);
  await app.click('Build');
  await app.dialog.getByRole('checkbox', { name: 'Keep R1_F_1.RRB' }).check({ timeout: 20_000 });
  await app.dialog.getByRole('button', { name: 'Build' }).click();
  await expectStep(/Build New/);
  await app.press('Escape');

  await app.runCommand('Duplicate track');
  await app.answer('Second');
  await expectStep(/Duplicate New as Second/);
  await app.apply();
  const names = Object.keys(archiveContents(jam)).filter((path) =>
    /R1_F_[12]|KIOSK.GDB|SECOND.RAB/.test(path),
  );
  expect(names.map((path) => path.replace('GAMEDATA/', '')).sort()).toEqual([
    'NEW/KIOSK.GDB',
    'NEW/R1_F_1.RRB',
    'SECOND/KIOSK.GDB',
    'SECOND/R1_F_1.RRB',
    'SECOND/SECOND.RAB',
  ]);
  expect(storedDesign('GAMEDATA/SECOND/TRACK.JSON')).toMatchObject({
    name: 'Second',
    scenery: [{ model: 'KIOSK.GDB' }],
  });
});

test('a track from a design on disk goes by the name in that file', async ({ folder, launch }) => {
  const { app, expectStep } = await openGame({ folder, launch });
  const file = join(folder, 'p.track.json');
  fs.writeFileSync(file, writeDesign(designOf(ring(200), { name: 'Pirate Bay', scatter: false })));
  await app.click('New track…');
  await app.dialog.getByRole('radio', { name: 'A design or a Blender file' }).check();
  await app.host.pick(() => app.click('Choose the file…'), file, 'file');
  await expectStep(/Build Pirate Bay/);
  await expect(app.page.getByRole('region', { name: 'Tracks' })).toContainText('PIRATEBA');
});
