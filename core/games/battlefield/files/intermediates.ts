// What `navmesh.exe` hands to the BF2 Editor: .qti, .cls and .vbf. See section 5 of docs/formats/bf2-navmesh.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor } from '../../../binary/cursor';
import { Mesh } from '../../../geometry/mesh';
import { LIMITS } from '../../../limits';
import { range } from '../../../lists';
import { type MeshFile, meshFileOf } from '../mesh/mesh-file';
import { boundsOf, GROUND } from '../mesh/navmesh';
import { BORDER } from '../mesh/topology';
import { expectEnd, expectValue, packNumbers, Records } from './records';

type Floats = Float32Array | Float64Array;

/** `stored` keeps the values that could be recomputed, since recomputing changes the sign of some zeros. */
export interface Qti extends MeshFile {
  readonly stored?: { readonly bounds: Floats; readonly crosses: Floats };
}

function readCounts(cursor: Cursor): [vertices: number, faces: number] {
  expectValue(cursor, 'tree count', 1, 'so the mesh has islands, and the game stops');
  return [
    cursor.count('the vertex count', 12, LIMITS.meshItems),
    cursor.count('the triangle count', 13, LIMITS.meshItems),
  ];
}

const headerOf = (mesh: Mesh): Uint32Array => Uint32Array.of(1, mesh.vertexCount, mesh.faceCount);

/** Here a material's byte is one less than in a .qtr. */
const materialsIn = (cursor: Cursor, count: number): Uint8Array =>
  new Records(cursor, 'material', Uint8Array, count).indices(255, 'materials').map((byte) => byte + 1);

const materialBytes = ({ materials }: Mesh): Uint8Array =>
  new Uint8Array(materials).map((material) => Math.max(GROUND, material) - 1);

export function readQti(name: string, bytes: Uint8Array): Qti {
  const cursor = new Cursor(name, fromBytes(bytes));
  const [vertexCount, faceCount] = readCounts(cursor);
  const isSingle = bytes.length === 28 + 12 * vertexCount + 37 * faceCount;
  const floats = (what: string, count: number, width: number): Records<Floats> =>
    new Records<Floats>(cursor, what, isSingle ? Float32Array : Float64Array, count, width);
  const bounds = floats('bound', 4, 1).values;
  const vertices = floats('vertex', vertexCount, 3).coordinates();
  const corners = new Records(cursor, 'triangle', Uint32Array, faceCount, 3).indices(vertexCount, 'vertices');
  const crosses = floats('normal', faceCount, 3).values;
  const materials = materialsIn(cursor, faceCount);
  const links = new Records(cursor, 'neighbour', Int32Array, faceCount, 3);
  const neighbours = links.indices(faceCount, 'triangles', BORDER);
  expectEnd(cursor);
  const mesh = Mesh.ofTriangles(new Float64Array(vertices), corners, materials);
  return { ...meshFileOf('qti', mesh, neighbours), stored: { bounds, crosses } };
}

/** The mesh must contain only triangles. */
export function writeQti({ mesh, neighbours, stored }: Qti): Uint8Array {
  const { minX, minZ, maxX, maxZ } = boundsOf(mesh);
  const bounds = stored?.bounds ?? Float64Array.of(minX, minZ, maxX, maxZ);
  const crosses =
    stored?.crosses ?? new Float64Array(range(0, mesh.faceCount - 1).flatMap((face) => mesh.cross(face)));
  const vertices = bounds instanceof Float32Array ? new Float32Array(mesh.vertices) : mesh.vertices;
  return packNumbers(
    headerOf(mesh),
    bounds,
    vertices,
    mesh.corners,
    crosses,
    materialBytes(mesh),
    neighbours,
  );
}

export function readVbf(name: string, bytes: Uint8Array): MeshFile {
  const cursor = new Cursor(name, fromBytes(bytes));
  const [vertexCount, faceCount] = readCounts(cursor);
  const vertices = new Records(cursor, 'vertex', Float32Array, vertexCount, 3).coordinates();
  const corners = new Records(cursor, 'triangle', Uint32Array, faceCount, 3).indices(vertexCount, 'vertices');
  const materials = materialsIn(cursor, faceCount);
  expectEnd(cursor);
  return meshFileOf('vbf', Mesh.ofTriangles(new Float64Array(vertices), corners, materials));
}

export const writeVbf = (mesh: Mesh): Uint8Array =>
  packNumbers(headerOf(mesh), new Float32Array(mesh.vertices), mesh.corners, materialBytes(mesh));

/** The triangles of each cluster. */
export interface ClusterList {
  readonly clusters: readonly { readonly members: Uint32Array }[];
}

export function readCls(name: string, bytes: Uint8Array): ClusterList {
  const cursor = new Cursor(name, fromBytes(bytes));
  const count = cursor.count('the cluster count', 4, LIMITS.meshItems);
  const lists = range(1, count).map(() => Records.counted(cursor, 'member', Uint32Array));
  expectEnd(cursor);
  const total = lists.reduce((sum, list) => sum + list.count, 0);
  return { clusters: lists.map((list) => ({ members: list.indices(total, 'members') })) };
}

export function writeCls({ clusters }: ClusterList): Uint8Array {
  const lists = clusters.flatMap(({ members }) => [members.length, ...members]);
  return packNumbers(clusters.length, new Uint32Array(lists));
}
