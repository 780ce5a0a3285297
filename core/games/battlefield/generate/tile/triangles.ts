// Fills a region's outlines with triangles (constrained Delaunay), adding corners until they follow the ground.
import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import { mix } from '../../../../geometry/vector';
import { getOrInsert, itemAt, itemAtWrapped } from '../../../../lists';
import type { Floors } from './floors';
import type { Corner } from './outlines';
import { leftOf } from './simplify';
import type { Tolerance } from './tolerance';

/** Anticlockwise on a map with north up. */
export type Triangle = readonly [Corner, Corner, Corner];
/** The region is on its left. */
export type Side = readonly [from: Corner, to: Corner];

/** In cells. An added corner any nearer to the outline would make a sliver, which only an object is worth. */
const CLEARANCE = 0.6;
/** Far outside any tile. With these round it, no side of a region is on the hull, where the library is least sure. */
const FRAME = [-1000, -1000, 2000, -1000, 2000, 2000, -1000, 2000];
const FRAME_POINTS = FRAME.length / 2;

const nextHalfEdge = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);

interface Misfit {
  readonly x: number;
  readonly z: number;
  readonly error: number;
}

/** Keeps its tables between the regions of a tile. */
export class Triangulator {
  /** The height of the current region at each corner, or NaN outside it. */
  readonly #heights: Float32Array;
  readonly #isOnObject: Uint8Array;
  /** The number of each corner that the region's triangles have, by its cell. */
  readonly #numbers = new Map<number, number>();
  readonly #stride: number;

  constructor(
    private readonly floors: Floors,
    private readonly tolerance: Tolerance,
  ) {
    this.#stride = floors.tile.columns;
    this.#heights = new Float32Array(this.#stride * floors.tile.rows).fill(NaN);
    this.#isOnObject = new Uint8Array(this.#heights.length);
  }

  fill(spans: Int32Array, sides: readonly Side[]): Triangle[] {
    const { floors } = this;
    for (const span of spans) {
      const cell = floors.cellOf[span] ?? 0;
      this.#heights[cell] = floors.cornerHeight(span, 0, 0);
      this.#isOnObject[cell] = Number(floors.isCornerOnObject);
    }
    const triangles = this.#refine(sides);
    for (const triangle of triangles)
      for (const [at, from] of triangle.entries())
        this.#liftOverObjects(from, itemAtWrapped(triangle, at + 1));
    for (const span of spans) this.#heights[floors.cellOf[span] ?? 0] = NaN;
    for (const cell of this.#numbers.keys()) this.#heights[cell] = NaN;
    this.#numbers.clear();
    return triangles;
  }

  #refine(sides: readonly Side[]): Triangle[] {
    const corners: Corner[] = [];
    const numberOf = (corner: Corner): number => {
      const cell = corner.z * this.#stride + corner.x;
      [this.#heights[cell], this.#isOnObject[cell]] = [corner.y, Number(corner.isOnObject)];
      return getOrInsert(this.#numbers, cell, () => FRAME_POINTS + corners.push(corner) - 1);
    };
    const constraints = sides.map(([from, to]): [number, number] => [numberOf(from), numberOf(to)]);
    const misfits = new Map<number, Misfit | undefined>();

    for (;;) {
      const mesh = new Delaunator([...FRAME, ...corners.flatMap(({ x, z }) => [x, z])]);
      const constrained = new Constrainautor(mesh, constraints);
      const { triangles: points, halfedges } = mesh;
      // The library's triangles run clockwise, so a region is on the right of its own half-edges.
      const inside = new Set(constraints.map(([from, to]) => Math.floor(constrained.findEdge(to, from) / 3)));
      const edgesOf = (face: number): number[] => [3 * face + 2, 3 * face + 1, 3 * face];
      const faceAcross = (edge: number): number => Math.floor((halfedges[edge] ?? 0) / 3);
      for (const face of inside)
        for (const edge of edgesOf(face)) if (!constrained.isConstrained(edge)) inside.add(faceAcross(edge));

      const cornerAt = (edge: number): Corner =>
        itemAt(corners, (points[nextHalfEdge(edge)] ?? 0) - FRAME_POINTS);
      const triangleOf = (face: number): Triangle => [
        cornerAt(3 * face + 2),
        cornerAt(3 * face + 1),
        cornerAt(3 * face),
      ];
      const poor = [...inside].flatMap((face) => {
        const [a = 0, b = 0, c = 0] = points.slice(3 * face, 3 * face + 3).sort();
        const misfit = getOrInsert(misfits, (a * 2 ** 17 + b) * 2 ** 17 + c, () =>
          this.#worstIn(
            triangleOf(face),
            edgesOf(face).map((edge) => constrained.isConstrained(edge)),
          ),
        );
        return misfit ? { face, ...misfit } : [];
      });
      if (poor.length === 0) return [...inside].map(triangleOf);

      // A new corner changes the triangles round it too, so those wait for the next round.
      const changed = new Set<number>();
      for (const { face, x, z } of poor.sort((p, q) => q.error - p.error)) {
        if (changed.has(face)) continue;
        for (const edge of edgesOf(face)) changed.add(faceAcross(edge));
        const cell = z * this.#stride + x;
        numberOf({ x, z, y: this.#heights[cell] ?? 0, isOnObject: this.#isOnObject[cell] === 1 });
      }
    }
  }

  /** An edge beside a step may pass between two corners on it, where no triangle's test sees it dip into the step. */
  #liftOverObjects(from: Corner, to: Corner): void {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.z - from.z));
    for (let step = 1; step < steps; step++) {
      // One of these is whole, so the edge is on a line of the grid.
      const x = from.x + ((to.x - from.x) * step) / steps;
      const z = from.z + ((to.z - from.z) * step) / steps;
      const one = Math.floor(z) * this.#stride + Math.floor(x);
      const other = Math.ceil(z) * this.#stride + Math.ceil(x);
      if (!this.#isOnObject[one] || !this.#isOnObject[other]) continue;
      const top = Math.min(this.#heights[one] ?? NaN, this.#heights[other] ?? NaN);
      const dip = top - this.tolerance.underObject - mix(from.y, to.y, step / steps);
      if (dip > 0) for (const end of [from, to]) end.y += dip;
    }
  }

  /** The corner that a triangle misses most, if it misses any by too much or is too large. */
  #worstIn(triangle: Triangle, isOutline: readonly boolean[]): Misfit | undefined {
    const [a, b, c] = triangle;
    const { heightError, longestEdge } = this.tolerance;
    const area = leftOf(a, b, c);
    const slopeX = ((b.y - a.y) * (c.z - a.z) - (c.y - a.y) * (b.z - a.z)) / area;
    const slopeZ = ((c.y - a.y) * (b.x - a.x) - (b.y - a.y) * (c.x - a.x)) / area;
    const sides = triangle.map((from, index) => {
      const to = itemAt(triangle, (index + 1) % 3);
      const length = Math.hypot(to.x - from.x, to.z - from.z);
      return {
        from,
        dx: to.x - from.x,
        dz: to.z - from.z,
        length,
        isOutline: isOutline[index],
      };
    });
    const isByOutline = (x: number, z: number): boolean =>
      sides.some(
        (side) =>
          side.isOutline &&
          side.dx * (z - side.from.z) - side.dz * (x - side.from.x) < CLEARANCE * side.length,
      );
    const isTooLarge = sides.some(({ length }) => length > 1.5 * longestEdge);
    const [middleX, middleZ] = [(a.x + b.x + c.x) / 3, (a.z + b.z + c.z) / 3];
    const { margin } = this.floors.tile;

    let worst: Misfit | undefined;
    let maxError = 1;
    for (let z = Math.min(a.z, b.z, c.z); z <= Math.max(a.z, b.z, c.z); z++) {
      let [west, east] = [-Infinity, Infinity];
      for (const { from, dx, dz, isOutline: isClosed } of sides) {
        // Corners are whole numbers, so a half leaves out just those that are on the outline itself.
        const room = dx * (z - from.z) - (isClosed ? 0.5 : 0);
        if (dz > 0) east = Math.min(east, from.x + room / dz);
        else if (dz < 0) west = Math.max(west, from.x + room / dz);
        else if (room < 0) east = -Infinity;
      }
      const isGridRow = isTooLarge && (z - margin) % longestEdge === 0;
      for (let x = Math.ceil(west); x <= east; x++) {
        const cell = z * this.#stride + x;
        const height = this.#heights[cell] ?? NaN;
        if (Number.isNaN(height)) continue;
        // A large triangle is divided on a regular grid, from its middle outwards.
        const error =
          isGridRow && (x - margin) % longestEdge === 0
            ? 1 + 1 / (1 + Math.hypot(x - middleX, z - middleZ))
            : heightError(
                a.y + slopeX * (x - a.x) + slopeZ * (z - a.z) - height,
                this.#isOnObject[cell] === 1,
              );
        if (error <= maxError || this.#numbers.has(cell) || (!this.#isOnObject[cell] && isByOutline(x, z)))
          continue;
        maxError = error;
        worst = { x, z, error };
      }
    }
    return worst;
  }
}
