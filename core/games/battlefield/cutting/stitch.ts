// Joins meshes that end on the same lines. Each side is split at the other's vertices before they are
// welded, or there would be cracks that no route crosses.
import type { Mesh } from '../../../geometry/mesh';
import { mix } from '../../../geometry/vector';
import { distinct, firstAfter, getOrInsert, itemAtWrapped, minBy } from '../../../lists';
import { faceSides } from '../mesh/navmesh';
import { topologyOf } from '../mesh/topology';
import { ON_LINE } from './clip';
import { joinMeshes, MeshDraft } from './draft';
import { type Line, Ruler } from './outline';

/** In metres. Both sides may be off the line, in opposite directions. */
const SAME_PLACE = 2.5 * ON_LINE;
/** In metres. Edges that are further above each other are on different floors. */
const MAX_STEP = 0.95;

interface End {
  readonly vertex: number;
  readonly along: number;
  readonly height: number;
}

/** A border edge on a seam, with its ends in the seam's direction. */
interface SeamEdge {
  readonly side: number;
  readonly low: End;
  readonly high: End;
}

/** The border edges on a line: those that run its way, and those that run against it. */
function edgesOn(mesh: Mesh, line: Line): [SeamEdge[], SeamEdge[]] {
  const ruler = new Ruler(line);
  const isOn = (vertex: number): boolean => Math.abs(ruler.across(mesh.x(vertex), mesh.z(vertex))) <= ON_LINE;
  const endAt = (vertex: number): End => ({
    vertex,
    along: ruler.along(mesh.x(vertex), mesh.z(vertex)),
    height: mesh.y(vertex),
  });
  const banks: [SeamEdge[], SeamEdge[]] = [[], []];
  for (const side of topologyOf(mesh).borders) {
    if (!isOn(mesh.from(side)) || !isOn(mesh.to(side))) continue;
    const [from, to] = [endAt(mesh.from(side)), endAt(mesh.to(side))];
    const [low, high] = from.along < to.along ? [from, to] : [to, from];
    if (high.along > 0 && low.along < ruler.length) banks[low === from ? 0 : 1].push({ side, low, high });
  }
  return banks;
}

const heightAt = ({ low, high }: SeamEdge, along: number): number =>
  mix(low.height, high.height, (along - low.along) / (high.along - low.along || 1));

/** Each pair of edges that face each other on one floor. */
function* facingEdges([ours, theirs]: [SeamEdge[], SeamEdge[]]): Generator<[SeamEdge, SeamEdge]> {
  theirs.sort((a, b) => a.low.along - b.low.along);
  const longest = theirs.reduce((max, { low, high }) => Math.max(max, high.along - low.along), 0);
  for (const edge of ours) {
    const [first, end] = [edge.low.along - longest, edge.high.along].map((limit) =>
      firstAfter(theirs, ({ low }) => low.along >= limit),
    );
    for (const other of theirs.slice(first, end)) {
      const overlap = [
        Math.max(edge.low.along, other.low.along),
        Math.min(edge.high.along, other.high.along),
      ] as const;
      const isLevel = overlap.every(
        (along) => Math.abs(heightAt(edge, along) - heightAt(other, along)) <= MAX_STEP,
      );
      if (overlap[1] > overlap[0] && isLevel) yield [edge, other];
    }
  }
}

/** Of two vertices that are welded, the earlier one stays where it is. */
export function stitch(parts: readonly Mesh[], seams: readonly Line[]): Mesh {
  const mesh = joinMeshes(parts);
  let sideCount = 0;
  const partEnds = parts.map(({ corners }) => (sideCount += corners.length));
  const partOf = ({ side }: SeamEdge): number => firstAfter(partEnds, (end) => end > side);
  const weldedTo = new Map<number, number>();
  function welded(vertex: number): number {
    const to = weldedTo.get(vertex);
    return to === undefined ? vertex : welded(to);
  }
  const inserted = new Map<number, number[]>();

  function join(end: End, edge: SeamEdge): void {
    const { low, high, side } = edge;
    const twin = minBy([low, high], ({ along }) =>
      Math.abs(along - end.along) <= SAME_PLACE ? Math.abs(along - end.along) : Infinity,
    );
    if (twin) {
      const [a, b] = [welded(end.vertex), welded(twin.vertex)];
      if (a !== b) weldedTo.set(Math.max(a, b), Math.min(a, b));
    } else if (end.along > low.along && end.along < high.along) {
      getOrInsert(inserted, side, () => []).push(end.vertex);
    }
  }
  for (const seam of seams) {
    for (const [edge, other] of facingEdges(edgesOn(mesh, seam))) {
      // The two long sides of a sliver on the seam face each other too.
      if (partOf(edge) === partOf(other)) continue;
      for (const end of [edge.low, edge.high]) join(end, other);
      for (const end of [other.low, other.high]) join(end, edge);
    }
  }

  const draft = new MeshDraft(mesh);
  const touched = new Set(Array.from(inserted.keys(), (side) => mesh.faceOf(side)));
  mesh.corners.forEach((vertex, side) => weldedTo.has(vertex) && touched.add(mesh.faceOf(side)));
  for (const face of touched) {
    const ring = faceSides(mesh, face).flatMap((side) => {
      const from = mesh.from(side);
      const distanceTo = (vertex: number): number =>
        Math.hypot(mesh.x(vertex) - mesh.x(from), mesh.z(vertex) - mesh.z(from));
      const between = distinct(inserted.get(side) ?? []).sort((a, b) => distanceTo(a) - distanceTo(b));
      return [from, ...between].map(welded);
    });
    // An edge that is shorter than the welding distance is gone.
    draft.replace(face, [ring.filter((vertex, at) => vertex !== itemAtWrapped(ring, at + 1))]);
  }
  return draft.finish();
}
