import fs from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/folders';
import { expect, test } from './fixtures';

test('a mission is made, arranged and set up, and applied without blanking saved games', async ({
  launch,
  folder,
}) => {
  const game = join(folder, 'game');
  fs.cpSync(join(ROOT, 'resources/demo/Data'), join(game, 'Data'), { recursive: true });
  const read = (path: string) => fs.readFileSync(join(game, 'Data', path), 'latin1');
  const app = await launch(game);
  const { page, dialog, inspector } = app;
  await expect(app.tree).toBeVisible();

  await app.runCommand('New mission');
  await dialog.getByLabel('Name').fill('clay pit');
  await expect(dialog.getByRole('alert')).toContainText('ClayPit already');
  await dialog.getByLabel('Name').fill('Deep Lake');
  await expect(dialog.getByRole('radio', { name: /^Training screen/ })).toBeChecked();
  await dialog.getByRole('radio', { name: /^Missions screen/ }).check();
  await dialog.getByLabel('Unlocked by').selectOption('The Clay Pit (ClayPit)');
  await app.click('Create');
  await expect(app.tabs.locator('[aria-current=true][title*="DeepLake/High.map"]')).toBeVisible();

  await app.runCommand('Mission tree');
  const picture = page.getByRole('group', { name: 'The missions screen' });
  const [pit, lake] = [/ClayPit/, /DeepLake/].map((name) => picture.getByRole('button', { name }));
  const left = inspector.getByLabel('From the left');
  await lake.dragTo(picture, { targetPosition: { x: 120, y: 400 }, steps: 3 });
  await expect(left).not.toHaveValue('260');
  await app.press('Mod+Z');
  await expect(left).toHaveValue('260');
  await app.press('Shift+ArrowRight');
  await expect(left).toHaveValue('310');

  await lake.locator('.handle').dragTo(pit, { steps: 3 });
  await expect(inspector.getByRole('list', { name: 'Links' })).toHaveText('Links to The Clay Pit');
  await picture.locator('.idle').dispatchEvent('click');
  await app.press('Delete');
  await expect(picture.locator('.link')).toHaveCount(1);

  await inspector.getByText('Briefing', { exact: true }).click();
  await expect(inspector.getByLabel('Before the mission')).toHaveValue(/20 energy crystals/);
  await inspector.getByLabel('After a win').fill('Splendid');
  await inspector.getByText('Creatures', { exact: true }).click();
  await inspector.getByLabel('Rest between monsters').fill('90');
  // What is typed belongs to the mission that is being left.
  await pit.click();
  await expect(inspector.getByLabel('Title')).toHaveValue('The Clay Pit');
  await app.click('Levels');
  await expect(page.getByRole('region', { name: 'Levels' })).toContainText('The Clay Pit');
  await inspector.getByLabel('Title').fill('The Mud Pit');
  await app.press('Enter');
  await expect(page.getByRole('region', { name: 'Levels' })).toContainText('The Mud Pit');

  await page.getByRole('button', { name: 'Apply', exact: true }).click();
  await expect(dialog).toContainText('from 1 level to 2');
  await app.click('Move to the training screen…');
  await app.click('Move and apply');
  await expect(app.toast).toContainText('Applied');
  expect(read('Lego.cfg')).toMatch(
    /TutorialStartLevel\s+Levels::DeepLake[^]*DeepLake \{[^]*EmergeTimeOut\s+2250/,
  );
  expect(read('Lego.cfg')).not.toMatch(/NextLevel|LevelLinks/);
  expect(read('Levels/DeepLake/DeepLake_Objective.txt')).toMatch(/crystals.*\r\nCompletion:\tSplendid\r\n/);
});
