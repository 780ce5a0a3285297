// Carries a mesh's clusters over an edit. Those that the edit does not touch stay as they were, with their numbers,
// portals and costs, and the ground of a closed cluster stays closed.
import { itemAt } from '../../../lists';
import { once } from '../../../memoize';
import { type Cluster, type ClusterGraph, UNPLACED, UNSET } from '../files/clb';
import { covers, heightOn, MAX_BELOW } from '../mesh/face-lookup';
import { matchFaces, NO_FACE } from '../mesh/match-faces';
import type { MeshFile } from '../mesh/mesh-file';
import { BORDER, islandsOf, linksOf } from '../mesh/topology';
import {
  closeGaps,
  CLUSTER_SIZE,
  growClusters,
  membersOf,
  mergeInvalidClusters,
  UNASSIGNED,
} from './clusters';

/** A mesh as it was before an edit, with clusters that agree with it. */
export interface Previous {
  readonly file: MeshFile;
  readonly graph: ClusterGraph;
}

export interface Clustering {
  readonly clusterOf: Int32Array;
  /** Two clusters get one portal, at the longest stretch of their border. */
  readonly hasFewPortals?: boolean;
  /** Each cluster's `open` byte, where it has one from before. */
  readonly open?: readonly number[];
  /** The record of each cluster that is just as it was, in the new numbers. A portal to any other leads to `UNASSIGNED`. */
  readonly unchanged?: readonly (Cluster | undefined)[];
}

const CLOSED = 0;

/** Gives the faces that lie where a closed cluster did a cluster for each connected part. Returns those clusters. */
function assignClosed(
  file: MeshFile,
  previous: Previous,
  clusterOf: Int32Array,
  isWhole: readonly boolean[],
): Set<number> {
  const { mesh, neighbours } = file;
  const closed = new Set<number>();
  for (const [cluster, { open, members }] of previous.graph.clusters.entries()) {
    if (open !== CLOSED || isWhole[cluster]) continue;
    const liesOnIt = (face: number): boolean => {
      if (clusterOf[face] !== UNASSIGNED) return false;
      const [x, y, z] = mesh.centre(face);
      return members.some(
        (old) =>
          covers(previous.file.mesh, old, x, z) &&
          Math.abs(heightOn(previous.file, old, x, z) - y) < MAX_BELOW,
      );
    };
    for (const part of islandsOf(mesh, neighbours, liesOnIt).all) {
      const number = isWhole.length + closed.size;
      for (const face of part) clusterOf[face] = number;
      closed.add(number);
    }
  }
  return closed;
}

export function keepClusters(file: MeshFile, previous: Previous, costTypes: number): Clustering {
  const { mesh, neighbours } = file;
  const { file: oldFile, graph } = previous;
  const oldFaceOf = matchFaces(oldFile.mesh, mesh);
  const newFaceOf = new Int32Array(oldFile.mesh.faceCount).fill(NO_FACE);
  oldFaceOf.forEach((old, face) => (newFaceOf[old] = face));

  const isWhole = graph.clusters.map(({ members }) => members.every((old) => newFaceOf[old] !== NO_FACE));
  const kept = new Int32Array(mesh.faceCount).fill(UNASSIGNED);
  for (const [cluster, { members }] of graph.clusters.entries())
    if (isWhole[cluster]) for (const old of members) kept[itemAt(newFaceOf, old)] = cluster;
  const closed = assignClosed(file, previous, kept, isWhole);
  const firstNew = isWhole.length + closed.size;
  const openOf = (cluster: number): number =>
    closed.has(cluster) ? CLOSED : (graph.clusters[cluster]?.open ?? UNSET);

  const size = Math.max(CLUSTER_SIZE, Math.round(oldFile.mesh.faceCount / graph.clusters.length));
  const grown = growClusters(file, size, kept, firstNew);
  const merged = mergeInvalidClusters(
    file,
    grown,
    (a, b) => openOf(a) !== CLOSED && openOf(b) !== CLOSED,
    firstNew,
  );
  const members = membersOf(merged);
  const numbers = closeGaps(members);

  const oldLinks = once(() => linksOf(oldFile.mesh));
  /** Whether a face has its material, and its links to the other kept faces. */
  function isAsItWas(old: number): boolean {
    const face = itemAt(newFaceOf, old);
    for (
      let side = mesh.first(face), oldSide = oldFile.mesh.first(old);
      side < mesh.end(face);
      side++, oldSide++
    ) {
      const now = neighbours[side] ?? BORDER;
      const then = newFaceOf[oldFile.neighbours[oldSide] ?? BORDER] ?? BORDER;
      if (now === then || !(isWhole[kept[now] ?? UNASSIGNED] || isWhole[kept[then] ?? UNASSIGNED])) continue;
      // A few neighbours that a stock mesh stores are not those that its edges give, which is not the edit's doing.
      if (now !== (newFaceOf[oldLinks()[oldSide] ?? BORDER] ?? BORDER)) return false;
    }
    return mesh.material(face) === oldFile.mesh.material(old);
  }
  const isUnchanged = graph.clusters.map(
    (old, cluster) =>
      graph.costTypes === costTypes &&
      isWhole[cluster] === true &&
      members[cluster]?.length === old.members.length &&
      old.members.every(isAsItWas),
  );
  const renumbered = (old: Cluster): Cluster => ({
    ...old,
    members: old.members.map((face) => itemAt(newFaceOf, face)),
    portals: old.portals.map((ofType) =>
      ofType.map((portal) => {
        if (portal.neighbour === UNPLACED) return portal;
        const neighbour = isUnchanged[portal.neighbour] ? itemAt(numbers, portal.neighbour) : UNASSIGNED;
        return { ...portal, neighbour, face: Math.max(0, newFaceOf[portal.face] ?? 0) };
      }),
    ),
  });

  const [open, unchanged]: [number[], (Cluster | undefined)[]] = [[], []];
  for (const [cluster, number] of numbers.entries()) {
    if (number === UNASSIGNED) continue;
    open[number] = openOf(cluster);
    unchanged[number] = isUnchanged[cluster] ? renumbered(itemAt(graph.clusters, cluster)) : undefined;
  }
  return { clusterOf: merged.map((cluster) => itemAt(numbers, cluster)), open, unchanged };
}
