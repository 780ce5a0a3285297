// Repairs everything that would stop the game, and reports what it did.
import { Mesh } from '../../../geometry/mesh';
import { distinct, itemAt } from '../../../lists';
import { plural } from '../../../units';
import { reverseFace, strandedFaces, withoutFaces, withoutLooseVertices } from '../mesh/edits';
import { positionKey } from '../mesh/navmesh';
import { BORDER, islandsOf, repeatsVertex, topologyOf } from '../mesh/topology';

/** A step returns the new mesh, how many things it changed, and the removed faces that count as lost ground. */
type Step = (mesh: Mesh) => readonly [mesh: Mesh, count: number, lost?: readonly number[]];

type FindFaces = (mesh: Mesh) => readonly number[];

const removalStep =
  (facesOf: FindFaces): Step =>
  (mesh) => {
    const faces = distinct(facesOf(mesh));
    return [withoutFaces(mesh, faces), faces.length, faces];
  };

/** Removes faces that add no ground to the mesh, and so do not count as lost. */
const cleanupStep =
  (facesOf: FindFaces): Step =>
  (mesh) => {
    const [tidy, count] = removalStep(facesOf)(mesh);
    return [tidy, count];
  };

/** Rejoins a mesh that an exporter split by material or object. Duplicate vertices within one island are kept. */
const weld: Step = (mesh) => {
  const { borders, neighbours } = topologyOf(mesh);
  const islands = islandsOf(mesh, neighbours).of;
  const known = new Map<string, { vertex: number; island?: number }>();
  const numbers = new Map<number, number>();
  for (const side of borders) {
    const [vertex, island] = [mesh.from(side), islands[mesh.faceOf(side)]];
    const place = positionKey(mesh.point(vertex));
    const first = known.get(place) ?? { vertex, island };
    known.set(place, first);
    if (first.island !== island && first.vertex !== vertex) numbers.set(vertex, first.vertex);
  }
  if (numbers.size === 0) return [mesh, 0];
  const corners = mesh.corners.map((vertex) => numbers.get(vertex) ?? vertex);
  return [withoutLooseVertices(new Mesh(mesh.vertices, mesh.starts, corners, mesh.materials)), numbers.size];
};

function duplicateFaces(mesh: Mesh): number[] {
  const seen = new Set<string>();
  return mesh.facesWhere((face) => {
    const key = String(mesh.cornersOf(face).sort((a, b) => a - b));
    const isDuplicate = seen.has(key);
    seen.add(key);
    return isDuplicate;
  });
}

/** The faces to remove from edges that have more than two. The two best connected faces stay. */
function surplusFaces(mesh: Mesh): number[] {
  const { nonManifold, opposites } = topologyOf(mesh);
  const joins = (face: number): number =>
    opposites.subarray(mesh.first(face), mesh.end(face)).filter((opposite) => opposite !== BORDER).length;
  return nonManifold.flatMap((sides) =>
    sides
      .map((side) => mesh.faceOf(side))
      .sort((a, b) => joins(b) - joins(a) || mesh.area(b) - mesh.area(a))
      .slice(2),
  );
}

/** Gives neighbouring faces the same winding, and makes each island face up. */
const orient: Step = (mesh) => {
  const { opposites } = topologyOf(mesh);
  const ways = new Int8Array(mesh.faceCount);
  for (let seed = 0; seed < mesh.faceCount; seed++) {
    if (ways[seed] !== 0) continue;
    const faces = [seed];
    ways[seed] = 1;
    for (const face of faces) {
      for (let side = mesh.first(face); side < mesh.end(face); side++) {
        const opposite = opposites[side] ?? BORDER;
        if (opposite === BORDER || ways[mesh.faceOf(opposite)] !== 0) continue;
        ways[mesh.faceOf(opposite)] = itemAt(ways, face) * (mesh.from(opposite) === mesh.from(side) ? -1 : 1);
        faces.push(mesh.faceOf(opposite));
      }
    }
    const area = faces.reduce((total, face) => total + itemAt(ways, face) * mesh.area(face), 0);
    if (area < 0) for (const face of faces) ways[face] = -itemAt(ways, face);
  }
  const count = ways.filter((way) => way < 0).length;
  if (count === 0) return [mesh, 0];
  const oriented = mesh.faces().map((face, index) => (ways[index] === 1 ? face : reverseFace(face)));
  return [Mesh.of(mesh.vertices, oriented), count];
};

const removeLooseVertices: Step = (mesh) => {
  const tidy = withoutLooseVertices(mesh);
  return [tidy, mesh.vertexCount - tidy.vertexCount];
};

const faces = (count: number): string => plural(count, 'face');
const vertices = (count: number): string => plural(count, 'vertex', 'vertices');

const STEPS: readonly (readonly [Step, (count: number) => string])[] = [
  [removeLooseVertices, (count) => `Removed ${vertices(count)} that no face used.`],
  [weld, (count) => `Welded ${vertices(count)} where islands touched.`],
  [
    cleanupStep((mesh) => mesh.facesWhere((face) => repeatsVertex(mesh, face))),
    (count) => `Removed ${faces(count)} that repeated a vertex.`,
  ],
  [cleanupStep(duplicateFaces), (count) => `Removed ${faces(count)} that duplicated another.`],
  [removalStep(surplusFaces), (count) => `Removed ${faces(count)} from edges that had more than two.`],
  [orient, (count) => `Turned ${faces(count)} over.`],
  [
    removalStep((mesh) => topologyOf(mesh).sameDirection.map((side) => mesh.faceOf(side))),
    (count) => `Removed ${faces(count)} where the mesh was twisted.`,
  ],
  [removalStep(strandedFaces), (count) => `Removed ${faces(count)} on islands.`],
];

/** The area of some faces as seen from above, whichever way up they are. */
export const areaOf = (mesh: Mesh, faces: readonly number[]): number =>
  faces.reduce((total, face) => total + Math.abs(mesh.area(face)), 0);

export interface Repair {
  readonly mesh: Mesh;
  readonly report: string[];
  /** The ground that was removed. */
  readonly lost: { readonly faces: number; readonly area: number };
}

export function repairMesh(given: Mesh): Repair {
  let mesh = given;
  const lost = { faces: 0, area: 0 };
  const report = STEPS.flatMap(([step, describe]) => {
    const [next, count, removed = []] = step(mesh);
    lost.faces += removed.length;
    lost.area += areaOf(mesh, removed);
    mesh = next;
    return count === 0 ? [] : describe(count);
  });
  return { mesh, report, lost };
}
