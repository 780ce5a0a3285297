import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeNavmeshObj } from '../../../core/games/battlefield/files/obj';
import { findCrossings } from '../../../core/games/battlefield/mesh/crossings';
import { Mesh } from '../../../core/geometry/mesh';
import { range } from '../../../core/lists';
import { stackedMesh } from '../../support/navmeshes';
import { scratch } from '../../support/scratch';
import { problemsOf } from './capped';

// The search counts its steps, so one that went through every pair would be stopped.
test.each([
  ['in one place', () => 0],
  ['level', (face: number) => face / 10],
  ['sloping', (face: number, corner: number) => face / 1000 + 2 * corner],
])('8,000 stacked triangles, %s, are searched to the end', (_how, heightOf) => {
  expect(findCrossings(stackedMesh(8000, heightOf))).toEqual({ faces: [] });
});

test('the search finds the same faces as trying each pair alone', () => {
  const number = fc.integer({ min: -500, max: 500 }).map((value) => value / 50);
  const triangles = fc.array(fc.array(number, { minLength: 9, maxLength: 9 }), {
    minLength: 10,
    maxLength: 30,
  });
  const meshOf = (some: number[][]) =>
    Mesh.of(
      some.flat(),
      some.map((_, face) => ({ corners: range(3 * face, 3 * face + 2), material: 1 })),
    );
  const law = fc.property(triangles, (given) => {
    // Spread out, so that not nearly all of them cross.
    const all = given.map((numbers, face) =>
      numbers.map((value, at) => value + (at % 3 === 1 ? 3 * face : 0)),
    );
    const crosses = (face: number) =>
      all.some(
        (other, index) => index !== face && findCrossings(meshOf([all[face], other])).faces.length > 0,
      );
    expect(findCrossings(meshOf(all)).faces).toEqual([...all.keys()].filter(crosses));
  });
  return fc.assert(law, { numRuns: 25 });
});

test('a check that gives up on a tangle says so', async () => {
  const mesh = stackedMesh(8000, (face, corner) => 5 * Math.sin((3 * face + corner) ** 2));
  const { problems } = await problemsOf(scratch({ 'a.obj': writeNavmeshObj(mesh) }), 'check', 'a.obj');
  expect(problems).toContainEqual(expect.objectContaining({ code: 'too-tangled', line: expect.any(Number) }));
});

test('a spiral whose quadtree would not fit in memory is refused', async () => {
  const steps = range(0, 7999);
  const vertices = steps.flatMap((step) =>
    [1, 100].flatMap((r) => [r * Math.cos(step), step / 2, r * Math.sin(step)]),
  );
  const faces = steps.slice(1).flatMap((step) => [
    { corners: [2 * step - 2, 2 * step, 2 * step - 1], material: 1 },
    { corners: [2 * step - 1, 2 * step, 2 * step + 1], material: 1 },
  ]);
  const folder = scratch({ 'a.obj': writeNavmeshObj(Mesh.of(vertices, faces)) });
  expect(await problemsOf(folder, 'navmesh', 'build', 'a.obj', 'out', '--map', 'Infantry')).toMatchObject({
    status: 1,
    problems: [{ code: 'too-tangled', file: 'a.obj', face: expect.any(Number) }],
  });
});
