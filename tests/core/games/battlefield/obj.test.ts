import { expect, test } from 'vitest';
import { importMesh, meshToBuild } from '../../../../core/games/battlefield/build/import';
import { toMeshProblem } from '../../../../core/games/battlefield/checks/mesh-problem';
import { readNavmeshObj } from '../../../../core/games/battlefield/files/obj';
import type { Navmesh } from '../../../../core/games/battlefield/level/level';
import { MATERIALS } from '../../../../core/games/battlefield/mesh/navmesh';

const CORNERS = ['v 0 0 0', 'v 0 0 1', 'v 1 0 1'];
const text = (lines: string[], end = '\n') => Buffer.from(lines.join(end));

test.each([
  [['# Saved in C:\\meshes\\', ...CORNERS, 'f 1 2 3'], 5],
  [['#1 in C:\\', ...CORNERS, 'f 1 2 3'], 5],
  [['v 0 0 0 # from C:\\', 'v 0 0 1#2\\', 'v 1 0 1', 'f 1 2 3 #4 \\'], 4],
  [[...CORNERS, 'g ground # see C:\\', 'f 1 2 3'], 5],
  [[...CORNERS, 'f 1 \\', '2 \\ \t', '3'], 4],
  [[...CORNERS, 'f 1 2 3 \\'], 4],
])('a backslash continues a statement, and never a comment: %j', (lines, line) => {
  for (const end of ['\n', '\r\n']) {
    const { mesh, lines: faceLines } = readNavmeshObj('a.obj', text(lines, end));
    expect([[...mesh.vertices], [...mesh.corners], faceLines]).toEqual([
      [0, 0, 0, 0, 0, 1, 1, 0, 1],
      [0, 1, 2],
      [line],
    ]);
  }
});

test.each([
  ['waterfront:ground', 'ground'],
  ['waterfront:water', 'shallows'],
  ['Waterfront_Ground.001', 'ground'],
  ['deepwater_bay:water', 'shallows'],
  ['playground:Deep_Water1', 'deepWater'],
  ['water_tower_ladder', 'road'],
  ['ladder_ground_deepwater', 'deepWater'],
  ['Material #25 water', 'shallows'],
  ['water:1', 'shallows'],
])('the material %s is %s', (name, material) => {
  const { file, notes } = importMesh('a.obj', text([...CORNERS, `usemtl ${name}`, 'f 1 2 3']));
  expect([MATERIALS[file.mesh.material(0)], notes]).toEqual([material, []]);
});

test("a scene's name alone makes no material", () => {
  const { file, notes } = importMesh('a.obj', text([...CORNERS, 'usemtl waterfront:grass', 'f 1 2 3']));
  expect([MATERIALS[file.mesh.material(0)], notes]).toMatchObject(['ground', [{ code: 'unknown-material' }]]);
});

test('a problem names the line of a face once, however many triangles it is cut into', () => {
  const square = (x: number) => [
    `v ${x} 0 0`,
    `v ${x} 0 1`,
    `v ${x + 1} 0 1`,
    `v ${x + 1} 0 0`,
    'f -4 -3 -2 -1',
  ];
  const build =
    (...places: number[]) =>
    () =>
      meshToBuild('a.obj', text(places.flatMap(square)), {});
  expect(build(0, 5)).toThrow(' The face on line 10. ');
  expect(build(0, 5, 10)).toThrow(' The faces on lines 10, 15. ');
});

test('a problem lists lines in order, whatever the order of its faces', () => {
  const value = { lines: [19, 9, 20] } as Navmesh['value'];
  const details = { severity: 'error', code: 'island', message: 'Apart.', remedy: '', places: [] } as const;
  expect(toMeshProblem({ path: 'a.obj', value }, { ...details, faces: [0, 1, 2] }).problem.message).toBe(
    'Apart. The faces on lines 9, 19, 20.',
  );
});
