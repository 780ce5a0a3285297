// What the editors that are built from the scene kit have in common.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { MapPage } from './pages/map-page';
import { ScriptPage } from './pages/script-page';
import { brickyard } from '../support/command';

const TRACK = 'LEGO.JAM/GAMEDATA/KILN/R1_F_0.RRB';
const NAVMESH = 'Brick_Quarry/server.zip/AIPathFinding/Infantry.qtr';
const SCRIPT = 'Data/Levels/ClayPit/ClayPit.nrn';

function demoIn(folder: string): string {
  brickyard(folder, ['demo', 'demo']);
  return join(folder, 'demo');
}

test('each map exports its view, keeps the focus after a click on its toolbar, and marks its notes', async ({
  folder,
  launch,
}) => {
  const app = await launch(demoIn(folder));
  const { page } = app;
  const editor = new MapPage(app);
  for (const [path, layer] of [
    [TRACK, 'floor'],
    [SCRIPT, 'pointers'],
    [NAVMESH, 'faces'],
  ]) {
    await app.goToFile(path);
    const to = join(folder, `${layer}.svg`);
    await app.host.pick(() => app.click('Export the view…'), to, 'save');
    await expect.poll(() => fs.existsSync(to) && fs.readFileSync(to, 'utf8')).toContain(`<g id="${layer}">`);
  }

  await page.getByRole('textbox', { name: /^Filter/ }).click();
  await page.getByRole('toolbar', { name: 'Navmesh tools' }).click({ position: { x: 200, y: 2 } });
  await expect(editor.map).toBeFocused();

  await editor.click([0, -30]);
  const [x, , z] = (await app.inspector.getByText(/ \/ .* \/ /).innerText()).split('/').map(Number);
  await app.runCommand('Add a note');
  await app.dialog.getByRole('textbox', { name: 'Note' }).fill('Bots stick here');
  await app.dialog.getByRole('button', { name: 'Save' }).click();
  const [[left, top]] = await editor.onScreen([[x, z]]);
  await page.mouse.move(left, top);
  const hint = page.getByRole('region', { name: 'Editor' }).getByText('Bots stick here');
  await expect(hint).toBeVisible();
  await app.inspector.getByRole('button', { name: 'Layers' }).click();
  await app.inspector.getByRole('checkbox', { name: 'Notes' }).uncheck();
  await page.mouse.move(left, top);
  await expect(app.statusBar).toContainText('face');
  await expect(hint).toHaveCount(0);
});

test('the level map takes the keys of the other maps, small or enlarged', async ({ folder, launch }) => {
  const app = await launch(demoIn(folder));
  const { map } = new MapPage(app);
  await app.goToFile(SCRIPT);
  await app.click('Fit (0)');
  await expect(map).toBeFocused();

  await app.click('Enlarge');
  await expect(app.page.getByRole('img', { name: 'Legend' })).toContainText('water');
  const cellAtCentre = async (text: RegExp) => {
    await map.hover({ position: { x: 20, y: 20 } });
    await map.hover();
    await expect(app.statusBar).toContainText(text);
  };
  await cellAtCentre(/\b8, \d+: /);
  await app.page.getByRole('toolbar', { name: 'Level map tools' }).click({ position: { x: 200, y: 2 } });
  for (let step = 0; step < 3; step++) await app.press('ArrowLeft');
  await cellAtCentre(/\b[1-5], \d+: /);
  await app.press('0');
  await cellAtCentre(/\b8, \d+: /);
});

test('a mistyped number is reported when its field is left, and the keys go back to the map', async ({
  folder,
  launch,
}) => {
  const app = await launch(demoIn(folder));
  await app.goToFile(TRACK);
  const field = app.inspector.getByRole('textbox', { name: /^Target lap/ });
  await field.fill('x');
  await app.inspector.getByRole('checkbox', { name: 'Keep on floor' }).click();
  await expect(app.toast).toContainText('"x" was not used. Type a number from 1 to 3600.');
  await expect(field).not.toBeFocused();
  await app.press('Space');
  await expect(app.page.getByRole('button', { name: /^Pause/ })).toBeVisible();
});

test('a race, a replay, a sound and the debugger take the same transport keys', async ({
  folder,
  launch,
}) => {
  const app = await launch(demoIn(folder));
  const timeline = app.page.getByRole('slider', { name: 'Timeline' });
  const cases = [
    [TRACK, '0', '100'],
    ['Replays/Kiln Cup game 1.roa', '1', '3'],
    ['LEGO.JAM/GAMEDATA/COMMON/HORN.PCM', '0', '0.02'],
    [SCRIPT, '1', '2'],
  ];
  for (const [path, start, later] of cases) {
    await app.goToFile(path);
    if (path === SCRIPT) {
      await new ScriptPage(app).isReady();
      await app.press('F10');
    }
    await timeline.click({ position: { x: 1, y: 5 } });
    await expect(timeline).toHaveValue(start);
    await app.press('.');
    await app.press('.');
    await expect(timeline).toHaveValue(later);
    await app.press('Space');
    await expect(timeline).not.toHaveValue(later);
  }
});

test('a map that is left alone asks for no frames', async ({ folder, launch }) => {
  const app = await launch(demoIn(folder));
  await app.goToFile(TRACK);
  await app.page.locator('canvas[data-drawn]').waitFor();
  const requestsInThreeFrames = () =>
    app.page.evaluate(async () => {
      const request = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      for (let frame = 0; frame < 3; frame++) await new Promise((resolve) => request(resolve));
      window.requestAnimationFrame = request;
      return count;
    });
  await expect.poll(requestsInThreeFrames).toBe(0);
});

test('a long scenario test leaves the page alive, and can be cancelled', async ({ folder, launch }) => {
  fs.writeFileSync(join(folder, 'a.nrn'), 'TRUE ? AddR1 1\n'.repeat(500));
  fs.writeFileSync(join(folder, 'a.scenario'), 'expect playing at tick 10000000\n');
  const app = await launch(join(folder, 'a.scenario'));
  await new ScriptPage(app).isReady();
  await app.press('F5');
  await expect(app.statusBar).toContainText('Testing the scenario');
  await app.statusBar.getByRole('button', { name: /Cancel/ }).click();
  await expect(app.page.getByText('Cancelled. Nothing was changed.')).toBeVisible();
  await expect(app.page.getByRole('status', { name: 'Test result' })).toHaveCount(0);
});

test('the activity bar has only the views that the source has a use for', async ({ folder, launch }) => {
  const demo = demoIn(folder);
  const common = ['Files', 'Search', 'Changes', 'History', 'Notes and bookmarks'];
  for (const [path, own] of [
    ['Replays', ['Replay library']],
    ['LEGO.JAM', ['Tracks', 'Cars']],
  ] as const) {
    const app = await launch(join(demo, path));
    const views = app.page.getByRole('navigation', { name: 'Views' }).locator('[aria-pressed]');
    await expect
      .poll(() => views.evaluateAll((buttons) => buttons.map((button) => button.ariaLabel)))
      .toEqual([...common, ...own]);
    await app.host.kill();
  }
});
