// The portals between clusters, and the costs between portals. See section 4.1 of docs/formats/bf2-navmesh.md.
import { distance, lerp, vectorOf } from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { assertFits, type Cluster, type ClusterGraph, type Portal, storedCost, UNSET } from '../files/clb';
import { covers, heightOn, MAX_BELOW, type Spot } from '../mesh/face-lookup';
import { type MeshFile, normalYOf } from '../mesh/mesh-file';
import type { Unit } from '../mesh/navmesh';
import { costOn, Router } from '../mesh/routes';
import { type Chain, chainsOf, membersOf, UNASSIGNED } from './clusters';
import type { Clustering } from './kept-clusters';

const STEP = 0.1;
const MAX_STEPS = 50;
const NO_ROUTE = -1;

const asStored = ({ face, point }: Spot): Spot => ({ face, point: vectorOf(point.map(Math.fround)) });

/** Places a portal midway between the chain's ends, or as near as the unit can stand. `faces` covers both clusters. */
function placePortal(file: MeshFile, chain: Chain, faces: readonly number[], unit: Unit): Spot {
  const { mesh } = file;
  const first = itemAt(chain.sides, 0);
  const [start, end] = chain.ends ?? [mesh.from(first), mesh.to(first)];
  const [from, to] = [mesh.point(start), mesh.point(end)];
  const middle = lerp(from, to, 0.5);
  const upright = faces.filter((face) => normalYOf(file, face) > 0);
  const passable = upright.filter((face) => costOn(unit, mesh.material(face)) >= 0);
  const allowed = [passable, upright].find(({ length }) => length > 0) ?? faces;

  function spotAt(x: number, z: number): Spot | undefined {
    const face = minBy(allowed, (each) =>
      covers(mesh, each, x, z) ? Math.abs(heightOn(file, each, x, z) - middle[1]) : Infinity,
    );
    if (face === undefined) return undefined;
    const y = heightOn(file, face, x, z);
    return { face, point: [x, Math.abs(y - middle[1]) < MAX_BELOW / 2 ? middle[1] : y, z] };
  }

  const length = Math.hypot(to[0] - from[0], to[2] - from[2]) || 1;
  for (let step = 0; step <= 2 * MAX_STEPS; step++) {
    const aside = ((step % 2 ? STEP : -STEP) * Math.ceil(step / 2)) / length;
    const spot = spotAt(
      Math.fround(middle[0] + (to[2] - from[2]) * aside),
      Math.fround(middle[2] - (to[0] - from[0]) * aside),
    );
    if (spot) return asStored(spot);
  }
  const face = minBy(allowed, (each) => distance(mesh.centre(each), middle)) ?? mesh.faceOf(first);
  return asStored({ face, point: mesh.centre(face) });
}

interface Gate {
  readonly neighbour: number;
  /** The portal for each unit. */
  readonly portals: readonly Portal[];
  /** Its place among the portals that the cluster had before, if it is one of those. */
  readonly oldIndex?: number;
}

const gateTo = (neighbour: number, spots: readonly Spot[]): Gate => ({
  neighbour,
  portals: spots.map(({ face, point }) => ({ position: point, neighbour, face, padding: UNSET * 0x101 })),
});

/** The gates that a cluster keeps, which are those to other unchanged clusters. */
function keptGates(cluster: Cluster | undefined): Gate[] {
  const portals = cluster?.portals ?? [];
  return (portals[0] ?? []).flatMap(({ neighbour }, index) =>
    neighbour === UNASSIGNED
      ? []
      : { neighbour, portals: portals.map((ofType) => itemAt(ofType, index)), oldIndex: index },
  );
}

function longestOfEachPair({ mesh }: MeshFile, chains: readonly Chain[]): Chain[] {
  const lengthOf = ({ sides }: Chain): number =>
    sides.reduce(
      (total, side) => total + distance(mesh.point(mesh.from(side)), mesh.point(mesh.to(side))),
      0,
    );
  const byPair = Map.groupBy(chains, ({ a, b }) => `${a} ${b}`);
  return [...byPair.values()].flatMap((own) => minBy(own, (chain) => -lengthOf(chain)) ?? []);
}

/** `name` is used in refusals. */
export function buildGraph(
  name: string,
  file: MeshFile,
  { clusterOf, hasFewPortals, open = [], unchanged = [] }: Clustering,
  units: readonly Unit[],
): ClusterGraph {
  const members = membersOf(clusterOf);
  const all = chainsOf(file, clusterOf, (a, b) => !unchanged[a] || !unchanged[b]);
  const chains = hasFewPortals ? longestOfEachPair(file, all) : all;
  const gates = members.map((_, cluster) => keptGates(unchanged[cluster]));
  const counts = gates.map(({ length }) => length);
  for (const { a, b } of chains) for (const cluster of [a, b]) counts[cluster] = itemAt(counts, cluster) + 1;
  assertFits(name, counts, units.length);

  for (const chain of chains) {
    const faces = [...itemAt(members, chain.a), ...itemAt(members, chain.b)];
    const spots = units.map((unit) => placePortal(file, chain, faces, unit));
    itemAt(gates, chain.a).push(gateTo(chain.b, spots));
    itemAt(gates, chain.b).push(gateTo(chain.a, spots));
  }

  const router = new Router(file);
  function costBetween(cluster: number, from: Gate, to: Gate, type: number): number {
    const mayEnter = (face: number): boolean =>
      clusterOf[face] === cluster || clusterOf[face] === from.neighbour || clusterOf[face] === to.neighbour;
    const spotAt = ({ portals }: Gate): Spot => ({
      face: itemAt(portals, type).face,
      point: itemAt(portals, type).position,
    });
    return router.find(spotAt(from), spotAt(to), itemAt(units, type), mayEnter)?.cost ?? NO_ROUTE;
  }
  const clusters = gates.map((unsorted, cluster): Cluster => {
    const own = unsorted.toSorted((a, b) => a.neighbour - b.neighbour);
    const old = unchanged[cluster];
    // Routes may pass through the neighbours, so costs are kept only if those are unchanged too. They may be renumbered.
    const keepsCosts =
      old?.portals[0]?.length === own.length && own.every(({ oldIndex }) => oldIndex !== undefined);
    const costOf = (from: Gate, to: Gate, type: number): number =>
      keepsCosts
        ? storedCost(old, type, from.oldIndex ?? 0, to.oldIndex ?? 0)
        : costBetween(cluster, from, to, type);
    return {
      members: old?.members ?? new Uint32Array(itemAt(members, cluster)),
      portals: units.map((_, type) => own.map((gate) => itemAt(gate.portals, type))),
      costs: units.map(
        (_, type) =>
          new Float32Array(
            own.flatMap((from, index) => own.slice(index + 1).map((to) => costOf(from, to, type))),
          ),
      ),
      open: open[cluster] ?? UNSET,
      padding: old?.padding ?? UNSET,
    };
  });
  return { clusters, costTypes: units.length };
}
