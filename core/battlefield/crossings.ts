// Faces that cut through each other. Lying over one another, as floors do, is no fault.
import { between, cross, dot, minus, normalised } from '../geometry/vector';
import { itemAround } from '../lists';
import { facesIn } from './locating';
import type { Mesh } from './mesh';
import { faceBoxes } from './quadtree';

/** In metres. Less is rounding, or a merged polygon's not being quite flat. */
const DEPTH = 0.01;

function shareVertex(mesh: Mesh, one: number, other: number): boolean {
  for (let side = mesh.first(one); side < mesh.end(one); side++)
    for (let each = mesh.first(other); each < mesh.end(other); each++)
      if (mesh.from(side) === mesh.from(each)) return true;
  return false;
}

/** Whether an edge of one face goes through the inside of the other. */
function pierces(mesh: Mesh, one: number, other: number): boolean {
  const normal = normalised(mesh.cross(other));
  const origin = mesh.point(mesh.from(mesh.first(other)));
  for (let side = mesh.first(one); side < mesh.end(one); side++) {
    const [from, to] = [mesh.point(mesh.from(side)), mesh.point(mesh.to(side))];
    const [before, after] = [dot(minus(from, origin), normal), dot(minus(to, origin), normal)];
    if (Math.min(before, after) > -DEPTH || Math.max(before, after) < DEPTH) continue;
    const point = between(from, to, before / (before - after));
    const corners = mesh.cornersOf(other).map((vertex) => mesh.point(vertex));
    const isInside = corners.every(
      (corner, index) =>
        dot(cross(normalised(minus(itemAround(corners, index + 1), corner)), minus(point, corner)), normal) >
        DEPTH,
    );
    if (isInside) return true;
  }
  return false;
}

export function crossingFaces(mesh: Mesh): number[] {
  const boxes = faceBoxes(mesh);
  const found = new Set<number>();
  for (let face = 0; face < mesh.faceCount; face++) {
    for (const other of facesIn(
      mesh,
      boxes[4 * face] ?? 0,
      boxes[4 * face + 1] ?? 0,
      boxes[4 * face + 2] ?? 0,
      boxes[4 * face + 3] ?? 0,
    )) {
      if (other <= face || shareVertex(mesh, face, other)) continue;
      if (pierces(mesh, face, other) || pierces(mesh, other, face)) found.add(face).add(other);
    }
  }
  return [...found];
}
