// The shipped mesh. See section 3 of docs/formats/bf2-navmesh.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor } from '../../../binary/cursor';
import { Mesh } from '../../../geometry/mesh';
import type { MeshFile } from '../mesh/mesh-file';
import { cornerCount } from '../mesh/navmesh';
import { NODE, Quadtree } from '../mesh/quadtree';
import { BORDER } from '../mesh/topology';
import { expectEnd, expectValue, packNumbers, Records } from './records';

const VERSION = 3;
/** Five u32: its corner count, material and cluster; its first side; and its normal. */
const POLYGON = 5;
const NORMAL = 2;

export interface Qtr extends MeshFile {
  readonly tree: Quadtree;
  readonly clusterOf: Uint16Array;
}

function checkNodes(nodes: Records<Uint32Array>, tree: Quadtree): void {
  const hasParent = new Uint8Array(nodes.count);
  for (let node = 0; node < nodes.count; node++) {
    if (tree.isLeaf(node)) {
      if (tree.firstEntry(node) + tree.storedCount(node) > tree.entries.length)
        nodes.fail(node, 'has entries beyond the end of their list');
      continue;
    }
    for (let quarter = 0; quarter < 4; quarter++) {
      const child = tree.child(node, quarter);
      if (child === 0) continue;
      if (child >= nodes.count || hasParent[child])
        nodes.fail(node, `has the child ${child}, which does not exist or has another parent`);
      hasParent[child] = 1;
    }
  }
}

function readPolygons(polygons: Records<Uint32Array>, sideCount: number) {
  const { count, values } = polygons;
  const starts = new Uint32Array(count + 1);
  const materials = new Uint16Array(count);
  const clusterOf = new Uint16Array(count);
  const normalBits = new Uint32Array(3 * count);
  const normals = new Float32Array(normalBits.buffer);
  for (let face = 0; face < count; face++) {
    const [packed, first] = [values[POLYGON * face] ?? 0, values[POLYGON * face + 1] ?? 0];
    const corners = packed & 0xff;
    if (corners < 3) polygons.fail(face, `has ${corners} corners`);
    if (first !== starts[face] || first + corners > sideCount)
      polygons.fail(face, 'has corners that do not follow those of the one before');
    starts[face + 1] = first + corners;
    materials[face] = (packed >> 8) & 0xff;
    clusterOf[face] = packed >>> 16;
    for (let axis = 0; axis < 3; axis++) {
      normalBits[3 * face + axis] = values[POLYGON * face + NORMAL + axis] ?? 0;
      if (!Number.isFinite(normals[3 * face + axis]))
        polygons.fail(face, 'has a normal that is not a number');
    }
  }
  if (starts[count] !== sideCount)
    polygons.fail(Math.max(0, count - 1), 'is the last, and corners are left over');
  return { starts, materials, clusterOf, normals };
}

export function readQtr(name: string, bytes: Uint8Array): Qtr {
  const cursor = new Cursor(name, fromBytes(bytes));
  expectValue(cursor, 'tree count', 1, 'and the game stops');
  expectValue(cursor, 'version', VERSION, 'and the game stops');
  const bounds = new Records(cursor, 'bound', Float32Array, 5).coordinates();
  const [minX = 0, minZ = 0, maxX = 0, maxZ = 0, size = 0] = bounds;
  const nodes = Records.counted(cursor, 'node', Uint32Array, NODE);
  const polygons = Records.counted(cursor, 'polygon', Uint32Array, POLYGON);
  const entries = Records.counted(cursor, 'leaf entry', Uint32Array).indices(polygons.count, 'polygons');
  const vertices = Records.counted(cursor, 'vertex', Float32Array, 3).coordinates();
  const corners = Records.counted(cursor, 'corner', Uint32Array).indices(vertices.length / 3, 'vertices');
  const countAt = cursor.offset;
  const links = Records.counted(cursor, 'neighbour', Int32Array);
  const neighbours = links.indices(polygons.count, 'polygons', BORDER);
  if (links.count !== corners.length)
    cursor.fail('bad-count', `There are ${links.count} neighbours for ${corners.length} corners.`, countAt);
  expectEnd(cursor);

  const tree = new Quadtree({ minX, minZ, maxX, maxZ, size }, nodes.values, entries);
  checkNodes(nodes, tree);
  const { starts, materials, clusterOf, normals } = readPolygons(polygons, corners.length);
  const mesh = new Mesh(new Float64Array(vertices), starts, corners, materials);
  return { kind: 'qtr', mesh, neighbours, normals, tree, clusterOf };
}

export function writeQtr({ mesh, neighbours, normals, tree, clusterOf }: Qtr): Uint8Array {
  const polygons = new Uint32Array(POLYGON * mesh.faceCount);
  const floats = new Float32Array(polygons.buffer);
  for (let face = 0; face < mesh.faceCount; face++) {
    polygons[POLYGON * face] =
      cornerCount(mesh, face) | (mesh.material(face) << 8) | ((clusterOf[face] ?? 0) << 16);
    polygons[POLYGON * face + 1] = mesh.first(face);
    floats.set(normals.subarray(3 * face, 3 * face + 3), POLYGON * face + NORMAL);
  }
  const { minX, minZ, maxX, maxZ, size } = tree.bounds;
  const arrays = [
    [tree.nodeCount, tree.nodes],
    [mesh.faceCount, polygons],
    [tree.entries.length, tree.entries],
    [mesh.vertexCount, new Float32Array(mesh.vertices)],
    [mesh.corners.length, mesh.corners],
    [neighbours.length, neighbours],
  ];
  return packNumbers(1, VERSION, Float32Array.of(minX, minZ, maxX, maxZ, size), ...arrays.flat());
}
