// Divides a mesh into clusters that the game's tools accept. See section 4.1 of docs/formats/bf2-navmesh.md.
import { itemAt, minBy, range } from '../../../lists';
import type { MeshFile } from '../mesh/mesh-file';
import { BORDER } from '../mesh/topology';

/** In faces. */
export const CLUSTER_SIZE = 30;
/** For a mesh that would otherwise be one cluster. */
const SMALLER_SIZES = [8, 1];
export const UNASSIGNED = -1;

/** Chooses among pairs of clusters. `a` is the lower. */
type PairTest = (a: number, b: number) => boolean;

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
export function chainsOf(file: MeshFile, clusterOf: Int32Array, isWanted: PairTest = () => true): Chain[] {
  const { mesh, neighbours } = file;
  const across = (side: number): number => clusterOf[neighbours[side] ?? BORDER] ?? UNASSIGNED;
  return membersOf(clusterOf).flatMap((faces, a) => {
    const sides = [];
    for (const face of faces)
      for (let side = mesh.first(face); side < mesh.end(face); side++)
        if (across(side) > a && isWanted(a, across(side))) sides.push(side);
    if (sides.length === 0) return [];
    return [...Map.groupBy(sides, across)]
      .sort(([b], [other]) => b - other)
      .flatMap(([b, shared]) => chainsBetween(file, a, b, shared));
  });
}

/**
 * Grows each cluster breadth first from the rim of the earlier ones. A small leftover joins a neighbour. The clusters
 * that are `given` stay as they are, and the new ones are numbered from `firstNew`.
 */
export function growClusters(
  { mesh, neighbours }: MeshFile,
  size: number,
  given?: Int32Array,
  firstNew = 0,
): Int32Array {
  const clusterOf = given?.slice() ?? new Int32Array(mesh.faceCount).fill(UNASSIGNED);
  const sizes = new Array<number>(firstNew).fill(Infinity);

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
    if (clusterOf[island] !== UNASSIGNED) continue;
    const rim = [island];
    for (const seed of rim) if (clusterOf[seed] === UNASSIGNED) grow(seed, rim);
  }
  return clusterOf;
}

/**
 * Merges two clusters if their border branches, or if one encloses the other. The lower number stays. The borders
 * among the clusters before `firstNew` are taken as they are, until one of those is merged.
 */
export function mergeInvalidClusters(
  file: MeshFile,
  first: Int32Array,
  mayMerge: PairTest = () => true,
  firstNew = 0,
): Int32Array {
  let isSuspect: PairTest = (a, b) => b >= firstNew && mayMerge(a, b);
  for (let clusterOf = first; ;) {
    const invalid = chainsOf(file, clusterOf, isSuspect).filter(({ ends }) => !ends);
    if (invalid.length === 0) return clusterOf;
    const merged = new Map<number, number>();
    for (const { a, b } of invalid) if (!merged.has(a) && !merged.has(b)) merged.set(a, a).set(b, a);
    clusterOf = clusterOf.map((old) => merged.get(old) ?? old);
    const involved = new Set(invalid.flatMap(({ a, b }) => [a, b]));
    isSuspect = (a, b) => (involved.has(a) || involved.has(b)) && mayMerge(a, b);
  }
}

/** Gives each cluster's number, from 0 and without gaps. As many as can keep their number do. */
export function closeGaps(members: readonly (readonly number[] | undefined)[]): number[] {
  const used = [...members.keys()].filter((cluster) => members[cluster]);
  const gaps = range(0, used.length - 1).filter((cluster) => !members[cluster]);
  const numbers = Array.from(members, () => UNASSIGNED);
  for (const cluster of used)
    numbers[cluster] = cluster < used.length ? cluster : (gaps.shift() ?? UNASSIGNED);
  return numbers;
}

/** Returns each face's cluster. There are at least two, since the BF2 Editor rejects a cluster without a portal. */
export function buildClusters(file: MeshFile, size = CLUSTER_SIZE): Int32Array {
  let clusterOf: Int32Array = new Int32Array(0);
  for (const each of [size, ...SMALLER_SIZES]) {
    clusterOf = mergeInvalidClusters(file, growClusters(file, each));
    if (clusterOf.some((cluster) => cluster !== clusterOf[0])) break;
  }
  const numbers = closeGaps(membersOf(clusterOf));
  return clusterOf.map((cluster) => itemAt(numbers, cluster));
}
