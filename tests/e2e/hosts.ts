// The two ways to run the app. Specs see only what they have in common.
import { once } from 'node:events';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron, type BrowserContext, expect, type Page } from '@playwright/test';
import { startServer } from '../support/command';
import { ROOT } from '../support/folders';

export interface Running {
  readonly page: Page;
  /** Does something that opens a file dialog, and answers that with a path. */
  pick(open: () => Promise<unknown>, path: string, mode: 'file' | 'folder' | 'save'): Promise<void>;
  /** Without warning, as a crash would. */
  kill(): Promise<void>;
}

export const PACKAGED_APP = process.env.BRICKYARD_APP && resolve(process.env.BRICKYARD_APP);

export const hasElectron =
  Boolean(PACKAGED_APP) || fs.existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt'));

export async function runInBrowser(
  context: BrowserContext,
  home: string,
  args: string[],
  env = {},
  program?: string,
): Promise<Running> {
  const server = await startServer(home, ['serve', '--no-open', ...args], env, program);
  const page = await context.newPage();
  await page.goto(server.address);
  return {
    page,
    async pick(open, path, mode) {
      await open();
      const field = page.getByRole('textbox', { name: 'Path' });
      const dialog = page.getByRole('dialog').filter({ has: field });
      await expect(field).not.toHaveValue('');
      await dialog.getByRole('textbox', { name: mode === 'save' ? 'Name' : 'Path' }).fill(path);
      await dialog.locator('[type=submit]').click();
    },
    async kill() {
      // The page outlives its server, and would complain of whatever it was still loading.
      page.removeAllListeners('pageerror').removeAllListeners('console');
      await server.stop('SIGKILL');
    },
  };
}

export async function runInElectron(home: string, args: string[], env = {}): Promise<Running> {
  const app = await _electron.launch({
    executablePath: PACKAGED_APP,
    args: PACKAGED_APP ? args : [ROOT, ...args],
    env: { ...process.env, BRICKYARD_HOME: home, ...env },
  });
  // On Windows, the process that Playwright starts is a shell.
  const [launcher, pid] = [app.process(), await app.evaluate(() => process.pid)];
  return {
    page: await app.firstWindow(),
    async pick(open, path) {
      // Playwright cannot see native dialogs.
      await app.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
      }, path);
      await open();
    },
    async kill() {
      if (launcher.exitCode !== null || launcher.signalCode !== null) return;
      process.kill(pid, 'SIGKILL');
      await once(launcher, 'exit');
    },
  };
}
