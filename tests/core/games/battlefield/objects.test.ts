import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCollisionMesh } from '../../../../core/games/battlefield/files/collision-mesh';
import { changedPlaces, sortPlaces } from '../../../../core/games/battlefield/objects/changed-objects';
import { describeObjects, solidOf } from '../../../../core/games/battlefield/objects/level-objects';
import { pointAt } from '../../../../core/geometry/matrix';
import { valueOrProblems } from '../../../../core/problem';
import { areaNormal } from '../../../../core/scene/geometry';
import { type Block, collisionMeshOf, templateFiles } from '../../../../scripts/demo/buildings';
import { joined, u32 } from '../../../support/archives';
import { damaged } from '../../../support/damage';
import { madeUpLevel, siteOf } from '../../../support/made-up-levels';

const slab = (east: number): Block[] => [{ min: [0, 0, 0], max: [east, 2, 3] }];
const LEVEL = 'mods/mine/Levels/Hill';
const under = (folder: string, files) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]));

/** A game whose mod mounts two archives, of which the second is the base game's. */
function gameWith(placing: string, more = {}) {
  const { 'Heightdata.con': world } = madeUpLevel();
  return {
    [`${LEVEL}/server.zip/Heightdata.con`]: world,
    [`${LEVEL}/server.zip/StaticObjects.con`]: placing,
    'mods/mine/serverarchives.con':
      'fileManager.mountArchive content/a_server.zip Objects\nfileManager.mountArchive mods/BF2/Objects_server.zip objects',
    ...templateFiles('mods/mine/content/a_server.zip/Things', { wall: slab(1) }),
    ...templateFiles('mods/bf2/Objects_server.zip/Things', { wall: slab(5), shed: slab(4) }),
    'mods/bf2/mod.desc': '<mod/>',
    ...more,
  };
}
const objectsIn = (placing: string, more = {}) => siteOf(gameWith(placing, more), LEVEL).objects;
const boxesOf = (objects) =>
  describeObjects(objects, 'Infantry').objects.map(({ template, min, max }) => [
    template,
    min.map((each) => each + 0),
    max.map((each) => each + 0),
  ]);
const codesOf = ({ problems }) => problems.map(({ code }) => code);

test('the first archive that has a template counts, in any letter case', () => {
  expect(boxesOf(objectsIn('Object.create WALL\nobject.CREATE Shed'))).toEqual([
    ['WALL', [0, 0, 0], [1, 2, 3]],
    ['Shed', [0, 0, 0], [4, 2, 3]],
  ]);
});

test.each([
  ['the level', `${LEVEL}/server.zip/Objects`],
  ["the level's archive of objects", `${LEVEL}/objects_server.zip`],
  ["the mod's unpacked folder", 'mods/mine/objects'],
])('a template is found in %s', (_where, folder) => {
  expect(boxesOf(objectsIn('Object.create hut', templateFiles(folder, { hut: slab(7) })))).toEqual([
    ['hut', [0, 0, 0], [7, 2, 3]],
  ]);
});

test("a level outside any mod gets its objects from the game that is named, and from that game's base mod", () => {
  const files = {
    ...under('game', gameWith('')),
    ...under('loose', { ...madeUpLevel(), 'StaticObjects.con': 'Object.create shed' }),
    'game/mods/bf2/ServerArchives.con': 'fileManager.mountArchive Objects_server.zip Objects',
  };
  expect(
    [undefined, 'game', 'game/mods/mine'].map(
      (game) => describeObjects(siteOf(files, 'loose', game).objects, 'Infantry').found,
    ),
  ).toEqual([0, 1, 1]);
});

test.each([
  ['Object.rotation 90/0/0\nObject.absolutePosition 10/0/0', [10, 0, -1], [13, 2, 0]],
  ['Object.rotation 0/90/0', [0, -3, 0], [1, 0, 2]],
  ['Object.rotation 0/0/90', [-2, 0, 0], [0, 1, 3]],
  ['Object.rotation 90/90/90', [0, -3, 0], [1, 0, 2]],
  ['Object.absoluteTransformation [0/0/2/0][0/1/0/0] [1/0/0/0][5/6/7/1]', [5, 6, 7], [8, 8, 9]],
])('%s', (lines, min, max) => {
  const objects = objectsIn(`Object.create wall\n${lines}`);
  expect(boxesOf(objects)).toEqual([['wall', min, max]]);
  // Whether or not it is mirrored, the highest faces look up.
  const { positions, indices } = solidOf(objects, objects.placed[0], 'Infantry');
  const faces = Array.from({ length: 12 }, (_, face) =>
    [0, 1, 2].map((corner) => pointAt(positions, indices[3 * face + corner])),
  );
  const tops = faces.filter((corners) => corners.every(([, y]) => Math.abs(y - max[1]) < 0.001));
  expect(tops.map((corners) => Math.sign(areaNormal(corners)[1]))).toEqual([1, 1]);
});

test('a position with decimal commas is reported, and not read as whole metres', () => {
  expect(objectsIn('Object.create wall\nObject.absolutePosition 1,5/2,5/3,5').problems).toMatchObject([
    { code: 'bad-position', line: 2 },
  ]);
});

test("a tweak overrides its script, which need not have the template's name, and children take parts of the parent's mesh", () => {
  const shapeOf = (blocks) => collisionMeshOf(blocks).subarray(12);
  const objects = objectsIn(
    'Object.create mill\nObject.create mill',
    under('mods/mine/content/a_server.zip/Farm', {
      'various.con':
        'CollisionManager.createTemplate both\nObjectTemplate.create Bundle mill\nObjectTemplate.collisionMesh wall\ninclude "various.tweak"',
      'various.tweak':
        'ObjectTemplate.activeSafe Bundle mill\nObjectTemplate.setCollisionMesh both\nObjectTemplate.addTemplate sail\nObjectTemplate.setPosition 0/10/0\nObjectTemplate.addTemplate e_smoke\nObjectTemplate.create SimpleObject sail\nObjectTemplate.collisionPart 1',
      'MESHES/Both.collisionmesh': joined(u32(0, 10, 2), shapeOf(slab(2)), shapeOf(slab(9))),
    }),
  );
  expect([boxesOf(objects)[1], objects.problems]).toEqual([['mill', [0, 0, 0], [9, 12, 3]], []]);
});

test('a script that is run twice adds its children once', () => {
  const run = 'run /objects/Farm/pair.con\n';
  const objects = objectsIn(`${run}${run}Object.create pair`, {
    'mods/mine/content/a_server.zip/Farm/pair.con':
      'ObjectTemplate.create Bundle pair\nObjectTemplate.addTemplate wall',
  });
  expect(describeObjects(objects, 'Infantry').objects[0].triangles).toBe(12);
});

describe('a fault costs only the objects that need it', () => {
  const THINGS = 'mods/mine/content/a_server.zip/Things';
  test.each([
    ['bad-count', { [`${THINGS}/wall/Meshes/wall.collisionmesh`]: collisionMeshOf(slab(1)).subarray(0, 60) }],
    [
      'template-loop',
      { [`${THINGS}/wall/wall.con`]: 'ObjectTemplate.create Bundle wall\nObjectTemplate.addTemplate WALL' },
    ],
    [
      'missing-collision-mesh',
      { [`${THINGS}/wall/wall.con`]: 'ObjectTemplate.create Bundle wall\nObjectTemplate.collisionMesh gone' },
    ],
    [
      'too-many-children',
      {
        [`${THINGS}/wall/wall.con`]: Array.from(
          { length: 40 },
          (_, at) =>
            `ObjectTemplate.create Bundle wall${at || ''}\n${`ObjectTemplate.addTemplate wall${at + 1}\n`.repeat(2)}`,
        ).join(''),
      },
    ],
  ])('%s', (code, files) => {
    const objects = objectsIn('Object.create wall\nObject.create shed', files);
    expect([describeObjects(objects, 'Infantry').missing, boxesOf(objects).length, codesOf(objects)]).toEqual(
      [['wall'], 1, [code]],
    );
  });

  test('an archive that is missing', () => {
    const list =
      'fileManager.mountArchive gone.zip Objects\nfileManager.mountArchive content/a_server.zip Objects';
    const objects = objectsIn('Object.create wall\nObject.create shed', {
      'mods/mine/serverarchives.con': list,
    });
    expect([describeObjects(objects, 'Infantry').missing, codesOf(objects)]).toEqual([
      ['shed'],
      ['missing-archive'],
    ]);
  });

  test('a script that includes itself, or that runs others without end', () => {
    const doubling = Object.fromEntries(
      Array.from({ length: 40 }, (_, at) => [
        `${LEVEL}/server.zip/${at}.con`,
        `run ${at + 1}.con\n`.repeat(2),
      ]),
    );
    const objects = objectsIn('run StaticObjects.con\nrun 0.con\nObject.create shed', doubling);
    expect([boxesOf(objects).length, codesOf(objects)]).toEqual([
      1,
      expect.arrayContaining(['script-loop', 'too-many-scripts']),
    ]);
  });
});

test('run and include are followed in the scripts of the terrain, the settings and a game mode', () => {
  const { level } = siteOf(
    gameWith('', {
      [`${LEVEL}/server.zip/Heightdata.con`]: 'include More\\size.con',
      [`${LEVEL}/server.zip/more/size.con`]: 'heightmapcluster.setHeightmapSize 512',
      [`${LEVEL}/server.zip/ai/AI.ai`]: 'run ../../../Fixes/slope.ai',
      'mods/mine/Fixes/slope.ai':
        'aiPathfinding.setActiveMap Vehicle\naiPathfinding.map.radius 2\naiPathfinding.maxWaterDepth 1.5',
      [`${LEVEL}/server.zip/GameModes/gpm_cq/16/GamePlayObjects.con`]:
        'run /Objects/flag.con\nObject.create Mill\nObject.absolutePosition 1/2/3',
      'mods/bf2/Objects_server.zip/flag.con':
        'ObjectTemplate.create ControlPoint Mill\nObjectTemplate.radius 9',
    }),
    LEVEL,
  );
  expect([level.world.size, level.settings('Vehicle'), level.layers()[0].flags]).toMatchObject([
    512,
    { radius: 2, maxWaterDepth: 1.5 },
    [{ name: 'Mill', radius: 9 }],
  ]);
});

test('the places of changed objects are where they were and where they are', () => {
  const at = (x: number) => `Object.create wall\nObject.absolutePosition ${x}/0/0\n`;
  const { objects, settings } = siteOf(gameWith(at(0) + at(100)), LEVEL);
  const changed = (placing: string, more = {}) => changedPlaces(objects, objectsIn(placing, more), settings);
  const spans = (outlines) => outlines.map(([[west], [east]]) => `${west} to ${east}`);
  expect(changed(at(100) + at(0))).toEqual([]);
  expect(spans(changed(at(0) + at(104)))).toEqual(['95 to 110']);
  expect(spans(changed(at(0) + at(100), templateFiles(`${LEVEL}/Objects`, { wall: slab(2) })))).toEqual([
    '-5 to 7',
    '95 to 107',
  ]);
  const { fresh, done } = sortPlaces(changed(at(0) + at(300)), changed(at(0) + at(200)));
  expect([spans(fresh), spans(done)]).toEqual([['295 to 306', '195 to 206'], ['95 to 106']]);
});

test('a damaged collision mesh is refused with its place, or is still whole', async () => {
  await fc.assert(
    fc.property(damaged(fc.constant(collisionMeshOf(slab(1)))), (bytes) => {
      const { value, problems } = valueOrProblems(() => readCollisionMesh('a', bytes));
      for (const { corners, vertices } of value?.parts.flat(2) ?? [])
        expect(corners.every((vertex) => 3 * vertex < vertices.length)).toBe(true);
      for (const problem of problems)
        expect(problem).toMatchObject({ file: 'a', offset: expect.any(Number) });
    }),
  );
});
