// `npm run screenshot`: takes the README's picture of the demo.
import fs from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { makeTemporaryFolder, ROOT } from '../support/folders';
import { runInBrowser } from './hosts';
import { TrackPage } from './pages/track-page';
import { WorkbenchPage } from './pages/workbench-page';

export async function main(): Promise<void> {
  const home = makeTemporaryFolder();
  const browser = await chromium.launch(await launchOptions());
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, colorScheme: 'dark' });
  const app = new WorkbenchPage(await runInBrowser(context, home, []));

  await app.page.getByRole('button', { name: /^Try the demo/ }).click();
  await app.text.waitFor();
  const track = new TrackPage(app);
  await track.open('Kiln Ring');
  await app.press('Mod+B');
  await track.click([-560, -20]);
  await app.page.getByRole('slider', { name: 'Race time' }).fill('46500');
  await app.page.mouse.move(0, 0);
  await app.page.screenshot({ path: join(ROOT, 'docs', 'demo.png') });

  await app.host.kill();
  await browser.close();
  fs.rmSync(home, { recursive: true });
}
