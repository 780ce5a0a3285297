import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { run, timed } from './measure';
import { inFreshApps, PAUSE_MS, whenDrawn } from './running';

export function measureApp(browser: Browser, folder: string, rounds: number) {
  return inFreshApps(browser, folder, rounds, async ({ page, call, own }) => {
    fs.copyFileSync(join(folder, 'LEGO.JAM'), join(own, 'LEGO.JAM'));
    run('sync', [], folder);
    const drawn = whenDrawn(page, '[role=treeitem]');
    await delay(PAUSE_MS);
    const start = Date.now();
    await call('open', { from: join(own, 'LEGO.JAM') });
    const open = (await drawn) - start;

    async function editAndApply(text: string) {
      await call('edit', { kind: 'write', path: 'LEGO.JAM/GAMEDATA/D0/F0.BIN', bytes: Buffer.from(text) });
      await delay(PAUSE_MS);
      return timed(() => call('apply'));
    }
    const firstApply = await editAndApply('first');
    return { open, firstApply, laterApply: await editAndApply('and the second') };
  });
}
