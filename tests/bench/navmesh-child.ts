// Runs bundled, in a process of its own, once for each size. It writes the mesh, and prints its figures as JSON.
import { fromBytes } from '../../core/binary/byte-source';
import { buildShipped } from '../../core/games/battlefield/build/build';
import { meshToBuild } from '../../core/games/battlefield/build/import';
import { meshAsObj } from '../../core/games/battlefield/build/recovery';
import { repairMesh } from '../../core/games/battlefield/checks/repair';
import { readQtr, writeQtr } from '../../core/games/battlefield/files/qtr';
import { settingsOf } from '../../core/games/battlefield/level/settings';
import { meshFileOf } from '../../core/games/battlefield/mesh/mesh-file';
import { buildQuadtree } from '../../core/games/battlefield/mesh/quadtree';
import { Mesh } from '../../core/geometry/mesh';
import { ignoreRefusal } from '../../core/problem';
import { NO_PROGRESS } from '../../core/progress';
import { writeFiles } from '../support/folders';
import { checkFile } from '../support/formats';
import { gridMesh } from '../support/navmeshes';
import { median, timed } from './measure';

const [folder, scale] = [process.argv[2], Number(process.argv[3])];
const side = Math.round(190 * Math.sqrt(scale));
const grid = repairMesh(
  gridMesh(
    side,
    side,
    (column, row) => (column % 6 < 2 && row % 6 < 2 ? 0 : row < 9 ? 3 : 1),
    (x, z) => Math.sin(x / 9) + Math.cos(z / 7),
  ),
).mesh;
const mesh = new Mesh(
  grid.vertices.map((value, at) => Math.fround(3.1 * value + Math.sin(at) / 2 - side)),
  grid.starts,
  grid.corners,
  grid.materials,
);
const qtr = writeQtr({
  ...meshFileOf('qtr', mesh),
  tree: buildQuadtree(mesh),
  clusterOf: new Uint16Array(mesh.faceCount),
});
writeFiles(folder, { [`x${scale}.qtr`]: qtr });
const obj = meshAsObj('', readQtr('', qtr)).bytes;
const { units } = settingsOf('Vehicle', []);

let isRefused = false;
const WORK = [
  ['read and recover', 500, () => meshAsObj('', readQtr('', qtr))],
  ['check', 1000, () => checkFile('Vehicle.qtr', fromBytes(qtr), NO_PROGRESS)],
  [
    'rebuild from OBJ',
    5000,
    () => (isRefused = !ignoreRefusal(() => buildShipped('', meshToBuild('a.obj', obj, {}).mesh, units))),
  ],
] as const;

const figures = [];
for (const [what, target, work] of WORK) {
  const times = [];
  for (let round = 0; round < 3; round++) times.push(await timed(work));
  figures.push({
    what: `${mesh.faceCount} faces: ${what}${isRefused ? ', refused' : ''}`,
    value: median(times),
    unit: 'ms',
    target: scale === 1 ? target : undefined,
  });
}
console.log(
  JSON.stringify([
    ...figures,
    { what: '  peak memory', value: process.resourceUsage().maxRSS / 1000, unit: 'MB' },
  ]),
);
