import fs from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { readPwb } from '../../core/games/racers/track/objects';
import { readPng, writePng } from '../../core/pictures/png';
import { archiveContents } from '../support/archive-contents';
import { jamOf } from '../support/archives';
import { corpusJson, corpusPath, hasCorpus } from '../support/corpus';
import { writeFiles } from '../support/folders';
import { contentsOf, gltfOf, sampleGame, tokens } from '../support/models';
import { expect, test } from './fixtures';
import { TrackPage } from './pages/track-page';
import type { WorkbenchPage } from './pages/workbench-page';

const MAGENTA = writePng({
  width: 8,
  height: 8,
  rgba: new Uint8Array(256).map((_, at) => (at % 4 === 1 ? 0 : 255)),
});

async function viewOf(app: WorkbenchPage, name: string | RegExp = /^3D view/): Promise<Locator> {
  const view = app.page.getByRole('application', { name });
  await expect(view).toHaveAttribute('data-drawn');
  return view;
}

/** Where on the page a view has pixels that pass a test. */
async function pixelsOf(view: Locator, passes: (red: number, green: number, blue: number) => boolean) {
  const [{ x, y }, { width, height, rgba }] = [
    await view.boundingBox(),
    readPng('', await view.screenshot()),
  ];
  const found = [];
  for (let at = 0; at < width * height; at++)
    if (passes(...rgba.subarray(4 * at, 4 * at + 3)))
      found.push([x + (at % width), y + Math.floor(at / width)]);
  return found;
}

const isMagenta = (red, green, blue) => red > 120 && blue > 120 && green < 20;

function game(folder: string, changed = {}): string {
  return join(
    writeFiles(folder, { 'LEGO.JAM': jamOf({ ...sampleGame(), ...changed }), 'new.png': MAGENTA }),
    'LEGO.JAM',
  );
}

test("the swatches have the game's pixels", async ({ folder, launch }) => {
  test.skip(!hasCorpus, 'It needs the corpus.');
  const { view: camera, pixels } = corpusJson('racers/models/expected.json')['GAMEDATA/SWATCH/SWATCH.WDB'];
  // The scene gets the game's camera, and a wall of the game's background colour behind it.
  const wall = [
    [9, -99],
    [-9, -99],
    [-9, 99],
    [9, 99],
  ].map(([y, z]) => `1. ${20 * y}. ${z}. 0. 0. 64 64 64 255`);
  writeFiles(folder, {
    ...contentsOf(corpusPath('racers/models/GAMEDATA/SWATCH')),
    'WALL.GDB': tokens(
      `#27 [1] { "vopaque" } #2A [4] { ${wall.join(' ')} } #2D [2] { 0 1 2 0 2 3 } #2E [3] { #27 0 #31 0 0 4 #2D 0 2 }`,
    ),
    'SEEN.WDB':
      tokens(`#27 [1] { "swatch" } #28 [1] { "swatch" } #2A [2] { "wall" "swatch" } #2E [2] { #2E { #2A 0 -1. } #2E { #2A 1 -1. } }
      #43 [1] { #43 { #31 ${camera.eye.join('. ')}. #44 0. 0. 0. #47 ${camera.verticalFov}. } }`),
  });
  const app = await launch(join(folder, 'SEEN.WDB'));
  const { width, height, rgba } = readPng('', await (await viewOf(app)).screenshot());
  const scale = height / camera.size[1];
  const wrong = Object.entries(pixels).filter(([, quarters]) =>
    quarters.some(([x, y, ...colour]) => {
      const at =
        4 * (width * Math.round(y * scale) + Math.round(width / 2 + (x - camera.size[0] / 2) * scale));
      return colour.some((level, channel) => Math.abs(level - rgba[at + channel]) > 2);
    }),
  );
  expect([Object.keys(pixels).length, wrong]).toEqual([18, []]);
});

test("a car's texture is found by a click and replaced, with its copies, and its figures are edited", async ({
  folder,
  launch,
}) => {
  const { 'GAMEDATA/COMMON/SLPAINT.BMP': paint, 'GAMEDATA/COMMON/CHASSIS.CMB': chassis } = sampleGame();
  const archive = game(folder, {
    'MENUDATA/PIECEDB/SLPAINT.BMP': paint,
    'MENUDATA/PIECEDB/CHASSIS.CMB': chassis,
  });
  const app = await launch(archive);
  const { page, inspector } = app;
  await page.getByRole('button', { name: 'Cars', exact: true }).click();
  await page.getByRole('region', { name: 'Cars' }).getByRole('button', { name: 'Slate' }).click();
  const view = await viewOf(app, '3D view of Slate');

  await view.press('7');
  await expect(page.getByRole('combobox', { name: 'Look from' })).toHaveValue('top');
  const { width, height } = await view.boundingBox();
  await view.click({ position: { x: width / 2 + height / 3.6, y: height / 2 } });
  await expect(inspector.getByRole('group', { name: 'Texture' })).toContainText('SLPAINT.BMP');
  await expect(inspector.getByRole('button', { name: 'slpaint' })).toHaveAttribute('aria-current', 'true');
  expect(await pixelsOf(view, isMagenta)).toEqual([]);

  await inspector.getByRole('button', { name: 'Replace…' }).click();
  await app.answer(join(folder, 'new.png'));
  await expect.poll(async () => (await pixelsOf(view, isMagenta)).length).toBeGreaterThan(1000);
  await inspector.getByRole('button', { name: 'Replace it too…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Replace' }).click();
  await expect(inspector.getByRole('group', { name: 'Copies' })).toBeHidden();

  const speed = page.getByRole('textbox', { name: 'Top speed of Moss' });
  await speed.fill('99');
  await speed.press('Enter');
  await viewOf(app, '3D view of Moss');
  await app.apply();
  const files = archiveContents(archive);
  for (const name of ['SLPAINT.BMP', 'CHASSIS.CMB'])
    expect(files[`MENUDATA/PIECEDB/${name}`]).toBe(files[`GAMEDATA/COMMON/${name}`]);
  await app.press('Mod+Z');
  await expect(speed).toHaveValue('55');
});

test('a clip plays, and an import is previewed, made in one step and undone', async ({ folder, launch }) => {
  const glb = await gltfOf(({ node, primitive, textured }) =>
    node(
      'a',
      primitive({
        positions: [0, 0, 30, 0, 0, -30, 0, 80, 0],
        uvs: [0, 0, 1, 0, 0, 1],
        material: textured('flag', MAGENTA),
      }),
    ),
  );
  const app = await launch(game(writeFiles(folder, glb)));
  const { page } = app;
  await app.goToFile('WINDMILL.GDB');
  const view = await viewOf(app);
  const atStart = await view.screenshot();
  await page.getByRole('slider', { name: 'Timeline' }).fill('1000');
  await expect.poll(async () => atStart.equals(await view.screenshot())).toBe(false);

  await app.importFrom(join(folder, 'in.glb'));
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('list', { name: 'What will change' }).getByRole('listitem')).toHaveText([
    /^FLAG.BMP new 8 × 8/,
    /^SCENERY.TDB +adds flag/,
    /^SCENERY.MDB +adds flag/,
    /^WINDMILL.GDB +1 triangle, was 148/,
  ]);
  expect((await pixelsOf(await viewOf(app, 'Preview'), isMagenta)).length).toBeGreaterThan(1000);
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('toolbar', { name: 'Model tools' })).toContainText('1 triangle');
  await app.press('Mod+Z');
  await expect(page.getByRole('toolbar', { name: 'Model tools' })).toContainText('148 triangles');
  await expect(page.getByRole('button', { name: 'Undo', exact: true }).first()).toBeDisabled();
});

test('a brick is picked and dragged in 3D, and the chase camera follows the race', async ({
  folder,
  launch,
}) => {
  const bricks = tokens('#27 [1] { #27 { #28 150. -280. 3.75 #2C } }');
  const archive = game(folder, { 'GAMEDATA/KILN/POWERUP.PWB': bricks });
  const app = await launch(archive);
  const { page } = app;
  await new TrackPage(app).open('Kiln Ring');
  await page.getByRole('group', { name: 'View' }).getByRole('button', { name: '3D' }).click();
  const view = await viewOf(app);
  const blue = await pixelsOf(view, (...colour) => colour.join() === '42,111,224');
  const [x, y] = blue[blue.length >> 1];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y, { steps: 2 });
  await page.mouse.up();
  await expect(app.inspector).toContainText('Brick, blue');
  await app.apply();
  const [{ position }] = readPwb(
    'A.PWB',
    Buffer.from(archiveContents(archive)['GAMEDATA/KILN/POWERUP.PWB'], 'latin1'),
  ).all;
  expect([position[0] > 180, position[1], position[2]]).toEqual([
    true,
    expect.closeTo(-280, 1),
    expect.closeTo(3.75, 1),
  ]);

  // The boss's kart is orange, and fills the lower middle of the view wherever it is.
  const isKart = (red, green, blue) => red > 150 && green > 50 && green < 110 && blue < 35;
  await view.press('c');
  await page.getByRole('slider', { name: 'Timeline' }).fill('20000');
  await expect.poll(async () => (await pixelsOf(view, isKart)).length).toBeGreaterThan(1500);
  await page.getByRole('group', { name: 'View' }).getByRole('button', { name: 'Both' }).click();
  await expect(page.getByRole('application')).toHaveCount(2);

  const before = await view.boundingBox();
  await page.getByRole('separator', { name: 'Map width' }).hover();
  await page.mouse.down();
  await page.mouse.move(before.x - 100, before.y + 50, { steps: 2 });
  await page.mouse.up();
  expect((await view.boundingBox()).width).toBeCloseTo(before.width + 100, -1);
});

test('without WebGL, export and import still work', async ({ folder, launch }) => {
  const app = await launch(game(folder));
  await app.page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await app.goToFile('OVEN.GDB');
  await expect(app.page.getByText('The 3D view cannot be drawn')).toBeVisible();
  await app.host.pick(() => app.click('Export…'), join(folder, 'oven.obj'), 'save');
  await expect.poll(() => fs.existsSync(join(folder, 'oven-wall.png'))).toBe(true);

  await app.goToFile('EMCM.GDB');
  await app.importFrom(join(folder, 'oven.obj'));
  await app.page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(app.page.getByRole('toolbar', { name: 'Model tools' })).toContainText('428 triangles');
});
