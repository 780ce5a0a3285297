// A navmesh, in the game's own axes: metres, with Y up and Z north. See docs/formats/bf2-navmesh.md.
import type { Vector } from '../../../geometry/vector';

export type Point = readonly [x: number, y: number, z: number];

/** The viewport has Z up. Swapping the two goes either way. */
export const onMap = ([x, y, z]: Point): Vector => [x, z, y];

/** By their bytes in a `.qtr`. */
export const MATERIALS = ['invalid', 'ground', 'road', 'shallows', 'deepWater'] as const;
export const MATERIAL_TITLES = ['Invalid', 'Ground', 'Road', 'Shallows', 'Deep water'] as const;
export const [INVALID, GROUND, DEEP_WATER] = [0, 1, 4];

export interface Face {
  readonly corners: readonly number[];
  readonly material: number;
}

/** Faces are convex polygons. A side is a corner's place in `corners`, and stands for the edge from it to the next. */
export class Mesh {
  readonly vertexCount: number;
  readonly faceCount: number;
  readonly #faceOfSide: Uint32Array;

  constructor(
    readonly vertices: Float64Array,
    /** Each face's first side, and then the number of sides. */
    readonly starts: Uint32Array,
    readonly corners: Uint32Array,
    readonly materials: Uint8Array,
  ) {
    this.vertexCount = vertices.length / 3;
    this.faceCount = materials.length;
    this.#faceOfSide = new Uint32Array(corners.length);
    for (let face = 0; face < this.faceCount; face++)
      for (let side = this.first(face); side < this.end(face); side++) this.#faceOfSide[side] = face;
  }

  static of(vertices: ArrayLike<number>, faces: readonly Face[]): Mesh {
    const starts = new Uint32Array(faces.length + 1);
    faces.forEach(({ corners }, face) => (starts[face + 1] = (starts[face] ?? 0) + corners.length));
    const [all, materials] = [new Uint32Array(starts.at(-1) ?? 0), new Uint8Array(faces.length)];
    faces.forEach(({ corners, material }, face) => {
      corners.forEach((vertex, index) => (all[(starts[face] ?? 0) + index] = vertex));
      materials[face] = material;
    });
    return new Mesh(new Float64Array(vertices), starts, all, materials);
  }

  static ofTriangles(vertices: Float64Array, corners: Uint32Array, materials: Uint8Array): Mesh {
    return new Mesh(
      vertices,
      new Uint32Array(materials.length + 1).map((_, face) => 3 * face),
      corners,
      materials,
    );
  }

  x(vertex: number): number {
    return this.vertices[3 * vertex] ?? 0;
  }

  y(vertex: number): number {
    return this.vertices[3 * vertex + 1] ?? 0;
  }

  z(vertex: number): number {
    return this.vertices[3 * vertex + 2] ?? 0;
  }

  point(vertex: number): Point {
    return [this.x(vertex), this.y(vertex), this.z(vertex)];
  }

  first(face: number): number {
    return this.starts[face] ?? 0;
  }

  /** One past its last side. */
  end(face: number): number {
    return this.starts[face + 1] ?? 0;
  }

  material(face: number): number {
    return this.materials[face] ?? INVALID;
  }

  faceOf(side: number): number {
    return this.#faceOfSide[side] ?? 0;
  }

  next(side: number): number {
    const face = this.faceOf(side);
    return side + 1 < this.end(face) ? side + 1 : this.first(face);
  }

  from(side: number): number {
    return this.corners[side] ?? 0;
  }

  to(side: number): number {
    return this.from(this.next(side));
  }

  cornersOf(face: number): number[] {
    const corners = [];
    for (let side = this.first(face); side < this.end(face); side++) corners.push(this.from(side));
    return corners;
  }

  faces(): Face[] {
    return Array.from(this.materials, (material, face) => ({ corners: this.cornersOf(face), material }));
  }

  facesWhere(holds: (face: number) => boolean): number[] {
    const found = [];
    for (let face = 0; face < this.faceCount; face++) if (holds(face)) found.push(face);
    return found;
  }

  centre(face: number): Point {
    const corners = this.cornersOf(face);
    const mean = (axis: 'x' | 'y' | 'z'): number =>
      corners.reduce((total, vertex) => total + this[axis](vertex), 0) / corners.length;
    return [mean('x'), mean('y'), mean('z')];
  }

  /** As seen from above. It is positive for a triangle that faces up. */
  triangleArea(a: number, b: number, c: number): number {
    return (
      ((this.z(b) - this.z(a)) * (this.x(c) - this.x(a)) -
        (this.x(b) - this.x(a)) * (this.z(c) - this.z(a))) /
      2
    );
  }

  area(face: number): number {
    let area = 0;
    const first = this.first(face);
    for (let side = first + 1; side + 1 < this.end(face); side++)
      area += this.triangleArea(this.from(first), this.from(side), this.from(side + 1));
    return area;
  }

  /** At right angles to a face, and twice its area long. */
  cross(face: number): Point {
    let [x, y, z] = [0, 0, 0];
    const a = this.from(this.first(face));
    for (let side = this.first(face) + 1; side + 1 < this.end(face); side++) {
      const [b, c] = [this.from(side), this.from(side + 1)];
      const [ux, uy, uz] = [this.x(b) - this.x(a), this.y(b) - this.y(a), this.z(b) - this.z(a)];
      const [vx, vy, vz] = [this.x(c) - this.x(a), this.y(c) - this.y(a), this.z(c) - this.z(a)];
      x += uy * vz - uz * vy;
      y += uz * vx - ux * vz;
      z += ux * vy - uy * vx;
    }
    return [x, y, z];
  }
}

export interface Bounds {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

export function extentOf(mesh: Mesh, axis: 'x' | 'y' | 'z'): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (let vertex = 0; vertex < mesh.vertexCount; vertex++) {
    least = Math.min(least, mesh[axis](vertex));
    most = Math.max(most, mesh[axis](vertex));
  }
  return least <= most ? [least, most] : [0, 0];
}

export function boundsOf(mesh: Mesh): Bounds {
  const [[minX, maxX], [minZ, maxZ]] = [extentOf(mesh, 'x'), extentOf(mesh, 'z')];
  return { minX, minZ, maxX, maxZ };
}

/** Below this squared length, the game gives a face no normal. */
const NO_NORMAL = 1.19e-7;

/** Three numbers for each face. */
export function normalsOf(mesh: Mesh): Float32Array {
  const normals = new Float32Array(3 * mesh.faceCount);
  for (let face = 0; face < mesh.faceCount; face++) {
    const cross = mesh.cross(face);
    const length = Math.sqrt(cross[0] ** 2 + cross[1] ** 2 + cross[2] ** 2);
    if (length ** 2 >= NO_NORMAL)
      for (const axis of [0, 1, 2] as const) normals[3 * face + axis] = cross[axis] / length;
  }
  return normals;
}

export const planArea = (mesh: Mesh): number =>
  mesh.materials.reduce((total, _, face) => total + mesh.area(face), 0);

/** A kind of bot or vehicle. */
export interface Unit {
  /** As the scripts spell it. */
  readonly name: string;
  readonly title: string;
  /** By material. A negative one cannot be passed. */
  readonly costs: readonly number[];
}
