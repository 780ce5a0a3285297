import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Browser, chromium } from '@playwright/test';
import { unwrap } from '../../core/problem';
import { launchOptions } from '../../scripts/browser.js';
import { startServer } from '../support/command';
import { connectTo } from '../support/socket-client';
import { median } from './measure';

/** As long as a user takes between two actions, at the least. */
export const PAUSE_MS = 600;

export async function withBrowser<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(await launchOptions());
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** The median of each figure. Each round has the app afresh, with a page open, so nothing is warmed up. */
export async function inFreshApps(browser: Browser, folder: string, rounds: number, measure) {
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    const own = fs.mkdtempSync(join(folder, 'round'));
    const server = await startServer(join(own, 'home'), ['serve', '--no-open']);
    const page = await browser.newPage();
    await page.goto(server.address);
    const send = await connectTo(server.address);
    const call = async (method: string, request = {}) => unwrap(await send(method, request));
    await delay(PAUSE_MS);
    samples.push(await measure({ page, call, own }));
    await page.close();
    await server.stop();
  }
  return Object.fromEntries(
    Object.keys(samples[0]).map((key) => [key, median(samples.map((sample) => sample[key]))]),
  );
}

/** Resolves with the time of the first frame that has such an element. */
export const whenDrawn = (page, selector: string): Promise<number> =>
  page.evaluate(
    (wanted) =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector(wanted)) requestAnimationFrame(() => resolve(Date.now()));
        }).observe(document.body, { childList: true, subtree: true, attributes: true });
      }),
    selector,
  );

/** The milliseconds that the page spends in script while the work goes on. `threadTicks` leaves out waiting for a core. */
export async function scriptTime(
  page,
  work: () => Promise<unknown>,
  timeDomain = 'timeTicks',
): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')
      .value;
  const before = await spent();
  await work();
  return 1000 * ((await spent()) - before);
}

/** Both measures of the same work. On two cores, software WebGL often keeps the page's script waiting. */
export async function scriptTimes(page, work: () => Promise<unknown>) {
  let onCore = 0;
  const elapsed = await scriptTime(page, async () => (onCore = await scriptTime(page, work, 'threadTicks')));
  return { elapsed, onCore };
}

export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));
