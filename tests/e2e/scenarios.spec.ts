import { join } from 'node:path';
import { brickyard } from '../support/command';
import { writeFiles } from '../support/folders';
import { expect, test } from './fixtures';
import { ScriptPage } from './pages/script-page';

test('a scenario file runs as nerp test runs it, and the debugger says what it will do', async ({
  folder,
  launch,
}) => {
  const win = 'at tick 9 set GetOreCurrentlyStored = 5\nexpect won by tick 9\n';
  const game = writeFiles(join(folder, 'game'), {
    'a.nrM': `"22:53:02":\n${'\n'.repeat(400)}end:\nGetOreCurrentlyStored > 4 ? SetLevelCompleted\n\n`,
    'a.scenario': win,
    'b.nrn': 'Stop',
    'other.scenario': `script b.nrn\n${win}`,
  });
  const { stdout } = brickyard(game, ['nerp', 'test', 'a.scenario', 'other.scenario']);
  expect(stdout).toBe('passed  a.scenario\nFAILED  other.scenario\n');

  const app = await launch(join(game, 'a.scenario'));
  const script = new ScriptPage(app);
  const result = app.page.getByRole('status', { name: 'Test result' });
  await script.isReady();
  await app.press('F5');
  await expect(result).toHaveText('Passed: 1 expectation met by a.nrM.');

  await app.click('Debug');
  await expect(app.text).toContainText('400 blank lines');
  await expect(app.page.getByRole('note')).toContainText('GetOreCurrentlyStored = 5 at tick 9');
  await app.press('Mod+End');
  await app.press('Mod+F10');
  await expect(app.toast).toContainText('There is no statement on or after line 405');
  await app.press('F5');
  await expect(script.state).toHaveText('The level is won');
  await app.press('F5');
  await expect(app.toast).toContainText('The level is won, so there is nothing more to run');

  const timeline = app.page.getByRole('slider', { name: 'Timeline' });
  await timeline.fill('5');
  await app.goToFile('b.nrn');
  await app.goToFile('a.nrM');
  await expect(script.tick).toContainText('Tick 5');
  await expect(timeline).toHaveAttribute('max', '9');
  await app.click('Remove it');
  await script.show('Scenario');
  await expect(script.scenario).toHaveValue('expect won by tick 9\n');

  await app.click('Load…');
  await app.choose('other');
  await expect(script.scenario).toHaveValue(`script b.nrn\n${win}`);
  await app.click('Test');
  await expect(result).toContainText('Failed on b.nrn');
  await app.click('Use this script');
  await app.click('Test');
  await expect(result).toContainText('Passed');
});
