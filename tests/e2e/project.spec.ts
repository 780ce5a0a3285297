import fs from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../support/folders';
import { replayBytes } from '../support/replays';
import { expect, test } from './fixtures';
import { ReplayPage } from './pages/replay-page';
import { ScriptPage } from './pages/script-page';
import { WorkbenchPage } from './pages/workbench-page';

const marker = (app: WorkbenchPage, name: string) =>
  app.inspector.getByRole('button', { name: new RegExp(`^${name} \\d`) });

async function mark(app: WorkbenchPage, frame: number, name: string) {
  await app.click('Frames');
  await new ReplayPage(app).goTo(String(frame));
  await app.press('m');
  await app.answer(name);
  await expect(marker(app, name)).toContainText(String(frame));
}

test('a script keeps its breakpoint and scenario through typing, a rename and Clear', async ({
  folder,
  launch,
}) => {
  const app = await launch(
    join(writeFiles(join(folder, 'game'), { 'a.nrn': 'TRUE ? AddR0 1\nTRUE ? AddR1 1\n' }), 'a.nrn'),
  );
  const script = new ScriptPage(app);
  const breakpoints = script.panel.getByRole('group', { name: /^Breakpoint on line/ });
  const scenario = script.panel.getByRole('textbox', { name: 'Scenario' });
  await script.isReady();
  await script.toggleBreakpointAt('AddR1');
  await app.press('Mod+Home');
  await app.page.keyboard.type('\n\n');
  await app.press('F10');
  await script.show('Scenario');
  await script.panel.getByRole('button', { name: 'Expect this outcome' }).click();

  await app.useContextMenu('a.nrn', 'Rename…');
  await app.answer('b.nrn');
  await expect(app.page.getByRole('textbox', { name: 'Text of b.nrn' })).toBeVisible();
  await script.isReady();
  await app.press('F10');
  await script.show('Breakpoints');
  await expect(breakpoints).toHaveText([/Line 4/]);
  await script.show('Scenario');
  await script.panel.getByRole('button', { name: 'Clear' }).click();
  await expect(scenario).not.toHaveValue(/expect/);
  await app.press('Mod+Z');
  await expect(scenario).toHaveValue(/expect playing/);

  for (const name of ['case.1', 'case.2']) {
    await script.panel.getByRole('button', { name: 'Save as file…' }).click();
    await app.answer(name);
    await expect(app.row(`${name}.scenario`)).toBeVisible();
  }

  await script.show('Breakpoints');
  await app.text.click();
  await app.press('Mod+A');
  await app.page.keyboard.insertText('Stop');
  await expect(breakpoints).toHaveText([/Line 1/]);
  await app.press('Mod+Z');
  await expect(breakpoints).toHaveText([/Line 4/]);
});

test('"Edit as source" leaves an edited source alone', async ({ folder, launch }) => {
  const files = { 'a.npl': Uint8Array.of(0, 0, 2, 0), 'a.nrn': 'TRUE ? Stop', 'a.nrM': 'FALSE ? Stop' };
  const app = await launch(join(writeFiles(join(folder, 'game'), files), 'a.npl'));
  await app.click('Edit as source');
  await app.choose('Open a.nrM');
  await expect(app.text).toHaveText('FALSE ? Stop');
  await app.typeAtEnd(' // mine');
  await app.goToFile('a.npl');
  await app.click('Edit as source');
  await expect(app.page.getByRole('textbox', { name: 'Text of a.nrM' })).toContainText('// mine');
});

test('markers follow inserted frames, and are the same in a second tab and from the library', async ({
  folder,
  launch,
}, { project }) => {
  test.skip(project.name === 'electron', 'The desktop app has one page.');
  const replays = writeFiles(join(folder, 'replays'), { 'Ranked/a.roa': replayBytes(['1Z200J210j']) });
  const first = await launch(join(replays, 'Ranked/a.roa'));
  await expect(new ReplayPage(first).roll).toBeVisible();
  const page = await first.page.context().newPage();
  await page.goto(first.page.url());
  const second = new WorkbenchPage({ ...first.host, page });
  await expect(new ReplayPage(second).roll).toBeVisible();
  await mark(first, 200, 'Jump');
  await mark(second, 150, 'Wait');
  await expect(marker(first, 'Wait')).toContainText('150');

  await new ReplayPage(first).goTo('180');
  await first.inspector
    .getByRole('button', { name: /^Insert/ })
    .first()
    .click();
  await expect(marker(second, 'Jump')).toContainText('201');
  await first.press('Mod+Z');
  await expect(marker(second, 'Jump')).toContainText('200');
  await page.close();

  await first.runCommand('Replay library');
  await first.host.pick(() => first.click('Add a folder…'), replays, 'folder');
  await first.page.getByRole('gridcell').first().dblclick();
  await expect(first.row('Ranked')).toBeVisible();
  await first.click('Frames');
  await expect(marker(first, '(Wait|Jump)')).toHaveText([/150/, /200/]);
});

test("a moved game's project is offered", async ({ folder, launch }) => {
  const old = writeFiles(join(folder, 'old'), { 'a.txt': 'a' });
  const before = await launch(old);
  await before.goToFile('a.txt');
  await before.typeAtEnd('!');
  await before.runCommand('Close and go to Welcome');
  await expect(before.page.getByRole('region', { name: 'Recent' })).toBeVisible();
  await before.host.kill();
  fs.renameSync(old, join(folder, 'new'));

  const app = await launch(join(folder, 'new'));
  await expect(app.page.getByRole('note')).toContainText('has 1 edit');
  await app.click('Use that project');
  await expect(app.text).toHaveText('a!');
});

test('a deleted note comes back with Undo, and Apply says when the game has gone', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), { 'a.txt': 'one\n' });
  const app = await launch(game);
  await app.goToFile('a.txt');
  await app.typeAtEnd('two');
  await app.runCommand('Add a note');
  await app.dialog.getByRole('textbox', { name: 'Note' }).fill('Keep me');
  await app.dialog.getByRole('button', { name: 'Save' }).click();
  await app.inspector.getByRole('button', { name: 'Edit the note' }).click();
  await app.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(app.inspector).not.toContainText('Keep me');
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.inspector).toContainText('Keep me');

  fs.renameSync(game, join(folder, 'moved'));
  await app.press('Mod+S');
  await expect(app.dialog).toContainText('The game is not where it was');
});
