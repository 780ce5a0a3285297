import { compareBytes } from '../../compare/bytes';
import { type Compare, type Pair, readBoth } from '../../compare/comparison';
import type { Mesh } from '../../geometry/mesh';
import { range } from '../../lists';
import { formatNumber, plural } from '../../units';
import { isClusterName, readMesh } from './level/level';
import { positionKey } from './mesh/navmesh';

export interface MeshView extends Pair<Mesh> {
  readonly kind: 'mesh';
  /** Faces of the old mesh. */
  readonly removed: readonly number[];
  /** Faces of the new mesh. */
  readonly added: readonly number[];
  readonly repainted: readonly number[];
}

/** A rebuild renumbers faces and vertices, so a face is identified by its corners' positions, to the millimetre. */
function facesByPlace(mesh: Mesh): Map<string, number> {
  const places = mesh.points().map(positionKey);
  const placeOf = (face: number): string =>
    mesh
      .cornersOf(face)
      .map((vertex) => places[vertex])
      .sort()
      .join(' ');
  return new Map(range(0, mesh.faceCount - 1).map((face) => [placeOf(face), face]));
}

export const compareMeshes: Compare<MeshView> = (path, versions) => {
  if (isClusterName(path)) return compareBytes(path, versions);
  const meshes = readBoth(versions, (bytes) => readMesh(path, bytes).mesh);
  const none = new Map<string, number>();
  const { before = none, after = none } = readBoth(meshes, facesByPlace);
  const removed = [...before].flatMap(([place, face]) => (after.has(place) ? [] : face));
  const added = [...after].flatMap(([place, face]) => (before.has(place) ? [] : face));
  const repainted = [...after].flatMap(([place, face]) => {
    const old = before.get(place);
    return old === undefined || meshes.before?.material(old) === meshes.after?.material(face) ? [] : face;
  });
  if (added.length + removed.length + repainted.length === 0)
    return { summary: `The same faces; ${compareBytes(path, versions).summary}`, isAlike: false };
  return {
    summary: `${plural(added.length, 'face')} added, ${formatNumber(removed.length)} removed, ${formatNumber(repainted.length)} repainted`,
    isAlike: false,
    view: { kind: 'mesh', ...meshes, removed, added, repainted },
    details: { lines: [], json: { faces: { added, removed, repainted } } },
  };
};
