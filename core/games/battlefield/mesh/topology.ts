// How a mesh's faces are connected, computed from the vertices that they share.
import type { Mesh } from '../../../geometry/mesh';
import { memoize } from '../../../memoize';

export const BORDER = -1;

export interface Topology {
  /** For each side, the other side on the same edge, or `BORDER` unless the edge has exactly two. */
  readonly opposites: Int32Array;
  /** For each side, the face that its opposite side belongs to. */
  readonly neighbours: Int32Array;
  /** The sides that are alone on their edge. */
  readonly borders: readonly number[];
  /** The sides of each edge that has more than two. */
  readonly nonManifold: readonly (readonly number[])[];
  /** One side of each edge whose two sides run in the same direction. */
  readonly sameDirection: readonly number[];
}

/** The lower and the higher vertex of each side. */
function endsOfSides({ starts, corners, faceCount }: Mesh): { lower: Uint32Array; higher: Uint32Array } {
  const [lower, higher] = [new Uint32Array(corners.length), new Uint32Array(corners.length)];
  for (let face = 0; face < faceCount; face++) {
    const first = starts[face] ?? 0;
    const end = starts[face + 1] ?? 0;
    for (let side = first; side < end; side++) {
      const from = corners[side] ?? 0;
      const to = corners[side + 1 < end ? side + 1 : first] ?? 0;
      lower[side] = Math.min(from, to);
      higher[side] = Math.max(from, to);
    }
  }
  return { lower, higher };
}

/** Counting sort of the sides by their lower vertex. `ends` holds where each vertex's run ends. */
function byLowerVertex(mesh: Mesh, lower: Uint32Array): { sides: Uint32Array; ends: Uint32Array } {
  const ends = new Uint32Array(mesh.vertexCount + 1);
  for (const vertex of lower) ends[vertex + 1] = (ends[vertex + 1] ?? 0) + 1;
  for (let vertex = 1; vertex < ends.length; vertex++)
    ends[vertex] = (ends[vertex] ?? 0) + (ends[vertex - 1] ?? 0);
  const sides = new Uint32Array(lower.length);
  for (let side = 0; side < lower.length; side++) {
    const vertex = lower[side] ?? 0;
    const place = ends[vertex] ?? 0;
    sides[place] = side;
    ends[vertex] = place + 1;
  }
  return { sides, ends };
}

export const topologyOf = memoize((mesh: Mesh): Topology => {
  const { lower, higher } = endsOfSides(mesh);
  const { sides, ends } = byLowerVertex(mesh, lower);
  const opposites = new Int32Array(sides.length).fill(BORDER);
  const [borders, nonManifold, sameDirection]: [number[], number[][], number[]] = [[], [], []];

  // Linked lists of the current vertex's sides: `latest` has the head for each higher vertex, `earlier` the links.
  const [latest, earlier] = [new Int32Array(mesh.vertexCount).fill(BORDER), new Int32Array(sides.length)];

  function close(last: number): void {
    const other = earlier[last] ?? BORDER;
    if (other === BORDER) {
      borders.push(last);
    } else if (earlier[other] === BORDER) {
      opposites[last] = other;
      opposites[other] = last;
      if (mesh.from(last) === mesh.from(other)) sameDirection.push(other);
    } else {
      const edge = [];
      for (let side = last; side !== BORDER; side = earlier[side] ?? BORDER) edge.push(side);
      nonManifold.push(edge.reverse());
    }
  }

  for (let vertex = 0; vertex < mesh.vertexCount; vertex++) {
    const start = vertex > 0 ? (ends[vertex - 1] ?? 0) : 0;
    const end = ends[vertex] ?? 0;
    for (let at = start; at < end; at++) {
      const side = sides[at] ?? 0;
      earlier[side] = latest[higher[side] ?? 0] ?? BORDER;
      latest[higher[side] ?? 0] = side;
    }
    for (let at = start; at < end; at++) {
      const side = sides[at] ?? 0;
      if (latest[higher[side] ?? 0] !== side) continue;
      close(side);
      latest[higher[side] ?? 0] = BORDER;
    }
  }
  const neighbours = opposites.map((opposite) => (opposite === BORDER ? BORDER : mesh.faceOf(opposite)));
  return { opposites, neighbours, borders, nonManifold, sameDirection };
});

/** The neighbours to write to a file. Shipped meshes have faces that use one edge twice and are still linked. */
export function linksOf(mesh: Mesh): Int32Array {
  const { neighbours, nonManifold } = topologyOf(mesh);
  const links = neighbours.slice();
  for (const edge of nonManifold) {
    const [own = [], others = [], third] = Map.groupBy(edge, (side) => mesh.faceOf(side)).values();
    const pairs = own.flatMap((side) => others.map((other) => [side, other] as const));
    const pair = pairs.find(([side, other]) => mesh.from(side) !== mesh.from(other));
    if (third || !pair) continue;
    links[pair[0]] = mesh.faceOf(pair[1]);
    links[pair[1]] = mesh.faceOf(pair[0]);
  }
  return links;
}

export interface Islands {
  /** The faces of each island, largest island first. */
  readonly all: readonly (readonly number[])[];
  /** For each face, the index of its island in `all`, or -1 if the face was left out. */
  readonly of: Int32Array;
}

export type FaceTest = (face: number) => boolean;

export function islandsOf(mesh: Mesh, neighbours: Int32Array, includes: FaceTest = () => true): Islands {
  const of = new Int32Array(mesh.faceCount).fill(-1);
  const all: number[][] = [];
  for (let seed = 0; seed < mesh.faceCount; seed++) {
    if (of[seed] !== -1 || !includes(seed)) continue;
    const faces = [seed];
    of[seed] = 0;
    for (const face of faces) {
      for (let side = mesh.first(face); side < mesh.end(face); side++) {
        const other = neighbours[side] ?? BORDER;
        if (other === BORDER || of[other] !== -1 || !includes(other)) continue;
        of[other] = 0;
        faces.push(other);
      }
    }
    all.push(faces);
  }
  all.sort((a, b) => b.length - a.length);
  for (const [island, faces] of all.entries()) for (const face of faces) of[face] = island;
  return { all, of };
}

export function looseVertices(mesh: Mesh): number[] {
  const isUsed = new Uint8Array(mesh.vertexCount);
  for (const vertex of mesh.corners) isUsed[vertex] = 1;
  return [...isUsed.keys()].filter((vertex) => !isUsed[vertex]);
}

/** The vertices at which more than two border edges meet, each with one of those sides. */
export function pinches(mesh: Mesh): { vertex: number; side: number }[] {
  const counts = new Uint32Array(mesh.vertexCount);
  return topologyOf(mesh).borders.flatMap((side) =>
    [mesh.from(side), mesh.to(side)].flatMap((vertex) =>
      (counts[vertex] = (counts[vertex] ?? 0) + 1) === 3 ? { vertex, side } : [],
    ),
  );
}

export function repeatsVertex(mesh: Mesh, face: number): boolean {
  for (let side = mesh.first(face); side < mesh.end(face); side++)
    for (let other = side + 1; other < mesh.end(face); other++)
      if (mesh.from(side) === mesh.from(other)) return true;
  return false;
}

/** The sides whose stored neighbour does not name their face in return. */
export function oneWaySides(mesh: Mesh, neighbours: Int32Array): number[] {
  const sides = [];
  for (const [side, other] of neighbours.entries()) {
    let isReturned = other === BORDER;
    for (let back = mesh.first(other); back < mesh.end(other); back++)
      isReturned ||= neighbours[back] === mesh.faceOf(side);
    if (!isReturned) sides.push(side);
  }
  return sides;
}
