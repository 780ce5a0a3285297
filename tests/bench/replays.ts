import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { formatNumber } from '../../core/units';
import { reportBundled } from './bundled';
import { report, timed } from './measure';
import { inFreshApps, nextFrame, PAUSE_MS, scriptTime, withBrowser } from './running';

const QUERIES = [
  'character:kragg',
  'stage:port version:1.4',
  'player:12 -character:ori',
  'match 99',
  'date:>=2020',
  'as:clairen against:absa',
  'vs:rival 14 result:win',
  'me:gable length:>1m',
];
const [COUNT, LARGE_COUNT] = [10_000, 100_000];
const LIBRARY_FIGURES = [
  ['index', 'index 10,000', 10_000],
  ['again', 'again, unchanged', 1000],
  ['bare', 'the bare stat of each file and parse of the answer', undefined],
  ['open', 'open the library', undefined],
  ['filter', 'script for the slowest filter', 50],
  ['progress', 'slowest query to drawn figures: Progress', 200],
  ['technique', 'slowest query to drawn figures: Technique', 200],
] as const;
const FRAMES = 60;

/** From the input event to the end of the frame that shows its result, with layout and paint. */
const timeToShow = (query: string): Promise<number> =>
  new Promise((resolve) => {
    const field = document.querySelector<HTMLInputElement>('[aria-label=Query]');
    const start = performance.now();
    field.value = query;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });

async function slowest(measure: (query: string) => Promise<number>): Promise<number> {
  const times = [];
  for (const query of [...QUERIES, '']) {
    await delay(PAUSE_MS);
    times.push(await measure(query));
  }
  return Math.max(...times);
}

/** What no reader of the index can avoid: looking at each file's stamp, and the page's parsing of the answer. */
function bareRead(folder: string, answer: unknown): Promise<number> {
  const json = Buffer.from(JSON.stringify(answer));
  return timed(() => {
    for (const name of fs.readdirSync(folder)) fs.statSync(`${folder}/${name}`);
    JSON.parse(json.toString());
  });
}

async function library(folder: string, count: number, { page, call }) {
  page.setDefaultTimeout(120_000);
  await call('saveLibrary', { folders: [join(folder, String(count))] });
  await call('changeReplayProfile', { change: { kind: 'names', names: ['Gable'] } });
  const index = await timed(() => call('library'));
  let answer: unknown;
  const again = await timed(async () => (answer = await call('library')));
  const bare = await bareRead(join(folder, String(count)), answer);
  const open = await timed(async () => {
    await page.getByRole('button', { name: 'Replay library' }).click();
    await page.getByText(`in ${formatNumber(count)} replays`).waitFor();
  });
  const field = page.getByLabel('Query');
  const filter = await slowest((query) =>
    scriptTime(page, () => field.fill(query).then(() => nextFrame(page))),
  );
  async function figuresOn(tab: string): Promise<number> {
    await page.getByRole('button', { name: tab, exact: true }).click();
    return slowest((query) => page.evaluate(timeToShow, query));
  }
  return {
    index,
    again,
    bare,
    open,
    filter,
    progress: await figuresOn('Progress'),
    technique: await figuresOn('Technique'),
  };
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
  await reportBundled('replays-child.ts', top, [folder, String(COUNT), String(LARGE_COUNT)]);
  await withBrowser(async (browser) => {
    const usual = await inFreshApps(browser, top, 3, (app) => library(folder, COUNT, app));
    const large = await inFreshApps(browser, top, 3, (app) => library(folder, LARGE_COUNT, app));
    for (const [key, what, target] of LIBRARY_FIGURES) {
      report({ what, value: usual[key], unit: 'ms', target });
      report({
        what: `  100,000 (${large[key].toFixed(0)} ms)`,
        value: large[key] / usual[key],
        unit: '×',
        target: key === 'bare' ? undefined : 12,
      });
    }
    const { whole, close } = await inFreshApps(browser, top, 3, (app) => hour(folder, app));
    report({ what: 'script for each frame of scrubbing a whole hour', value: whole, unit: 'ms', target: 8 });
    report({ what: 'the same with half a minute on show, all redrawn', value: close, unit: 'ms', target: 8 });
  });
}
