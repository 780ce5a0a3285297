import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { makeTemporaryFolder } from '../support/folders';
import { hasElectron, runInBrowser, runInElectron, type Running } from './hosts';
import { WorkbenchPage } from './pages/workbench-page';

interface Fixtures {
  /** A folder for the test's own files. */
  folder: string;
  /** Starts the app, on a path if one is given. Each start in one test has the same data folder. */
  launch(path?: string, env?: NodeJS.ProcessEnv): Promise<WorkbenchPage>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = makeTemporaryFolder();
    await use(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  async launch({ folder, playwright, launchOptions, viewport }, use, { project }) {
    const isElectron = project.name === 'electron';
    base.skip(isElectron && !hasElectron, "Electron's binary is not installed.");
    const browser = isElectron ? undefined : await playwright.chromium.launch(launchOptions);
    const context = await browser?.newContext({ viewport });
    const home = join(folder, '.home');
    const started: Running[] = [];
    const pageErrors: string[] = [];

    await use(async (path, env) => {
      const args = path === undefined ? [] : [path];
      const running = await (context
        ? runInBrowser(context, home, args, env)
        : runInElectron(home, args, env));
      started.push(running);
      running.page.setDefaultTimeout(20_000);
      running.page.on('pageerror', (error) => pageErrors.push(error.stack ?? error.message));
      running.page.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
      await expect(running.page.getByRole('main')).toBeVisible();
      return new WorkbenchPage(running);
    });

    for (const running of started) await running.kill();
    await browser?.close();
    expect(pageErrors).toEqual([]);
  },
});

export { expect };
