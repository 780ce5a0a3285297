import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { reportBundled } from './bundled';
import { report, timed } from './measure';
import { inFreshApps, nextFrame, PAUSE_MS, scriptTime, withBrowser } from './running';

const QUERIES = [
  'character:kragg',
  'stage:port version:1.4',
  'player:12 -character:ori',
  'match 99',
  'date:>=2010',
];
const FRAMES = 60;

async function library(folder: string, { page, call }) {
  await call('saveLibrary', { folders: [join(folder, 'library')] });
  const index = await timed(() => call('library'));
  const again = await timed(() => call('library'));
  await page.getByRole('button', { name: 'Replay library' }).click();
  await page.getByText('in 10,000 replays').waitFor();
  const filters = [];
  for (const query of QUERIES) {
    await delay(PAUSE_MS);
    filters.push(
      await scriptTime(page, () =>
        page
          .getByRole('textbox', { name: 'Query' })
          .fill(query)
          .then(() => nextFrame(page)),
      ),
    );
  }
  return { index, again, filter: Math.max(...filters) };
}

async function scrub(page, selector: string): Promise<number> {
  const { x, y, width } = await page.locator(selector).boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  const spent = await scriptTime(page, async () => {
    for (let frame = 1; frame <= FRAMES; frame++) {
      await page.mouse.move(x + (frame * (width - 10)) / FRAMES, y + 5);
      await nextFrame(page);
    }
  });
  await page.mouse.up();
  return spent / FRAMES;
}

async function hour(folder: string, { page, call }) {
  await call('open', { from: join(folder, 'hour.roa') });
  await page.locator('canvas[data-drawn]').waitFor();
  await delay(PAUSE_MS);
  const whole = await scrub(page, '[data-ruler]');
  await page.locator('canvas').focus();
  for (let step = 0; step < 10; step++) await page.keyboard.press('=');
  return { whole, close: await scrub(page, '[data-overview]') };
}

export async function benchReplays(top: string): Promise<void> {
  const folder = join(top, 'replays');
  await reportBundled('replays-child.ts', top, [folder]);
  await withBrowser(async (browser) => {
    const { index, again, filter } = await inFreshApps(browser, top, 3, (app) => library(folder, app));
    report({ what: 'index 10,000', value: index, unit: 'ms', target: 10_000 });
    report({ what: 'again, unchanged', value: again, unit: 'ms', target: 1000 });
    report({ what: 'script for the slowest filter', value: filter, unit: 'ms', target: 50 });
    const { whole, close } = await inFreshApps(browser, top, 3, (app) => hour(folder, app));
    report({ what: 'script for each frame of scrubbing a whole hour', value: whole, unit: 'ms', target: 8 });
    report({ what: 'the same with half a minute on show, all redrawn', value: close, unit: 'ms', target: 8 });
  });
}
