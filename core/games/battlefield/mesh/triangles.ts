import earcut from 'earcut';
import { type Face, Mesh } from '../../../geometry/mesh';
import { itemAtWrapped, itemAt, minBy, range } from '../../../lists';
import { memoize } from '../../../memoize';

type Triple = [number, number, number];

export const fanFrom = (corners: readonly number[], hub: number): Triple[] =>
  range(1, corners.length - 2).map((step) => [
    itemAt(corners, hub),
    itemAtWrapped(corners, hub + step),
    itemAtWrapped(corners, hub + step + 1),
  ]);

const minArea = (mesh: Mesh, triangles: readonly Triple[]): number =>
  Math.min(...triangles.map((triangle) => mesh.triangleArea(...triangle)));

const edgeKey = (mesh: Mesh, a: number, b: number): number =>
  Math.min(a, b) * mesh.vertexCount + Math.max(a, b);

const edgesOf = memoize(
  (mesh: Mesh) => new Set(Array.from(mesh.corners, (from, side) => edgeKey(mesh, from, mesh.to(side)))),
);

/**
 * Cuts a polygon into the fan whose smallest triangle is largest. A cut along an edge of other faces would put that
 * edge in more than two faces, which splits the mesh there, so it is made only if every fan has such a cut.
 */
function bestFan(mesh: Mesh, corners: readonly number[]): Triple[] {
  const edges = edgesOf(mesh);
  const fans = corners.map((_corner, hub) => fanFrom(corners, hub));
  const clear = fans.filter((fan) => fan.slice(1).every(([a, b]) => !edges.has(edgeKey(mesh, a, b))));
  return minBy(clear.length > 0 ? clear : fans, (fan) => -minArea(mesh, fan)) ?? fanFrom(corners, 0);
}

/** Triangulates an outline that faces up, convex or not. */
export function earClip(mesh: Mesh, corners: readonly number[]): Triple[] {
  const indices = earcut(corners.flatMap((vertex) => [mesh.x(vertex), mesh.z(vertex)]));
  return range(0, indices.length / 3 - 1).map((triangle) => {
    // Sorting the corners into the outline's order gives the triangle the outline's winding.
    const [a = 0, b = 0, c = 0] = indices.slice(3 * triangle, 3 * triangle + 3).sort((p, q) => p - q);
    return [itemAt(corners, a), itemAt(corners, b), itemAt(corners, c)];
  });
}

/** A .qtr's polygons are convex, but those of a 3D program need not be. */
export function trianglesOf(mesh: Mesh, { corners, material }: Face, mayBeConcave = false): Face[] {
  if (corners.length === 3) return [{ corners, material }];
  const fan = bestFan(mesh, corners);
  const cut = mayBeConcave && minArea(mesh, fan) < 0 ? earClip(mesh, corners) : [];
  return (cut.length === fan.length ? cut : fan).map((triangle) => ({ corners: triangle, material }));
}

export const hasOnlyTriangles = (mesh: Mesh): boolean => mesh.corners.length === 3 * mesh.faceCount;

/** When polygons are cut, triangles that repeat a vertex are dropped. */
export function triangulate(mesh: Mesh, mayBeConcave = false): Mesh {
  if (hasOnlyTriangles(mesh)) return mesh;
  const triangles = mesh.faces().flatMap((face) => trianglesOf(mesh, face, mayBeConcave));
  const valid = triangles.filter(({ corners }) => new Set(corners).size === 3);
  return Mesh.of(mesh.vertices, valid);
}
