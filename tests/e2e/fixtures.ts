import fs from 'node:fs';
import { join } from 'node:path';
import { type Browser, expect, test as base } from '@playwright/test';
import { makeTemporaryFolder } from '../support/folders';
import { hasElectron, runInBrowser, runInElectron, type Running } from './hosts';
import { WorkbenchPage } from './pages/workbench-page';

interface Fixtures {
  /** A folder for the test's own files. */
  folder: string;
  /** Starts the app, on a path if one is given. Each start in one test has the same data folder. */
  launch(path?: string, env?: NodeJS.ProcessEnv, program?: string): Promise<WorkbenchPage>;
}

interface WorkerFixtures {
  /** Playwright's own `browser` would start for the Electron project too. */
  chromium: Browser | undefined;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  chromium: [
    async ({ playwright, launchOptions }, use, { project }) => {
      const browser =
        project.name === 'electron' ? undefined : await playwright.chromium.launch(launchOptions);
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = makeTemporaryFolder();
    await use(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  },

  async launch({ folder, chromium, viewport }, use) {
    base.skip(!chromium && !hasElectron, "Electron's binary is not installed.");
    const context = await chromium?.newContext({ viewport });
    const home = join(folder, '.home');
    const started: Running[] = [];
    const pageErrors: string[] = [];

    await use(async (path, env, program) => {
      const args = path === undefined ? [] : [path];
      const running = await (context
        ? runInBrowser(context, home, args, env, program)
        : runInElectron(home, args, env));
      started.push(running);
      running.page.setDefaultTimeout(20_000);
      running.page.on('pageerror', (error) => pageErrors.push(error.stack ?? error.message));
      running.page.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
      await expect(running.page.getByRole('main')).toBeVisible();
      return new WorkbenchPage(running);
    });

    for (const running of started) await running.kill();
    await context?.close();
    expect(pageErrors).toEqual([]);
  },
});

export { expect };
