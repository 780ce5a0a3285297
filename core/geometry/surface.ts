// The triangles of a mesh, indexed for finding those under a point or crossed by a segment.
import Flatbush from 'flatbush';
import { getOrInsert, itemAt } from '../lists';
import { Mesh } from './mesh';
import { cross, dot, lerp, normalize, subtract, type Vector } from './vector';

export type Corners = readonly [Vector, Vector, Vector];

export interface Triangle {
  readonly corners: Corners;
  readonly material: number;
  /** The unit normal, on the side from which the corners go anticlockwise. */
  readonly normal: Vector;
}

export function triangleOf(corners: Corners, material: number): Triangle {
  const [a, b, c] = corners;
  return { corners, material, normal: normalize(cross(subtract(b, a), subtract(c, a))) };
}

/** This tolerance puts a point on an edge in both of its triangles rather than in neither. */
const EPSILON = 1e-6;

/** The triangle's height at a point, or undefined if the point is not over the triangle. */
export function heightOn({ corners: [a, b, c] }: Triangle, x: number, y: number): number | undefined {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
  const toB = ((x - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (y - a[1])) / area;
  const toC = ((b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1])) / area;
  const isOver = toB >= -EPSILON && toC >= -EPSILON && toB + toC <= 1 + EPSILON;
  return isOver ? a[2] + toB * (b[2] - a[2]) + toC * (c[2] - a[2]) : undefined;
}

/** The fraction at which a segment crosses the triangle, from either side. Its start does not count. */
function intersect({ corners, normal }: Triangle, from: Vector, to: Vector): number | undefined {
  const [before, after] = [dot(subtract(from, corners[0]), normal), dot(subtract(to, corners[0]), normal)];
  if (before === 0 || before * after > 0) return undefined;
  const t = before / (before - after);
  const point = lerp(from, to, t);
  const isInside = corners.every((corner, index) => {
    const edge = subtract(itemAt(corners, (index + 1) % 3), corner);
    return dot(cross(edge, subtract(point, corner)), normal) >= -EPSILON;
  });
  return isInside ? t : undefined;
}

/** Triangles, indexed by their bounds as seen from above. */
export class Surface<T extends Triangle = Triangle> {
  #index: Flatbush | undefined;

  constructor(readonly triangles: readonly T[]) {}

  /** The triangles above or below a point, highest first. */
  over(x: number, y: number): { triangle: T; z: number }[] {
    const found = [];
    for (const triangle of this.#near(x, y, x, y)) {
      const z = heightOn(triangle, x, y);
      if (z !== undefined) found.push({ triangle, z });
    }
    return found.sort((a, b) => b.z - a.z);
  }

  /** The triangles that a segment crosses, nearest first. */
  crossed(from: Vector, to: Vector): { triangle: T; t: number }[] {
    const found = [];
    const [west, south] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
    for (const triangle of this.#near(west, south, Math.max(from[0], to[0]), Math.max(from[1], to[1]))) {
      const t = intersect(triangle, from, to);
      if (t !== undefined) found.push({ triangle, t });
    }
    return found.sort((a, b) => a.t - b.t);
  }

  #near(west: number, south: number, east: number, north: number): T[] {
    if (this.triangles.length === 0) return [];
    this.#index ??= this.#buildIndex();
    return this.#index.search(west, south, east, north).map((index) => itemAt(this.triangles, index));
  }

  #buildIndex(): Flatbush {
    const index = new Flatbush(this.triangles.length, 8);
    for (const { corners } of this.triangles) {
      const [a, b, c] = corners;
      index.add(
        Math.min(a[0], b[0], c[0]),
        Math.min(a[1], b[1], c[1]),
        Math.max(a[0], b[0], c[0]),
        Math.max(a[1], b[1], c[1]),
      );
    }
    index.finish();
    return index;
  }
}

export function trianglesOf(mesh: Mesh): Triangle[] {
  const points = mesh.points();
  const cornerAt = (side: number): Vector => itemAt(points, mesh.from(side));
  return Array.from(mesh.materials, (material, face) => {
    const first = mesh.first(face);
    return triangleOf([cornerAt(first), cornerAt(first + 1), cornerAt(first + 2)], material);
  });
}

/** Builds a mesh in which corners at the same position share one vertex. */
export function weld(triangles: readonly Triangle[]): Mesh {
  const vertices: Vector[] = [];
  const known = new Map<string, number>();
  const indexOf = (corner: Vector) => getOrInsert(known, corner.join(), () => vertices.push(corner) - 1);
  const faces = triangles.map(({ corners, material }) => ({ corners: corners.map(indexOf), material }));
  return Mesh.of(vertices.flat(), faces);
}

/** The two triangles of four corners in a ring. */
export const quad = (a: Vector, b: Vector, c: Vector, d: Vector, material: number): Triangle[] => [
  triangleOf([a, b, c], material),
  triangleOf([a, c, d], material),
];
