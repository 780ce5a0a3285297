// The index by which the game finds the face under a point. See section 3 of docs/formats/bf2-navmesh.md.
import type { Mesh } from '../../../geometry/mesh';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import { faceBoxes } from './face-tree';
import { type Bounds, boundsOf } from './navmesh';

/** A node is six u32: four children, its flags and count, and its first entry. */
export const NODE = 6;
export const MAX_ENTRIES = 255;

const FILLER = 0xcdcdcdcd;
const PADDING = 0xcdcd0000;
const DEFAULT_DEPTH = 8;
/** Splitting never separates faces that meet in one point, so the depth needs a limit. */
const MAX_DEPTH = 16;

export interface Square {
  readonly node: number;
  readonly x: number;
  readonly z: number;
  readonly size: number;
}

export interface Leaf extends Square {
  /** All the leaf's entries. The game sees only the first `storedCount`, which is stored in one byte. */
  readonly entries: Uint32Array;
  readonly storedCount: number;
}

const quarterOf = ({ x, z, size }: Square, quarter: number, node: number): Square => ({
  node,
  x: x + ((quarter >> 1) * size) / 2,
  z: z + ((quarter & 1) * size) / 2,
  size: size / 2,
});

export class Quadtree {
  readonly nodeCount: number;

  constructor(
    readonly bounds: Bounds & { readonly size: number },
    readonly nodes: Uint32Array,
    readonly entries: Uint32Array,
  ) {
    this.nodeCount = nodes.length / NODE;
  }

  isLeaf(node: number): boolean {
    return ((this.nodes[NODE * node + 4] ?? 0) & 0xff) !== 0;
  }

  /** Returns 0 if the node has no child in that quarter. */
  child(node: number, quarter: number): number {
    return this.nodes[NODE * node + quarter] ?? 0;
  }

  firstEntry(node: number): number {
    return this.nodes[NODE * node + 5] ?? 0;
  }

  storedCount(node: number): number {
    return ((this.nodes[NODE * node + 4] ?? 0) >> 8) & 0xff;
  }

  get #root(): Square {
    return { node: 0, x: this.bounds.minX, z: this.bounds.minZ, size: this.bounds.size };
  }

  /** The faces that the game considers at a place. */
  candidates(x: number, z: number): Iterable<number> {
    const { minX, minZ, maxX, maxZ } = this.bounds;
    if (this.nodeCount === 0 || !(x >= minX && x <= maxX && z >= minZ && z <= maxZ)) return [];
    let square = this.#root;
    while (!this.isLeaf(square.node)) {
      const quarter = (x >= square.x + square.size / 2 ? 2 : 0) + (z >= square.z + square.size / 2 ? 1 : 0);
      square = quarterOf(square, quarter, this.child(square.node, quarter));
      if (square.node === 0) return [];
    }
    const first = this.firstEntry(square.node);
    return this.entries.subarray(first, first + this.storedCount(square.node));
  }

  /** Returns the leaves in node order. */
  leaves(): Leaf[] {
    const squares = this.nodeCount === 0 ? [] : [this.#root];
    for (const square of squares)
      for (let quarter = 0; quarter < 4 && !this.isLeaf(square.node); quarter++)
        if (this.child(square.node, quarter) !== 0)
          squares.push(quarterOf(square, quarter, this.child(square.node, quarter)));
    const leaves = squares.filter(({ node }) => this.isLeaf(node)).sort((a, b) => a.node - b.node);
    return leaves.map(({ node, x, z, size }, index) => {
      const next = leaves[index + 1];
      const entries = this.entries.subarray(this.firstEntry(node), next && this.firstEntry(next.node));
      return { node, x, z, size, entries, storedCount: this.storedCount(node) };
    });
  }
}

/** Whether no side of a face separates it from a square. It reads the arrays itself, since it is the rebuild's hot spot. */
function noSideSeparates({ vertices, starts, corners }: Mesh, face: number, { x, z, size }: Square): boolean {
  const first = starts[face] ?? 0;
  const end = starts[face + 1] ?? 0;
  for (let side = first; side < end; side++) {
    const from = 3 * (corners[side] ?? 0);
    const to = 3 * (corners[side + 1 < end ? side + 1 : first] ?? 0);
    const nx = (vertices[to + 2] ?? 0) - (vertices[from + 2] ?? 0);
    const nz = (vertices[from] ?? 0) - (vertices[to] ?? 0);
    const reach = ((Math.abs(nx) + Math.abs(nz)) * size) / 2;
    let min = Infinity;
    let max = -Infinity;
    for (let corner = first; corner < end; corner++) {
      const at = 3 * (corners[corner] ?? 0);
      const along = nx * ((vertices[at] ?? 0) - x - size / 2) + nz * ((vertices[at + 2] ?? 0) - z - size / 2);
      if (along < min) min = along;
      if (along > max) max = along;
    }
    if (min > reach || max < -reach) return false;
  }
  return true;
}

/** The faces that overlap a square, seen from above and edges included. This is a separating axis test. */
function facesTouching(mesh: Mesh, boxes: Float64Array, faces: readonly number[], square: Square): number[] {
  const { x, z, size } = square;
  const touching = [];
  for (const face of faces) {
    const west = boxes[6 * face] ?? 0;
    const south = boxes[6 * face + 2] ?? 0;
    const east = boxes[6 * face + 3] ?? 0;
    const north = boxes[6 * face + 5] ?? 0;
    if (east < x || west > x + size || north < z || south > z + size) continue;
    const isWithinStrip = (west >= x && east <= x + size) || (south >= z && north <= z + size);
    if (isWithinStrip || noSideSeparates(mesh, face, square)) touching.push(face);
  }
  return touching;
}

/** Follows the original tool's rule, but splits further a leaf that would overflow. `name` is used in refusals. */
export function buildQuadtree(mesh: Mesh, name = ''): Quadtree {
  const bounds = boundsOf(mesh);
  const size = Math.max(Math.fround(bounds.maxX - bounds.minX), Math.fround(bounds.maxZ - bounds.minZ));
  const boxes = faceBoxes(mesh);
  const [nodes, entries]: [number[], number[]] = [[], []];
  const maxEntries = LIMITS.freeQuadtreeEntries + LIMITS.quadtreeEntriesPerFace * mesh.faceCount;

  function quarters(square: Square, faces: readonly number[], depth: number): number[][] | undefined {
    const count = faces.length;
    if (count <= 4 || depth >= (count > MAX_ENTRIES ? MAX_DEPTH : DEFAULT_DEPTH)) return undefined;
    const parts = [0, 1, 2, 3].map((quarter) =>
      facesTouching(mesh, boxes, faces, quarterOf(square, quarter, 0)),
    );
    const total = parts.reduce((sum, { length }) => sum + length, 0);
    const isFutile = count < 20 ? total > 2 * count : depth >= DEFAULT_DEPTH && total === 4 * count;
    return isFutile ? undefined : parts;
  }

  function add(square: Square, faces: readonly number[], depth: number): void {
    const parts = quarters(square, faces, depth);
    if (!parts) {
      if (entries.length + faces.length > maxEntries) {
        const message = `So many faces overlap that the quadtree would have over ${formatNumber(maxEntries)} entries.`;
        const remedy = 'Delete the faces that are piled up here.';
        refuse({ code: 'too-tangled', file: name, face: faces[0], message, remedy });
      }
      nodes.push(FILLER, FILLER, FILLER, FILLER, PADDING + ((faces.length & 0xff) << 8) + 1, entries.length);
      for (const face of faces) entries.push(face);
      return;
    }
    nodes.push(0, 0, 0, 0, PADDING, 0);
    parts.forEach((part, quarter) => {
      if (part.length === 0) return;
      nodes[NODE * square.node + quarter] = nodes.length / NODE;
      add(quarterOf(square, quarter, nodes.length / NODE), part, depth + 1);
    });
  }

  add({ node: 0, x: bounds.minX, z: bounds.minZ, size }, [...mesh.materials.keys()], 0);
  return new Quadtree({ ...bounds, size }, new Uint32Array(nodes), new Uint32Array(entries));
}
