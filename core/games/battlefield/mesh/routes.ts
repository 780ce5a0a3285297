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
  #searches = 0;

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

  /**
   * Crosses sides in order of cost, plus the estimate of what remains, until `arrive` returns true for one. It gets
   * the side, the face behind it and the cost so far.
   */
  #search(
    from: Spot,
    unit: Unit,
    mayEnter: FaceTest,
    estimate: (side: number, face: number) => number,
    arrive: (side: number, face: number, spent: number) => boolean,
  ): void {
    const { mesh, neighbours } = this.file;
    const search = ++this.#searches;
    this.#queue.clear();

    const cross = (face: number, entry: number, at: Vector, spent: number): void => {
      const rate = costOn(unit, mesh.material(face));
      for (let side = mesh.first(face); side < mesh.end(face); side++) {
        const next = neighbours[side] ?? BORDER;
        if (next === BORDER || costOn(unit, mesh.material(next)) < 0 || !mayEnter(next)) continue;
        const cost = spent + this.#distanceTo(side, at) * rate;
        if (this.#seenIn[side] === search && cost >= (this.#costs[side] ?? 0)) continue;
        this.#seenIn[side] = search;
        this.#costs[side] = cost;
        this.#cameFrom[side] = entry;
        this.#queue.push(side, cost + estimate(side, next));
      }
    };

    cross(from.face, BORDER, from.point, 0);
    for (let side = this.#queue.pop(); side !== undefined; side = this.#queue.pop()) {
      const face = neighbours[side] ?? BORDER;
      const spent = this.#costs[side] ?? 0;
      if (arrive(side, face, spent)) return;
      cross(face, side, this.#middleOf(side), spent);
    }
  }

  find(from: Spot, to: Spot, unit: Unit, mayEnter: FaceTest = () => true): Route | undefined {
    const rateOn = (face: number): number => costOn(unit, this.file.mesh.material(face));
    const lastRate = rateOn(to.face);
    if (rateOn(from.face) < 0 || lastRate < 0) return undefined;
    if (from.face === to.face)
      return { cost: distance(from.point, to.point) * lastRate, points: [from.point, to.point] };
    const minRate = Math.min(...unit.costs.filter((cost) => cost >= 0));
    const estimate = (side: number, face: number): number =>
      this.#distanceTo(side, to.point) * (face === to.face ? lastRate : minRate);
    let route: Route | undefined;
    this.#search(from, unit, mayEnter, estimate, (side, face, spent) => {
      if (face === to.face)
        route = { cost: spent + estimate(side, face), points: [from.point, ...this.#wayTo(side), to.point] };
      return face === to.face;
    });
    return route;
  }

  /** The cost of a route to each of several spots, or Infinity where there is none. */
  costsFrom(from: Spot, spots: readonly Spot[], unit: Unit): number[] {
    const { mesh } = this.file;
    const costs = spots.map(({ face, point }) =>
      face === from.face ? distance(from.point, point) : Infinity,
    );
    const waiting = Map.groupBy(spots.entries(), ([, { face }]) => face);
    waiting.delete(from.face);
    if (costOn(unit, mesh.material(from.face)) < 0) return costs;
    this.#search(
      from,
      unit,
      () => true,
      () => 0,
      (side, face, spent) => {
        for (const [index, { point }] of waiting.get(face) ?? [])
          costs[index] = spent + this.#distanceTo(side, point) * costOn(unit, mesh.material(face));
        waiting.delete(face);
        return waiting.size === 0;
      },
    );
    return costs;
  }

  #middleOf(side: number): Vector {
    return [this.#middles[3 * side] ?? 0, this.#middles[3 * side + 1] ?? 0, this.#middles[3 * side + 2] ?? 0];
  }

  #distanceTo(side: number, point: Vector): number {
    // Written out, since building a cluster graph measures millions of these.
    const x = (this.#middles[3 * side] ?? 0) - point[0];
    const y = (this.#middles[3 * side + 1] ?? 0) - point[1];
    const z = (this.#middles[3 * side + 2] ?? 0) - point[2];
    return Math.sqrt(x * x + y * y + z * z);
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
