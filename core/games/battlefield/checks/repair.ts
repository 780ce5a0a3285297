// Mends all that would stop the game, and says what it did.
import { Mesh } from '../../../geometry/mesh';
import { distinct, itemAt } from '../../../lists';
import { plural } from '../../../units';
import { reversed, strandedFaces, withoutFaces, withoutLooseVertices } from '../mesh/edits';
import { positionKey } from '../mesh/navmesh';
import { BORDER, islandsOf, repeatsVertex, topologyOf } from '../mesh/topology';

/** What it made, of how many things, and the faces that are lost by it. */
type Step = (mesh: Mesh) => readonly [mesh: Mesh, count: number, lost?: readonly number[]];

type FindFaces = (mesh: Mesh) => readonly number[];

const dropping =
  (facesOf: FindFaces): Step =>
  (mesh) => {
    const faces = distinct(facesOf(mesh));
    return [withoutFaces(mesh, faces), faces.length, faces];
  };

/** For faces that add no ground to the mesh, and so are no loss. */
const tidying =
  (facesOf: FindFaces): Step =>
  (mesh) => {
    const [tidy, count] = dropping(facesOf)(mesh);
    return [tidy, count];
  };

/** Exporters split a mesh by material or object. Within one island, two vertices at one place are meant. */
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

function doubles(mesh: Mesh): number[] {
  const seen = new Set<string>();
  return mesh.facesWhere((face) => {
    const key = String(mesh.cornersOf(face).sort((a, b) => a - b));
    const isDuplicate = seen.has(key);
    seen.add(key);
    return isDuplicate;
  });
}

/** Of the faces on one edge, the two that are best joined to others stay. */
function surplus(mesh: Mesh): number[] {
  const { crowded, twins } = topologyOf(mesh);
  const joins = (face: number): number =>
    twins.subarray(mesh.first(face), mesh.end(face)).filter((twin) => twin !== BORDER).length;
  return crowded.flatMap((sides) =>
    sides
      .map((side) => mesh.faceOf(side))
      .sort((a, b) => joins(b) - joins(a) || mesh.area(b) - mesh.area(a))
      .slice(2),
  );
}

/** Makes neighbours run the same way round, and each island face up. */
const orient: Step = (mesh) => {
  const { twins } = topologyOf(mesh);
  const ways = new Int8Array(mesh.faceCount);
  for (let seed = 0; seed < mesh.faceCount; seed++) {
    if (ways[seed] !== 0) continue;
    const faces = [seed];
    ways[seed] = 1;
    for (const face of faces) {
      for (let side = mesh.first(face); side < mesh.end(face); side++) {
        const twin = twins[side] ?? BORDER;
        if (twin === BORDER || ways[mesh.faceOf(twin)] !== 0) continue;
        ways[mesh.faceOf(twin)] = itemAt(ways, face) * (mesh.from(twin) === mesh.from(side) ? -1 : 1);
        faces.push(mesh.faceOf(twin));
      }
    }
    const area = faces.reduce((total, face) => total + itemAt(ways, face) * mesh.area(face), 0);
    if (area < 0) for (const face of faces) ways[face] = -itemAt(ways, face);
  }
  const count = ways.filter((way) => way < 0).length;
  if (count === 0) return [mesh, 0];
  const oriented = mesh.faces().map((face, index) => (ways[index] === 1 ? face : reversed(face)));
  return [Mesh.of(mesh.vertices, oriented), count];
};

const unused: Step = (mesh) => {
  const tidy = withoutLooseVertices(mesh);
  return [tidy, mesh.vertexCount - tidy.vertexCount];
};

const faces = (count: number): string => plural(count, 'face');
const vertices = (count: number): string => plural(count, 'vertex', 'vertices');

const STEPS: readonly (readonly [Step, (count: number) => string])[] = [
  [unused, (count) => `Removed ${vertices(count)} that no face used.`],
  [weld, (count) => `Welded ${vertices(count)} where islands touched.`],
  [
    tidying((mesh) => mesh.facesWhere((face) => repeatsVertex(mesh, face))),
    (count) => `Removed ${faces(count)} that repeated a vertex.`,
  ],
  [tidying(doubles), (count) => `Removed ${faces(count)} that doubled another.`],
  [dropping(surplus), (count) => `Removed ${faces(count)} from edges that had more than two.`],
  [orient, (count) => `Turned ${faces(count)} over.`],
  [
    dropping((mesh) => topologyOf(mesh).sameWay.map((side) => mesh.faceOf(side))),
    (count) => `Removed ${faces(count)} where the mesh was twisted.`,
  ],
  [dropping(strandedFaces), (count) => `Removed ${faces(count)} on islands.`],
];

/** As seen from above, whichever way up they are. */
export const surfaceOf = (mesh: Mesh, faces: readonly number[]): number =>
  faces.reduce((total, face) => total + Math.abs(mesh.area(face)), 0);

export interface Repair {
  readonly mesh: Mesh;
  readonly report: string[];
  /** The ground that was removed. */
  readonly lost: { readonly faces: number; readonly area: number };
}

export function repaired(given: Mesh): Repair {
  let mesh = given;
  const lost = { faces: 0, area: 0 };
  const report = STEPS.flatMap(([step, describe]) => {
    const [next, count, removed = []] = step(mesh);
    lost.faces += removed.length;
    lost.area += surfaceOf(mesh, removed);
    mesh = next;
    return count === 0 ? [] : describe(count);
  });
  return { mesh, report, lost };
}
