// Finds faces that cut through each other. Faces that are only above one another, as floors are, do not count.
import type { Mesh } from '../../../geometry/mesh';
import { cross, dot, lerp, normalize, subtract, type Vector } from '../../../geometry/vector';
import { LIMITS } from '../../../limits';
import { itemAtWrapped } from '../../../lists';
import {
  type Box,
  boxesMeet,
  buildFaceTree,
  emptyBox,
  faceMeets,
  type FaceNode,
  faceReach,
  growBox,
  nodesMeeting,
  reachOf,
} from './face-tree';
import { cornerCount } from './navmesh';

/** In metres. A shallower crossing is rounding error, or a merged polygon that is not quite flat. */
const DEPTH = 0.01;
/** Slightly less than `DEPTH`, so that rounding in the tree hides no crossing. */
const PRUNE_DEPTH = 0.99 * DEPTH;
/** The exact test, for each pair of corners, takes about as long as this many steps down the tree. */
const PIERCING_STEPS = 8;
/** A leaf of an ordinary mesh has fewer neighbours. In a stack, each face's plane is used to prune the search. */
const MAX_NEIGHBOURS = 24;

/** Whether a face has corners on both sides of the plane that is at distance `level` along `normal`. */
function straddles(mesh: Mesh, face: number, normal: Vector, level: number): boolean {
  return (
    faceReach(mesh, face, normal, 1) >= level + PRUNE_DEPTH &&
    faceReach(mesh, face, normal, -1) >= PRUNE_DEPTH - level
  );
}

/** Whether an edge of a face goes through the inside of the target. */
function pierces(mesh: Mesh, one: number, { face: other, normal, level, warp, box }: Target): boolean {
  for (let side = mesh.first(one); side < mesh.end(one); side++) {
    const from = mesh.point(mesh.from(side));
    const to = mesh.point(mesh.to(side));
    const before = dot(from, normal) - level;
    const after = dot(to, normal) - level;
    if (Math.min(before, after) > -DEPTH || Math.max(before, after) < DEPTH) continue;
    const point = lerp(from, to, before / (before - after));
    if (Math.max(box[0] - point[0], point[0] - box[3], box[2] - point[2], point[2] - box[5]) > warp + DEPTH)
      continue;
    const corners = mesh.cornersOf(other).map((vertex) => mesh.point(vertex));
    const isInside = corners.every((corner, index) => {
      const edge = normalize(subtract(itemAtWrapped(corners, index + 1), corner));
      return dot(cross(edge, subtract(point, corner)), normal) > DEPTH;
    });
    if (isInside) return true;
  }
  return false;
}

/** A face, with its plane and the box within which an edge may go through it. */
interface Target {
  readonly face: number;
  readonly normal: Vector;
  readonly level: number;
  /** How far the face is from being flat. */
  readonly warp: number;
  readonly box: Box;
}

function targetOf(mesh: Mesh, boxes: Float64Array, face: number): Target {
  const normal = normalize(mesh.cross(face));
  const level = dot(mesh.point(mesh.from(mesh.first(face))), normal);
  // The plane of a polygon that is not quite flat can leave its box, so the box is made taller.
  const warp = faceReach(mesh, face, normal, 1) + faceReach(mesh, face, normal, -1);
  const box = emptyBox();
  growBox(box, boxes, face, warp);
  return { face, normal, level, warp, box };
}

export interface Crossings {
  readonly faces: number[];
  /** The face at which the search was given up, since too many are tangled together. */
  readonly stoppedAt?: number;
}

/** Searches only the parts of the tree that extend to both sides of a face, since no other edge can pierce it. */
export function findCrossings(mesh: Mesh): Crossings {
  if (mesh.faceCount === 0) return { faces: [] };
  const { root, leaves, boxes } = buildFaceTree(mesh);
  const isFound = new Uint8Array(mesh.faceCount);
  const found = (): number[] => mesh.facesWhere((face) => isFound[face] === 1);
  let steps = LIMITS.freeCrossingSteps + LIMITS.crossingStepsPerCorner * mesh.corners.length;

  /** For each vertex, the most recent target face that uses it. */
  const lastFaceAt = new Int32Array(mesh.vertexCount).fill(-1);

  function shareVertex(face: number, other: number): boolean {
    for (let side = mesh.first(other), end = mesh.end(other); side < end; side++)
      if (lastFaceAt[mesh.from(side)] === face) return true;
    return false;
  }

  /** Returns false if the step budget ran out. */
  function search(target: Target, neighbours: readonly FaceNode[]): boolean {
    const { face, normal, level, box } = target;
    const isCrowded = neighbours[0] === root;
    for (let side = mesh.first(face); side < mesh.end(face); side++) lastFaceAt[mesh.from(side)] = face;
    const waiting = neighbours.slice();
    for (let node; (node = waiting.pop());) {
      if (--steps < 0) return false;
      if (!boxesMeet(node.box, box)) continue;
      if (
        isCrowded &&
        (reachOf(node, normal, 1) < level + PRUNE_DEPTH || reachOf(node, normal, -1) < PRUNE_DEPTH - level)
      )
        continue;
      if (node.children) {
        waiting.push(node.children[0], node.children[1]);
        continue;
      }
      steps -= node.faces.length;
      for (const other of node.faces) {
        if (!faceMeets(boxes, other, box) || (isFound[face] && isFound[other])) continue;
        steps -= cornerCount(mesh, other);
        if (shareVertex(face, other) || !straddles(mesh, other, normal, level)) continue;
        steps -= PIERCING_STEPS * cornerCount(mesh, face) * cornerCount(mesh, other);
        if (pierces(mesh, other, target)) isFound[face] = isFound[other] = 1;
      }
    }
    return true;
  }

  // The faces of a leaf are close together, so they share one descent of the tree.
  for (const { faces } of leaves) {
    const targets = Array.from(faces, (face) => targetOf(mesh, boxes, face));
    const around = emptyBox();
    for (const { face, warp } of targets) growBox(around, boxes, face, warp);
    const neighbours = nodesMeeting(root, around, MAX_NEIGHBOURS);
    for (const target of targets)
      if (!search(target, neighbours)) return { faces: found(), stoppedAt: target.face };
  }
  return { faces: found() };
}
