// Finds the cheapest route over a mesh. Routes run through the midpoints of edges, as portal costs do.
import FlatQueue from 'flatqueue';
import { distance, type Vector } from '../../../geometry/vector';
import { plural } from '../../../units';
import type { Spot } from './face-lookup';
import type { MeshFile } from './mesh-file';
import { MATERIAL_TITLES, type Unit } from './navmesh';
import { BORDER, type FaceTest, islandsOf } from './topology';

export const costOn = (unit: Unit, material: number): number => unit.costs[material] ?? -1;

export interface Route {
  readonly cost: number;
  readonly points: readonly Vector[];
}

/** An A* search that reuses its tables, since building a cluster graph runs thousands of searches. */
export class Router {
  /** These tables are indexed by the side through which a route leaves a face. */
  readonly #middles: Float64Array;
  readonly #costs: Float64Array;
  readonly #cameFrom: Int32Array;
  readonly #seenIn: Uint32Array;
  readonly #queue = new FlatQueue<number>();
  #search = 0;

  constructor(private readonly file: MeshFile) {
    const { mesh } = file;
    const sides = mesh.corners.length;
    this.#middles = new Float64Array(3 * sides);
    for (let side = 0; side < sides; side++)
      for (let axis = 0; axis < 3; axis++)
        this.#middles[3 * side + axis] =
          ((mesh.vertices[3 * mesh.from(side) + axis] ?? 0) +
            (mesh.vertices[3 * mesh.to(side) + axis] ?? 0)) /
          2;
    this.#costs = new Float64Array(sides);
    this.#cameFrom = new Int32Array(sides);
    this.#seenIn = new Uint32Array(sides);
  }

  find(from: Spot, to: Spot, unit: Unit, mayEnter: FaceTest = () => true): Route | undefined {
    const { mesh, neighbours } = this.file;
    const rateOn = (face: number): number => costOn(unit, mesh.material(face));
    if (rateOn(from.face) < 0 || rateOn(to.face) < 0) return undefined;
    if (from.face === to.face)
      return { cost: distance(from.point, to.point) * rateOn(to.face), points: [from.point, to.point] };
    const minRate = Math.min(...unit.costs.filter((cost) => cost >= 0));
    const search = ++this.#search;
    this.#queue.clear();

    const cross = (face: number, entry: number, at: Vector, spent: number): void => {
      for (let side = mesh.first(face); side < mesh.end(face); side++) {
        const next = neighbours[side] ?? BORDER;
        if (next === BORDER || rateOn(next) < 0 || !mayEnter(next)) continue;
        const cost = spent + this.#distanceTo(side, at) * rateOn(face);
        if (this.#seenIn[side] === search && cost >= (this.#costs[side] ?? 0)) continue;
        this.#seenIn[side] = search;
        this.#costs[side] = cost;
        this.#cameFrom[side] = entry;
        const estimate = this.#distanceTo(side, to.point) * (next === to.face ? rateOn(next) : minRate);
        this.#queue.push(side, cost + estimate);
      }
    };

    cross(from.face, BORDER, from.point, 0);
    for (let side = this.#queue.pop(); side !== undefined; side = this.#queue.pop()) {
      const [face, spent] = [neighbours[side] ?? BORDER, this.#costs[side] ?? 0];
      if (face === to.face)
        return {
          cost: spent + this.#distanceTo(side, to.point) * rateOn(face),
          points: [from.point, ...this.#wayTo(side), to.point],
        };
      cross(face, side, this.#middleOf(side), spent);
    }
    return undefined;
  }

  #middleOf(side: number): Vector {
    return [this.#middles[3 * side] ?? 0, this.#middles[3 * side + 1] ?? 0, this.#middles[3 * side + 2] ?? 0];
  }

  #distanceTo(side: number, point: Vector): number {
    return distance(this.#middleOf(side), point);
  }

  #wayTo(last: number): Vector[] {
    const points = [];
    for (let side = last; side !== BORDER; side = this.#cameFrom[side] ?? BORDER)
      points.push(this.#middleOf(side));
    return points.reverse();
  }
}

export function whyNoRoute({ mesh, neighbours }: MeshFile, from: Spot, to: Spot, unit: Unit): string {
  const titleOf = (material: number): string =>
    (MATERIAL_TITLES[material] ?? `material ${material}`).toLowerCase();
  for (const [end, { face }] of Object.entries({ start: from, end: to }))
    if (costOn(unit, mesh.material(face)) < 0)
      return `The ${end} is on ${titleOf(mesh.material(face))}, which ${unit.title} cannot pass.`;
  const { of, all } = islandsOf(mesh, neighbours);
  if (of[from.face] !== of[to.face])
    return `They are on different islands, the smaller of ${plural(all[Math.max(of[from.face] ?? 0, of[to.face] ?? 0)]?.length ?? 0, 'face')}.`;
  const impassable = [...new Set(mesh.materials)].filter((material) => costOn(unit, material) < 0);
  return `Every route between them crosses ${impassable.map(titleOf).join(' or ')}, which ${unit.title} cannot pass.`;
}
