import { expect, test } from 'vitest';
import { planIslandRemoval, planRepair } from '../../../../core/games/battlefield/build/repair-plan';
import { withoutLooseVertices } from '../../../../core/games/battlefield/mesh/edits';
import { meshFileOf } from '../../../../core/games/battlefield/mesh/mesh-file';
import { Mesh } from '../../../../core/geometry/mesh';
import { gameLayer, gridMesh, navmeshOf } from '../../../support/navmeshes';

const rowWithGaps = (length: number, ...gaps: number[]) =>
  gridMesh(length, 1, (column) => (gaps.includes(column) ? 0 : 1));

test.each([planRepair, planIslandRemoval])(
  'removing much of a mesh is a warning with the percentage',
  (plan) => {
    expect(plan(navmeshOf(rowWithGaps(14, 3, 6, 9, 12))).loss).toMatchObject({
      severity: 'warning',
      code: 'large-removal',
      message: expect.stringContaining("70% of the mesh's faces (14 of 20) and 70% of its area"),
    });
    expect(plan(navmeshOf(rowWithGaps(30, 28)))).toMatchObject({
      loss: undefined,
      report: ['Removed 2 faces on islands.'],
    });
  },
);

test('a few large faces are much of a mesh, and faces that duplicate others are no loss', () => {
  const grid = gridMesh(5, 5);
  const field = Mesh.of(
    [...grid.vertices, 10, 0, 0, 10, 0, 15, 20, 0, 0],
    [...grid.faces(), { corners: [36, 37, 38], material: 1 }],
  );
  expect(planRepair(navmeshOf(field)).loss.message).toContain('(1 of 51) and 75% of its area');
  expect(planRepair(navmeshOf(Mesh.of(grid.vertices, [...grid.faces(), ...grid.faces()])))).toMatchObject({
    loss: undefined,
    mesh: { faceCount: 50 },
  });
});

test('a warning that the repair causes is reported, and one that was there is not', () => {
  // A ring of squares that is open at one corner, where its two ends touch.
  const ring = withoutLooseVertices(gridMesh(3, 3, (column, row) => (column === row && row < 2 ? 0 : 1)));
  const pinched = Mesh.of([...ring.vertices, 9, 9, 9], ring.faces());
  expect(planRepair(navmeshOf(pinched))).toMatchObject({ report: [expect.any(String)], newWarnings: [] });

  // Each face has vertices of its own, as some programs export them, so only welding makes the ends touch.
  const apart = Mesh.of(
    [...ring.corners].flatMap((vertex) => ring.point(vertex)),
    ring.faces().map((face, index) => ({ ...face, corners: [3 * index, 3 * index + 1, 3 * index + 2] })),
  );
  expect(planRepair(navmeshOf(apart)).newWarnings).toMatchObject([
    { severity: 'warning', code: 'pinch', message: expect.stringMatching(/^New warning .* x 1.0, z 1.0/) },
  ]);
});

test('a spawn that loses its ground is reported', () => {
  const layer = gameLayer({ spawns: [{ name: 'Yard', position: [29.5, 0, 0.5], isForBots: true }] });
  expect(planRepair(navmeshOf(rowWithGaps(30, 28)), [layer]).newWarnings).toMatchObject([
    { code: 'spawn-off-mesh', message: expect.stringContaining('Yard') },
  ]);
});

test('a one-way neighbour link is repaired', () => {
  const navmesh = navmeshOf(gridMesh(2, 2));
  const neighbours = navmesh.value.neighbours.with(2, -1);
  const value = meshFileOf('qtr', navmesh.value.mesh, neighbours);
  expect([planRepair(navmesh).report, planRepair({ ...navmesh, value }).report]).toEqual([
    [],
    ['Corrected the neighbour of 1 edge.'],
  ]);
});

test('each kind of warning is reported once, whatever the number of game modes', () => {
  const spawns = [0.1, 0.3, 0.5, 0.7].map((z, index) => ({
    name: `S${index}`,
    position: [29.5, 0, z],
    isForBots: true,
  }));
  const layers = [spawns.slice(0, 3), spawns.slice(1)].map((some) => gameLayer({ spawns: some }));
  expect(
    planRepair(navmeshOf(rowWithGaps(30, 28)), layers).newWarnings.map(({ message }) => message),
  ).toEqual(['This leaves 4 spawns for bots off the mesh, such as S0, S1, S2.']);
});
