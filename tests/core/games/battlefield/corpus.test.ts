import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALL_HEIGHTS } from '../../../../core/drawing/drawing';
import { buildShipped } from '../../../../core/games/battlefield/build/build';
import { meshToBuild } from '../../../../core/games/battlefield/build/import';
import { bestSourceOf, meshAsObj } from '../../../../core/games/battlefield/build/recovery';
import { checksOf } from '../../../../core/games/battlefield/checks/checks';
import { describeLevel } from '../../../../core/games/battlefield/describe';
import { readAhm, writeAhm } from '../../../../core/games/battlefield/files/ahm';
import { readClb, writeClb } from '../../../../core/games/battlefield/files/clb';
import {
  readCls,
  readQti,
  readVbf,
  writeCls,
  writeQti,
  writeVbf,
} from '../../../../core/games/battlefield/files/intermediates';
import { readNavmeshObj } from '../../../../core/games/battlefield/files/obj';
import { readQtr, writeQtr } from '../../../../core/games/battlefield/files/qtr';
import { Level } from '../../../../core/games/battlefield/level/level';
import { mirrorAxisOf } from '../../../../core/games/battlefield/level/terrain';
import { markersOf, routeEndAt } from '../../../../core/games/battlefield/map/route-ends';
import { mirrorMesh } from '../../../../core/games/battlefield/mesh/edits';
import { heightOn, locate, stackAt } from '../../../../core/games/battlefield/mesh/face-lookup';
import { planArea } from '../../../../core/games/battlefield/mesh/navmesh';
import { normalYOf } from '../../../../core/games/battlefield/mesh/mesh-file';
import { islandsOf } from '../../../../core/games/battlefield/mesh/topology';
import { hasOnlyTriangles } from '../../../../core/games/battlefield/mesh/triangles';
import { readDds } from '../../../../core/pictures/dds';
import { Reader } from '../../../../main/disk/reading';
import { DiskFiles } from '../../../../main/operations/disk-files';
import { corpusJson, corpusPath, hasCorpus } from '../../../support/corpus';
import { sha256 } from '../../../support/folders';
import { graphProblems, trianglesIn } from '../../../support/navmeshes';

const expected = hasCorpus
  ? corpusJson('bf2/expected.json')
  : { levels: { 'the corpus': {} }, images: { 'the corpus': {} } };

const REWRITERS = {
  qtr: (bytes) => writeQtr(readQtr('', bytes)),
  clb: (bytes) => writeClb(readClb('', bytes)),
  qti: (bytes) => writeQti(readQti('', bytes)),
  cls: (bytes) => writeCls(readCls('', bytes)),
  vbf: (bytes) => writeVbf(readVbf('', bytes).mesh),
};

function levelOf(name: string): Level {
  const files = new DiskFiles(new Reader(), corpusPath());
  return new Level(files, files.pathOf(corpusPath('bf2', name)));
}

const shippedIn = (level: Level) =>
  level
    .meshPaths()
    .filter((path) => path.endsWith('.qtr'))
    .map((path) => level.navmesh(path));

/** The expected values, with the tolerances that come with them, and without what other tests are for. */
function wanted(value, key = '') {
  if (typeof value === 'number' && ['planArea', 'distance', 'offMesh'].includes(key))
    return expect.toSatisfy((found) => Math.abs(found - value) <= (key === 'planArea' ? 0.2 : 0.0101));
  if (key === 'orderPositionsOffMesh')
    return expect.toSatisfy((found) => String(found.toSorted()) === String(value.toSorted()));
  if (key === 'position') return value.map((part) => expect.closeTo(part, 2));
  if (Array.isArray(value)) return value.map((item) => wanted(item));
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value).filter(([name]) => name !== 'sha256' && name !== 'locate');
  return Object.fromEntries(
    entries.map(([name, inner]) => [name, wanted(inner, key === 'botFootSpawnsOffMesh' ? 'offMesh' : name)]),
  );
}

describe.skipIf(!hasCorpus).each(Object.entries(expected.levels))('%s', (name, facts) => {
  let known: Level;
  const level = () => (known ??= levelOf(name));

  // The tests below loop over these, and would pass if the lists were empty.
  test('loads every expected mesh and game mode', () => {
    const maps = Object.keys(facts.meshes).filter((map) => facts.meshes[map].qtr);
    expect(shippedIn(level()).map(({ map }) => map)).toEqual(maps.sort());
    expect(
      level()
        .layers()
        .map((layer) => layer.name),
    ).toEqual(expect.arrayContaining(Object.keys(facts.layers ?? {})));
  });

  test('a click on any flag or spawn ends a route on a walkable face, and no face there is nearer to its height', () => {
    for (const navmesh of shippedIn(level()))
      for (const layer of level().layers()) {
        const markers = markersOf(navmesh, layer, new Set());
        const misplaced = markers.filter(({ position: [x, , z] }) => {
          const end = routeEndAt(navmesh, markers, [x, z, 0], { scale: 20, heights: ALL_HEIGHTS });
          if (!end?.marker || normalYOf(navmesh.value, end.face) <= 0) return true;
          const [east, up, north] = end.marker.position;
          return stackAt(navmesh.value, east, north).some(
            ({ face, point }) =>
              normalYOf(navmesh.value, face) > 0 &&
              Math.abs(point[1] - up) < Math.abs(end.point[1] - up) - 0.01,
          );
        });
        expect(misplaced).toEqual([]);
      }
  });

  test('a rebuild cuts no face off', () => {
    const rebuilt = shippedIn(level()).map(({ value }) => readQtr('', buildShipped('', value.mesh, []).qtr));
    const countOf = ({ mesh, neighbours }) => islandsOf(mesh, neighbours).all.length;
    expect(rebuilt.map(countOf)).toEqual(shippedIn(level()).map(({ value }) => countOf(value)));
  });

  test('has the expected values, point look-ups included', () => {
    const { details } = describeLevel(level());
    expect(details).toMatchObject(wanted(facts));
    for (const [layer, { botFootSpawnsOffMesh = {} }] of Object.entries(facts.layers ?? {}))
      expect(Object.keys(details.layers[layer].botFootSpawnsOffMesh ?? {}).sort()).toEqual(
        Object.keys(botFootSpawnsOffMesh).sort(),
      );
    for (const { value, map, settings } of shippedIn(level())) {
      const probes = facts.meshes[map].qtr.locate;
      expect(
        probes.map(({ point }) => ({ point, polygon: locate(value, point, settings.allowedHeightDiff) })),
      ).toEqual(probes);
    }
    expect(level().problems).toEqual([]);
  });

  test('is written back unchanged', () => {
    const files = Object.entries(facts.meshes).flatMap(([map, kinds]) =>
      Object.entries(kinds).map(([kind, { sha256: hash }]) => ({ map, kind, hash })),
    );
    const read = (path: string) => level().files.read(level().find(path));
    const folderOf = (kind: string) => (['qtr', 'clb'].includes(kind) ? 'AIPathFinding' : 'GTSData/output');
    expect(
      files.map(({ map, kind }) => ({
        map,
        kind,
        hash: sha256(REWRITERS[kind](read(`${folderOf(kind)}/${map}.${kind}`))),
      })),
    ).toEqual(files);
    const aerial = facts.ahm && read('AIPathFinding/AerialHeighMap.ahm');
    if (facts.ahm) expect(sha256(writeAhm(readAhm('', aerial)))).toBe(sha256(aerial));
  });

  test('has no error in any mesh, and only Falaise Pocket an overflowed leaf', () => {
    const problems = level()
      .meshPaths()
      .flatMap((path) =>
        checksOf(level(), level().navmesh(path)).flatMap((check) => check().map(({ problem }) => problem)),
      );
    expect(problems.filter(({ severity, code }) => severity === 'error' || code === 'mirrored')).toEqual([]);
    expect(problems.filter(({ code }) => code === 'leaf-overflow').map(({ message }) => message)).toEqual(
      name === 'falaise_pocket' ? [expect.stringMatching(/11691.*418.*162/)] : [],
    );
  });

  test.skipIf(['crystal_coast', 'strike_at_karkand'].includes(name))(
    'recovered and built again, is the same surface with a valid graph',
    () => {
      for (const { value: old, settings } of shippedIn(level())) {
        expect(hasOnlyTriangles(old.mesh)).toBe(true);
        const { qtr, clb } = buildShipped(
          '',
          meshToBuild('a.obj', meshAsObj('', old).bytes, {}).mesh,
          settings.units,
        );
        const built = readQtr('', qtr);
        expect(trianglesIn(built.mesh)).toBe(trianglesIn(old.mesh));
        expect(graphProblems(built, readClb('', clb), settings.units.length)).toEqual([]);

        const lost = new Set(
          old.tree.leaves().flatMap(({ entries }) => (entries.length > 255 ? [...entries] : [])),
        );
        const probed = old.mesh.facesWhere(
          (face) => face % 7 === 0 && normalYOf(old, face) > 0 && !lost.has(face),
        );
        const differing = probed.filter((face) => {
          const [x, y, z] = old.mesh.centre(face).map((part, axis) => part + Math.sin(face * (axis + 1)));
          const [before, after] = [old, built].map((file) => ({
            file,
            under: locate(file, [x, y, z], settings.allowedHeightDiff),
          }));
          const [a, b] = [before, after].map(({ file, under }) =>
            under < 0 ? -1000 : heightOn(file, under, x, z),
          );
          return (
            Math.abs(a - b) > 0.01 &&
            !old.tree
              .leaves()
              .some((leaf) => leaf.entries.length > 255 && Math.hypot(leaf.x - x, leaf.z - z) < 2 * leaf.size)
          );
        });
        expect(probed).not.toEqual([]);
        expect(differing).toEqual([]);
      }
    },
    60_000,
  );
});

describe.skipIf(!hasCorpus)('Strike at Karkand', () => {
  test('is recovered from its original triangles, and its merged polygons by the best fans', () => {
    const level = levelOf('strike_at_karkand');
    expect(bestSourceOf(level, 'Infantry').value.kind).toBe('qti');
    const recovered = readNavmeshObj('', meshAsObj('', shippedIn(level)[1].value).bytes);
    expect([recovered.mesh.faceCount, Math.round(planArea(recovered.mesh))]).toEqual([4454, 48_903]);
    expect(['x', 'z'].map((axis) => mirrorAxisOf(mirrorMesh(recovered.mesh, axis), level.terrain()))).toEqual(
      ['x', 'z'],
    );
  });

  test('is still one island when its merged polygons are recovered and built again', () => {
    const { bytes } = meshAsObj('', shippedIn(levelOf('strike_at_karkand'))[0].value);
    expect(meshToBuild('a.obj', bytes, {}).mesh.faceCount).toBe(16_996);
  });
});

test.skipIf(!hasCorpus).each(Object.entries(expected.images))(
  '%s has the expected pixels',
  (path, { pixels, ...facts }) => {
    const picture = readDds(path, fs.readFileSync(corpusPath('bf2', path)));
    expect({ width: picture.width, height: picture.height, format: picture.format }).toEqual(facts);
    const misses = pixels.flatMap(({ at: [x, y], rgb }) =>
      rgb.map((value, part) => Math.abs(picture.rgba[4 * (y * picture.width + x) + part] - value)),
    );
    expect(misses).not.toEqual([]);
    expect(Math.max(...misses)).toBeLessThanOrEqual(2);
  },
);
