// Divides a mesh into clusters that the game's tools accept. See section 4.1 of docs/formats/bf2-navmesh.md.
import { itemAt, minBy } from '../../../lists';
import type { MeshFile } from '../mesh/mesh-file';
import { BORDER } from '../mesh/topology';

/** Cluster sizes to try, in faces. The smaller sizes are for a mesh that would otherwise be one cluster. */
const SIZES = [30, 8, 1];
const UNASSIGNED = -1;

/** An unbroken run of edges between two clusters, of which `a` is the lower. */
export interface Chain {
  readonly a: number;
  readonly b: number;
  readonly sides: readonly number[];
  /** The chain's two end vertices. It is undefined if the chain branches or forms a loop, which is invalid. */
  readonly ends: readonly [number, number] | undefined;
}

export function membersOf(clusterOf: Int32Array): number[][] {
  const members: number[][] = [];
  clusterOf.forEach((cluster, face) => (members[cluster] ??= []).push(face));
  return members;
}

function chainsBetween({ mesh }: MeshFile, a: number, b: number, sides: readonly number[]): Chain[] {
  const meeting = new Map<number, number[]>();
  for (const side of sides)
    for (const vertex of [mesh.from(side), mesh.to(side)])
      meeting.set(vertex, [...(meeting.get(vertex) ?? []), side]);
  const left = new Set(sides);
  return sides.flatMap((first) => {
    if (!left.delete(first)) return [];
    const [chain, ends] = [[first], [] as number[]];
    let branches = false;
    for (const side of chain) {
      for (const vertex of [mesh.from(side), mesh.to(side)]) {
        const there = meeting.get(vertex) ?? [];
        if (there.length === 1) ends.push(vertex);
        branches ||= there.length > 2;
        chain.push(...there.filter((other) => left.delete(other)));
      }
    }
    const isSimple = ends.length === 2 && !branches;
    return { a, b, sides: chain, ends: isSimple ? ([itemAt(ends, 0), itemAt(ends, 1)] as const) : undefined };
  });
}

/** Returns the chains sorted by their two clusters. */
export function chainsOf(file: MeshFile, clusterOf: Int32Array): Chain[] {
  const { mesh, neighbours } = file;
  const across = (side: number): number => clusterOf[neighbours[side] ?? BORDER] ?? UNASSIGNED;
  return membersOf(clusterOf).flatMap((faces, a) => {
    const sides = [];
    for (const face of faces)
      for (let side = mesh.first(face); side < mesh.end(face); side++) if (across(side) > a) sides.push(side);
    return [...Map.groupBy(sides, across)]
      .sort(([b], [other]) => b - other)
      .flatMap(([b, shared]) => chainsBetween(file, a, b, shared));
  });
}

/** Grows each cluster breadth first from the rim of the earlier ones. A small leftover joins a neighbour. */
function growClusters({ mesh, neighbours }: MeshFile, size: number): Int32Array {
  const clusterOf = new Int32Array(mesh.faceCount).fill(UNASSIGNED);
  const sizes: number[] = [];

  function grow(seed: number, rim: number[]): void {
    const [faces, touching] = [[seed], [] as number[]];
    clusterOf[seed] = sizes.length;
    for (const face of faces) {
      for (let side = mesh.first(face); side < mesh.end(face); side++) {
        const other = neighbours[side] ?? BORDER;
        const owner = clusterOf[other];
        if (owner === undefined || owner === sizes.length) continue;
        if (owner !== UNASSIGNED) touching.push(owner);
        else if (faces.length >= size) rim.push(other);
        else clusterOf[itemAt(faces, faces.push(other) - 1)] = sizes.length;
      }
    }
    const host = faces.length < size / 2 ? minBy(touching, (cluster) => itemAt(sizes, cluster)) : undefined;
    if (host === undefined) {
      sizes.push(faces.length);
    } else {
      for (const face of faces) clusterOf[face] = host;
      sizes[host] = itemAt(sizes, host) + faces.length;
    }
  }

  for (let island = 0; island < mesh.faceCount; island++) {
    const rim = [island];
    for (const seed of rim) if (clusterOf[seed] === UNASSIGNED) grow(seed, rim);
  }
  return clusterOf;
}

/** Merges two clusters if their border branches, or if one encloses the other. */
function mergeInvalidClusters(file: MeshFile, first: Int32Array): Int32Array {
  for (let clusterOf = first; ;) {
    const invalid = chainsOf(file, clusterOf).filter(({ ends }) => !ends);
    if (invalid.length === 0) return clusterOf;
    const merged = new Map<number, number>();
    for (const { a, b } of invalid) if (!merged.has(a) && !merged.has(b)) merged.set(a, a).set(b, a);
    const numbers = new Map<number, number>();
    clusterOf = clusterOf.map((old) => {
      const kept = merged.get(old) ?? old;
      if (!numbers.has(kept)) numbers.set(kept, numbers.size);
      return numbers.get(kept) ?? 0;
    });
  }
}

/** Returns each face's cluster. There are at least two, since the BF2 Editor rejects a cluster without a portal. */
export function buildClusters(file: MeshFile): Int32Array {
  let clusterOf: Int32Array = new Int32Array(0);
  for (const size of SIZES) {
    clusterOf = mergeInvalidClusters(file, growClusters(file, size));
    if (clusterOf.some((cluster) => cluster > 0)) break;
  }
  return clusterOf;
}
