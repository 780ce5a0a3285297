// A mesh of polygons, each with a material, in the axes and units of whichever game it is from.
import type { Vector } from './vector';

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
    /** The index of each face's first side, followed by the total number of sides. */
    readonly starts: Uint32Array,
    readonly corners: Uint32Array,
    readonly materials: Uint16Array,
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
    const [all, materials] = [new Uint32Array(starts.at(-1) ?? 0), new Uint16Array(faces.length)];
    faces.forEach(({ corners, material }, face) => {
      corners.forEach((vertex, index) => (all[(starts[face] ?? 0) + index] = vertex));
      materials[face] = material;
    });
    return new Mesh(new Float64Array(vertices), starts, all, materials);
  }

  static ofTriangles(vertices: Float64Array, corners: Uint32Array, materials: ArrayLike<number>): Mesh {
    const starts = new Uint32Array(materials.length + 1).map((_, face) => 3 * face);
    return new Mesh(vertices, starts, corners, new Uint16Array(materials));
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

  point(vertex: number): Vector {
    return [this.x(vertex), this.y(vertex), this.z(vertex)];
  }

  points(): Vector[] {
    return Array.from({ length: this.vertexCount }, (_, vertex) => this.point(vertex));
  }

  first(face: number): number {
    return this.starts[face] ?? 0;
  }

  /** The index after the face's last side. */
  end(face: number): number {
    return this.starts[face + 1] ?? 0;
  }

  material(face: number): number {
    return this.materials[face] ?? 0;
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

  facesWhere(test: (face: number) => boolean): number[] {
    const found = [];
    for (let face = 0; face < this.faceCount; face++) if (test(face)) found.push(face);
    return found;
  }

  centre(face: number): Vector {
    const corners = this.cornersOf(face);
    const mean = (axis: 'x' | 'y' | 'z'): number =>
      corners.reduce((total, vertex) => total + this[axis](vertex), 0) / corners.length;
    return [mean('x'), mean('y'), mean('z')];
  }

  /** The signed area seen along Y. It is positive for a triangle that faces up, where Y is up. */
  triangleArea(a: number, b: number, c: number): number {
    const x = this.x(a);
    const z = this.z(a);
    return ((this.z(b) - z) * (this.x(c) - x) - (this.x(b) - x) * (this.z(c) - z)) / 2;
  }

  /** The signed area seen along Y. */
  area(face: number): number {
    let area = 0;
    const first = this.first(face);
    for (let side = first + 1; side + 1 < this.end(face); side++)
      area += this.triangleArea(this.from(first), this.from(side), this.from(side + 1));
    return area;
  }

  /** The face's normal, with a length of twice its area. */
  cross(face: number): Vector {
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
