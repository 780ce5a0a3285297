// What a glTF or OBJ file holds, turned to Z up, for a game to make its own files from.
import type { Matrix } from '../geometry/matrix';
import type { Vector } from '../geometry/vector';
import type { Problem } from '../problem';
import type { Part } from './scene';

export interface ImportedNode {
  readonly name: string;
  readonly parent?: ImportedNode;
  /** From the node's space to the world. */
  readonly matrix: Matrix;
}

export interface ImportedMesh {
  readonly node: ImportedNode;
  /** From the vertices' space to the world. A skinned mesh is already there, in its file's pose. */
  readonly matrix: Matrix;
  /** The part of that which only turns the file's axes to Z up. */
  readonly axes: Matrix;
  /** A material's `lighting` is set if the file wants it lit. */
  readonly parts: readonly Part[];
  /** What the `bones` of the parts' geometries stand for. */
  readonly joints?: readonly ImportedNode[];
}

export interface ImportedScene {
  /** The file's name. */
  readonly name: string;
  readonly meshes: readonly ImportedMesh[];
  /** Every node, and the edges of those that have some without faces, in the world. Only a glTF gives these. */
  readonly nodes?: readonly ImportedNode[];
  readonly lines?: readonly {
    readonly node: ImportedNode;
    readonly edges: readonly (readonly [Vector, Vector])[];
  }[];
  /** The file does not say which way is up, so Y was assumed. */
  readonly isUpAssumed?: boolean;
  readonly notes: readonly Problem[];
}

/** The node itself, then its parent, and so on. */
export function lineageOf(node: ImportedNode): ImportedNode[] {
  const lineage = [];
  for (let next: ImportedNode | undefined = node; next; next = next.parent) lineage.push(next);
  return lineage;
}

/** Blender adds `.001` to a name that is taken. */
export const withoutCopyNumber = (name: string): string => name.replace(/\.\d{3}$/, '');
