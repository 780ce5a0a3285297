// `npm run screenshot -- [NAME...]`: takes the pictures in the docs, from the demo.
import fs from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { applySplices, readEntries } from '../../core/games/racers/tokens/entries';
import { launchOptions } from '../../scripts/browser.js';
import { makeTemporaryFolder, ROOT } from '../support/folders';
import { writePackage } from '../support/mods';
import { runInBrowser } from './hosts';
import { openDemo, showFile } from './pages/demo';
import { LevelPage } from './pages/level-page';
import { MapPage } from './pages/map-page';
import { ScriptPage } from './pages/script-page';
import { TrackPage } from './pages/track-page';
import { WorkbenchPage } from './pages/workbench-page';

const SETTLING_MS = 800;
/** On the boss's line. */
const BEND = [-590, -20];

const QUARRY_FLAGS = [
  [-50, -14],
  [61, 33],
];
const CLAY_PIT_SIZE = [18, 13];
const MARKED_WALL = [13, 5];

const SURFACES = 'GAMEDATA/KILN/SURFACE.TMB';

const kilnSurfaces = (surface: string, friction: number) => {
  const path = join(ROOT, 'resources/demo/LEGO.JAM', SURFACES);
  const { file, top } = readEntries(path, fs.readFileSync(path));
  const record = top.records(0x27).find(({ name }) => name === surface);
  return applySplices(file, record.setValues(0x33, 'float', [friction]));
};

const dismissToast = (app: WorkbenchPage) => app.toast.getByRole('button').last().click();

async function showPaintwork(app: WorkbenchPage): Promise<void> {
  await app.page.getByRole('button', { name: 'Cars', exact: true }).click();
  await app.page.getByRole('button', { name: 'Slate' }).click();
  await app.inspector.getByRole('button', { name: 'slpaint' }).click();
}

async function reskinCar(app: WorkbenchPage): Promise<void> {
  await showPaintwork(app);
  await app.host.pick(() => app.click('Replace…'), join(ROOT, 'resources/demo/Paint/Flames.png'), 'file');
  await dismissToast(app);
}

async function showSeason(app: WorkbenchPage): Promise<void> {
  await app.runCommand('Replay library');
  await app.click('Add the open folder');
  await app.click('I am Gable');
  await app.page.getByLabel('Another name').fill('gable99');
  await app.press('Enter');
}

const SCENES: Record<string, (app: WorkbenchPage, folder: string) => Promise<void>> = {
  async race(app) {
    await new TrackPage(app).open('Kiln Ring');
    await app.press('Mod+B');
    await app.page.getByRole('group', { name: 'View' }).getByRole('button', { name: 'Both' }).click();
    await app.page.getByRole('slider', { name: 'Timeline' }).fill('15300');
    await new TrackPage(app).choosePath('R3_M_0');
    await app.click('Chase camera');
  },

  async car(app) {
    await showPaintwork(app);
  },

  async track(app) {
    const track = new TrackPage(app);
    await track.open('Kiln Ring');
    await app.press('Mod+B');
    await track.click(BEND);
    await app.page.getByRole('slider', { name: 'Timeline' }).fill('67000');
  },

  async tokens(app) {
    await showFile(app, 'MILL/MILL.TDB');
    await app.text.getByText('3', { exact: true }).dblclick();
    await app.page.keyboard.type('4');
    await app.press('Mod+J');
  },

  async script(app) {
    await showFile(app, 'ClayPit/ClayPit.nrn');
    await app.press('Mod+B');
    const script = new ScriptPage(app);
    await script.toggleBreakpointAt('SetLevelCompleted');
    await app.click('Run');
    await app.page.waitForTimeout(2 * SETTLING_MS);
    const map = new LevelPage(app, CLAY_PIT_SIZE, 0);
    await map.click(MARKED_WALL);
    await script.state.getByText('At a breakpoint').waitFor();
  },

  async level(app) {
    await showFile(app, 'ClayPit/High.map');
    await app.press('Mod+B');
    await app.page.getByRole('group', { name: 'View' }).getByRole('button', { name: 'Both' }).click();
    await app.inspector.getByRole('button', { name: 'Hidden cavern' }).click();
  },

  async replay(app) {
    await showFile(app, 'Replays/Kiln Cup game 1.roa');
    await app.press('Mod+B');
    await app.press('Mod+G');
    await app.answer('1500');
    for (let step = 0; step < 2; step++) await app.press('=');
  },

  async navmesh(app) {
    await showFile(app, 'AIPathFinding/Infantry.qtr');
    await app.press('Mod+B');
    const map = new MapPage(app);
    await map.useTool('Find a route');
    await map.click(...QUARRY_FLAGS);
  },

  async bots(app) {
    await app.click('Battlefield levels');
    await app.page.getByRole('button', { name: 'Old Quarry' }).click();
    await app.page.getByRole('note').getByRole('button', { name: 'Add bots…' }).click();
    await app.dialog.getByRole('button', { name: 'Add bots' }).click();
    await app.dialog.getByText('Bots are added').waitFor();
    await app.click('Close');
    await dismissToast(app);
    await app.press('Mod+B');
    const map = new MapPage(app);
    await map.useTool('Find a route');
    await map.click(...QUARRY_FLAGS);
    await app.click('Both');
    await app.page
      .getByRole('application', { name: /^3D view/ })
      .and(app.page.locator('[data-drawn]'))
      .waitFor();
    await app.click('Fit (0)');
  },

  async mods(app, folder) {
    const mods = { 'icy-bridge': kilnSurfaces('wood', 0.05), 'wet-clay': kilnSurfaces('dirt', 0.1) };
    for (const [name, surfaces] of Object.entries(mods)) {
      const from = writePackage(folder, name, { [SURFACES]: surfaces }, { author: '' });
      await app.host.pick(() => app.runCommand('Install a mod'), from, 'file');
      await app.click('Install');
      await app.page.getByRole('listitem', { name }).waitFor();
    }
    await dismissToast(app);
    await showFile(app, 'KILN/R1_F_0.RRB');
    await new TrackPage(app).drag(BEND, [BEND[0] + 20, BEND[1]]);
    await app.page.getByRole('banner').getByText('1 change').waitFor();
    await app.runCommand('Compare all');
    await app.page.getByRole('region', { name: 'Comparison' }).locator('canvas[data-drawn]').waitFor();
  },

  async designer(app) {
    await showFile(app, 'KILN/TRACK.JSON');
    await app.press('Mod+B');
    await app.page.getByRole('group', { name: 'View' }).getByRole('button', { name: 'Both' }).click();
    await app.page.locator('canvas[role=application]').last().hover();
    await app.page.mouse.wheel(0, -200);
    await new MapPage(app).click([415, 380]);
  },

  async solver(app) {
    await showFile(app, 'ClayPit/ClayPit.nrn');
    await app.press('Mod+B');
    await app.click('How is this won?');
    await app.page.getByRole('list', { name: 'Steps' }).getByRole('button').first().click();
  },

  async progress(app) {
    await showSeason(app);
    await app.click('Progress');
    await app.page.getByRole('button', { name: /^Wins, Plumb/ }).click();
  },

  async technique(app) {
    await showSeason(app);
    await app.click('Technique');
    await app.page.getByLabel('Compare with').selectOption('earlier');
    await app.page
      .getByRole('button', { name: /^Wavedash at 25/ })
      .last()
      .click();
  },

  async reskin(app) {
    await reskinCar(app);
    await app.inspector.getByLabel('Show the UV layout').uncheck();
  },

  async difficulty(app) {
    await new TrackPage(app).open('Kiln Ring');
    await app.runCommand('Difficulty for the whole game');
    await app.dialog.getByRole('slider').fill('120');
  },

  async 'new-track'(app) {
    await app.click('Tracks');
    await app.click('New track…');
    await app.dialog.getByLabel('Name').fill('Dune Eight');
    await app.dialog.getByText('Figure of eight').click();
    await app.click('Desert');
    await app.click('Create');
    await app.tabs.getByText('Dune Eight').waitFor();
    await app.runCommand('Build the track');
    await app.page.getByRole('region', { name: 'Tracks' }).getByText('Dune Eight').nth(1).waitFor();
    await dismissToast(app);
    await app.page.locator('canvas[role=application]').last().hover();
    await app.page.mouse.wheel(0, -100);
  },

  async mission(app) {
    await app.click('Levels');
    await app.click('New mission…');
    await app.dialog.getByLabel('Name').fill('Crystal Lake');
    await app.dialog.getByRole('textbox', { name: 'Seed' }).fill('7');
    await app.click('Create');
    await new LevelPage(app, []).verdict.waitFor();
    await dismissToast(app);
  },

  async history(app) {
    await reskinCar(app);
    await app.apply();
    await dismissToast(app);
    await app.runCommand('Take a snapshot');
    await app.answer('Before tuning');
    await app.dialog.waitFor({ state: 'hidden' });
    for (const [figure, value] of Object.entries({ 'Top speed': '99', Handling: '20' })) {
      await app.page.getByRole('textbox', { name: `${figure} of Slate` }).fill(value);
      await app.press('Enter');
    }
    await app.page.getByRole('button', { name: /^Set the handling/ }).waitFor();
    await app.page.getByRole('button', { name: /^Before tuning/ }).click();
  },
};

export async function main(only: string[]): Promise<void> {
  const browser = await chromium.launch(await launchOptions());
  for (const [index, [name, stage]] of Object.entries(SCENES).entries()) {
    if (only.length > 0 && !only.includes(name)) continue;
    const folder = makeTemporaryFolder();
    const colorScheme = index % 2 === 0 ? 'dark' : 'light';
    const context = await browser.newContext({ viewport: { width: 1360, height: 820 }, colorScheme });
    const app = new WorkbenchPage(await runInBrowser(context, folder, []));
    try {
      await openDemo(app);
      await stage(app, folder);
      await app.page.mouse.move(0, 0);
      await app.page.waitForTimeout(SETTLING_MS);
      await app.page.screenshot({ path: join(ROOT, 'docs', 'images', `${name}.png`) });
    } finally {
      await app.host.kill();
      await context.close();
      fs.rmSync(folder, { recursive: true });
    }
  }
  await browser.close();
}
