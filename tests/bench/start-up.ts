import { join } from 'node:path';
import { jamOf } from '../support/archives';
import { BRICKYARD, startServer } from '../support/command';
import { writeFiles } from '../support/folders';
import { median, report, run, timed } from './measure';
import { retailShape } from './retail-shape';
import { withBrowser } from './running';

/** From the start of the page's load to the first frame with such an element, with nothing cached. */
async function timeToShow(browser, home: string, args: string[], selector: string): Promise<number> {
  const server = await startServer(home, ['serve', '--no-open', ...args]);
  const page = await browser.newPage();
  await page.addInitScript((wanted) => {
    window.shown = new Promise((resolve) =>
      new MutationObserver(() => {
        if (document.querySelector(wanted)) requestAnimationFrame(() => resolve(performance.now()));
      }).observe(document, { childList: true, subtree: true }),
    );
  }, selector);
  await page.goto(server.address);
  const time = await page.evaluate(() => window.shown);
  await page.close();
  await server.stop();
  return time;
}

export async function benchStartUp(top: string): Promise<void> {
  const ratios = [];
  for (let round = 0; round < 21; round++) {
    const bare = await timed(() => run(process.execPath, ['-e', '0'], top));
    ratios.push((await timed(() => run(process.execPath, [BRICKYARD, '--version'], top))) / bare);
  }
  report({ what: '--version against node -e 0', value: median(ratios), unit: '×', target: 1.5 });

  const game = writeFiles(join(top, 'start-up'), { 'LEGO.JAM': jamOf(retailShape(1)) });
  await withBrowser(async (browser) => {
    for (const [what, args, selector] of [
      ['the welcome page', [], 'main button'],
      ['the tree of a retail-sized game', [game], '[role=treeitem]'],
    ]) {
      const times = [];
      for (let round = 0; round < 5; round++)
        times.push(await timeToShow(browser, join(top, `home ${args.length} ${round}`), args, selector));
      report({ what: `page load to ${what}`, value: median(times), unit: 'ms', target: 1000 });
    }
  });
}
