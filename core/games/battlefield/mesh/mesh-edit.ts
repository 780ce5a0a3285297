// An edit of a mesh as a value, so that a worker can make it and a problem can offer it as its fix.
import { Mesh } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import {
  bridged,
  mirrored,
  painted,
  withHoleFilled,
  withoutFaces,
  withoutLooseVertices,
  withVertexAt,
} from './edits';
import { triangulated } from './triangles';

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

/** The user is told what these would remove before they are made. */
export type RepairKind = 'repair' | 'removeIslands';

export const meshFrom = ({ vertices, starts, corners, materials }: MeshArrays): Mesh =>
  new Mesh(vertices, starts, corners, materials);

export function applyMeshEdit(mesh: Mesh, edit: MeshEdit): Mesh {
  switch (edit.kind) {
    case 'paint':
      return painted(mesh, edit.faces, edit.material);
    case 'deleteFaces':
      return withoutFaces(mesh, edit.faces);
    case 'moveVertex':
      return withVertexAt(mesh, edit.vertex, edit.to);
    case 'fillHole':
      return withHoleFilled(mesh, edit.side);
    case 'bridge':
      return bridged(mesh, ...edit.sides);
    case 'mirror':
      return mirrored(mesh, edit.axis);
    case 'replace':
      return meshFrom(edit.mesh);
    case 'removeLooseVertices':
      return withoutLooseVertices(mesh);
    case 'triangulate':
      return triangulated(mesh, true);
    case 'rebuild':
      return mesh;
  }
}
