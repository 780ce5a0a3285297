import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { MapPage } from '../e2e/pages/map-page';
import { WorkbenchPage } from '../e2e/pages/workbench-page';
import { writeFiles } from '../support/folders';
import { largeTrack, RADIUS } from './large-track';
import { report } from './measure';
import { inFreshApps, nextFrame, PAUSE_MS, scriptTime, scriptTimes, whenDrawn, withBrowser } from './running';

const FRAMES = 40;

/** Drags what is at a place of the open map, and gives the script time of a frame, and of letting go. */
export async function timeDrag(page, place: number[]) {
  await delay(5 * PAUSE_MS);
  const app = new WorkbenchPage({ page });
  const [[x, y]] = await new MapPage(app).onScreen([place]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 4, y);
  const { elapsed, onCore } = await scriptTimes(page, async () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      await page.mouse.move(x + 4 * Math.sin(frame), y + 4 * Math.cos(frame));
      await nextFrame(page);
    }
  });
  const drop = await scriptTime(page, async () => {
    await page.mouse.up();
    await page.locator('[title^="Undo"][title*="Move"]').waitFor();
    await delay(PAUSE_MS);
  });
  return { frame: elapsed / FRAMES, frameOnCore: onCore / FRAMES, drop };
}

async function openAndDrag(folder: string, { page, call }) {
  await call('open', { from: folder });
  await call('search', { text: 'once the index is made' });
  await page.getByRole('button', { name: 'Tracks', exact: true }).click();
  const row = page.getByRole('region', { name: 'Tracks' }).getByRole('button', { name: 'Ring' });
  await row.hover();
  const drawn = whenDrawn(page, 'canvas[data-drawn]');
  await delay(PAUSE_MS);
  const start = Date.now();
  await row.dispatchEvent('click');
  const open = (await drawn) - start;

  return { open, ...(await timeDrag(page, [RADIUS, 0])) };
}

export async function benchTrack(top: string): Promise<void> {
  for (const scale of [1, 10]) {
    const folder = writeFiles(join(top, `track${scale}`), largeTrack(scale));
    const { open, frame, drop } = await withBrowser((browser) =>
      inFreshApps(browser, top, 3, (app) => openAndDrag(folder, app)),
    );
    const size = scale === 1 ? '' : 'ten times the size: ';
    report({ what: `${size}open a track`, value: open, unit: 'ms', target: scale === 1 ? 500 : undefined });
    report({
      what: `${size}script for each frame of a drag`,
      value: frame,
      unit: 'ms',
      target: scale === 1 ? 8 : 16,
    });
    report({ what: `${size}script to record and check it`, value: drop, unit: 'ms' });
  }
}
