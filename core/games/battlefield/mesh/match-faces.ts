// Finds the faces that an edit has left as they were, whatever their numbers are now.
import type { Mesh } from '../../../geometry/mesh';
import { cornerCount } from './navmesh';

export const NO_FACE = -1;

/** The bits of each coordinate as a file stores it. Adding 0 makes the two zeros alike. */
const bitsOf = ({ vertices }: Mesh): Int32Array =>
  new Int32Array(new Float32Array(vertices).map((value) => value + 0).buffer);

function hashOf(mesh: Mesh, bits: Int32Array, face: number): number {
  let hash = 0;
  for (let side = mesh.first(face); side < mesh.end(face); side++) {
    const at = 3 * mesh.from(side);
    hash = Math.imul(hash ^ (bits[at] ?? 0), 0x9e3779b1) ^ (bits[at + 2] ?? 0);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  }
  return hash >>> 8;
}

/** For each face of `after`, the face of `before` that has its corners in the same places, or `NO_FACE`. */
export function matchFaces(before: Mesh, after: Mesh): Int32Array {
  const [oldBits, newBits] = [bitsOf(before), bitsOf(after)];
  // A hash table with chains, in typed arrays, since this runs at every edit of meshes with 100,000 faces.
  const buckets = new Int32Array(2 * before.faceCount + 1).fill(NO_FACE);
  const next = new Int32Array(before.faceCount);
  for (let face = before.faceCount - 1; face >= 0; face--) {
    const bucket = hashOf(before, oldBits, face) % buckets.length;
    next[face] = buckets[bucket] ?? NO_FACE;
    buckets[bucket] = face;
  }

  function isSame(old: number, face: number): boolean {
    if (cornerCount(before, old) !== cornerCount(after, face)) return false;
    for (let corner = 0; corner < cornerCount(after, face); corner++) {
      const from = 3 * before.from(before.first(old) + corner);
      const to = 3 * after.from(after.first(face) + corner);
      for (let axis = 0; axis < 3; axis++) if (oldBits[from + axis] !== newBits[to + axis]) return false;
    }
    return true;
  }
  const isTaken = new Uint8Array(before.faceCount);
  return new Int32Array(after.faceCount).map((_, face) => {
    let old = buckets[hashOf(after, newBits, face) % buckets.length] ?? NO_FACE;
    while (old !== NO_FACE && (isTaken[old] || !isSame(old, face))) old = next[old] ?? NO_FACE;
    if (old !== NO_FACE) isTaken[old] = 1;
    return old;
  });
}
