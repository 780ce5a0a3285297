// The shapes that things collide with. See section 2 of docs/formats/bf2-generation.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor } from '../../../binary/cursor';
import { LIMITS } from '../../../limits';
import { expectEnd, Records } from './records';

const [OLDEST, WITH_TYPES, WITH_NEIGHBOURS] = [8, 9, 10];
const BOUNDS_SIZE = 24;
const TREE_NODE_SIZE = 16;
const [NO_TREE, HAS_TREE] = [0x30, 0x31];

/** What a shape is for. */
export const SHAPE_TYPES = { projectiles: 0, vehicles: 1, soldiers: 2, navmesh: 3 } as const;

export interface CollisionShape {
  readonly type: number;
  readonly vertices: Float32Array;
  /** Three for each face, wound so that (b-a) × (c-a) points out of the solid. The file has them the other way. */
  readonly corners: Uint32Array;
}

export interface CollisionMesh {
  readonly version: number;
  /** The shapes of each variant of each part. Static objects use the first variant. */
  readonly parts: readonly (readonly (readonly CollisionShape[])[])[];
}

function skipList(cursor: Cursor, what: string, itemSize: number): void {
  const count = cursor.count(`the ${what} count`, itemSize, LIMITS.meshItems);
  cursor.offset += count * itemSize;
}

function skipTree(cursor: Cursor): void {
  const mark = cursor.u8('the mark of a tree');
  if (mark === NO_TREE) return;
  if (mark !== HAS_TREE)
    cursor.fail(
      'bad-mesh',
      `The file is damaged: a shape has the byte ${mark} where "0" or "1" belongs.`,
      cursor.offset - 1,
    );
  cursor.bytes("the tree's bounds", BOUNDS_SIZE);
  skipList(cursor, 'tree node', TREE_NODE_SIZE);
  skipList(cursor, 'tree entry', 2);
}

function readShape(cursor: Cursor, version: number, index: number): CollisionShape {
  const type = version >= WITH_TYPES ? cursor.u32("a shape's type") : index;
  const faces = Records.counted(cursor, 'face', Uint16Array, 4);
  const vertices = Records.counted(cursor, 'vertex', Float32Array, 3);
  cursor.bytes("the vertices' materials", 2 * vertices.count);
  cursor.bytes("a shape's bounds", BOUNDS_SIZE);
  skipTree(cursor);
  if (version >= WITH_NEIGHBOURS) skipList(cursor, 'neighbour', 4);

  const corners = new Uint32Array(3 * faces.count).map((_, at) => {
    const face = Math.floor(at / 3);
    const vertex = faces.values[4 * face + 2 - (at % 3)] ?? 0;
    if (vertex >= vertices.count)
      faces.fail(face, `names vertex ${vertex}, and there are only ${vertices.count}`);
    return vertex;
  });
  return { type, vertices: vertices.coordinates(), corners };
}

export function readCollisionMesh(name: string, bytes: Uint8Array): CollisionMesh {
  const cursor = new Cursor(name, fromBytes(bytes));
  cursor.u32('the header');
  const version = cursor.u32('the version');
  if (version < OLDEST || version > WITH_NEIGHBOURS)
    cursor.fail(
      'bad-version',
      `Its version is ${version}, and collision meshes have ${OLDEST} to ${WITH_NEIGHBOURS}.`,
      4,
    );
  const list = <T>(what: string, read: (index: number) => T): T[] =>
    Array.from({ length: cursor.count(`the ${what} count`, 4, LIMITS.entries) }, (_, index) => read(index));
  const parts = list('part', () =>
    list('variant', () => list('shape', (index) => readShape(cursor, version, index))),
  );
  expectEnd(cursor);
  return { version, parts };
}

/** What `info --json` says of each shape. */
export const describeCollisionMesh = ({ version, parts }: CollisionMesh) => ({
  version,
  parts: parts.map((variants) =>
    variants.map((shapes) =>
      shapes.map(({ type, corners, vertices }) => ({
        type,
        faces: corners.length / 3,
        vertices: vertices.length / 3,
      })),
    ),
  ),
});

export function collisionFacts({ version, parts }: CollisionMesh) {
  const shapes = parts.flat(2);
  return {
    version,
    parts: parts.length,
    shapes: shapes.length,
    faces: shapes.reduce((total, { corners }) => total + corners.length / 3, 0),
  };
}
