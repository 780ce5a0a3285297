import { describe, expect, test } from 'vitest';
import { ALL_HEIGHTS } from '../../../../core/drawing/drawing';
import { buildShipped } from '../../../../core/games/battlefield/build/build';
import { planIslandRemoval } from '../../../../core/games/battlefield/build/repair-plan';
import { filesFor } from '../../../../core/games/battlefield/build/save';
import { repairMesh } from '../../../../core/games/battlefield/checks/repair';
import { readClb, writeClb } from '../../../../core/games/battlefield/files/clb';
import { writeNavmeshObj } from '../../../../core/games/battlefield/files/obj';
import { readScript } from '../../../../core/games/battlefield/level/scripts';
import { settingsOf, unitNamed, unitsIn } from '../../../../core/games/battlefield/level/settings';
import { borderAt, spotsAt } from '../../../../core/games/battlefield/map/picking';
import { loadScene, sceneChecks } from '../../../../core/games/battlefield/map/scene';
import {
  bridgeEdges,
  mirrorMesh,
  paintFaces,
  reverseFace,
  strandedFaces,
  withHoleFilled,
  withoutLooseVertices,
  withVertexAt,
} from '../../../../core/games/battlefield/mesh/edits';
import { meshFileOf } from '../../../../core/games/battlefield/mesh/mesh-file';
import { planArea } from '../../../../core/games/battlefield/mesh/navmesh';
import { Router, whyNoRoute } from '../../../../core/games/battlefield/mesh/routes';
import { triangulate } from '../../../../core/games/battlefield/mesh/triangles';
import { Mesh } from '../../../../core/geometry/mesh';
import { battlefieldFiles } from '../../../../scripts/demo/battlefield';
import { gridMesh } from '../../../support/navmeshes';
import { filesFrom } from '../../../support/scripts';

const VIEW = { scale: 100, heights: ALL_HEIGHTS };
const QTR = 'AIPathFinding/Infantry.qtr';
const demo = battlefieldFiles();

const sceneOf = (files, path = QTR) => loadScene(filesFrom(files), path);
const problemsIn = (scene) => sceneChecks(scene).flatMap((check) => check());
const errorsAndWarnings = (scene) =>
  problemsIn(scene).flatMap(({ problem }) =>
    problem.severity === 'note' ? [] : `${problem.severity} ${problem.code}`,
  );
const asObj = (mesh: Mesh) => sceneOf({ 'a.obj': writeNavmeshObj(mesh) }, 'a.obj');
const after = (files, scene, mesh: Mesh) => ({
  ...files,
  ...Object.fromEntries(filesFor(scene.level, scene.navmesh, mesh)),
});

describe('each problem is found, and Repair leaves no error', () => {
  const grid = gridMesh(4, 4);
  const adding = (places: number[], ...faces: number[][]) =>
    Mesh.of(
      [...grid.vertices, ...places],
      [...grid.faces(), ...faces.map((corners) => ({ corners, material: 1 }))],
    );

  test.each([
    ['islands', adding([9, 0, 0, 9, 0, 1, 10, 0, 1], [25, 26, 27])],
    ['non-manifold', adding([1.5, 2, 1.5], [6, 12, 25])],
    [
      'winding',
      Mesh.of(
        grid.vertices,
        grid.faces().map((face, index) => (index === 10 ? reverseFace(face) : face)),
      ),
    ],
    ['repeated-vertex', adding([], [0, 1, 1])],
    ['loose-vertex', adding([9, 0, 0])],
    ['upside-down', Mesh.of(grid.vertices, grid.faces().map(reverseFace))],
  ])('%s', (code, mesh) => {
    expect(errorsAndWarnings(asObj(mesh))).toContain(`error ${code}`);
    const { mesh: repaired, report } = repairMesh(mesh);
    expect([errorsAndWarnings(asObj(repaired)), planArea(repaired), report.length > 0]).toEqual([
      [],
      16,
      true,
    ]);
  });

  test('faces that cut each other are a warning, and stacked floors are not', () => {
    const through = (low: number) =>
      errorsAndWarnings(asObj(adding([1.2, low, 1.3, 1.2, 2, 2.6, 2.7, 2, 2.6], [25, 26, 27])));
    expect([through(-1), through(2)]).toEqual([
      ['error islands', 'warning self-intersection'],
      ['error islands'],
    ]);
  });

  test('faces that touch by a corner are a pinch', () => {
    expect(
      errorsAndWarnings(
        asObj(
          withoutLooseVertices(
            gridMesh(4, 4, (column, row) => (column === row && [1, 2].includes(row) ? 0 : 1)),
          ),
        ),
      ),
    ).toEqual(['warning pinch']);
  });
});

describe("the demo's level", () => {
  const scene = sceneOf(demo);
  const { value: file } = scene.navmesh;

  test('has a yard that is cut off, which a bridge fixes', () => {
    expect(errorsAndWarnings(scene)).toEqual(['error islands', 'warning unreachable']);
    expect(errorsAndWarnings(sceneOf(demo, 'AIPathFinding/Vehicle.qtr'))).toEqual([]);
    const [outside, inside] = [44, 48].map((x) => borderAt(file, [x, 34, 0], VIEW));
    expect(errorsAndWarnings(sceneOf(after(demo, scene, bridgeEdges(file.mesh, outside, inside))))).toEqual(
      [],
    );
    expect(() => bridgeEdges(file.mesh, outside, borderAt(file, [44, 38, 0], VIEW))).toThrow(
      /do not face each other/,
    );
  });

  test('has spawns and a flag off the mesh once its island is removed', () => {
    expect(problemsIn(scene).find(({ problem }) => problem.code === 'islands').fix).toBe('removeIslands');
    expect(errorsAndWarnings(sceneOf(after(demo, scene, planIslandRemoval(scene.navmesh).mesh)))).toEqual(
      ['flag', 'spawn', 'order'].map((what) => `warning ${what}-off-mesh`),
    );
  });

  test('is detected as mirrored', () => {
    expect(errorsAndWarnings(sceneOf(after(demo, scene, mirrorMesh(file.mesh, 'z'))))).toContain(
      'warning mirrored',
    );
  });

  test('says so when half a pair is missing, or the pair does not agree', () => {
    const half = { ...demo };
    delete half['AIPathFinding/Infantry.clb'];
    expect(errorsAndWarnings(sceneOf(half))).toContain('error half-pair');
    expect(
      errorsAndWarnings(
        sceneOf({ ...demo, 'AIPathFinding/Infantry.clb': demo['AIPathFinding/Vehicle.clb'] }),
      ),
    ).toContain('error cluster-mismatch');
    expect(
      errorsAndWarnings(
        sceneOf({
          ...demo,
          ...Object.fromEntries(
            Object.entries(buildShipped('', file.mesh, settingsOf('Vehicle', []).units)).map(
              ([kind, bytes]) => [QTR.replace('qtr', kind), bytes],
            ),
          ),
        }),
      ),
    ).toContain('error cluster-mismatch');
  });

  test('keeps its clusters, closed ones too, when it is only painted, and gets new costs', () => {
    const graph = scene.navmesh.clusters.value;
    const closed = {
      ...demo,
      'AIPathFinding/Infantry.clb': writeClb({
        ...graph,
        clusters: graph.clusters.with(3, { ...graph.clusters[3], open: 0 }),
      }),
    };
    const opened = sceneOf(closed);
    const { mesh } = opened.navmesh.value;
    const { clusters } = readClb(
      '',
      after(closed, opened, paintFaces(mesh, mesh.materials.keys(), 4))['AIPathFinding/Infantry.clb'],
    );
    expect([clusters[3].open, clusters[3].members]).toEqual([0, graph.clusters[3].members]);
    expect(clusters[3].costs[0][0]).toBeCloseTo(6 * graph.clusters[3].costs[0][0], 2);
  });
});

test('a hole is filled, and the outside is not', () => {
  const file = meshFileOf(
    'obj',
    withoutLooseVertices(
      gridMesh(6, 6, (column, row) =>
        column > 0 && column < 5 && (row === 1 || (column === 1 && row > 0 && row < 5)) ? 0 : 1,
      ),
    ),
  );
  const filled = withHoleFilled(file.mesh, borderAt(file, [2.5, 1, 0], VIEW));
  expect([
    planArea(filled),
    errorsAndWarnings(asObj(filled)),
    filled.facesWhere((face) => filled.area(face) <= 0),
  ]).toEqual([36, [], []]);
  expect(() => withHoleFilled(file.mesh, borderAt(file, [2.5, 0, 0], VIEW))).toThrow(/outside of the mesh/);
});

test.each([0, 1, 2, 3])('a quad is not cut along an edge that other faces have, from corner %i', (from) => {
  const vertices = [0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 0.5, 2, 0.5];
  const [across, others] = [(from + 2) % 4, [(from + 1) % 4, (from + 3) % 4]];
  const faces = [
    [0, 1, 2, 3],
    [from, across, 4],
  ].map((corners) => ({ corners, material: 1 }));
  const [one, other] = triangulate(Mesh.of(vertices, faces)).faces();
  expect([...one.corners].filter((vertex) => other.corners.includes(vertex)).sort()).toEqual(others.sort());
});

test('moving a corner of a larger face cuts that into triangles', () => {
  const moved = withVertexAt(
    Mesh.of([0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0], [{ corners: [0, 1, 2, 3], material: 3 }]),
    2,
    [2, 1, 2],
  );
  expect([moved.faceCount, planArea(moved), [...moved.materials]]).toEqual([2, 2, [3, 3]]);
});

test('a route goes round what costs more, or says why there is none', () => {
  const file = meshFileOf(
    'qtr',
    gridMesh(9, 5, (column, row) => (column === 4 ? (row === 4 ? 3 : 4) : 1)),
  );
  const [from, to, water] = [0.5, 8.5, 4.5].map((x) => spotsAt(file, [x, 0.4, 0], VIEW)[0]);
  const [boat, tank, wader] = ['Boat', 'Tank', 'ArmedCar'].map((name) => unitNamed(name, unitsIn([])));
  const north = (unit) => Math.max(...new Router(file).find(from, to, unit).points.map(([, , z]) => z));
  expect([north(tank) >= 4, north(wader) < 1]).toEqual([true, true]);
  // To the first edge; seven squares, of which one counts twice; and over the last one's diagonal.
  expect(new Router(file).find(from, to, wader).cost).toBeCloseTo(Math.hypot(0.5, 0.1) + 8 + 0.6, 5);
  expect(whyNoRoute(file, water, to, boat)).toBe('The end is on ground, which Boat cannot pass.');
  const cut = meshFileOf(
    'qtr',
    paintFaces(
      file.mesh,
      file.mesh.facesWhere((face) => file.mesh.material(face) === 3),
      4,
    ),
  );
  expect([new Router(cut).find(from, to, tank), whyNoRoute(cut, from, to, tank)]).toEqual([
    undefined,
    expect.stringContaining('crosses deep water'),
  ]);
});

test("a level's settings override its mod's, in any letter case", () => {
  const { statements } = readScript(
    '',
    Buffer.from(
      [
        'aiSettings.setVehicleMaterialCost Tank Shallows 3',
        'aiPathfinding.createMap Vehicle',
        'aiPathfinding.map.allowedHeightDiff 4',
        'aiPathfinding.map.maxSlope 20',
        'AIPATHFINDING.setActiveMap vehicle',
        '  aiPathfinding.map.maxSlope 28',
        'rem aiPathfinding.map.maxSlope 1',
        'aiPathfinding.map.addVehicleForClusterCost tank',
      ].join('\r\n'),
    ),
  );
  expect(settingsOf('Vehicle', statements, unitsIn(statements))).toMatchObject({
    maxSlope: 28,
    allowedHeightDiff: 4,
    units: [{ costs: [-1, 1, 1, 3, -1] }],
  });
});

test('a face that runs along one edge twice stays joined to its neighbour', () => {
  const grid = gridMesh(1, 1);
  const mesh = Mesh.of(grid.vertices, [...grid.faces(), { corners: [0, 0, 2], material: 1 }]);
  expect(strandedFaces(mesh)).toEqual([]);
});
