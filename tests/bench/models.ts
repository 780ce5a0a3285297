import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { readGdb, VERTICES } from '../../core/games/racers/models/files/gdb';
import { writeGdb, writeOneLeafBdb } from '../../core/games/racers/models/files/gdb-write';
import { BRICKYARD } from '../support/command';
import { writeFiles } from '../support/folders';
import { sampleGame, square, tokens } from '../support/models';
import { median, report, run, timed } from './measure';
import { texture } from './realistic';
import { inFreshApps, nextFrame, PAUSE_MS, scriptTime, scriptTimes, whenDrawn, withBrowser } from './running';
import { reportWebglFloor } from './webgl-floor';

const KILN = 'GAMEDATA/KILN';
const FRAMES = 40;
const TEXTURES = 100;
const [COLUMNS, ROWS] = [25, 10];

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A patch of rolling ground, of 500 triangles. */
function patch(index: number, depth: number) {
  const points = times((COLUMNS + 1) * (ROWS + 1), (at) => [
    at % (COLUMNS + 1),
    Math.floor(at / (COLUMNS + 1)),
  ]);
  const cells = times(COLUMNS * ROWS, (cell) => cell + Math.floor(cell / COLUMNS));
  return {
    positions: Float32Array.from(
      points.flatMap(([x, y]) => [
        140 * (index % 10) + 5.6 * x - 700,
        110 * Math.floor(index / 10) + 11 * y - 500,
        Math.sin(x + y) - 4 * depth - 2,
      ]),
    ),
    uvs: Float32Array.from(points.flatMap(([x, y]) => [x / 5, y / 5])),
    colours: Uint8Array.from(points.flatMap(([x, y]) => [255 - x, 255 - y, 240, 255])),
    indices: Uint32Array.from(
      cells.flatMap((at) => [at, at + 1, at + COLUMNS + 1, at + 1, at + COLUMNS + 2, at + COLUMNS + 1]),
    ),
  };
}

/** The sample's race, on `scale` models of 50,000 triangles and 100 textures each, with five windmills that turn. */
export function largeScenery(scale: number, isEmpty = false) {
  const files = sampleGame();
  for (let model = 0; model < scale; model++) {
    const materials = times(isEmpty ? 1 : TEXTURES, (index) => `m${model}_${index}`);
    const parts = materials.map((material, index) => ({ material, geometry: patch(index, model) }));
    files[`${KILN}/BIG${model}.GDB`] = isEmpty
      ? square(undefined, materials[0])
      : writeGdb('', { materials, scale: 1, vertexKind: VERTICES.coloured, parts });
    files[`${KILN}/BIG${model}.MDB`] = tokens(
      `#27 [${materials.length}] { ${materials.map((name) => `#27 "${name}" { #2C "${name}" #2D }`).join(' ')} }`,
    );
    files[`${KILN}/BIG${model}.TDB`] = tokens(
      `#27 [${materials.length}] { ${materials.map((name) => `#27 "${name}" { #2A }`).join(' ')} }`,
    );
    for (const name of materials) files[`${KILN}/${name.toUpperCase()}.BMP`] = texture(64);
  }
  const names = times(scale, (model) => `"big${model}"`).join(' ');
  const lists = `[${scale + 2}] { "kiln" "scenery" ${names} }`;
  files[`${KILN}/TRACK.BDB`] = writeOneLeafBdb(readGdb('.gdb', files[`${KILN}/BIG0.GDB`]).commands.length);
  files[`${KILN}/TRACK.WDB`] = tokens(`#27 ${lists} #28 ${lists} #2A [${scale + 1}] { ${names} "windmill" }
    #29 [1] { "windmill" } #2C [1] { "windmill" } #2D [1] { "track" } #30 [1] { #30 "track" { #34 0 0 -1. } }
    ${scale > 1 ? `#2E [${scale - 1}] { ${times(scale - 1, (model) => `#2E { #2A ${model + 1} -1. }`).join(' ')} }` : ''}
    #2F [5] { ${times(5, (index) => `#2F { #33 ${scale} 0 0 -1. #35 0 #31 ${120 * index}. 0. 0. }`).join(' ')} }`);
  return files;
}

async function showAndMove(folder: string, { page, call }) {
  await call('open', { from: folder });
  await call('search', { text: 'once the index is made' });
  await page.getByRole('button', { name: 'Tracks', exact: true }).click();
  await page.getByRole('region', { name: 'Tracks' }).getByRole('button', { name: 'Kiln' }).click();
  await page.locator('canvas[data-drawn]').waitFor();
  await delay(3 * PAUSE_MS);
  const selector = 'canvas[aria-label^="3D view"][data-drawn]';
  const ready = page.evaluate(
    (wanted) =>
      new Promise((resolve) =>
        new MutationObserver(() => document.querySelector(wanted) && resolve(Date.now())).observe(
          document.body,
          { subtree: true, attributes: true },
        ),
      ),
    selector,
  );
  const drawn = whenDrawn(page, selector);
  const button = await page
    .getByRole('group', { name: 'View' })
    .getByRole('button', { name: '3D' })
    .elementHandle();
  const start = Date.now();
  await button.dispatchEvent('click');
  const [open, shown] = [(await ready) - start, (await drawn) - start];

  await delay(3 * PAUSE_MS);
  const { x, y } = await page.locator(selector).boundingBox();
  await page.mouse.move(x + 30, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 30);
  await nextFrame(page);
  const orbit = await scriptTimes(page, async () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      await page.mouse.move(x + 42 + 2 * frame, y + 30);
      await nextFrame(page);
    }
  });
  await page.mouse.up();

  const frames = (count: number) =>
    page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  await page.getByRole('button', { name: 'Chase camera' }).click();
  await page.getByRole('button', { name: 'Play (Space)' }).click();
  await frames(10);
  const play = await scriptTime(page, () => frames(FRAMES));
  return {
    open,
    shown,
    orbit: orbit.elapsed / FRAMES,
    orbitOnCore: orbit.onCore / FRAMES,
    play: play / FRAMES,
  };
}

/** Each import is into a track that has none of the models or textures yet. */
async function convertBothWays(top: string, folder: string, scale: number) {
  const [exports, imports] = [[], []];
  const empty = largeScenery(scale, true);
  for (let round = 0; round < 3; round++) {
    const target = writeFiles(fs.mkdtempSync(join(top, 'import')), empty);
    const glb = join(target, 'track.glb');
    exports.push(await timed(() => run(process.execPath, [BRICKYARD, 'convert', KILN, glb], folder)));
    imports.push(
      await timed(() => run(process.execPath, [BRICKYARD, 'convert', glb, `${KILN}/KILN.RAB`], target)),
    );
  }
  return { export: median(exports), import: median(imports) };
}

export async function benchModels(top: string): Promise<void> {
  await withBrowser(reportWebglFloor);
  let first;
  for (const scale of [1, 10]) {
    const folder = writeFiles(join(top, `models${scale}`), largeScenery(scale));
    const page = await withBrowser((browser) =>
      inFreshApps(browser, top, scale === 1 ? 3 : 1, (app) => showAndMove(folder, app)),
    );
    const figures = { ...page, ...(await convertBothWays(top, folder, scale)) };
    const line = (what: string, key: string, target?: number) =>
      report({
        what: `${first ? 'ten times the size: ' : ''}${what}`,
        value: figures[key],
        unit: 'ms',
        target: first ? undefined : target,
      });
    line('a track is ready in 3D', 'open', 500);
    line('its first frame is on screen', 'shown');
    line('script for each frame of orbiting', 'orbit', 4);
    line('  of which on a core', 'orbitOnCore');
    line('script for each frame of a race', 'play', 4);
    for (const key of ['export', 'import']) {
      line(`${key} of the track`, key, 1000);
      if (first)
        report({
          what: '  against the smaller track',
          value: figures[key] / first[key],
          unit: '×',
          target: 12,
        });
    }
    first = figures;
  }
}
