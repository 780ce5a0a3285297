import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutFaces } from '../../../../core/games/battlefield/mesh/edits';
import { renumberEdit, renumberFaces } from '../../../../core/games/battlefield/mesh/renumber';
import { arraysOf } from '../../../../core/games/battlefield/mesh/mesh-edit';
import { Mesh } from '../../../../core/geometry/mesh';
import { gridMesh } from '../../../support/navmeshes';

const before = gridMesh(6, 5);
const faces = fc.uniqueArray(fc.nat(before.faceCount - 1), { minLength: 2, maxLength: 20 });

test('an edit names the same faces, sides and vertices after other faces are deleted', () => {
  return fc.assert(
    fc.property(faces, ([face, ...deleted]) => {
      const after = withoutFaces(before, deleted);
      const side = before.first(face);
      const endsOf = (mesh, each) => [each, mesh.next(each)].map((end) => mesh.point(mesh.from(end)));
      const renumber = (edit) => renumberEdit(edit, before, after);

      expect(
        renumber({ kind: 'deleteFaces', faces: [face] }).faces.map((each) => after.centre(each)),
      ).toEqual([before.centre(face)]);
      expect(endsOf(after, renumber({ kind: 'fillHole', side }).side)).toEqual(endsOf(before, side));
      expect(
        renumber({ kind: 'bridge', sides: [side, side + 1] }).sides.map((each) => endsOf(after, each)),
      ).toEqual([endsOf(before, side), endsOf(before, side + 1)]);
      const vertex = before.from(side);
      expect(after.point(renumber({ kind: 'moveVertex', vertex }).vertex)).toEqual(before.point(vertex));

      expect(renumber({ kind: 'paint', faces: [face, deleted[0]], material: 2 })).toBeUndefined();
      expect(renumber({ kind: 'replace', mesh: arraysOf(before) })).toBeUndefined();
    }),
  );
});

test('faces keep their numbers when only their vertices have moved', () => {
  const before = gridMesh(3, 3);
  const moved = before.vertices.map((value) => value + 0.25);
  const after = new Mesh(moved, before.starts, before.corners, before.materials);
  expect(renumberFaces([0, 5], before, after)).toEqual([0, 5]);
});
