import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { unwrap } from '../../core/problem';
import { startServer } from '../support/command';
import { connectTo } from '../support/socket-client';
import { median, run, timed } from './measure';

/** As long as a user takes between two actions, at the least. */
const PAUSE_MS = 600;

/** Resolves in the page with the time of the first frame that has a row of the tree. */
function treeIsDrawn() {
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector('[role=treeitem]')) requestAnimationFrame(() => resolve(Date.now()));
    }).observe(document.body, { childList: true, subtree: true });
  });
}

/** Each round starts the app afresh on a new copy, with a page open, so nothing is warmed up. */
export async function measureApp(browser: Browser, folder: string, rounds: number) {
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    const game = fs.mkdtempSync(join(folder, 'game'));
    fs.copyFileSync(join(folder, 'LEGO.JAM'), join(game, 'LEGO.JAM'));
    run('sync', [], folder);
    const server = await startServer(join(game, 'home'), ['serve', '--no-open']);
    const page = await browser.newPage();
    await page.goto(server.address);
    const send = await connectTo(server.address);
    const call = async (method: string, request = {}) => unwrap(await send(method, request));

    const drawn = page.evaluate(treeIsDrawn);
    await delay(PAUSE_MS);
    const start = Date.now();
    await call('open', { from: join(game, 'LEGO.JAM') });
    const open = (await drawn) - start;

    async function editAndApply(text: string) {
      await call('edit', { kind: 'write', path: 'LEGO.JAM/GAMEDATA/D0/F0.BIN', bytes: Buffer.from(text) });
      await delay(PAUSE_MS);
      return timed(() => call('apply'));
    }
    const firstApply = await editAndApply('first');
    samples.push({ open, firstApply, laterApply: await editAndApply('and the second') });
    await page.close();
    await server.stop();
  }
  return Object.fromEntries(
    Object.keys(samples[0]).map((key) => [key, median(samples.map((sample) => sample[key]))]),
  );
}
