import fs from 'node:fs';
import { join } from 'node:path';
import { brickyard } from '../support/command';
import { corpusPath, hasCorpus } from '../support/corpus';
import { writeFiles } from '../support/folders';
import { expect, test } from './fixtures';
import { openDemo, showFile } from './pages/demo';
import { LevelPage } from './pages/level-page';
import { ScriptPage } from './pages/script-page';

test('mission 1: stop at a breakpoint, supply crystals, win, and step back to before it', async ({
  launch,
}) => {
  test.skip(!hasCorpus, 'The corpus is not at hand.');
  // Nothing is applied, so the game can be read where it lies.
  const app = await launch(corpusPath('rock-raiders/game'));
  const script = new ScriptPage(app);
  await script.openLevel('Level01');
  await expect(app.tabs).toHaveText(/01\.nrn\s+01\.txt\s+ObjectiveText\.txt/);
  await expect(app.inspector.getByRole('application', { name: /^Map of/ })).toBeVisible();

  await script.toggleBreakpointAt('_GetCrystalsCurrentlyStored');
  await app.press('F5');
  await expect(script.state).toHaveText('At a breakpoint');
  await script.set('GetCrystalsCurrentlyStored', 3);
  await expect(app.text).toContainText('GetCrystalsCurrentlyStored is 3, not above 4');
  await script.set('GetCrystalsCurrentlyStored', 5);
  await app.press('F9');
  await app.press('F5');
  await expect(script.state).toHaveText('The level is won');
  await expect(script.tick).toContainText('Tick 129');

  await app.press('Shift+F10');
  await expect(script.state).toHaveText('Paused');
  await app.page.getByRole('slider', { name: 'Timeline' }).fill('54');
  await expect(script.panel.getByRole('textbox', { name: 'Timer1' })).toHaveValue('2040');
});

test('a scenario made in the app runs again after an edit, outlives a crash, and passes on the command line', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), { 'a.nrn': 'GetOreCurrentlyStored > 4 ? SetLevelCompleted' });
  const first = await launch(game);
  const script = new ScriptPage(first);
  await first.goToFile('a.nrn');
  await script.isReady();
  await first.press('F10');
  await script.set('GetOreCurrentlyStored', 5);
  await first.press('F5');
  await expect(script.state).toHaveText('The level is won');
  await script.show('Scenario');
  await script.panel.getByRole('button', { name: 'Expect this outcome' }).click();

  await first.text.click();
  await first.press('Mod+Home');
  await first.page.keyboard.insertText('GetR0 = 0 ? Stop\n');
  await expect(script.state).not.toHaveText('The level is won');
  await expect(script.tick).toContainText('Tick 4');
  await first.press('Mod+Z');
  await expect(first.text).not.toContainText('GetR0');
  await first.host.kill();

  const second = await launch();
  const again = new ScriptPage(second);
  await again.isReady();
  await second.press('F10');
  await again.show('Scenario');
  await expect(again.scenario).toHaveValue(/= 5\nexpect won by tick 4/);
  await again.panel.getByRole('button', { name: 'Save as file…' }).click();
  await second.answer('win');
  await expect(second.dialog).toBeHidden();
  await second.apply();
  expect(brickyard(game, ['nerp', 'test', 'win.scenario']).stdout).toBe('passed  win.scenario\n');
});

test('a new script is completed, checked and mended as it is typed, and Apply compiles it', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), {});
  const app = await launch(game);
  await app.runCommand('New script');
  await app.answer('mine');
  await expect(app.text).toContainText('SetLevelCompleted');
  await app.typeAtEnd('CameraUnl');
  await app.page.getByRole('option', { name: 'CameraUnlock' }).click();
  await app.press('Mod+J');
  await expect(app.problems).toContainText('CameraUnlock never runs');
  await app.problems.getByRole('button', { name: 'Add TRUE ?', exact: true }).click();
  await expect(app.problems).toContainText('No problems');
  await app.apply();
  expect(brickyard(game, ['nerp', 'decompile', 'mine.npl']).stdout).toMatch(/TRUE \? CameraUnlock\n$/);
});

test('bytecode with no source opens decompiled, and can be edited', async ({ folder, launch }) => {
  const file = join(writeFiles(join(folder, 'game'), { 'a.npl': Uint8Array.of(0, 0, 2, 0) }), 'a.npl');
  const app = await launch(file);
  await expect(app.text).toHaveText('Stop');
  await app.page.getByRole('button', { name: 'Edit as source' }).click();
  await expect(app.page.getByRole('textbox', { name: 'Text of a.nrn' })).toBeFocused();
  await app.typeAtEnd('7 nonsense');
  await app.press('Mod+S');
  await expect(app.dialog).toContainText('"nonsense" is not known');
  await app.press('Escape');
  await app.typeAtEnd('');
  await app.press('Mod+Backspace');
  await app.apply();
  expect([...fs.readFileSync(file)]).toEqual([0, 0, 2, 0, 7, 0, 0, 0]);
});

test("the demo's mission stops at its win when inputs are set while it runs", async ({ launch }) => {
  const app = await launch();
  const script = new ScriptPage(app);
  await app.page.getByRole('button', { name: /^Try the demo/ }).click();
  await script.openLevel('ClayPit');
  await app.click('Open the script and texts of ClayPit');
  await script.toggleBreakpointAt('GetMiniFiguresOnLevel');
  await app.press('F5');
  await script.show('Breakpoints');
  const condition = script.panel.getByRole('textbox', { name: 'Condition' });
  await condition.fill('nonsense');
  await condition.press('Enter');
  await expect(script.panel.getByRole('alert')).toBeInViewport();
  await condition.fill('R0 > 30');
  await condition.press('Enter');

  await script.show('World');
  await app.press('F5');
  await expect(app.inspector).toContainText('Dig through the marked wall');
  await script.set('GetTutorialBlockIsGround(1)', 8);
  await script.set('GetCrystalsCurrentlyStored', 3);
  await expect(script.state).toHaveText('The level is won');
  await script.isReady();
});

test("the demo's mission: how it is won, how to get to a line, and why it cannot be won after an edit", async ({
  launch,
}) => {
  const app = await launch();
  await openDemo(app);
  await showFile(app, 'ClayPit/ClayPit.nrn');
  const script = new ScriptPage(app);
  await script.isReady();
  await app.click('How is this won?');
  await expect(script.steps).toHaveText([/Dig the wall at pointer 1\./, /Store 3 crystals\./]);
  await expect(script.tick).toContainText('Tick 1');
  await app.press('F5');
  await expect(script.state).toHaveText('The level is won');

  await app.text.getByText('SetRockMonsterAtTutorial').click();
  await app.press('Mod+F7');
  await expect(script.steps).toHaveText([/Dig the wall at pointer 1\./, /Wait 20 s\./]);
  await expect(app.toast).toContainText("Replaced the scenario with the solver's play");
  await script.steps.last().getByRole('button').click();
  await expect(script.tick).toContainText('Tick 505');

  await app.text.getByText('GetCrystalsCurrentlyStored', { exact: true }).click();
  await app.press('Home');
  await app.page.keyboard.insertText('GetCrystalsCurrentlyStored < 400 ? Stop\n');
  await script.panel.getByRole('button', { name: 'Ask again' }).click();
  await expect(script.answer).toContainText(/Impossible.*the goal is 400 crystals, and the level holds \d+/s);
  await app.press('Mod+J');
  await expect(app.problems).toContainText('This mission cannot be won: line 26');
  await showFile(app, 'ClayPit/High.map');
  await expect(new LevelPage(app, [0, 0]).verdict).toContainText('Its script cannot be won');
});
