import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { reportBundled } from './bundled';
import { report } from './measure';
import { inFreshApps, nextFrame, PAUSE_MS, scriptTime, withBrowser } from './running';

const FRAMES = 20;

async function panAndPick(file: string, { page, call }) {
  await call('open', { from: file });
  const map = page.locator('canvas[data-drawn]');
  await map.waitFor();
  await delay(10 * PAUSE_MS);
  const { x, y, width, height } = await map.boundingBox();
  const [left, top] = [x + width / 2, y + height / 2];
  const perFrame = async (act: (frame: number) => Promise<void>): Promise<number> =>
    (await scriptTime(page, async () => {
      for (let frame = 1; frame <= FRAMES; frame++) await act(frame).then(() => nextFrame(page));
    })) / FRAMES;

  await page.mouse.click(left, top);
  const pick = await perFrame((frame) => page.mouse.click(left + 7 * frame, top));
  await page.mouse.down();
  return { pick, pan: await perFrame((frame) => page.mouse.move(left - 5 * frame, top)) };
}

export async function benchNavmesh(top: string): Promise<void> {
  const folder = join(top, 'navmesh');
  for (const scale of ['1', '10']) await reportBundled('navmesh-child.ts', top, [folder, scale]);
  await reportBundled('stacked-child.ts', top, []);
  const { pan, pick } = await withBrowser((browser) =>
    inFreshApps(browser, top, 3, (app) => panAndPick(join(folder, 'x1.qtr'), app)),
  );
  report({ what: 'script for each frame of panning', value: pan, unit: 'ms', target: 8 });
  report({ what: 'script for each pick', value: pick, unit: 'ms', target: 8 });
}
