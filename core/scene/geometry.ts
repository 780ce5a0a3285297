// Operations on a geometry as a whole.
import {
  IDENTITY,
  isMirroring,
  type Matrix,
  normalMatrix,
  pointAt,
  transformPoints,
} from '../geometry/matrix';
import type { Triangle } from '../geometry/surface';
import { type Box, boxOf, cross, normalize, subtract, type Vector, vectorOf } from '../geometry/vector';
import { range, sameItems } from '../lists';
import type { Geometry } from './scene';

/** Turns every triangle over. */
export const flipIndices = (indices: Uint32Array): Uint32Array =>
  indices.map((_, at) => indices[at % 3 === 0 ? at : at % 3 === 1 ? at + 1 : at - 1] ?? 0);

/** A normal of no length points up, since glTF allows only unit ones. */
export function normalizeAll(normals: Float32Array): Float32Array {
  const out = new Float32Array(normals.length);
  for (let vertex = 0; vertex < normals.length / 3; vertex++) {
    const normal = normalize(pointAt(normals, vertex));
    out.set(normal.some(Boolean) ? normal : [0, 0, 1], 3 * vertex);
  }
  return out;
}

/** Moves each vertex by the matrix that `choose` picks for it. */
export function moveVertices(
  geometry: Geometry,
  matrices: readonly Matrix[],
  choose: (vertex: number) => number,
  otherwise: Matrix,
): Geometry {
  const { positions, normals } = geometry;
  const turns = normals ? matrices.map(normalMatrix) : [];
  const otherTurn = normalMatrix(otherwise);
  return {
    ...geometry,
    positions: transformPoints(positions, (vertex) => matrices[choose(vertex)] ?? otherwise),
    normals:
      normals && normalizeAll(transformPoints(normals, (vertex) => turns[choose(vertex)] ?? otherTurn)),
  };
}

/** Under a mirroring matrix, the triangles are turned over so that they still face outward. */
export function transformGeometry(geometry: Geometry, matrix: Matrix): Geometry {
  if (sameItems(matrix, IDENTITY)) return geometry;
  const moved = moveVertices(geometry, [], () => 0, matrix);
  return isMirroring(matrix) ? { ...moved, indices: flipIndices(geometry.indices) } : moved;
}

/** Copies the values of some vertices, each of which has `size` of them. */
export function gather<Values extends Float32Array | Uint8Array | Uint16Array>(
  values: Values,
  size: number,
  vertices: ArrayLike<number>,
): Values {
  const out = new (values.constructor as new (length: number) => Values)(size * vertices.length);
  for (let vertex = 0; vertex < vertices.length; vertex++) {
    const from = size * (vertices[vertex] ?? 0);
    for (let part = 0; part < size; part++) out[size * vertex + part] = values[from + part] ?? 0;
  }
  return out;
}

/** A geometry of some of these vertices, which `indices` numbers anew. */
export function selectVertices(
  { positions, uvs, colours, normals, bones }: Omit<Geometry, 'indices'>,
  vertices: ArrayLike<number>,
  indices: Uint32Array,
): Geometry {
  return {
    positions: gather(positions, 3, vertices),
    indices,
    uvs: uvs && gather(uvs, 2, vertices),
    colours: colours && gather(colours, 4, vertices),
    normals: normals && gather(normals, 3, vertices),
    bones: bones && gather(bones, 1, vertices),
  };
}

/** Numbers the distinct keys in the order that they first appear. */
export function renumber<Key>(keys: ArrayLike<Key>): { distinct: Key[]; indices: Uint32Array } {
  const numbers = new Map<Key, number>();
  const indices = new Uint32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as Key;
    const number = numbers.get(key) ?? numbers.size;
    if (number === numbers.size) numbers.set(key, number);
    indices[at] = number;
  }
  return { distinct: [...numbers.keys()], indices };
}

/** Gives a triangle vertices of its own if an earlier one has the same three, as the back of a sheet does. */
export function separateTwins(geometry: Geometry): Geometry {
  const count = geometry.positions.length / 3;
  const [seen, copies, indices] = [new Set<number>(), [] as number[], geometry.indices.slice()];
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = pointAt(indices, at / 3);
    const [low, high] = [Math.min(a, b, c), Math.max(a, b, c)];
    const key = (low * count + (a + b + c - low - high)) * count + high;
    if (seen.has(key))
      indices.set(
        [a, b, c].map((vertex) => count + copies.push(vertex) - 1),
        at,
      );
    seen.add(key);
  }
  return copies.length === 0
    ? geometry
    : selectVertices(geometry, [...range(0, count - 1), ...copies], indices);
}

export function cornersOf({ positions, indices }: Geometry, triangle: number): Triangle['corners'] {
  const corner = (index: number): Vector => pointAt(positions, indices[3 * triangle + index] ?? 0);
  return [corner(0), corner(1), corner(2)];
}

/** Its length is twice the triangle's area. */
export const areaNormal = ([a, b, c]: Triangle['corners']): Vector => cross(subtract(b, a), subtract(c, a));

function rangeOf(positions: Float32Array, axis: number): [lowest: number, highest: number] {
  let lowest = Infinity;
  let highest = -Infinity;
  for (let at = axis; at < positions.length; at += 3) {
    const value = positions[at] ?? 0;
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  return [lowest, highest];
}

export function boundsOf(geometries: readonly Pick<Geometry, 'positions'>[]): Box | undefined {
  const corners = geometries.flatMap(({ positions }) => {
    const ranges = [0, 1, 2].map((axis) => rangeOf(positions, axis));
    const min = vectorOf(ranges.map(([lowest]) => lowest));
    return min.every(Number.isFinite) ? [min, vectorOf(ranges.map(([, highest]) => highest))] : [];
  });
  return boxOf(corners);
}

/** The geometries must all have UVs and colours, and these alone are kept. */
export function joinGeometries(
  geometries: readonly Geometry[],
): Required<Omit<Geometry, 'normals' | 'bones'>> {
  const total = (size: (geometry: Geometry) => number): number =>
    geometries.reduce((sum, each) => sum + size(each), 0);
  const count = total(({ positions }) => positions.length / 3);
  const joined = {
    positions: new Float32Array(3 * count),
    uvs: new Float32Array(2 * count),
    colours: new Uint8Array(4 * count),
    indices: new Uint32Array(total(({ indices }) => indices.length)),
  };
  let [first, corner] = [0, 0];
  for (const { positions, uvs = [], colours = [], indices } of geometries) {
    joined.positions.set(positions, 3 * first);
    joined.uvs.set(uvs, 2 * first);
    joined.colours.set(colours, 4 * first);
    for (const vertex of indices) joined.indices[corner++] = first + vertex;
    first += positions.length / 3;
  }
  return joined;
}

/** The triangles from `from` up to `to`, with only the vertices that they use. */
export function sliceGeometry(geometry: Geometry, from: number, to: number): Geometry {
  const { distinct, indices } = renumber(geometry.indices.subarray(3 * from, 3 * to));
  return selectVertices(geometry, distinct, indices);
}
