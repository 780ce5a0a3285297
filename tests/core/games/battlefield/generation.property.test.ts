import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { staticObjectsOf } from '../../../../scripts/demo/buildings';
import { outlineThrough } from '../../../../core/games/battlefield/cutting/outline';
import { regenerateMeshes } from '../../../../core/games/battlefield/generate/regenerate';
import { locate } from '../../../../core/games/battlefield/mesh/face-lookup';
import { planArea } from '../../../../core/games/battlefield/mesh/navmesh';
import { Router } from '../../../../core/games/battlefield/mesh/routes';
import { changedPlaces } from '../../../../core/games/battlefield/objects/changed-objects';
import {
  faultsOf,
  floodFill,
  generated,
  madeUpLevel,
  objectsCutBy,
  siteOf,
  TEMPLATES,
  TOOLS,
} from '../../../support/made-up-levels';
import { graphProblems } from '../../../support/navmeshes';

const RUNS = Number(process.env.BRICKYARD_RUNS ?? 6);
const HALF = 28;
const START: [number, number] = [-20, -24];
/** It reaches into four tiles. */
const area = outlineThrough([
  [-HALF, -HALF],
  [HALF, HALF],
]);

const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: 100 * min, max: 100 * max })).map((value) => value / 100);

const anyObject = fc.record({
  template: fc.constantFrom(...Object.keys(TEMPLATES)),
  x: between(-8, 26),
  z: between(-26, 26),
  yaw: fc.oneof(fc.constantFrom(0, 45, 90), between(0, 360)),
});

/** Hills, and a river from west to east whose banks may be too steep to climb. A bridge crosses it. */
const anyLevel = fc
  .record({
    hills: between(0, 1.2),
    phase: between(0, 6),
    depth: between(0, 5),
    width: between(2.5, 7),
    bridgeAt: between(-22, 0),
    objects: fc.array(anyObject, { minLength: 4, maxLength: 10 }),
  })
  .map(({ hills, phase, depth, width, bridgeAt, objects }) => {
    const land = (x: number, z: number) => 11.8 + hills * Math.sin(x / 9 + phase) * Math.cos(z / 11);
    const heightAt = (x: number, z: number) =>
      land(x, z) - depth * Math.exp(-(((z - 2 * Math.sin(x / 8)) / width) ** 2));
    const placed = [{ template: 'bridge', x: bridgeAt, z: 0, yaw: 0 }, ...objects].map(
      ({ template, x, z, yaw }) => ({ template, position: [x, land(x, z), z], yaw }),
    );
    return { heightAt, placed };
  });

function expectSound({ level, objects }): void {
  for (const navmesh of level.shippedMeshes()) {
    expect(faultsOf(level, navmesh), navmesh.map).toEqual([]);
    expect(graphProblems(navmesh.value, navmesh.clusters.value, navmesh.settings.units.length)).toEqual([]);
    expect(objectsCutBy(navmesh, objects), navmesh.map).toEqual([]);
  }
}

/** Returns how many of the places are above the terrain. */
function expectRoutesWhereFloodFillGoes(madeUp, level): number {
  const [{ value: file, settings }] = level.shippedMeshes();
  const places = floodFill(madeUp, level.terrain(), START, HALF).filter((_, index) => index % 7 === 0);
  const spots = places.map((point) => ({ point, face: locate(file, point, 0.5) }));
  expect(spots.filter(({ face }) => face < 0).slice(0, 3)).toEqual([]);
  if (spots.length > 0)
    expect(new Router(file).costsFrom(spots[0], spots, settings.units[0])).not.toContain(Infinity);
  return places.filter(([x, y, z]) => y > level.terrain().heightAt(x, z) + 2.5).length;
}

test(
  'a mesh of any level has no fault, keeps out of objects, and has a route wherever a flood fill goes',
  async () => {
    let upstairs = 0;
    await fc.assert(
      fc.asyncProperty(anyLevel, async (madeUp) => {
        const { files, level, navmeshes } = await generated(madeUpLevel(madeUp), { area, seeds: [START] });
        expectSound(siteOf(files));
        upstairs += expectRoutesWhereFloodFillGoes(madeUp, level);
        for (const { value } of navmeshes)
          expect(value.mesh.faceCount / (planArea(value.mesh) / 10_000)).toBeLessThan(5600);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect(upstairs).toBeGreaterThan(100);
  },
  20_000 * RUNS,
);

test(
  'the same holds after an object is moved, and only the ground round it is made again',
  async () => {
    await fc.assert(
      fc.asyncProperty(anyLevel, between(-5, 5), between(-5, 5), async (madeUp, east, north) => {
        const { files } = await generated(madeUpLevel(madeUp), { area, seeds: [START] });
        const last = madeUp.placed.at(-1);
        const placed = madeUp.placed.with(-1, {
          ...last,
          position: last.position.map((value, axis) => value + [east, 0.01, north][axis]),
        });
        const moved = { ...files, 'StaticObjects.con': staticObjectsOf(placed) };
        const site = siteOf(moved);
        const outlines = changedPlaces(siteOf(files).objects, site.objects, site.settings);
        const result = await regenerateMeshes(site, { outlines, area }, TOOLS);
        expectSound(siteOf({ ...moved, ...Object.fromEntries(result.files) }));
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
  20_000 * RUNS,
);
