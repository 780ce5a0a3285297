import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { run, timed } from './measure';
import { inFreshApps, PAUSE_MS, whenDrawn } from './running';

/** Writes, flushes and reads back, as Apply must for the new archive, and the first time for the original too. */
function bareWrite(bytes: Uint8Array, to: string): void {
  fs.writeFileSync(to, bytes, { flush: true });
  const chunk = Buffer.allocUnsafeSlow(2 ** 20);
  const descriptor = fs.openSync(to, 'r');
  while (fs.readSync(descriptor, chunk) > 0);
  fs.closeSync(descriptor);
}

export function measureApp(browser: Browser, folder: string, rounds: number) {
  const bytes = fs.readFileSync(join(folder, 'LEGO.JAM'));
  return inFreshApps(browser, folder, rounds, async ({ page, call, own }) => {
    fs.copyFileSync(join(folder, 'LEGO.JAM'), join(own, 'LEGO.JAM'));
    run('sync', [], folder);
    // Before anything is open, so that no work of the app's slows it down.
    const bareLater = await timed(() => bareWrite(bytes, join(own, 'one')));
    const bareFirst = bareLater + (await timed(() => bareWrite(bytes, join(own, 'two'))));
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
    const laterApply = await editAndApply('and the second');
    const beyond = { beyondFirst: firstApply - bareFirst, beyondLater: laterApply - bareLater };
    return { open, firstApply, laterApply, bareFirst, bareLater, ...beyond };
  });
}
