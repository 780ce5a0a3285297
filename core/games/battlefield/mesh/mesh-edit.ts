// An edit of a mesh as a value, so that a worker can make it and a problem can offer it as its fix.
import { Mesh } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import {
  bridgeEdges,
  mirrorMesh,
  paintFaces,
  withHoleFilled,
  withoutFaces,
  withoutLooseVertices,
  withVertexAt,
} from './edits';
import { triangulate } from './triangles';

export type MeshArrays = Pick<Mesh, 'vertices' | 'starts' | 'corners' | 'materials'>;

export const arraysOf = ({ vertices, starts, corners, materials }: Mesh): MeshArrays => ({
  vertices,
  starts,
  corners,
  materials,
});

export type MeshEdit =
  | { readonly kind: 'paint'; readonly faces: readonly number[]; readonly material: number }
  | { readonly kind: 'deleteFaces'; readonly faces: readonly number[] }
  | { readonly kind: 'moveVertex'; readonly vertex: number; readonly to: Vector }
  | { readonly kind: 'fillHole'; readonly side: number }
  | { readonly kind: 'bridge'; readonly sides: readonly [number, number] }
  | { readonly kind: 'mirror'; readonly axis: 'x' | 'z' }
  | { readonly kind: 'replace'; readonly mesh: MeshArrays }
  | { readonly kind: 'removeLooseVertices' | 'triangulate' | 'rebuild' };

/** Edits that first show the user what they would remove. */
export type RepairKind = 'repair' | 'removeIslands';

export const meshFrom = ({ vertices, starts, corners, materials }: MeshArrays): Mesh =>
  new Mesh(vertices, starts, corners, materials);

export function applyMeshEdit(mesh: Mesh, edit: MeshEdit): Mesh {
  switch (edit.kind) {
    case 'paint':
      return paintFaces(mesh, edit.faces, edit.material);
    case 'deleteFaces':
      return withoutFaces(mesh, edit.faces);
    case 'moveVertex':
      return withVertexAt(mesh, edit.vertex, edit.to);
    case 'fillHole':
      return withHoleFilled(mesh, edit.side);
    case 'bridge':
      return bridgeEdges(mesh, ...edit.sides);
    case 'mirror':
      return mirrorMesh(mesh, edit.axis);
    case 'replace':
      return meshFrom(edit.mesh);
    case 'removeLooseVertices':
      return withoutLooseVertices(mesh);
    case 'triangulate':
      return triangulate(mesh, true);
    case 'rebuild':
      return mesh;
  }
}
