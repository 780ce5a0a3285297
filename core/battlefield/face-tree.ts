// Boxes round a mesh's faces in all three axes, which tell stacked faces apart where a map of them cannot.
import { normalised, type Vector } from '../geometry/vector';
import { itemAt } from '../lists';
import type { Mesh } from './mesh';

const LEAF_SIZE = 8;
/** So many faces show well enough how the rest are spread. */
const SAMPLE_SIZE = 32;

/** The least X, Y and Z, and then the greatest. */
export type Box = [number, number, number, number, number, number];

export interface FaceNode {
  readonly box: Box;
  /**
   * The normal of one of its faces, and how far its corners reach along that. A stack of sloping faces fills a box,
   * but is thin in this direction.
   */
  readonly axis: Vector;
  readonly slab: readonly [min: number, max: number];
  readonly children?: readonly [FaceNode, FaceNode];
  /** All that are under it. */
  readonly faces: Uint32Array;
}

function boxOf(mesh: Mesh, face: number): Box {
  const box: Box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (let side = mesh.first(face); side < mesh.end(face); side++) {
    const vertex = mesh.from(side);
    box[0] = Math.min(box[0], mesh.x(vertex));
    box[1] = Math.min(box[1], mesh.y(vertex));
    box[2] = Math.min(box[2], mesh.z(vertex));
    box[3] = Math.max(box[3], mesh.x(vertex));
    box[4] = Math.max(box[4], mesh.y(vertex));
    box[5] = Math.max(box[5], mesh.z(vertex));
  }
  return box;
}

const boxRound = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.max(a[3], b[3]),
  Math.max(a[4], b[4]),
  Math.max(a[5], b[5]),
];

export const boxesMeet = (a: Box, b: Box): boolean =>
  a[0] <= b[3] && b[0] <= a[3] && a[2] <= b[5] && b[2] <= a[5] && a[1] <= b[4] && b[1] <= a[4];

/** How far the faces' corners reach along a direction. */
export function slabOf(mesh: Mesh, faces: Iterable<number>, axis: Vector): [min: number, max: number] {
  let [min, max] = [Infinity, -Infinity];
  for (const face of faces) {
    for (let side = mesh.first(face); side < mesh.end(face); side++) {
      const vertex = mesh.from(side);
      const along = axis[0] * mesh.x(vertex) + axis[1] * mesh.y(vertex) + axis[2] * mesh.z(vertex);
      min = Math.min(min, along);
      max = Math.max(max, along);
    }
  }
  return [min, max];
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

/** Moves the faces on one side of the middle of their widest spread to the front, and says how many those are. */
function partition(faces: Uint32Array, centres: Float64Array): number {
  const stride = Math.ceil(faces.length / SAMPLE_SIZE);
  let [widest, middle, spread] = [0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    let [min, max] = [Infinity, -Infinity];
    for (let index = 0; index < faces.length; index += stride) {
      const centre = centres[3 * (faces[index] ?? 0) + axis] ?? 0;
      min = Math.min(min, centre);
      max = Math.max(max, centre);
    }
    if (max - min > spread) [widest, middle, spread] = [axis, (min + max) / 2, max - min];
  }
  let count = 0;
  for (let index = 0; index < faces.length; index++) {
    const face = faces[index] ?? 0;
    if ((centres[3 * face + widest] ?? 0) >= middle) continue;
    faces[index] = faces[count] ?? 0;
    faces[count++] = face;
  }
  // Faces in the very same place are parted anyhow.
  return count > 0 && count < faces.length ? count : faces.length >> 1;
}

/** The mesh must have a face. `boxes` has each face's own. */
export function buildFaceTree(mesh: Mesh): { root: FaceNode; boxes: readonly Box[] } {
  const boxes = Array.from(mesh.materials, (_, face) => boxOf(mesh, face));
  const centres = new Float64Array(3 * mesh.faceCount);
  boxes.forEach((box, face) => {
    centres[3 * face] = (box[0] + box[3]) / 2;
    centres[3 * face + 1] = (box[1] + box[4]) / 2;
    centres[3 * face + 2] = (box[2] + box[5]) / 2;
  });

  function nodeOf(faces: Uint32Array): FaceNode {
    if (faces.length <= LEAF_SIZE) {
      const first = itemAt(faces, 0);
      const box = faces.reduce((all, face) => boxRound(all, itemAt(boxes, face)), itemAt(boxes, first));
      const axis = normalised(mesh.cross(first));
      return { box, axis, slab: slabOf(mesh, faces, axis), children: undefined, faces };
    }
    const count = partition(faces, centres);
    const [a, b] = [nodeOf(faces.subarray(0, count)), nodeOf(faces.subarray(count))];
    return {
      box: boxRound(a.box, b.box),
      axis: a.axis,
      slab: [Math.min(a.slab[0], -reachOf(b, a.axis, -1)), Math.max(a.slab[1], reachOf(b, a.axis, 1))],
      children: [a, b],
      faces,
    };
  }
  return { root: nodeOf(Uint32Array.from(mesh.materials.keys())), boxes };
}
