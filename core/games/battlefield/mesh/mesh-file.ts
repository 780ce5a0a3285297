import type { Mesh } from '../../../geometry/mesh';
import { clamp, toDegrees } from '../../../geometry/vector';
import { normalsOf } from './navmesh';
import type { Quadtree } from './quadtree';
import { linksOf } from './topology';

/** A mesh read from any of the formats. Fields that the format does not store are computed. */
export interface MeshFile {
  readonly kind: 'qtr' | 'qti' | 'vbf' | 'obj' | 'dump';
  readonly mesh: Mesh;
  /** For each side, the face across it, or `BORDER`. */
  readonly neighbours: Int32Array;
  /** Three numbers for each face: its unit normal, or zeros if the face is degenerate. */
  readonly normals: Float32Array;
  readonly tree?: Quadtree;
  readonly clusterOf?: Uint16Array;
  /** For a text format, the line number of each face. */
  readonly lines?: readonly number[];
  /** In an OBJ, the first line of each material that the game does not have. */
  readonly unknownMaterials?: ReadonlyMap<string, number>;
}

export const meshFileOf = (kind: MeshFile['kind'], mesh: Mesh, neighbours = linksOf(mesh)): MeshFile => ({
  kind,
  mesh,
  neighbours,
  normals: normalsOf(mesh),
});

export const normalYOf = ({ normals }: MeshFile, face: number): number => normals[3 * face + 1] ?? 0;

export const slopeOf = (file: MeshFile, face: number): number =>
  toDegrees(Math.acos(clamp(normalYOf(file, face), -1, 1)));

export const isDegenerate = ({ normals }: MeshFile, face: number): boolean =>
  normals[3 * face] === 0 && normals[3 * face + 1] === 0 && normals[3 * face + 2] === 0;
