import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { bundle } from '../support/bundling';
import { BRICKYARD } from '../support/command';
import { writeFiles } from '../support/folders';
import { zipOf } from '../support/zip-builder';
import { peakOf } from './commands';
import { areaFlag, townOf } from './generated-level';
import { median, report, run, timed } from './measure';

/** In metres: a tenth of a square kilometre, a whole one, and the largest area that is not refused. */
const SIDES = [316, 1000, 2048];

export async function benchGeneration(top: string): Promise<void> {
  const child = await bundle(join(import.meta.dirname, 'generation-child.ts'), join(top, 'bundle'));
  const inChild = (what: string, side: number): number =>
    Number(
      spawnSync(process.execPath, [child, what, String(side)], { stdio: ['ignore', 'pipe', 'inherit'] })
        .stdout,
    );

  const perArea = [];
  for (const side of SIDES) {
    const folder = writeFiles(join(top, `town${side}`), { 'server.zip': zipOf(townOf(side).files) });
    const args = ['navmesh', 'generate', 'server.zip', 'meshes', areaFlag(side)];
    const times = [];
    for (let round = 0; round < (side > 1000 ? 1 : 3); round++)
      times.push(await timed(() => run(process.execPath, [BRICKYARD, ...args], folder)));
    const [time, area] = [median(times), side ** 2 / 1e6];
    perArea.push(time / area);
    report({ what: `${area.toFixed(1)} km²: server.zip to both pairs`, value: time, unit: 'ms' });
    report({
      what: '  peak memory',
      value: peakOf([BRICKYARD, ...args], folder),
      unit: 'MB',
      target: side === 1000 ? 1000 : undefined,
    });
    if (side === 1000) {
      const stock = inChild('stock', side);
      report({
        what: `  against stock Recast (${stock.toFixed(0)} ms)`,
        value: time / stock,
        unit: '×',
        target: 1,
      });
    }
    report({
      what: '  regenerating round one building',
      value: inChild('regenerate', side),
      unit: 'ms',
      target: side === 1000 ? 1000 : undefined,
    });
  }
  report({
    what: 'time for each km², 1 km² against 0.1 km²',
    value: perArea[1] / perArea[0],
    unit: '×',
    target: 1,
  });
  report({
    what: 'time for each km², 4.2 km² against 1 km²',
    value: perArea[2] / perArea[1],
    unit: '×',
    target: 1,
  });
}
