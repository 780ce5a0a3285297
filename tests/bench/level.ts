import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { range } from '../../core/lists';
import { LevelPage } from '../e2e/pages/level-page';
import { WorkbenchPage } from '../e2e/pages/workbench-page';
import { writeFiles } from '../support/folders';
import { mineGame } from '../support/raiders';
import { median, report } from './measure';
import { inFreshApps, nextFrame, PAUSE_MS, scriptTimes, withBrowser } from './running';

const FRAMES = 40;
const STROKES = 5;

/** Caverns among every kind of rock, with hills, something buried in every seventh wall, and 200 objects. */
function largeLevel(side: number) {
  const wave = (x, y) => Math.sin(x / 3) + Math.sin(y / 4) + Math.sin((x + y) / 7);
  const isInner = (x, y) => Math.min(x, y) > 0 && Math.max(x, y) < side - 2;
  const markAt = (x, y) =>
    !isInner(x, y)
      ? '#'
      : wave(x, y) > 0.6
        ? x > side / 2
          ? '?'
          : '.'
        : 'dLdHLC'[Math.floor(8 * (3 + wave(y, x))) % 6];
  const places = range(0, side * side - 1).map((cell) => [cell % side, Math.floor(cell / side)]);
  const [floor, walls] = [/\./, /[dLH]/].map((marks) => places.filter(([x, y]) => marks.test(markAt(x, y))));
  return mineGame({
    sketch: range(0, side - 1).map((y) =>
      range(0, side - 1)
        .map((x) => markAt(x, y))
        .join(''),
    ),
    cells: {
      surface: places.map(([x, y]) => [x, y, Math.round(8 + 2 * wave(x / 2, y / 2))]),
      cryOre: walls.filter((_, index) => index % 7 === 0).map(([x, y]) => [x, y, 1 + (x % 2)]),
    },
    objects: range(0, 199).map((index) => [
      ['TVCamera', 'Toolstation'][index] ?? 'Pilot',
      ...floor[11 * index],
    ]),
  });
}

/** Resolves to the time from letting go until the crystals within reach, and the number of problems, have both changed. */
const followsAfter = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const texts = () =>
          ['[aria-label="Can it be won?"]', 'footer button[title]:has(svg + svg)'].map(
            (each) => document.querySelector(each).textContent,
          );
        const before = texts();
        let start;
        addEventListener('pointerup', ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
        const observer = new MutationObserver(() => {
          if (!texts().every((text, index) => text !== before[index])) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, characterData: true, childList: true });
      }),
  );

async function paint(folder: string, side: number, view: string, { page, call }) {
  await call('open', { from: folder });
  await call('search', { text: 'once the index is made' });
  const app = new WorkbenchPage({ page });
  const level = new LevelPage(app, [side, side]);
  await app.click('Levels');
  await page.getByRole('button', { name: /^My Mine/ }).click();
  await page.getByRole('group', { name: 'View' }).getByRole('button', { name: view }).click();
  await page.getByRole('button', { name: /on foot/ }).click();
  await level.choose('Solid rock');
  await app.inspector.getByRole('slider', { name: 'Brush width' }).fill('5');
  await delay(5 * PAUSE_MS);

  const [frames, framesOnCore, follows] = [[], [], []];
  for (const stroke of range(1, STROKES)) {
    // Each stroke runs two cells a frame, and buries some raiders and some crystals.
    const cells = range(0, FRAMES).map((frame) => [4 + 2 * frame, 3 + Math.round((frame * stroke) / 3)]);
    const [first, ...others] = await level.onScreen(cells);
    await page.mouse.move(...first);
    await page.mouse.down();
    const { elapsed, onCore } = await scriptTimes(page, async () => {
      for (const place of others) {
        await page.mouse.move(...place);
        await nextFrame(page);
      }
    });
    const following = followsAfter(page);
    await delay(PAUSE_MS);
    await page.mouse.up();
    frames.push(elapsed / FRAMES);
    framesOnCore.push(onCore / FRAMES);
    follows.push(await following);
    await delay(PAUSE_MS);
    await app.press('Mod+Z');
    await delay(3 * PAUSE_MS);
  }
  return { frame: median(frames), frameOnCore: median(framesOnCore), follow: median(follows) };
}

export async function benchLevel(top: string): Promise<void> {
  for (const [side, view] of [
    [128, '2D'],
    [128, 'Both'],
    [405, '2D'],
  ]) {
    const folder = writeFiles(join(top, `level${side}${view}`), Object.fromEntries(largeLevel(side)));
    const { frame, frameOnCore, follow } = await withBrowser((browser) =>
      inFreshApps(browser, top, 1, (app) => paint(folder, side, view, app)),
    );
    const [which, isTarget] = [`${side} × ${side}${view === 'Both' ? ', with 3D' : ''}: `, side === 128];
    report({
      what: `${which}script for each frame of a stroke`,
      value: frame,
      unit: 'ms',
      target: isTarget ? 8 : undefined,
    });
    report({ what: '  of which on a core', value: frameOnCore, unit: 'ms' });
    report({
      what: `${which}reach and findings follow after`,
      value: follow,
      unit: 'ms',
      target: isTarget ? 100 : undefined,
    });
  }
}
