// `npm run screenshot`: takes the README's picture of the demo.
import fs from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { makeTemporaryFolder, ROOT } from '../support/folders';
import { runInBrowser } from './hosts';
import { ScriptPage } from './pages/script-page';
import { WorkbenchPage } from './pages/workbench-page';

export async function main(): Promise<void> {
  const home = makeTemporaryFolder();
  const browser = await chromium.launch(await launchOptions());
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, colorScheme: 'dark' });
  const app = new WorkbenchPage(await runInBrowser(context, home, []));

  await app.page.getByRole('button', { name: /^Try the demo/ }).click();
  await app.text.waitFor();
  const script = new ScriptPage(app);
  await script.openLevel(/ClayPit$/);
  await app.page.getByRole('button', { name: 'Files', exact: true }).click();
  await script.toggleBreakpointAt('GetCrystalsCurrentlyStored');
  await app.press('F10');
  await script.set('GetTutorialBlockIsGround(1)', 8);
  await script.set('GetCrystalsCurrentlyStored', 2);
  await app.press('F5');
  await script.state.getByText('At a breakpoint').waitFor();
  await app.inspector.getByRole('img', { name: /^Map of/ }).waitFor();
  await app.page.screenshot({ path: join(ROOT, 'docs', 'demo.png') });

  await app.host.kill();
  await browser.close();
  fs.rmSync(home, { recursive: true });
}
