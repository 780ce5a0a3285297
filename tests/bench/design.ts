import { join } from 'node:path';
import { writeDesign } from '../../core/games/racers/design/design-file';
import { layoutOf } from '../../core/games/racers/design/road/layout';
import { range } from '../../core/lists';
import { BRICKYARD } from '../support/command';
import { designOf } from '../support/designs';
import { writeFiles } from '../support/folders';
import { gameFiles } from '../support/racers-game';
import { median, report, run, timed } from './measure';
import { inFreshApps, withBrowser } from './running';
import { timeDrag } from './track';

const LENGTH = 5000;

/** A winding, hilly, banked loop with a point about every 200 units, and the theme's scenery. */
function windingDesign(scale: number) {
  const count = 24 * scale;
  const atSize = (radius: number) =>
    designOf(
      range(0, count - 1).map((step) => {
        const [angle, wave] = [(2 * Math.PI * step) / count, Math.sin((Math.PI * step) / 3)];
        const reach = radius + 60 * wave;
        return { x: reach * Math.cos(angle), y: reach * Math.sin(angle), z: 15 * (step % 4), bank: 8 * wave };
      }),
      { name: 'Winding' },
    );
  let radius = (LENGTH * scale) / (2 * Math.PI);
  for (let round = 0; round < 4; round++) radius *= (LENGTH * scale) / layoutOf(atSize(radius)).loop.length;
  return atSize(radius);
}

export async function benchDesign(top: string): Promise<void> {
  for (const scale of [1, 10]) {
    const design = windingDesign(scale);
    const size = `${LENGTH * scale} units: `;
    const folder = writeFiles(join(top, `design${scale}`), {
      ...gameFiles(),
      'GAMEDATA/WINDING/TRACK.JSON': writeDesign(design),
    });
    const builds = [];
    for (const round of range(1, 5)) {
      const args = ['track', 'build', 'GAMEDATA/WINDING/TRACK.JSON', '--like', 'GAMEDATA/TEST', '-o'];
      const output = join(top, `built${scale}`, `ROUND${round}`);
      builds.push(await timed(() => run(process.execPath, [BRICKYARD, ...args, output], folder)));
    }
    report({ what: `${size}track build`, value: median(builds), unit: 'ms', target: 2000 * scale });

    const { frame, frameOnCore, drop } = await withBrowser((browser) =>
      inFreshApps(browser, top, 3, async ({ page, call }) => {
        await call('open', { from: folder });
        await page.getByRole('button', { name: 'Tracks', exact: true }).click();
        await page.getByRole('region', { name: 'Tracks' }).getByRole('button', { name: 'Winding' }).click();
        await page.getByRole('application', { name: /^3D view/ }).waitFor();
        return timeDrag(page, [design.points[3].x, design.points[3].y]);
      }),
    );
    report({ what: `${size}script for each frame of a drag`, value: frame, unit: 'ms', target: 16 });
    report({ what: '  of which on a core', value: frameOnCore, unit: 'ms' });
    report({ what: `${size}script to record and check it`, value: drop, unit: 'ms' });
  }
}
