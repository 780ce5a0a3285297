// `npm run screenshot`: takes the README's picture of the demo.
import fs from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { makeTemporaryFolder, ROOT } from '../support/folders';
import { runInBrowser } from './hosts';
import { WorkbenchPage } from './pages/workbench-page';

export async function main(): Promise<void> {
  const home = makeTemporaryFolder();
  const browser = await chromium.launch(await launchOptions());
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, colorScheme: 'dark' });
  const app = new WorkbenchPage(await runInBrowser(context, home, []));

  await app.page.getByRole('button', { name: /^Try the demo/ }).click();
  await app.text.waitFor();
  await app.goToFile('KILN/TRACK.TXT');
  await app.typeAtEnd('Weather  rain');
  await app.drop(app.row('KILN'), { 'puddle.bmp': 'BM' });
  await app.toast.getByRole('button', { name: 'Dismiss' }).click();
  await app.goToFile('KILN/WALL.BMP');
  await app.bytes.locator('[data-offset="18"]').first().click();
  await app.page.screenshot({ path: join(ROOT, 'docs', 'demo.png') });

  await app.host.kill();
  await browser.close();
  fs.rmSync(home, { recursive: true });
}
