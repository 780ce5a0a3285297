import { describe, expect, test } from 'vitest';
import { buildToFit } from '../../../../core/games/battlefield/build/build';
import { outlineThrough } from '../../../../core/games/battlefield/cutting/outline';
import { readAhm } from '../../../../core/games/battlefield/files/ahm';
import { readClb } from '../../../../core/games/battlefield/files/clb';
import { aerialMapOf } from '../../../../core/games/battlefield/generate/generate';
import { regenerateMeshes } from '../../../../core/games/battlefield/generate/regenerate';
import { settingsOf } from '../../../../core/games/battlefield/level/settings';
import { withoutLooseVertices } from '../../../../core/games/battlefield/mesh/edits';
import { stackAt } from '../../../../core/games/battlefield/mesh/face-lookup';
import { boundsOf, planArea } from '../../../../core/games/battlefield/mesh/navmesh';
import { battlefieldFiles } from '../../../../scripts/demo/battlefield';
import { block, house, staticObjectsOf, templateFiles } from '../../../../scripts/demo/buildings';
import { bytesOf } from '../../../support/archives';
import { faultsOf, FLAT, generated, madeUpLevel, SEA, siteOf, TOOLS } from '../../../support/made-up-levels';
import { gridMesh } from '../../../support/navmeshes';

const box = (west: number, south: number, east: number, north: number) =>
  outlineThrough([
    [west, south],
    [east, north],
  ]);
const area = box(-20, -20, 20, 20);
const onFoot = { maps: ['Infantry'], area };
const heightsAt = ({ value }, x: number, z: number) =>
  stackAt(value, x, z).map(({ point }) => Number(point[1].toFixed(2)));
const at = (template: string, x: number, z: number, yaw = 0) => ({ template, position: [x, FLAT, z], yaw });

test('the mesh is just the area, less the no-go outlines, and floats 0.2 m over the ground', async () => {
  const corner = [
    [-20, -20],
    [20, -20],
    [20, 0],
    [0, 0],
    [0, 20],
    [-20, 20],
  ];
  const { navmeshes, level } = await generated(madeUpLevel(), {
    area: corner,
    noGo: [
      [
        [-10, -10],
        [-4, -10],
        [-7, -3],
      ],
    ],
  });
  for (const navmesh of navmeshes) {
    expect(planArea(navmesh.value.mesh)).toBeCloseTo(1200 - 21, 1);
    expect([heightsAt(navmesh, 5, -5.1), heightsAt(navmesh, -7, -8), faultsOf(level, navmesh)]).toEqual([
      [FLAT + 0.2],
      [],
      [],
    ]);
  }
});

test('without an area, it is the combat area for pathfinding, or else the ground round the flags', async () => {
  const files = madeUpLevel({ size: 256, flags: [[-20, 100]] });
  const script = 'GameModes/gpm_cq/16/GamePlayObjects.con';
  const boundsFor = async (contents) =>
    boundsOf((await generated(contents, { maps: ['Vehicle'] })).navmeshes[0].value.mesh);
  expect(await boundsFor(files)).toMatchObject({ minX: -100, maxX: 61, minZ: 20 });
  const combat = `CombatArea.create A\n${['0/0', '30/0', '0/20'].map((point) => `CombatArea.addAreaPoint ${point}\n`).join('')}CombatArea.usedByPathFinding 1`;
  expect(await boundsFor({ ...files, [script]: combat })).toEqual({ minX: 0, minZ: 0, maxX: 30, maxZ: 20 });
});

test("water is shallows down to the level's depth, and deep water lies just under the surface", async () => {
  const shore = madeUpLevel({ heightAt: (x) => SEA - x / 10 });
  const across = async (files) => {
    const [{ value }] = (await generated(files, onFoot)).navmeshes;
    return [-5, 3, 10, 19].map(
      (x) =>
        stackAt(value, x, 1.1).map(({ face, point }) => [
          value.mesh.material(face),
          Number(point[1].toFixed(1)),
        ])[0],
    );
  };
  expect(await across(shore)).toEqual([
    [1, 10.7],
    [3, 9.9],
    [4, 9.5],
    [4, 9.5],
  ]);
  expect(
    (await across({ ...shore, 'ai/AI.ai': 'aiPathfinding.maxWaterDepth 1.5' })).map(([material]) => material),
  ).toEqual([1, 3, 3, 4]);
});

test("each mesh follows the level's slope, headroom and radius", async () => {
  const hill = madeUpLevel({ heightAt: (x) => FLAT + Math.max(0, x - 10) * Math.tan((25 * Math.PI) / 180) });
  const files = {
    ...hill,
    'StaticObjects.con': staticObjectsOf([at('pole', -10, -10), at('roof', -10, 10)]),
    ...templateFiles('Objects', { roof: [{ min: [-2, 2.5, -2], max: [2, 3, 2] }] }),
  };
  const reaches = async (ai: string) =>
    (await generated({ ...files, 'ai/AI.ai': bytesOf(ai) }, { area })).navmeshes.map((navmesh) =>
      [
        [15, 0.1],
        [-10, 10.1],
        [-8, -10.1],
      ].map(([x, z]) => heightsAt(navmesh, x, z).length),
    );
  expect(await reaches('')).toEqual([
    [1, 1, 1],
    [0, 0, 0],
  ]);
  const settings = (map: string, ...values: number[]) =>
    `aiPathfinding.setActiveMap ${map}\n${['maxSlope', 'headClearance', 'radius'].map((name, index) => `aiPathfinding.map.${name} ${values[index]}\n`).join('')}`;
  expect(await reaches(settings('Infantry', 20, 3, 2.5) + settings('Vehicle', 28, 2, 1))).toEqual([
    [0, 0, 0],
    [1, 1, 1],
  ]);
});

test.each([
  [1.1, [0, 90]],
  [1.5, [10, 22, 33, 45, 61]],
])('a soldier gets through a door of %d m at the angles %j', async (width, angles) => {
  const placed = angles.map((yaw, index) => at('hut', -16 + 8.07 * index, 0.13 * index, yaw));
  const { navmeshes } = await generated(
    { ...madeUpLevel({ placed }), ...templateFiles('Objects', { hut: house(4, 4, width) }) },
    { ...onFoot, area: box(-24, -8, 24, 8) },
  );
  expect(placed.map(({ position: [x, , z] }) => heightsAt(navmeshes[0], x, z)[0])).toEqual(
    angles.map(() => FLAT + 0.2),
  );
});

describe('a level that a ditch parts', () => {
  const heightAt = (_x: number, z: number) => (Math.abs(z) < 3 ? 10.5 : FLAT + 2);
  const level = {
    heightAt,
    flags: [
      [0, -15],
      [10, -15],
      [0, 15],
      [50, 50],
    ],
  };

  test('says which flags and spawns are not reached, and where the gap is', async () => {
    const { gaps, navmeshes } = await generated(madeUpLevel(level), onFoot);
    expect(gaps.map(({ problem }) => `${problem.code}: ${problem.message}`)).toEqual([
      expect.stringMatching(
        /^unreachable: The ground falls into parts.* 1 flag \(Flag3\) and 1 spawn \(Spawn3\).* gap is 8\.0 m wide/,
      ),
      expect.stringMatching(/^outside-area: .*Flag4/),
    ]);
    expect(gaps[0].lines[0].map(([, , z]) => z)).toEqual([-4, 4]);
    expect(boundsOf(navmeshes[0].value.mesh).maxZ).toBeLessThan(0);
  });

  test('keeps the side of a seed', async () => {
    const { navmeshes } = await generated(madeUpLevel(level), { ...onFoot, seeds: [[0, 10]] });
    expect(boundsOf(navmeshes[0].value.mesh).minZ).toBeGreaterThan(0);
  });

  test('is whole with a bridge; and regenerating without the bridge tells of the ground that is lost', async () => {
    const bridged = {
      ...madeUpLevel({ ...level, placed: [{ template: 'plank', position: [0, FLAT, 0] }] }),
      ...templateFiles('Objects', { plank: block(3, 10, 2.1) }),
    };
    const { gaps, files } = await generated(bridged, onFoot);
    expect(gaps.map(({ problem }) => problem.code)).toEqual(['outside-area']);
    const { losses } = await regenerateMeshes(
      siteOf({ ...files, 'StaticObjects.con': '' }),
      { outlines: [box(-4, -7, 4, 7)] },
      TOOLS,
    );
    expect(losses).toMatchObject([
      { code: 'large-removal', message: expect.stringMatching(/^\d{3} m² of the Infantry mesh/) },
    ]);
  });
});

test.each([
  ['missing-objects', madeUpLevel({ placed: [at('gone', 0, 0)] }), { area }],
  ['bad-area', madeUpLevel(), { area: box(500, 500, 600, 600) }],
  [
    'bad-area',
    madeUpLevel(),
    {
      area: [
        [0, 0],
        [10, 10],
        [10, 0],
        [0, 20],
      ],
    },
  ],
  ['bad-area', madeUpLevel(), { area: box(0, 0, 0, 10) }],
  [
    'area-too-large',
    { ...madeUpLevel(), 'Heightdata.con': 'heightmap.setSize 65 65\nheightmap.setScale 64/0.001/64' },
    {},
  ],
  ['bad-seed', madeUpLevel(), { area, seeds: [[30, 0]] }],
  ['no-terrain', { ...madeUpLevel(), 'HeightmapPrimary.raw': 'short' }, { area }],
  ['no-ground', madeUpLevel({ heightAt: (x) => 32 + x / 2 }), { area, maps: ['Vehicle'] }],
])('%s is refused', async (code, files, request) => {
  await expect(generated(files, request)).rejects.toMatchObject({
    problems: expect.arrayContaining([expect.objectContaining({ code, severity: 'error' })]),
  });
});

test('a mesh whose costs the game could not number gets a simpler cluster graph', () => {
  const porous = withoutLooseVertices(gridMesh(40, 40, (column, row) => (column % 2 && row % 2 ? 0 : 1)));
  const { pair, fit } = buildToFit('', porous, Array(40).fill(settingsOf('Infantry', []).units[0]));
  const { clusters, costTypes } = readClb('', pair.clb);
  expect([fit.hasFewPortals, costTypes]).toEqual([true, 40]);
  for (const { portals } of clusters)
    expect(new Set(portals[0].map(({ neighbour }) => neighbour)).size).toBe(portals[0].length);
});

test('the aircraft height map has the highest terrain, object or water of each cell', () => {
  const files = madeUpLevel({
    size: 64,
    heightAt: (x) => (x < -10 ? 2 : FLAT + 0.5),
    placed: [at('pole', 20, 5)],
  });
  const { heights, ...map } = readAhm('', aerialMapOf(siteOf(files)));
  expect(map).toEqual({ cellSize: 16, width: 4, height: 4, originX: -32, originZ: -32 });
  expect([...heights.subarray(4, 12)]).toEqual([SEA, 12, 12, 12, SEA, 12, 12, 18]);
});

test("regenerating opens one of the demo's buildings, and leaves its island and the other buildings as they were", async () => {
  const demo = battlefieldFiles();
  const { files, losses } = await regenerateMeshes(
    siteOf(demo),
    { outlines: [box(-60, -45, -36, -23)] },
    TOOLS,
  );
  const { level } = siteOf({ ...demo, ...Object.fromEntries(files) });
  const [infantry, vehicle] = level.shippedMeshes();
  expect(
    [
      [-48, -34],
      [42, -2],
      [61, 33],
    ].map(([x, z]) => heightsAt(infantry, x + 0.1, z + 0.3).length),
  ).toEqual([1, 0, 1]);
  expect([faultsOf(level, infantry), faultsOf(level, vehicle), losses]).toEqual([
    ['islands', 'unreachable'],
    [],
    [],
  ]);
  expect(
    (await regenerateMeshes(siteOf(demo), { outlines: [box(110, 110, 120, 120)] }, TOOLS)).files.size,
  ).toBe(0);
});
