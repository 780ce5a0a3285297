// Which meshes of an imported file belong to which of the game's files. An export names its nodes after them.
import { IDENTITY, invert, type Matrix, multiply } from '../../../../geometry/matrix';
import { foldCase, nameOf } from '../../../../paths';
import { transformGeometry } from '../../../../scene/geometry';
import {
  type ImportedMesh,
  type ImportedNode,
  lineageOf,
  withoutCopyNumber,
} from '../../../../scene/imported';
import { GROUPS } from '../../../../scene/scene';

const nameOfNode = ({ name }: ImportedNode): string => foldCase(withoutCopyNumber(name));

/** The node named after a model's or a collision mesh's file that a mesh is in, if any. */
export const ownerOf = ({ node }: ImportedMesh): ImportedNode | undefined =>
  lineageOf(node).find((each) => /\.(?:GDB|BVB)$/.test(nameOfNode(each)));

const isUnder = ({ node }: ImportedMesh, group: string): boolean =>
  lineageOf(node).some((each) => nameOfNode(each) === foldCase(group));

export const isCollision = (mesh: ImportedMesh): boolean => isUnder(mesh, GROUPS.collision);

export const isVisible = (mesh: ImportedMesh): boolean =>
  !isCollision(mesh) &&
  !isUnder(mesh, GROUPS.paths) &&
  !isUnder(mesh, GROUPS.objects) &&
  !/^billboard[ _]\d+$/i.test(nameOfNode(mesh.node));

export interface Selection {
  readonly meshes: readonly ImportedMesh[];
  /** The node that is named after the file. */
  readonly anchor?: ImportedNode;
}

/** A model that is placed several times is taken from its first place. Copies that were made there belong to it. */
export function selectNamed(meshes: readonly ImportedMesh[], path: string): Selection {
  const isOwn = (node: ImportedNode | undefined): boolean =>
    node !== undefined && nameOfNode(node) === foldCase(nameOf(path));
  const anchor = meshes.map(ownerOf).find(isOwn);
  return {
    anchor,
    meshes: meshes.filter((mesh) => isOwn(ownerOf(mesh)) && ownerOf(mesh)?.parent === anchor?.parent),
  };
}

/** The node of the file that an export has under an entity of this name, such as another car's body. */
export const ownerUnder = (meshes: readonly ImportedMesh[], entity: string): ImportedNode | undefined =>
  meshes.map(ownerOf).find((node) => node?.parent && nameOfNode(node.parent) === foldCase(entity));

export const unownedIn = (meshes: readonly ImportedMesh[]): ImportedMesh[] =>
  meshes.filter((mesh) => !ownerOf(mesh));

/** A placement and its inverse leave a trace of rounding, which would move every vertex of an untouched model. */
const dropRounding = (matrix: Matrix): Matrix =>
  matrix.every((value, at) => Math.abs(value - (IDENTITY[at] ?? 0)) < (at < 12 ? 1e-5 : 1e-3))
    ? IDENTITY
    : matrix;

/** Moves the meshes into the space of a model that stands at `placement`. */
export function intoModelSpace(meshes: readonly ImportedMesh[], placement: Matrix): ImportedMesh[] {
  const toModel = invert(placement);
  return meshes.map((mesh) => {
    const matrix = multiply(dropRounding(multiply(toModel, mesh.matrix, invert(mesh.axes))), mesh.axes);
    const parts = mesh.parts.map((part) => ({ ...part, geometry: transformGeometry(part.geometry, matrix) }));
    return { ...mesh, matrix: IDENTITY, axes: IDENTITY, parts };
  });
}
