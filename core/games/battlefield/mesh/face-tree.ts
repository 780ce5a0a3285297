// A 3D bounding volume hierarchy of a mesh's faces. Unlike a 2D index, it separates stacked faces.
import type { Mesh } from '../../../geometry/mesh';
import { normalize, type Vector } from '../../../geometry/vector';

const LEAF_SIZE = 8;
/** A sample of this many faces is enough to estimate how the rest are spread. */
const SAMPLE_SIZE = 32;

/** The minimum X, Y and Z, and then the maximum. */
export type Box = [number, number, number, number, number, number];

export interface FaceNode {
  readonly box: Box;
  /**
   * The normal of one of the node's faces; `slab` is the range of all its corners along that. A stack of sloping
   * faces fills a box, but is thin in this direction.
   */
  readonly axis: Vector;
  readonly slab: readonly [min: number, max: number];
  readonly children?: readonly [FaceNode, FaceNode];
  /** All the faces under this node. */
  readonly faces: Uint32Array;
}

/** Six numbers for each face, as in a `Box`. A list of boxes would keep the garbage collector busy. */
export function faceBoxes(mesh: Mesh): Float64Array {
  const boxes = new Float64Array(6 * mesh.faceCount);
  for (let face = 0; face < mesh.faceCount; face++) {
    for (let axis = 0; axis < 3; axis++) {
      let min = Infinity;
      let max = -Infinity;
      for (let side = mesh.first(face), end = mesh.end(face); side < end; side++) {
        const value = mesh.vertices[3 * mesh.from(side) + axis] ?? 0;
        if (value < min) min = value;
        if (value > max) max = value;
      }
      boxes[6 * face + axis] = min;
      boxes[6 * face + 3 + axis] = max;
    }
  }
  return boxes;
}

/** Grows `box` to contain a face's box, padded by `height` above and below. */
export function growBox(box: Box, boxes: Float64Array, face: number, height: number): void {
  const at = 6 * face;
  box[0] = Math.min(box[0], boxes[at] ?? 0);
  box[1] = Math.min(box[1], (boxes[at + 1] ?? 0) - height);
  box[2] = Math.min(box[2], boxes[at + 2] ?? 0);
  box[3] = Math.max(box[3], boxes[at + 3] ?? 0);
  box[4] = Math.max(box[4], (boxes[at + 4] ?? 0) + height);
  box[5] = Math.max(box[5], boxes[at + 5] ?? 0);
}

export const emptyBox = (): Box => [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

export function faceMeets(boxes: Float64Array, face: number, box: Box): boolean {
  const at = 6 * face;
  return (
    (boxes[at] ?? 0) <= box[3] &&
    box[0] <= (boxes[at + 3] ?? 0) &&
    (boxes[at + 2] ?? 0) <= box[5] &&
    box[2] <= (boxes[at + 5] ?? 0) &&
    (boxes[at + 1] ?? 0) <= box[4] &&
    box[1] <= (boxes[at + 4] ?? 0)
  );
}

const boxUnion = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.max(a[3], b[3]),
  Math.max(a[4], b[4]),
  Math.max(a[5], b[5]),
];

export const boxesMeet = (a: Box, b: Box): boolean =>
  a[0] <= b[3] && b[0] <= a[3] && a[2] <= b[5] && b[2] <= a[5] && a[1] <= b[4] && b[1] <= a[4];

/** How far a face's corners reach along a direction, or with `sign` -1 against it. */
export function faceReach(mesh: Mesh, face: number, direction: Vector, sign: 1 | -1): number {
  let reach = -Infinity;
  for (let side = mesh.first(face), end = mesh.end(face); side < end; side++) {
    const vertex = mesh.from(side);
    const along =
      direction[0] * mesh.x(vertex) + direction[1] * mesh.y(vertex) + direction[2] * mesh.z(vertex);
    reach = Math.max(reach, sign * along);
  }
  return reach;
}

function slabOf(mesh: Mesh, faces: Uint32Array, axis: Vector): [min: number, max: number] {
  let min = Infinity;
  let max = -Infinity;
  for (const face of faces) {
    min = Math.min(min, -faceReach(mesh, face, axis, -1));
    max = Math.max(max, faceReach(mesh, face, axis, 1));
  }
  return [min, max];
}

/** The leaves whose boxes overlap `box`, or only the root if `max` nodes or more overlap it. */
export function nodesMeeting(root: FaceNode, box: Box, max: number): FaceNode[] {
  const leaves: FaceNode[] = [];
  const waiting = [root];
  for (let node; leaves.length + waiting.length < max && (node = waiting.pop());) {
    const { children } = node;
    if (!children) leaves.push(node);
    if (children && boxesMeet(children[0].box, box)) waiting.push(children[0]);
    if (children && boxesMeet(children[1].box, box)) waiting.push(children[1]);
  }
  return waiting.length > 0 ? [root] : leaves;
}

const boxReach = (box: Box, x: number, y: number, z: number): number =>
  x * box[x > 0 ? 3 : 0] + y * box[y > 0 ? 4 : 1] + z * box[z > 0 ? 5 : 2];

/** No corner under the node reaches further than this along a direction, or with `sign` -1 against it. */
export function reachOf({ box, axis, slab }: FaceNode, direction: Vector, sign: 1 | -1): number {
  const x = sign * direction[0];
  const y = sign * direction[1];
  const z = sign * direction[2];
  const along = x * axis[0] + y * axis[1] + z * axis[2];
  const across = boxReach(box, x - along * axis[0], y - along * axis[1], z - along * axis[2]);
  return Math.min(boxReach(box, x, y, z), along * slab[along > 0 ? 1 : 0] + across);
}

const centreOf = (boxes: Float64Array, face: number, axis: number): number =>
  ((boxes[6 * face + axis] ?? 0) + (boxes[6 * face + 3 + axis] ?? 0)) / 2;

/** Splits the faces in place at the middle of their widest axis, and returns the size of the first part. */
function partition(faces: Uint32Array, boxes: Float64Array): number {
  const stride = Math.ceil(faces.length / SAMPLE_SIZE);
  let widest = 0;
  let middle = 0;
  let spread = 0;
  for (let axis = 0; axis < 3; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (let index = 0; index < faces.length; index += stride) {
      const centre = centreOf(boxes, faces[index] ?? 0, axis);
      if (centre < min) min = centre;
      if (centre > max) max = centre;
    }
    if (max - min <= spread) continue;
    widest = axis;
    middle = (min + max) / 2;
    spread = max - min;
  }
  let count = 0;
  for (let index = 0; index < faces.length; index++) {
    const face = faces[index] ?? 0;
    if (centreOf(boxes, face, widest) >= middle) continue;
    faces[index] = faces[count] ?? 0;
    faces[count++] = face;
  }
  // Faces with identical centres are split in half.
  return count > 0 && count < faces.length ? count : faces.length >> 1;
}

/** The mesh must have at least one face. `boxes` holds each face's bounding box. */
export function buildFaceTree(mesh: Mesh): { root: FaceNode; leaves: FaceNode[]; boxes: Float64Array } {
  const boxes = faceBoxes(mesh);
  const leaves: FaceNode[] = [];
  function nodeOf(faces: Uint32Array): FaceNode {
    if (faces.length <= LEAF_SIZE) {
      const box = emptyBox();
      for (const face of faces) growBox(box, boxes, face, 0);
      const axis = normalize(mesh.cross(faces[0] ?? 0));
      const leaf = { box, axis, slab: slabOf(mesh, faces, axis), children: undefined, faces };
      leaves.push(leaf);
      return leaf;
    }
    const count = partition(faces, boxes);
    const a = nodeOf(faces.subarray(0, count));
    const b = nodeOf(faces.subarray(count));
    return {
      box: boxUnion(a.box, b.box),
      axis: a.axis,
      slab: [Math.min(a.slab[0], -reachOf(b, a.axis, -1)), Math.max(a.slab[1], reachOf(b, a.axis, 1))],
      children: [a, b],
      faces,
    };
  }
  return { root: nodeOf(new Uint32Array(mesh.faceCount).map((_, face) => face)), leaves, boxes };
}
