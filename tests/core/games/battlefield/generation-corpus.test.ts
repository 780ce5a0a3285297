import fs from 'node:fs';
import { describe, expect, test } from 'vitest';

import { pairPaths } from '../../../../core/games/battlefield/build/save';
import { outlineThrough } from '../../../../core/games/battlefield/cutting/outline';
import { readAhm } from '../../../../core/games/battlefield/files/ahm';
import {
  describeCollisionMesh,
  readCollisionMesh,
} from '../../../../core/games/battlefield/files/collision-mesh';
import { aerialMapOf, generateMeshes } from '../../../../core/games/battlefield/generate/generate';
import { regenerateMeshes } from '../../../../core/games/battlefield/generate/regenerate';
import { Level } from '../../../../core/games/battlefield/level/level';
import { stackAt } from '../../../../core/games/battlefield/mesh/face-lookup';
import { GROUND, planArea } from '../../../../core/games/battlefield/mesh/navmesh';
import { describeObjects } from '../../../../core/games/battlefield/objects/level-objects';
import { Reader } from '../../../../main/disk/reading';
import { DiskFiles } from '../../../../main/operations/disk-files';
import { corpusJson, corpusPath, hasCorpus } from '../../../support/corpus';
import { faultsOf, objectsCutBy, siteFor, TOOLS } from '../../../support/made-up-levels';
import { clustersByPlace } from '../../../support/navmeshes';

const ROAD_RAGE = 'with-objects/mods/sencity/levels/operationroadrage';
/** Those of flags and spawns are left out, since many stand on objects that are missing. */
const meshFaultsOf = (level, navmesh) =>
  faultsOf(level, navmesh).filter((code) => !/off-mesh|unreachable/.test(code));

function siteAt(name: string) {
  const files = new DiskFiles(new Reader(), corpusPath());
  return siteFor(new Level(files, files.pathOf(corpusPath('bf2', name))));
}

/** Also checks that each mesh is one that the game takes. */
async function generatedFor(site, request = {}) {
  const { meshes, gaps } = await generateMeshes(
    site,
    { maps: ['Infantry', 'Vehicle'], allowsMissing: true, ...request },
    TOOLS,
  );
  const level = site.level.with(
    new Map(meshes.flatMap(({ map, pair }) => [...pairPaths(site.level, map, pair)])),
  );
  const navmeshes = level.shippedMeshes().filter(({ map }) => meshes.some((each) => each.map === map));
  for (const navmesh of navmeshes) {
    expect(meshFaultsOf(level, navmesh)).toEqual([]);
    expect(navmesh.value.mesh.faceCount / (planArea(navmesh.value.mesh) / 10_000)).toBeLessThan(5600);
  }
  return { navmeshes, gaps };
}

describe.skipIf(!hasCorpus)('real levels', () => {
  test('collision meshes and objects are as expected', () => {
    const { collisionMeshes, levels } = corpusJson('bf2/with-objects/expected.json');
    for (const [name, expected] of Object.entries(collisionMeshes))
      expect(
        describeCollisionMesh(readCollisionMesh(name, fs.readFileSync(corpusPath('bf2/with-objects', name)))),
      ).toEqual(expected);
    const { samples, templates, ...counts } = levels.operationroadrage;
    const site = siteAt(ROAD_RAGE);
    const { placed, found, missing, objects } = describeObjects(site.objects, 'Infantry');
    const infantryTriangles = objects.reduce((total, { triangles }) => total + triangles, 0);
    expect({ placed, found, missingTemplates: missing.length, infantryTriangles }).toEqual(counts);
    expect(site.objects.solids.size + missing.length).toBe(templates);
    const near = (point: number[]) => point.map((value) => expect.closeTo(value, 2));
    for (const { position, min, max, ...sample } of samples)
      expect(objects).toContainEqual({ ...sample, position: near(position), min: near(min), max: near(max) });
  });

  test('on operationroadrage no face passes through an object', async () => {
    const site = siteAt(ROAD_RAGE);
    for (const navmesh of (await generatedFor(site)).navmeshes)
      expect(objectsCutBy(navmesh, site.objects)).toEqual([]);
  });

  test.each(['strike_at_karkand', 'anctoville_1944', 'battle_of_brest', 'falaise_pocket', 'lebisey'])(
    '%s: meshes of the terrain alone cover the shipped ground',
    async (name) => {
      const site = siteAt(name);
      const { navmeshes } = await generatedFor(site);
      for (const [
        index,
        {
          value: { mesh },
        },
      ] of site.level.shippedMeshes().entries()) {
        const areaOf = (faces: number[]) => faces.reduce((total, face) => total + mesh.area(face), 0);
        const ground = mesh.facesWhere((face) => mesh.material(face) === GROUND);
        const covered = ground.filter(
          (face) => stackAt(navmeshes[index].value, mesh.centre(face)[0], mesh.centre(face)[2]).length > 0,
        );
        expect(areaOf(covered) / areaOf(ground)).toBeGreaterThan(0.9);
      }
    },
  );

  test.each(['ramelle', 'basrah'])('%s falls in two without its bridges, and is said to', async (name) => {
    const { gaps } = await generatedFor(siteAt(name), { maps: ['Infantry'] });
    expect(gaps[0].problem.message).toMatch(
      /^The ground falls into parts.* leaves out [\d.]+ ha, and cannot reach \d+ flag/,
    );
  });

  test('most cells of a height map from the terrain alone are those of the shipped one', () => {
    const site = siteAt('battle_of_brest');
    const { heights, ...shipped } = site.level.aerialMap();
    const { heights: ours, ...map } = readAhm('', aerialMapOf(site));
    expect([
      map,
      ours.filter((height, cell) => height === heights[cell]).length > 0.85 * ours.length,
    ]).toEqual([shipped, true]);
  });

  test("regenerating part of Karkand keeps the rest, with its closed clusters and the original tool's costs", async () => {
    const site = siteAt('strike_at_karkand');
    const outline = outlineThrough([
      [-215, -140],
      [-190, -115],
    ]);
    const { files, losses } = await regenerateMeshes(
      site,
      { outlines: [outline], allowsMissing: true },
      TOOLS,
    );
    const level = site.level.with(files);
    expect([files.size, losses]).toEqual([4, []]);
    for (const [index, navmesh] of level.shippedMeshes().entries()) {
      const original = site.level.shippedMeshes()[index];
      const [before, after] = [original, navmesh].map(({ value, clusters }) =>
        clustersByPlace({ file: value, graph: clusters.value }),
      );
      const far = [...before].filter(
        ([
          ,
          {
            centre: [x, , z],
          },
        ]) => Math.hypot(x + 202, z + 127) > 110,
      );
      expect(far.length).toBeGreaterThan(before.size / 2);
      expect(far.map(([faces]) => after.get(faces))).toEqual(far.map(([, cluster]) => cluster));
      expect([...after.values()].filter(({ open }) => open === 0)).toHaveLength([4, 0][index]);
      expect(faultsOf(level, navmesh)).toEqual(faultsOf(site.level, original));
    }
  });
});
