// An edit renumbers faces, sides and vertices, so what the user picked before it ended is found again by position.
import type { Mesh } from '../../../geometry/mesh';
import { range, sameItems } from '../../../lists';
import type { MeshEdit } from './mesh-edit';

/** Rounded, since an OBJ stores fewer digits than the mesh has. */
const vertexKey = (mesh: Mesh, vertex: number): string =>
  mesh
    .point(vertex)
    .map((value) => Math.round(1000 * value))
    .join();

const sideKey = (mesh: Mesh, side: number): string =>
  [side, mesh.next(side)].map((each) => vertexKey(mesh, mesh.from(each))).join(' ');

const faceKey = (mesh: Mesh, face: number): string =>
  range(mesh.first(face), mesh.end(face) - 1)
    .map((side) => vertexKey(mesh, mesh.from(side)))
    .sort()
    .join(' ');

export const hasSameNumbering = (a: Mesh, b: Mesh): boolean => sameItems(a.corners, b.corners);

/** Makes a function that gives the new numbers of some items, or undefined if any is gone or is there twice. */
const renumbering =
  (keyOf: (mesh: Mesh, item: number) => string, countOf: (mesh: Mesh) => number) =>
  (items: readonly number[], before: Mesh, after: Mesh): number[] | undefined => {
    if (items.length === 0 || hasSameNumbering(before, after)) return [...items];
    const byKey = Map.groupBy(range(0, countOf(after) - 1), (item) => keyOf(after, item));
    const matches = items.map((item) => byKey.get(keyOf(before, item)) ?? []);
    return matches.every(({ length }) => length === 1) ? matches.flat() : undefined;
  };

export const renumberFaces = renumbering(faceKey, ({ faceCount }) => faceCount);
const renumberSides = renumbering(sideKey, ({ corners }) => corners.length);
const renumberVertices = renumbering(vertexKey, ({ vertexCount }) => vertexCount);

/** Turns an edit of `before` into the same edit of `after`. Returns undefined if what it names is no longer there. */
export function renumberEdit(edit: MeshEdit, before: Mesh, after: Mesh): MeshEdit | undefined {
  switch (edit.kind) {
    case 'paint':
    case 'deleteFaces': {
      const faces = renumberFaces(edit.faces, before, after);
      return faces && { ...edit, faces };
    }
    case 'moveVertex': {
      const [vertex] = renumberVertices([edit.vertex], before, after) ?? [];
      return vertex === undefined ? undefined : { ...edit, vertex };
    }
    case 'fillHole': {
      const [side] = renumberSides([edit.side], before, after) ?? [];
      return side === undefined ? undefined : { ...edit, side };
    }
    case 'bridge': {
      const [one, other] = renumberSides(edit.sides, before, after) ?? [];
      return one === undefined || other === undefined ? undefined : { ...edit, sides: [one, other] };
    }
    // The replacement was made from the old mesh, and would undo the edit in between.
    case 'replace':
      return hasSameNumbering(before, after) ? edit : undefined;
    default:
      return edit;
  }
}
