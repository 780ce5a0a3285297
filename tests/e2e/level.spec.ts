import fs from 'node:fs';
import { join } from 'node:path';
import { archiveContents } from '../support/archive-contents';
import { wadOf } from '../support/archives';
import { brickyard } from '../support/command';
import { writeFiles } from '../support/folders';
import { MINE_FOLDER, mineGame } from '../support/raiders';
import { expect, test } from './fixtures';
import { LevelPage } from './pages/level-page';
import { ScriptPage } from './pages/script-page';

test('make a mission, paint a cavern, place a pointer, win by clicking walls, apply, and read it back', async ({
  folder,
  launch,
}) => {
  // As in a real game, the config is in a WAD, which hides the loose one.
  const loose = Object.fromEntries(mineGame());
  writeFiles(folder, { ...loose, 'LegoRR1.wad': wadOf({ 'Lego.cfg': loose['Data/Lego.cfg'] }) });
  const app = await launch(folder);
  const { page } = app;
  const level = new LevelPage(app, [20, 20]);
  await app.click('Levels');
  await app.click('New mission…');
  await app.dialog.getByRole('textbox', { name: 'Name' }).fill('Deep End');
  await app.dialog.getByRole('button', { name: /^Blank/ }).click();
  await app.dialog.getByRole('textbox', { name: /^Size/ }).fill('20');
  await app.dialog.getByRole('textbox', { name: 'Crystals to win' }).fill('28');
  await app.dialog.getByRole('radio', { name: /^Missions screen/ }).check();
  await app.click('Create');
  await expect(level.verdict).toContainText('Can be won by hand drill');

  // Bury the whole cave but its middle, and then make a way to new crystals.
  await level.choose('Solid rock');
  await level.useTool('Rectangle');
  for (const corners of [
    [
      [1, 1],
      [17, 6],
    ],
    [
      [1, 13],
      [17, 17],
    ],
    [
      [1, 1],
      [6, 17],
    ],
    [
      [13, 1],
      [17, 17],
    ],
  ])
    await level.drag(...corners);
  await expect(level.verdict).toContainText('Cannot be won');
  await expect(app.statusBar).toContainText('1 error');
  await level.choose('Dirt');
  await level.drag([12, 9], [13, 10]);
  await level.click([1, 1], [17, 17]);
  await level.choose('Hidden cavern');
  await level.drag([14, 8], [16, 11]);
  await level.choose('Crystal seam');
  await level.click([15, 7]);
  await level.choose('25 crystals');
  await level.click([13, 9]);
  await level.useTool('Block pointers');
  await level.click([13, 9]);
  await level.expectCell([13, 9], 'dirt, 25 crystals, pointer 1');
  await level.expectCell([15, 9], 'hidden cavern');
  await expect(level.verdict).toContainText('Can be won by hand drill');

  const script = new ScriptPage(app);
  await app.click('Open the script');
  await script.isReady();
  await app.typeAtEnd('\nGetTutorialBlockIsGround 1 > 0 ? SetR5 7');
  await app.runCommand('Toggle the map beside the script');
  await app.click('Run');
  await expect(app.inspector).toContainText('1: ');
  await app.press('F6');
  const played = new LevelPage(app, [20, 20], 0);
  await page.mouse.move(...(await played.onScreen([[13, 9]]))[0]);
  await expect(app.text.locator('.cm-pointer-lit')).toHaveText(/^GetTutorialBlockIsGround 1/);
  await played.click([13, 9]);
  await expect(script.panel.getByRole('textbox', { name: 'GetTutorialBlockIsGround(1)' })).toHaveValue('8');
  await expect(script.panel.getByRole('textbox', { name: 'R5' })).toHaveValue('7');
  await expect(script.state).toHaveText('Paused');
  await played.click([15, 7]);
  await expect(script.state).toHaveText('The level is won');

  await app.click('Apply');
  await expect(app.dialog).toContainText('blank every saved game');
  await app.dialog.getByRole('button', { name: 'Apply anyway' }).click();
  await expect(app.toast).toContainText('Applied');
  expect(archiveContents(join(folder, 'LegoRR1.wad'))['Lego.cfg']).toMatch(
    /DeepEnd \{.*BlockPointersMap\s+Levels\\DeepEnd\\Tuto/s,
  );
  expect(fs.readFileSync(join(folder, 'Data/Lego.cfg')).equals(loose['Data/Lego.cfg'])).toBe(true);
  const { json } = brickyard(folder, ['level', 'report', '.', 'DeepEnd', '--json']);
  expect(json).toMatchObject({
    config: 'LegoRR1.wad/Lego.cfg',
    goal: 28,
    start: { hidden: 12 },
    layers: { blockPointers: { 1: 1 } },
  });
  expect(json.problems.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test('every tool of the level editor makes its edit as one step, and undoing them all leaves nothing to apply', async ({
  folder,
  launch,
}) => {
  writeFiles(folder, Object.fromEntries(mineGame()));
  const app = await launch(folder);
  const level = new LevelPage(app, [12, 12]);
  const undo = app.page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  let steps = 0;
  async function expectStep(label: string, cell?: number[], text?: string | RegExp) {
    await expect(undo).toHaveAttribute('title', new RegExp(label));
    if (cell) await level.expectCell(cell, text);
    steps++;
  }
  await app.goToFile(`${MINE_FOLDER}/Dugg.map`);

  await level.choose('Loose rock');
  await level.drag([2, 2], [4, 2]);
  await expectStep('Paint loose rock', [3, 2], 'loose rock');
  await app.press('I');
  await level.click([5, 8]);
  await app.press('N');
  await level.drag([1, 9], [4, 9]);
  await expectStep('Paint crystal seam', [3, 9], 'crystal seam');
  await level.choose('1 ore');
  await app.press('G');
  await level.click([2, 2]);
  await expectStep('Paint 1 ore', [4, 2], 'loose rock, 1 ore');
  await level.click([5, 5]);
  await expect(app.toast).toContainText('only go on a wall');

  for (const [key, label, cell, text] of [
    ['H', 'Raise the ground', [4, 4], 'height 9'],
    ['T', 'Paint erosion', [4, 6], 'erodes'],
    ['K', 'Paint landslides', [2, 7], 'landslides'],
    ['J', 'Paint slug hole', [6, 6], 'slug hole'],
    ['M', 'Add a monster trigger', [6, 5], 'trigger of monster group 1'],
    ['Shift', 'Add a monster exit', [7, 5], 'exit of monster group 1'],
  ]) {
    await app.press(key);
    await level.click(cell);
    await expectStep(label, cell, text);
  }

  await app.press('O');
  await level.choose('Small Digger');
  await app.inspector.getByLabel('With a driver').check();
  await level.click([4, 5]);
  await expectStep('Place Small Digger');
  await app.press('V');
  await level.drag([4, 5], [8, 8]);
  await expectStep('Move Small Digger');
  await expect(app.statusBar).toContainText('2 warnings');
  await app.press('Mod+J');
  await app.page.getByRole('button', { name: 'Move it to the floor' }).first().click();
  await expectStep('Move it to the floor');
  await expect(app.statusBar).toContainText('0 warnings');
  await app.press('Mod+J');

  await level.drag([2, 2], [5, 2]);
  await app.press('X');
  await expectStep('Flip the selected cells', [2, 2], 'crystal seam');
  await app.press('Mod+C');
  await level.drag([3, 2], [3, 1]);
  await expectStep('Move the selected cells', [2, 2], 'solid rock');
  await app.press('Mod+V');
  await app.press('R');
  await level.click([9, 4]);
  await expectStep('Paste', [9, 2], 'crystal seam');

  await app.runCommand('Resize the level');
  await app.dialog.getByLabel('Left').fill('3');
  await app.click('Resize');
  level.size = [15, 12];
  await expectStep('Resize the level', [12, 2], 'crystal seam');
  await app.page.getByRole('group', { name: 'View' }).getByRole('button', { name: '3D' }).click();
  const view = app.page.getByRole('application', { name: /^3D view/ });
  await expect(view).toHaveAttribute('data-drawn');
  await level.choose('Lava');
  await view.click();
  await expectStep('Paint lava');

  await app.click('Revert the map and objects');
  await expectStep('Revert');
  await app.page.getByRole('group', { name: 'View' }).getByRole('button', { name: '2D' }).click();
  level.size = [12, 12];
  await level.map.focus();
  for (const key of ['V', 'Escape', 'Enter', 'ArrowLeft', 'Mod+Enter']) await app.press(key);
  await expectStep('Paint lava', [4, 5], 'lava');

  for (; steps > 0; steps--) await undo.click();
  await expect(undo).toBeDisabled();
  await expect(app.page.getByRole('banner')).not.toContainText('change');
});
