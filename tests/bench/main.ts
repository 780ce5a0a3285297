// `npm run bench`: measures the speed and memory targets. See docs/performance.md.
import fs from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { jamOf } from '../support/archives';
import { writeFiles } from '../support/folders';
import { measureApp } from './app';
import { measureCommands } from './commands';
import { report } from './measure';
import { retailShape } from './retail-shape';
import { benchScripts } from './scripts';

async function measureAt(scale: number, top: string, rounds: number) {
  const folder = writeFiles(join(top, `x${scale}`), { 'LEGO.JAM': jamOf(retailShape(scale)) });
  const commands = await measureCommands(folder, rounds);
  const browser = await chromium.launch(await launchOptions());
  const app = await measureApp(browser, folder, rounds);
  await browser.close();
  return { ...commands, ...app };
}

async function benchArchives(folder: string): Promise<void> {
  const retail = await measureAt(1, folder, 9);
  report({ what: 'extract, less start-up', value: retail.extract, unit: 'ms' });
  report({
    what: `  against tar x (${retail.tarExtract.toFixed(0)} ms)`,
    value: retail.extractRatio,
    unit: '×',
    target: 1,
  });
  report({ what: 'pack, less start-up', value: retail.pack, unit: 'ms' });
  report({
    what: `  against tar c (${retail.tarPack.toFixed(0)} ms)`,
    value: retail.packRatio,
    unit: '×',
    target: 2,
  });
  report({ what: 'open to a drawn tree', value: retail.open, unit: 'ms', target: 200 });
  report({
    what: 'first Apply of one file, keeping the original',
    value: retail.firstApply,
    unit: 'ms',
    target: 100,
  });
  report({ what: 'later Apply of one file', value: retail.laterApply, unit: 'ms', target: 100 });

  const large = await measureAt(10, folder, 3);
  for (const key of ['extract', 'pack', 'open', 'firstApply', 'laterApply']) {
    report({
      what: `ten times the size: ${key} (${large[key].toFixed(0)} ms)`,
      value: large[key] / retail[key],
      unit: '×',
      target: 12,
    });
  }
  report({ what: 'ten times the size: extract against tar x', value: large.extractRatio, unit: '×' });
  report({ what: 'ten times the size: pack against tar c', value: large.packRatio, unit: '×' });
  report({
    what: 'ten times the size: peak memory of a command',
    value: large.peak,
    unit: 'MB',
    target: 200,
  });
}

export async function main([only]: string[]): Promise<void> {
  console.log(`Node ${process.versions.node} on ${availableParallelism()} × ${cpus()[0].model}\n`);
  const folder = fs.mkdtempSync(join(tmpdir(), 'brickyard-bench-'));
  try {
    if (only !== 'archives') await benchScripts(folder);
    if (only !== 'scripts') await benchArchives(folder);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
