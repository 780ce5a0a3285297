// `npm run soak -- [COUNT]`: opens and closes editors of all kinds, and fails if memory grows or a context is lost.
import fs from 'node:fs';
import { runInBrowser } from '../e2e/hosts';
import { DEMO_FILES, openDemo, showFile } from '../e2e/pages/demo';
import { WorkbenchPage } from '../e2e/pages/workbench-page';
import { makeTemporaryFolder } from '../support/folders';
import { report } from './measure';
import { withBrowser } from './running';

const PATHS = Object.keys(DEMO_FILES);
/** Code is loaded and optimised in these, which is no leak. */
const WARM_UP = 5 * PATHS.length;

/** Counts contexts that are never given back, and those that are lost while on show. */
function watchContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.contexts = { made: [], lost: 0 };
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && kind.startsWith('webgl')) {
      window.contexts.made.push(new WeakRef(context));
      this.addEventListener('webglcontextlost', () => (window.contexts.lost += Number(this.isConnected)));
    }
    return context;
  };
}

async function measure({ page }: WorkbenchPage) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(300);
    await session.send('HeapProfiler.collectGarbage');
  }
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const { live, lost } = await page.evaluate(() => ({
    live: window.contexts.made.filter((each) => each.deref()?.isContextLost() === false).length,
    lost: window.contexts.lost,
  }));
  return { megabytes: (usedSize + backingStorageSize) / 1e6, nodes, listeners: jsEventListeners, live, lost };
}

async function cycle(app: WorkbenchPage, count: number) {
  for (let index = 0; index < count; index++) {
    await showFile(app, PATHS[index % PATHS.length]);
    await app.press('Alt+W');
    await app.tabs.waitFor({ state: 'detached' });
  }
}

export async function main([count = '500']: string[]): Promise<void> {
  const home = makeTemporaryFolder();
  await withBrowser(async (browser) => {
    const context = await browser.newContext();
    await context.addInitScript(watchContexts);
    const app = new WorkbenchPage(await runInBrowser(context, home, []));
    try {
      const errors = [];
      app.page.on('pageerror', (error) => errors.push(error));
      await openDemo(app);
      await cycle(app, WARM_UP);
      const before = await measure(app);
      await cycle(app, Math.ceil(Number(count) / PATHS.length) * PATHS.length);
      const after = await measure(app);

      const growth = (key: string) => after[key] - before[key];
      const verdicts = [
        {
          what: `growth of heap and buffers, from ${before.megabytes.toFixed(1)} MB`,
          value: Math.max(0, growth('megabytes')),
          unit: 'MB',
          target: 5,
        },
        {
          what: `growth of DOM nodes, from ${before.nodes}`,
          value: Math.max(0, growth('nodes')),
          unit: '',
          target: 100,
        },
        {
          what: `growth of listeners, from ${before.listeners}`,
          value: Math.max(0, growth('listeners')),
          unit: '',
          target: 20,
        },
        { what: 'WebGL contexts still held', value: after.live, unit: '', target: 1 },
        { what: 'WebGL contexts lost on show', value: after.lost, unit: '', target: 0 },
        { what: 'errors', value: errors.length, unit: '', target: 0 },
      ].map(report);
      process.exitCode = verdicts.every(Boolean) ? 0 : 1;
    } finally {
      await app.host.kill();
    }
  });
  fs.rmSync(home, { recursive: true });
}
