import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';
import { DEMO_FILES, openDemo, showFile } from './pages/demo';
import type { WorkbenchPage } from './pages/workbench-page';

const VIEWS = [
  'Search',
  'Changes',
  'History',
  'Notes and bookmarks',
  'Mods',
  'Tracks',
  'Levels',
  'Script functions',
  'Battlefield levels',
  'Settings',
];
const DIALOGS = [
  'Keyboard shortcuts',
  'Log and report',
  'Export as a mod',
  'Add a note',
  'Take a snapshot',
  'Compare two archives',
  'About Brickyard',
  'Go to file',
  'New track',
  'New mission',
  'Duplicate mission',
  'Put the track in the game',
  'Difficulty for the whole game',
];

/** Colour contrast is checked in both themes. */
async function audit({ page }: WorkbenchPage, screen: string) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    // The builder would send axe's megabyte of source twice for every check, though the page still has it.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    // Electron cannot open the second page that axe otherwise uses.
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 2).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    expect.soft(serious, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

test('no editor has a serious accessibility problem', async ({ launch }) => {
  test.slow();
  const app = await launch();
  await app.press('F1');
  await expect(app.page.getByRole('article')).toBeVisible();
  await audit(app, 'the welcome page, with the manual');
  await app.press('Escape');
  await openDemo(app);
  await audit(app, "the demo's tasks");
  for (const path of Object.keys(DEMO_FILES)) {
    await showFile(app, path);
    await audit(app, path);
  }
  await showFile(app, 'ClayPit/High.map');
  for (const tool of ['Place objects', 'Monster triggers', 'Block pointers']) {
    await app.page
      .getByRole('toolbar', { name: 'Level map tools' })
      .getByRole('button', { name: tool })
      .click();
    await audit(app, tool);
  }
  await app.runCommand('Resize the level');
  await audit(app, 'Resize the level');
  await app.press('Escape');
  await showFile(app, 'ClayPit/ClayPit.nrn');
  await app.click('Run');
  await app.press('F6');
  await audit(app, 'the debugger');
  await app.runCommand("Show the folder's pictures");
  await audit(app, 'the gallery');
  await app.runCommand('Mission tree');
  await app.inspector.getByRole('button', { name: /ClayPit/ }).click();
  for (const group of ['Briefing', 'Priorities', 'Look'])
    await app.inspector.getByText(group, { exact: true }).click();
  await audit(app, 'the mission tree');
});

test('no view or dialog has a serious accessibility problem', async ({ launch }, { project }) => {
  test.slow();
  const app = await launch();
  await openDemo(app);
  await app.goToFile('KILN/TRACK.TXT');
  await app.typeAtEnd('!');
  await app.press('Alt+B');
  await app.press('Mod+J');
  for (const view of VIEWS) {
    await app.page.getByRole('navigation').getByRole('button', { name: view, exact: true }).click();
    await audit(app, view);
  }
  await app.runCommand('Replace in files');
  await app.page.getByLabel('Search names and contents').fill('Kiln Cup');
  await app.click('Preview…');
  await expect(app.dialog).toContainText('cannot be changed');
  await audit(app, 'the preview of a replacement');
  await app.press('Escape');
  // On the desktop, the file picker is the system's.
  for (const dialog of project.name === 'browser' ? [...DIALOGS, 'Install a mod'] : DIALOGS) {
    await app.runCommand(dialog);
    await expect(app.dialog).toBeVisible();
    await audit(app, dialog);
    await app.press('Escape');
    await expect(app.dialog).toBeHidden();
  }
  await app.runCommand('Compare all');
  await expect(app.page.getByRole('region', { name: 'Comparison' })).toContainText('1 line');
  await audit(app, 'a comparison');
  await app.runCommand('Replay library');
  await app.page.getByRole('button', { name: 'Add the open folder' }).click();
  await expect(app.page.getByText('Kiln Cup, game 1').first()).toBeVisible();
  await audit(app, 'the library');
  await app.click('I am Gable');
  await app.click('Progress');
  await app.page.getByRole('button', { name: /^Wins:/ }).click();
  await audit(app, 'progress');
  await app.click('Technique');
  await app.page.getByLabel('Compare with').selectOption('earlier');
  await app.page.getByLabel('Query').fill('as:');
  await audit(app, 'technique');
});

test('Ctrl+F6 cycles through the parts of the window, and a closed dialog gives the focus back', async ({
  launch,
}) => {
  const app = await launch();
  await openDemo(app);
  await showFile(app, 'KILN/TRACK.TXT');
  await expect(app.text).toBeFocused();
  await app.runCommand('Keyboard shortcuts');
  await app.press('Escape');
  await expect(app.text).toBeFocused();

  const { page } = app;
  for (const part of [
    app.inspector,
    app.statusBar,
    page.getByRole('banner'),
    page.getByRole('navigation').first(),
    page.getByRole('region', { name: 'Files' }),
  ]) {
    await app.press('Mod+F6');
    await expect(part.locator(':focus')).toHaveCount(1);
  }
  await app.press('Mod+F6');
  await expect(app.text).toBeFocused();
});
