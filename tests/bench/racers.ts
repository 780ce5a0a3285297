import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { reportBundled } from './bundled';
import { median, report, timed } from './measure';
import { inFreshApps, PAUSE_MS, scriptTime, whenDrawn, withBrowser } from './running';

const QUERIES = [
  'm700_3',
  'word 1a',
  'F1200.BMP',
  'transparent colour',
  '356.97',
  '(byte)255',
  'no such thing',
  'k_2c',
  'zz',
];
const TYPED = '1234567890'.repeat(4);
/** A quick typist. */
const KEY_MS = 100;

async function wholeArchive(folder: string, { call }) {
  await call('open', { from: join(folder, 'LEGO.JAM') });
  await call('refresh');
  const index = await timed(() => call('search', { text: 'a first search' }));
  const searches = [];
  for (const text of QUERIES) searches.push(await timed(() => call('search', { text })));
  const check = await timed(() => call('check'));
  const regex = await timed(() => call('search', { text: 'no(where|thing)\\d', isRegex: true }));
  return { index, check, regex, search: median(searches), slowestSearch: Math.max(...searches) };
}

async function largeFile(folder: string, { page, call }) {
  await call('open', { from: folder });
  await call('search', { text: 'once the index is made' });
  const drawn = whenDrawn(page, '.cm-line');
  await delay(PAUSE_MS);
  const row = page.getByRole('treeitem', { name: 'BIG.GCB' });
  await row.hover();
  const start = Date.now();
  await row.dispatchEvent('click');
  const open = (await drawn) - start;

  await page.locator('.cm-line').nth(4).click();
  await page.keyboard.press('End');
  await delay(PAUSE_MS);
  const spent = await scriptTime(page, async () => {
    await page.keyboard.type(TYPED, { delay: KEY_MS });
    await delay(2 * PAUSE_MS);
  });
  return { open, key: spent / TYPED.length };
}

export async function benchRacers(top: string): Promise<void> {
  const folder = join(top, 'racers');
  await reportBundled('racers-child.ts', top, [folder]);
  await withBrowser(async (browser) => {
    const { index, check, regex, search, slowestSearch } = await inFreshApps(browser, top, 3, (app) =>
      wholeArchive(folder, app),
    );
    report({ what: 'check the whole archive', value: check, unit: 'ms', target: 3000 });
    report({ what: 'index the whole archive', value: index, unit: 'ms', target: 3000 });
    report({ what: 'search: the median query', value: search, unit: 'ms', target: 50 });
    report({ what: 'search: the slowest query', value: slowestSearch, unit: 'ms', target: 50 });
    report({ what: 'search: a regular expression, through every file', value: regex, unit: 'ms' });
    const { open, key } = await inFreshApps(browser, top, 3, (app) => largeFile(folder, app));
    report({ what: 'open a file of 200,000 tokens', value: open, unit: 'ms', target: 500 });
    report({ what: 'script for each key typed in it', value: key, unit: 'ms', target: 16 });
  });
}
