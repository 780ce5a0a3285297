// `npm run bench`: measures the speed and memory targets. See docs/performance.md.
import fs from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { jamOf } from '../support/archives';
import { writeFiles } from '../support/folders';
import { measureApp } from './app';
import { measureCommands } from './commands';
import { benchConfig } from './config';
import { benchDesign } from './design';
import { benchGeneration } from './generation';
import { benchLevel } from './level';
import { report } from './measure';
import { benchMerge } from './merge';
import { benchModels } from './models';
import { benchMods } from './mods';
import { benchNavmesh } from './navmesh';
import { benchRacers } from './racers';
import { benchReplays } from './replays';
import { retailShape } from './retail-shape';
import { withBrowser } from './running';
import { benchScripts } from './scripts';
import { benchSolver } from './solver';
import { benchStartUp } from './start-up';
import { benchTrack } from './track';

async function measureAt(scale: number, top: string, rounds: number) {
  const folder = writeFiles(join(top, `x${scale}`), { 'LEGO.JAM': jamOf(retailShape(scale)) });
  const commands = await measureCommands(folder, rounds);
  const app = await withBrowser((browser) => measureApp(browser, folder, rounds));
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
  report({
    what: '  its bare system calls from Node, against tar x',
    value: retail.bareExtractRatio,
    unit: '×',
  });
  report({ what: 'pack, less start-up', value: retail.pack, unit: 'ms' });
  report({
    what: `  against tar c (${retail.tarPack.toFixed(0)} ms)`,
    value: retail.packRatio,
    unit: '×',
    target: 2,
  });
  report({
    what: '  its bare system calls from Node, against tar c',
    value: retail.barePackRatio,
    unit: '×',
  });
  report({ what: 'open to a drawn tree', value: retail.open, unit: 'ms', target: 200 });
  for (const [what, whole, bare, beyond] of [
    [
      'first Apply of one file, keeping the original',
      retail.firstApply,
      retail.bareFirst,
      retail.beyondFirst,
    ],
    ['later Apply of one file', retail.laterApply, retail.bareLater, retail.beyondLater],
  ]) {
    report({ what, value: whole, unit: 'ms' });
    report({
      what: `  beyond write, flush and read-back (${bare.toFixed(0)} ms)`,
      value: beyond,
      unit: 'ms',
      target: 100,
    });
  }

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
  report({ what: '  its bare system calls', value: large.bareExtractRatio, unit: '×' });
  report({ what: 'ten times the size: pack against tar c', value: large.packRatio, unit: '×' });
  report({ what: '  its bare system calls', value: large.barePackRatio, unit: '×' });
  report({
    what: 'ten times the size: peak memory of a command',
    value: large.peak,
    unit: 'MB',
    target: 200,
  });
}

const PARTS = {
  scripts: benchScripts,
  solver: benchSolver,
  config: benchConfig,
  merge: benchMerge,
  level: benchLevel,
  archives: benchArchives,
  racers: benchRacers,
  track: benchTrack,
  design: benchDesign,
  models: benchModels,
  replays: benchReplays,
  navmesh: benchNavmesh,
  generation: benchGeneration,
  mods: benchMods,
  'start-up': benchStartUp,
};

export async function main(only: string[]): Promise<void> {
  console.log(`Node ${process.versions.node} on ${availableParallelism()} × ${cpus()[0].model}\n`);
  const folder = fs.mkdtempSync(join(tmpdir(), 'brickyard-bench-'));
  try {
    for (const name of only.length > 0 ? only : Object.keys(PARTS)) await PARTS[name](folder);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
