import earcut from 'earcut';
import { type Face, Mesh } from '../../../geometry/mesh';
import { itemAround, itemAt, minBy, range } from '../../../lists';
import { memoize } from '../../../memoize';

type Triple = [number, number, number];

export const fanFrom = (corners: readonly number[], hub: number): Triple[] =>
  range(1, corners.length - 2).map((step) => [
    itemAt(corners, hub),
    itemAround(corners, hub + step),
    itemAround(corners, hub + step + 1),
  ]);

const leastArea = (mesh: Mesh, triangles: readonly Triple[]): number =>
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
  return minBy(clear.length > 0 ? clear : fans, (fan) => -leastArea(mesh, fan)) ?? fanFrom(corners, 0);
}

/** For an outline of any shape that faces up. */
export function cutUp(mesh: Mesh, corners: readonly number[]): Triple[] {
  const indices = earcut(corners.flatMap((vertex) => [mesh.x(vertex), mesh.z(vertex)]));
  return range(0, indices.length / 3 - 1).map((triangle) => {
    // Corners in the outline's own order run its way round.
    const [a = 0, b = 0, c = 0] = indices.slice(3 * triangle, 3 * triangle + 3).sort((p, q) => p - q);
    return [itemAt(corners, a), itemAt(corners, b), itemAt(corners, c)];
  });
}

/** A .qtr's polygons are convex, but those of a 3D program need not be. */
export function trianglesOf(mesh: Mesh, { corners, material }: Face, mayBeConcave = false): Face[] {
  if (corners.length === 3) return [{ corners, material }];
  const fan = bestFan(mesh, corners);
  const cut = mayBeConcave && leastArea(mesh, fan) < 0 ? cutUp(mesh, corners) : [];
  return (cut.length === fan.length ? cut : fan).map((triangle) => ({ corners: triangle, material }));
}

export const hasOnlyTriangles = (mesh: Mesh): boolean => mesh.corners.length === 3 * mesh.faceCount;

/** A triangle of a larger face that repeats a vertex is dropped. */
export function triangulated(mesh: Mesh, mayBeConcave = false): Mesh {
  if (hasOnlyTriangles(mesh)) return mesh;
  const triangles = mesh.faces().flatMap((face) => trianglesOf(mesh, face, mayBeConcave));
  const valid = triangles.filter(({ corners }) => new Set(corners).size === 3);
  return Mesh.of(mesh.vertices, valid);
}
