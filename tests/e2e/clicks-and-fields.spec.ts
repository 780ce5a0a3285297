import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { writeFiles } from '../support/folders';
import { expect, test } from './fixtures';
import { ScriptPage } from './pages/script-page';

/** Runs `between` between the two clicks, as when the page updates faster than a person clicks. */
async function doubleClickSlowly(target: Locator, between: () => Promise<unknown>): Promise<void> {
  const { mouse } = target.page();
  await target.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('a double click acts once, and a field keeps its text while it is typed in', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), { 'a.nrn': 'SetR1 1\nSetR2 2\nSetR3 3\n' });
  const app = await launch(game);
  const script = new ScriptPage(app);
  await app.goToFile('a.nrn');
  await app.press('Mod+J');
  const fixes = app.problems.getByRole('button', { name: 'Add TRUE ?', exact: true });
  await doubleClickSlowly(fixes.first(), () => expect(fixes).toHaveCount(2));
  await expect(app.text).toHaveText('TRUE ? SetR1 1SetR2 2SetR3 3');
  await app.press('Mod+J');

  await app.runCommand('Take a snapshot');
  await app.dialog.getByRole('textbox').fill('Only one');
  await app.dialog.getByRole('button', { name: 'Take snapshot' }).dblclick();
  await expect(app.dialog).toBeHidden();

  await doubleClickSlowly(app.page.getByRole('button', { name: 'Run', exact: true }), () =>
    expect(script.state).toHaveText('Running'),
  );
  const timer = script.panel.getByRole('textbox', { name: 'Timer0' });
  await timer.click();
  const shown = await timer.inputValue();
  for (const [index, digit] of [...'9000'].entries()) {
    await expect(script.tick).not.toHaveText(await script.tick.innerText());
    await expect(timer).toHaveValue('9000'.slice(0, index) || shown);
    await app.press(digit);
  }
  await app.press('Enter');
  await app.press('F6');
  await script.show('Scenario');
  await expect(script.scenario).toHaveValue(/^scenario 1\nat tick \d+ set GetTimer0 = 9000\n$/);

  const tick = await script.tickNumber();
  await app.page.getByRole('button', { name: 'Step one tick' }).dblclick();
  await expect(script.tick).toContainText(`Tick ${tick + 2} `);

  await expect(app.page.getByRole('region', { name: 'History' }).getByText('Only one')).toHaveCount(1);
});
