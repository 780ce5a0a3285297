import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_HEIGHTS } from '../../../../core/drawing/drawing';
import { buildShipped } from '../../../../core/games/battlefield/build/build';
import { structuralProblems } from '../../../../core/games/battlefield/checks/mesh-checks';
import { joinMeshes } from '../../../../core/games/battlefield/cutting/draft';
import {
  applyPlaceEdit,
  cutOut,
  extendBorder,
  splitAt,
} from '../../../../core/games/battlefield/cutting/hand-edits';
import {
  areaOfOutline,
  crossesItself,
  outlineThrough,
} from '../../../../core/games/battlefield/cutting/outline';
import { readClb } from '../../../../core/games/battlefield/files/clb';
import { readQtr } from '../../../../core/games/battlefield/files/qtr';
import { settingsOf } from '../../../../core/games/battlefield/level/settings';
import { withoutFaces, withoutLooseVertices } from '../../../../core/games/battlefield/mesh/edits';
import { meshFileOf } from '../../../../core/games/battlefield/mesh/mesh-file';
import { planArea } from '../../../../core/games/battlefield/mesh/navmesh';
import { pinches, topologyOf } from '../../../../core/games/battlefield/mesh/topology';
import { ignoreRefusal } from '../../../../core/problem';
import { clustersByPlace, graphProblems, gridMesh } from '../../../support/navmeshes';

const grid = gridMesh(12, 12, undefined, (x, z) => (x + z) / 10);
const faultsOf = (mesh) => [
  ...structuralProblems(meshFileOf('obj', mesh)).map(({ code }) => code),
  ...pinches(mesh).map(() => 'pinch'),
];
const borderLength = (mesh) =>
  topologyOf(mesh).borders.reduce(
    (total, side) =>
      total +
      Math.hypot(
        mesh.x(mesh.to(side)) - mesh.x(mesh.from(side)),
        mesh.z(mesh.to(side)) - mesh.z(mesh.from(side)),
      ),
    0,
  );

/** Whole numbers are on the grid's own lines and vertices. */
const coordinate = fc.oneof(
  fc.integer({ min: 1, max: 11 }),
  fc.noBias(fc.integer({ min: 100, max: 1100 })).map((value) => value / 100 + 0.0037),
);
/** A corner in each quarter, so that it never touches itself. */
const anyOutline = fc
  .array(fc.tuple(coordinate, coordinate), { minLength: 4, maxLength: 4 })
  .map((corners) =>
    corners.map(([x, z], index) => [
      Math.min(5, x) + (index % 3 ? 6 : 0),
      Math.min(5, z) + (index > 1 ? 6 : 0),
    ]),
  )
  .filter((outline) => !crossesItself(outline));

test('cutting takes out just the outline, and leaves no crack', async () => {
  await fc.assert(
    fc.property(anyOutline, (outline) => {
      const cut = cutOut(grid, outline, ALL_HEIGHTS);
      const perimeter = outline.reduce(
        (total, [x, z], at) => total + Math.hypot(x - outline.at(at - 1)[0], z - outline.at(at - 1)[1]),
        0,
      );
      expect(planArea(cut)).toBeCloseTo(144 - areaOfOutline(outline), 1);
      expect(borderLength(cut)).toBeCloseTo(48 + perimeter, 1);
      expect(faultsOf(cut)).toEqual([]);
    }),
    // One side runs within millimetres of the grid's edges, and on past its corner.
    {
      examples: [
        [
          [
            [1.0037, 1],
            [7, 1.0037],
            [7.0037, 8.0237],
            [3.1237, 8],
          ],
        ],
      ],
    },
  );
});

test('a cut that just touches the border leaves no pinch, and a hidden floor is not cut', () => {
  expect(
    faultsOf(
      cutOut(
        grid,
        [
          [6, 0],
          [8, 3],
          [4, 3],
        ],
        ALL_HEIGHTS,
      ),
    ),
  ).toEqual([]);
  const floors = joinMeshes([gridMesh(4, 4), gridMesh(4, 4, undefined, () => 5)]);
  const cut = cutOut(
    floors,
    outlineThrough([
      [1.5, 1.5],
      [2.5, 2.5],
    ]),
    [3, 8],
  );
  expect([planArea(cut), cut.facesWhere((face) => cut.centre(face)[1] === 0).length]).toEqual([31, 32]);
});

test.each([
  ['an inner edge', [3.5, 0.75, 4], 2],
  ['a border edge', [3.5, 0.35, 0], 1],
  ['a face, from a mesh that floats a little higher', [3.29, 1.2, 4.7], 2],
])('splitting %s adds a vertex and no ground', (_what, point, added) => {
  const split = splitAt(grid, point);
  expect([split.faceCount - grid.faceCount, split.x(169), split.z(169), faultsOf(split)]).toEqual([
    added,
    point[0],
    point[2],
    [],
  ]);
  expect(planArea(split)).toBeCloseTo(144);
});

test('extending adds a face, which may close a notch', () => {
  const extended = extendBorder(grid, [3.5, 0.35, 0], [3.5, 0.3, -2]);
  expect([planArea(extended), faultsOf(extended)]).toEqual([145, []]);
  const notched = withoutLooseVertices(gridMesh(3, 3, (column, row) => (column + row === 0 ? 0 : 1)));
  const closed = extendBorder(notched, [0.5, 0, 1], [1, 0, 0]);
  expect([planArea(closed), closed.vertexCount, faultsOf(closed)]).toEqual([8.5, notched.vertexCount, []]);
});

test.each([
  [{ kind: 'extend', from: [0.5, 0, 0], to: [0.5, 0, 0.5] }, /not beyond/],
  [{ kind: 'extend', from: [2.5, 0, 2], to: [2.5, 0, 4.5] }, /lie over other faces/],
  [{ kind: 'extend', from: [50, 0, 50], to: [60, 0, 50] }, /no border edge/],
  [{ kind: 'split', at: [1, 0, 1] }, /vertex there already/],
  [{ kind: 'split', at: [0.3, 9, 0.6] }, /no face/],
  [
    {
      kind: 'cutOut',
      outline: outlineThrough([
        [7, 7],
        [9, 9],
      ]),
      heights: ALL_HEIGHTS,
    },
    /covers none/,
  ],
])('%j is refused', (edit, message) => {
  const holed = gridMesh(5, 5, (column, row) => (column === 2 && row === 2 ? 0 : 1));
  expect(() => applyPlaceEdit(holed, edit)).toThrow(message);
});

test('any edit keeps the clusters that it does not touch, and closed ground closed', async () => {
  const { units } = settingsOf('Vehicle', []);
  const read = ({ qtr, clb }) => ({ file: readQtr('', qtr), graph: readClb('', clb) });
  const built = read(buildShipped('', gridMesh(30, 24), units));
  // Costs that we would not work out show which ones were kept.
  const clusters = built.graph.clusters.map((cluster, index) => ({
    ...cluster,
    open: index === 4 ? 0 : 1,
    costs: cluster.costs.map((costs) => costs.map((cost) => 2 * cost)),
  }));
  const before = { file: built.file, graph: { ...built.graph, clusters } };
  const closedArea = ({ file, graph }) =>
    graph.clusters
      .flatMap(({ open, members }) => (open === 0 ? [...members] : []))
      .reduce((total, face) => total + file.mesh.area(face), 0);
  const old = clustersByPlace(before);

  await fc.assert(
    fc.property(coordinate, coordinate, fc.constantFrom('split', 'cut', 'delete', 'extend'), (x, z, kind) => {
      const { mesh } = before.file;
      const edited = ignoreRefusal(
        {
          split: () => splitAt(mesh, [x + 0.5, 0, z]),
          cut: () =>
            cutOut(
              mesh,
              outlineThrough([
                [x, z],
                [x + 0.7, z + 1.2],
              ]),
              ALL_HEIGHTS,
            ),
          delete: () => withoutFaces(mesh, [60 * Math.floor(z) + Math.floor(2 * x)]),
          extend: () => extendBorder(mesh, [x + 0.5, 0, 0], [x, 0, -1]),
        }[kind],
      );
      fc.pre(edited !== undefined);
      const after = read(buildShipped('', edited, units, before));
      const now = clustersByPlace(after);
      const far = [...old].filter(
        ([, { centre }]) => Math.hypot(centre[0] - x, centre[2] - (kind === 'extend' ? 0 : z)) > 14,
      );
      expect(far.length).toBeGreaterThan(3);
      for (const [faces, cluster] of far) expect(now.get(faces)).toEqual(cluster);
      expect(Math.abs(closedArea(after) - closedArea(before))).toBeLessThanOrEqual(
        kind === 'cut' || kind === 'delete' ? 0.85 : 1e-6,
      );
      // A closed cluster is never merged, so its borders may be of a shape that we would not make.
      expect(
        graphProblems(after.file, after.graph, 2).filter(
          (problem) => !/comes round|each chain/.test(problem),
        ),
      ).toEqual([]);
    }),
    { numRuns: 40 },
  );
});
