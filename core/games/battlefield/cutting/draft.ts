// Changes a few faces of a large mesh. The others keep their corners and their order.
import { Mesh } from '../../../geometry/mesh';
import { pointAt } from '../../../geometry/matrix';
import type { Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { withoutLooseVertices } from '../mesh/edits';

/** The vertices of a convex polygon. Some may be in line with their neighbours. */
export type Polygon = readonly number[];

export class MeshDraft {
  /** What each changed face has become. Its material stays. */
  readonly #pieces = new Map<number, readonly Polygon[]>();
  readonly #added: number[] = [];

  constructor(readonly mesh: Mesh) {}

  point(vertex: number): Vector {
    const { mesh } = this;
    return vertex < mesh.vertexCount ? mesh.point(vertex) : pointAt(this.#added, vertex - mesh.vertexCount);
  }

  addVertex(point: Vector): number {
    return this.mesh.vertexCount + this.#added.push(...point) / 3 - 1;
  }

  piecesOf(face: number): readonly Polygon[] {
    return this.#pieces.get(face) ?? [this.mesh.cornersOf(face)];
  }

  isChanged(face: number): boolean {
    return this.#pieces.has(face);
  }

  /** With no pieces, the face is deleted. */
  replace(face: number, pieces: readonly Polygon[]): void {
    this.#pieces.set(face, pieces);
  }

  /** Cuts a polygon into the triangles whose thinnest is fattest, so that none has its three corners in a line. */
  #triangulate(polygon: Polygon): Polygon[] {
    if (polygon.length <= 3) return polygon.length === 3 ? [polygon] : [];
    const points = polygon.map((vertex) => this.point(vertex));
    const area = (a: Vector, b: Vector, c: Vector): number =>
      (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
    const squared = (a: Vector, b: Vector): number => (a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2;
    const way = Math.sign(
      points.slice(2).reduce((sum, c, at) => sum + area(itemAt(points, 0), itemAt(points, at + 1), c), 0),
    );
    const fatness = (a: Vector, b: Vector, c: Vector): number =>
      (way * area(a, b, c)) / (squared(a, b) + squared(b, c) + squared(c, a) || 1);

    // For the corners from `first` to `last`: the best fatness, and the corner of the triangle on their chord.
    const count = polygon.length;
    const [best, apex] = [new Float64Array(count * count).fill(Infinity), new Int32Array(count * count)];
    for (let width = 2; width < count; width++) {
      for (let first = 0, last = width; last < count; first++, last++) {
        best[first * count + last] = -Infinity;
        for (let middle = first + 1; middle < last; middle++) {
          const own = fatness(itemAt(points, first), itemAt(points, middle), itemAt(points, last));
          const worst = Math.min(
            own,
            itemAt(best, first * count + middle),
            itemAt(best, middle * count + last),
          );
          if (worst <= itemAt(best, first * count + last)) continue;
          best[first * count + last] = worst;
          apex[first * count + last] = middle;
        }
      }
    }
    const between = (first: number, last: number): Polygon[] => {
      if (last - first < 2) return [];
      const middle = itemAt(apex, first * count + last);
      return [
        [first, middle, last].map((at) => itemAt(polygon, at)),
        ...between(first, middle),
        ...between(middle, last),
      ];
    };
    return between(0, count - 1);
  }

  /** Changed faces become triangles. */
  finish(): Mesh {
    const { mesh } = this;
    if (this.#pieces.size === 0) return mesh;
    const [starts, corners, materials]: [number[], number[], number[]] = [[0], [], []];
    const close = (face: number): void => {
      starts.push(corners.length);
      materials.push(mesh.material(face));
    };
    for (let face = 0; face < mesh.faceCount; face++) {
      const pieces = this.#pieces.get(face);
      if (!pieces) {
        for (let side = mesh.first(face); side < mesh.end(face); side++) corners.push(mesh.from(side));
        close(face);
      }
      for (const triangle of pieces?.flatMap((piece) => this.#triangulate(piece)) ?? []) {
        corners.push(...triangle);
        close(face);
      }
    }
    const vertices = new Float64Array(mesh.vertices.length + this.#added.length);
    vertices.set(mesh.vertices);
    vertices.set(this.#added, mesh.vertices.length);
    return withoutLooseVertices(
      new Mesh(vertices, new Uint32Array(starts), new Uint32Array(corners), new Uint16Array(materials)),
    );
  }
}

/** Puts meshes side by side in one. No vertex is shared. */
export function joinMeshes(meshes: readonly Mesh[]): Mesh {
  const total = (sizeOf: (mesh: Mesh) => number): number =>
    meshes.reduce((sum, mesh) => sum + sizeOf(mesh), 0);
  const vertices = new Float64Array(total((mesh) => mesh.vertices.length));
  const corners = new Uint32Array(total((mesh) => mesh.corners.length));
  const materials = new Uint16Array(total((mesh) => mesh.faceCount));
  const starts = new Uint32Array(materials.length + 1);
  let [vertex, side, face] = [0, 0, 0];
  for (const mesh of meshes) {
    vertices.set(mesh.vertices, 3 * vertex);
    materials.set(mesh.materials, face);
    for (let at = 0; at < mesh.corners.length; at++) corners[side + at] = vertex + mesh.from(at);
    for (let at = 0; at <= mesh.faceCount; at++) starts[face + at] = side + mesh.first(at);
    [vertex, side, face] = [vertex + mesh.vertexCount, side + mesh.corners.length, face + mesh.faceCount];
  }
  return new Mesh(vertices, starts, corners, materials);
}
