// Edits of a mesh. Each returns a new mesh, and leaves the given one unchanged.
import { type Face, Mesh } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { refuse } from '../../../problem';
import { GROUND } from './navmesh';
import { BORDER, islandsOf, linksOf, topologyOf } from './topology';
import { earClip, fanFrom, trianglesOf } from './triangles';

/** The remaining vertices keep their order. */
export function withoutLooseVertices(mesh: Mesh): Mesh {
  const isUsed = new Uint8Array(mesh.vertexCount);
  for (const vertex of mesh.corners) isUsed[vertex] = 1;
  if (!isUsed.includes(0)) return mesh;
  const [numbers, vertices] = [new Uint32Array(mesh.vertexCount), new Float64Array(mesh.vertices.length)];
  let kept = 0;
  for (let vertex = 0; vertex < mesh.vertexCount; vertex++) {
    if (!isUsed[vertex]) continue;
    for (let axis = 0; axis < 3; axis++) vertices[3 * kept + axis] = mesh.vertices[3 * vertex + axis] ?? 0;
    numbers[vertex] = kept++;
  }
  const corners = mesh.corners.map((vertex) => numbers[vertex] ?? 0);
  return new Mesh(vertices.slice(0, 3 * kept), mesh.starts, corners, mesh.materials);
}

export function paintFaces(mesh: Mesh, faces: Iterable<number>, material: number): Mesh {
  const materials = mesh.materials.slice();
  for (const face of faces) materials[face] = material;
  return new Mesh(mesh.vertices, mesh.starts, mesh.corners, materials);
}

export function withoutFaces(mesh: Mesh, faces: Iterable<number>): Mesh {
  const gone = new Set(faces);
  if (gone.size === 0) return mesh;
  const kept = mesh.faces().filter((_, face) => !gone.has(face));
  return withoutLooseVertices(Mesh.of(mesh.vertices, kept));
}

/** The faces of every island except the largest. */
export const strandedFaces = (mesh: Mesh): number[] => islandsOf(mesh, linksOf(mesh)).all.slice(1).flat();

/** Moves a vertex. Polygons that use it are cut into triangles, since they would not stay flat and convex. */
export function withVertexAt(mesh: Mesh, vertex: number, point: Vector): Mesh {
  const vertices = mesh.vertices.slice();
  vertices.set(point.map(Math.fround), 3 * vertex);
  const split = mesh
    .faces()
    .map((face) => (face.corners.includes(vertex) ? trianglesOf(mesh, face) : [face]));
  // Each face keeps its number, and the new ones come last.
  const added = split.flatMap((parts) => parts.slice(1));
  return Mesh.of(vertices, [...split.map((parts) => itemAt(parts, 0)), ...added]);
}

export const reverseFace = ({ corners, material }: Face): Face => ({
  corners: corners.toReversed(),
  material,
});

/** Also reverses each face, so that faces which pointed up still do. */
export function mirrorMesh(mesh: Mesh, axis: 'x' | 'z'): Mesh {
  const vertices = mesh.vertices.map((value, at) => (at % 3 === (axis === 'x' ? 0 : 2) ? 0 - value : value));
  return Mesh.of(vertices, mesh.faces().map(reverseFace));
}

export function refuseEdit(message: string, remedy: string): never {
  refuse({ code: 'bad-edit', file: '', message, remedy });
}

/** They get the material of the face that the side `beside` is in. */
export function addTriangles(mesh: Mesh, triangles: readonly (readonly number[])[], beside: number): Mesh {
  const material = Math.max(GROUND, mesh.material(mesh.faceOf(beside)));
  const faces = triangles.map((corners) => ({ corners, material }));
  const added = Mesh.of(mesh.vertices, [...mesh.faces(), ...faces]);
  if (topologyOf(added).nonManifold.length > topologyOf(mesh).nonManifold.length)
    refuseEdit('The new faces would use an edge that already has two faces.', 'Bridge it in smaller steps.');
  return added;
}

/** Follows the border from the side `first` until it returns there. */
function borderLoop(mesh: Mesh, first: number): number[] {
  const { opposites } = topologyOf(mesh);
  const loop = new Set<number>();
  for (let side = first; !loop.has(side);) {
    loop.add(side);
    side = mesh.next(side);
    for (let turns = 0; opposites[side] !== BORDER && turns < mesh.faceCount; turns++)
      side = mesh.next(opposites[side] ?? side);
  }
  return [...loop];
}

export function withHoleFilled(mesh: Mesh, side: number): Mesh {
  const outline = borderLoop(mesh, side)
    .map((each) => mesh.from(each))
    .reverse();
  const area = fanFrom(outline, 0).reduce((total, triangle) => total + mesh.triangleArea(...triangle), 0);
  if (area <= 0)
    refuseEdit(
      'This edge is on the outside of the mesh, not on a hole.',
      'Pick a second edge, and bridge the two.',
    );
  const triangles = earClip(mesh, outline);
  if (triangles.length !== outline.length - 2)
    refuseEdit('The rim of this hole touches or crosses itself.', 'Bridge it in smaller steps.');
  return addTriangles(mesh, triangles, side);
}

export function bridgeEdges(mesh: Mesh, one: number, other: number): Mesh {
  const [a, b, c, d] = [mesh.to(one), mesh.from(one), mesh.to(other), mesh.from(other)];
  const ways = [
    [
      [a, b, c],
      [a, c, d],
    ],
    [
      [a, b, d],
      [b, c, d],
    ],
  ].map((way) => way.filter((corners) => new Set(corners).size === 3));
  const smallest = (way: number[][]): number =>
    Math.min(...way.map(([p = 0, q = 0, r = 0]) => mesh.triangleArea(p, q, r)));
  const best = minBy(ways, (way) => (way.length > 0 && smallest(way) > 0 ? -smallest(way) : Infinity));
  if (!best) refuseEdit('These two edges do not face each other across a gap.', 'Pick two edges that do.');
  return addTriangles(mesh, best, one);
}
