// Runs bundled, in a process of its own. It times stock Recast on one core, or regenerating round one building.
import { init } from '@recast-navigation/core';
import { generateTiledNavMesh } from '@recast-navigation/generators';
import { sceneryOf } from '../../core/games/battlefield/generate/meshing';
import { regenerateMeshes } from '../../core/games/battlefield/generate/regenerate';
import { groundSolid } from '../../core/games/battlefield/generate/tile/ground';
import { tileMaker } from '../../core/games/battlefield/generate/tiling';
import { changedPlaces } from '../../core/games/battlefield/objects/changed-objects';
import { joinSolids } from '../../core/games/battlefield/objects/shapes';
import { staticObjectsOf } from '../../scripts/demo/buildings';
import { generated, siteOf, TOOLS } from '../support/made-up-levels';
import { townOf } from './generated-level';
import { median, timed } from './measure';

const [what, side] = [process.argv[2], Number(process.argv[3])];
const { files, placed } = townOf(side);
const half = side / 2;

/** The same triangles, cells, tiles and settings, and otherwise the library's defaults. */
async function stock(): Promise<number> {
  await init();
  let total = 0;
  for (const map of ['Infantry', 'Vehicle'] as const) {
    const whole = tileMaker(
      sceneryOf(siteOf(files), map),
      1,
    )({ minX: -half, minZ: -half, maxX: half, maxZ: half });
    const { positions, indices } = joinSolids([groundSolid(whole), whole.objects]);
    const config = {
      cs: whole.cell,
      ch: 0.05,
      tileSize: 64 / whole.cell,
      walkableSlopeAngle: whole.settings.maxSlope,
      walkableHeight: Math.ceil(whole.settings.headClearance / 0.05),
      walkableClimb: 8,
      walkableRadius: whole.erosion,
      bounds: [
        [-half, 0, -half],
        [half, 40, half],
      ],
    };
    total += await timed(() => {
      const { success, navMesh } = generateTiledNavMesh(positions, indices, config);
      if (!success) throw new Error('Stock Recast failed.');
      navMesh.destroy();
    });
  }
  return total;
}

/** Each round moves another house by 3 m, and reads the meshes anew, as a job does. */
async function regenerate(): Promise<number> {
  const area = [
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
  ];
  const { files: meshed } = await generated(files, { area });
  const times = [];
  for (const index of [9, 19, 29, 39, 49]) {
    const {
      position: [x, y, z],
    } = placed[index];
    const moved = {
      ...meshed,
      'StaticObjects.con': staticObjectsOf(placed.with(index, { ...placed[index], position: [x + 3, y, z] })),
    };
    const site = siteOf(
      Object.fromEntries(Object.entries(moved).map(([name, bytes]) => [name, bytes.slice()])),
    );
    const outlines = changedPlaces(siteOf(files).objects, site.objects, site.settings);
    times.push(
      await timed(async () => {
        if ((await regenerateMeshes(site, { outlines }, TOOLS)).files.size === 0)
          throw new Error('Nothing was regenerated.');
      }),
    );
  }
  return median(times);
}

console.log(JSON.stringify(await { stock, regenerate }[what]()));
