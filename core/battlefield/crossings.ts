// Faces that cut through each other. Lying over one another, as floors do, is no fault.
import { between, cross, dot, minus, normalised, type Vector } from '../geometry/vector';
import { LIMITS } from '../limits';
import { itemAround, itemAt } from '../lists';
import { type Box, boxesMeet, buildFaceTree, reachOf, slabOf } from './face-tree';
import type { Mesh } from './mesh';

/** In metres. Less is rounding, or a merged polygon's not being quite flat. */
const DEPTH = 0.01;
/** A little less, so that rounding in the tree hides nothing. */
const SURE_DEPTH = 0.99 * DEPTH;
/** The exact test, for each pair of corners, takes about as long as this many steps down the tree. */
const PIERCING_STEPS = 8;

function shareVertex(mesh: Mesh, one: number, other: number): boolean {
  for (let side = mesh.first(one); side < mesh.end(one); side++)
    for (let each = mesh.first(other); each < mesh.end(other); each++)
      if (mesh.from(side) === mesh.from(each)) return true;
  return false;
}

/** Whether a face has corners on both sides of a plane, which lies `level` along its normal. */
function straddles(mesh: Mesh, face: number, normal: Vector, level: number): boolean {
  const [min, max] = slabOf(mesh, [face], normal);
  return min <= level - SURE_DEPTH && max >= level + SURE_DEPTH;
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

export interface Crossings {
  readonly faces: number[];
  /** The face at which the search was given up, since too many are tangled together. */
  readonly stoppedAt?: number;
}

/** An edge can go through a face only from a part of the tree that reaches out on both sides of it. */
export function findCrossings(mesh: Mesh): Crossings {
  if (mesh.faceCount === 0) return { faces: [] };
  const { root, boxes } = buildFaceTree(mesh);
  const isFound = new Uint8Array(mesh.faceCount);
  const cornerCount = (face: number): number => mesh.end(face) - mesh.first(face);
  const found = (): number[] => mesh.facesWhere((face) => isFound[face] === 1);
  let steps = LIMITS.freeCrossingSteps + LIMITS.crossingStepsPerCorner * mesh.corners.length;

  // In the order of the tree, so that each search finds what the last one has left in the cache.
  for (const face of root.faces) {
    const normal = normalised(mesh.cross(face));
    const level = dot(mesh.point(mesh.from(mesh.first(face))), normal);
    const box: Box = [...itemAt(boxes, face)];
    // The plane of a polygon that is not quite flat leaves its box.
    const [min, max] = slabOf(mesh, [face], normal);
    box[1] -= max - min;
    box[4] += max - min;

    const waiting = [root];
    for (let node; (node = waiting.pop());) {
      if (--steps < 0) return { faces: found(), stoppedAt: face };
      if (!boxesMeet(node.box, box)) continue;
      if (reachOf(node, normal, 1) < level + SURE_DEPTH || reachOf(node, normal, -1) < SURE_DEPTH - level)
        continue;
      if (node.children) {
        waiting.push(node.children[0], node.children[1]);
        continue;
      }
      for (const other of node.faces) {
        steps--;
        if ((isFound[face] && isFound[other]) || !boxesMeet(itemAt(boxes, other), box)) continue;
        const pairs = cornerCount(face) * cornerCount(other);
        steps -= pairs;
        if (!straddles(mesh, other, normal, level) || shareVertex(mesh, face, other)) continue;
        steps -= PIERCING_STEPS * pairs;
        if (pierces(mesh, other, face)) isFound[face] = isFound[other] = 1;
      }
    }
  }
  return { faces: found() };
}

export const crossingFaces = (mesh: Mesh): number[] => findCrossings(mesh).faces;
