// The BVB file: a collision mesh, and the tree through which alone the game reaches its triangles.
import { Mesh } from '../../../geometry/mesh';
import { writeObj } from '../../../geometry/obj';
import { type Triangle, trianglesOf, weld } from '../../../geometry/surface';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import {
  type Entry,
  type EntryFile,
  floats,
  listText,
  readEntries,
  spliced,
  tokensIn,
} from '../tokens/entries';
import { spellFloat, spellString } from '../tokens/spelling';
import { writeFlat } from '../tokens/write';
import { buildTree } from './bsp';

const KEY = { materials: 0x27, triangles: 0x2d, vertices: 0x34, floatTree: 0x8b, tree: 0x8e };
const MAX_ITEMS = 32_767;
const NORMAL_STEPS = 2 ** 30;

export interface CollisionFile extends EntryFile {
  readonly materials: readonly string[];
  readonly mesh: Mesh;
  /** Those of the mesh. */
  readonly triangles: readonly Triangle[];
  readonly nodeCount: number;
}

function refuseAt(name: string, list: Entry | undefined, position: number, message: string): never {
  const token = (list?.open ?? 0) + 1 + position;
  refuse({
    code: 'bad-mesh',
    file: name,
    token,
    offset: list?.tokens.place(token),
    message,
    remedy: 'Correct it in the token text, or restore the file.',
  });
}

export function readBvb(name: string, bytes: Uint8Array): CollisionFile {
  const { file, top, faults } = readEntries(name, bytes);
  const materials = top.child(KEY.materials)?.stringsInside ?? [];
  const coordinates = top.child(KEY.vertices)?.numbersInside ?? [];
  const stray = coordinates.findIndex((value) => !(Math.abs(value) < 2 ** 23));
  if (stray >= 0)
    refuseAt(
      name,
      top.child(KEY.vertices),
      stray,
      `Vertex ${Math.floor(stray / 3)} is not a place on any track.`,
    );
  const indices = top.child(KEY.triangles)?.numbersInside ?? [];
  function indexAt(position: number, count: number, what: string): number {
    const index = itemAt(indices, position) & 0xffff;
    if (index < count) return index;
    refuseAt(
      name,
      top.child(KEY.triangles),
      position,
      `Triangle ${position >> 2} uses ${what} ${index}, and there are only ${count}.`,
    );
  }
  const vertexCount = Math.floor(coordinates.length / 3);
  const faces = Array.from({ length: indices.length / 4 }, (_, at) => ({
    corners: [0, 1, 2].map((corner) => indexAt(4 * at + corner, vertexCount, 'vertex')),
    material: indexAt(4 * at + 3, materials.length, 'surface'),
  }));
  const mesh = Mesh.of(coordinates.slice(0, 3 * vertexCount), faces);
  const tree = top.child(KEY.tree) ?? top.child(KEY.floatTree);
  return {
    file,
    top,
    faults,
    materials,
    mesh,
    triangles: trianglesOf(mesh),
    nodeCount: tree ? tree.tokens.number(tree.open - 2) : 0,
  };
}

/** The tree is made afresh, which may cut triangles and changes their order. */
export function writeBvb(
  name: string,
  materials: readonly string[],
  given: readonly Triangle[],
  like?: CollisionFile,
): Uint8Array {
  const { triangles, nodes } = buildTree(given);
  const mesh = weld(triangles);
  if (Math.max(mesh.vertexCount, triangles.length) > MAX_ITEMS) {
    const message = `With its tree, the mesh needs over the ${formatNumber(MAX_ITEMS)} vertices or triangles that the game can number.`;
    refuse({ code: 'too-large', file: name, message, remedy: 'Make it simpler.' });
  }
  const short = (index: number): string => `(ushort)${index}`;
  const sections = [
    listText(KEY.materials, materials.map(spellString)),
    listText(KEY.vertices, mesh.points().map(floats)),
    listText(
      KEY.triangles,
      mesh.faces().map(({ corners, material }) => [...corners, material].map(short).join(' ')),
    ),
    listText(
      KEY.tree,
      nodes.map(({ front, back, normal, first, count }) =>
        [
          front,
          back,
          ...normal.map((part) => Math.round(part * NORMAL_STEPS)),
          short(first),
          short(count),
        ].join(' '),
      ),
    ),
  ];
  const insert = tokensIn(sections.join(' '));
  return like ? spliced(like.file, [{ from: 0, to: like.file.tokens.length, insert }]) : writeFlat(insert);
}

/** Wavefront OBJ, in the game's own axes, with Z up. */
export function collisionAsObj({ materials, triangles }: CollisionFile): Uint8Array {
  const mesh = weld(triangles);
  const groups = Array.from(
    Map.groupBy(mesh.materials.keys(), (face) => mesh.material(face)),
    ([material, faces]) => ({
      name: itemAt(materials, material).replace(/[^!-~]|#/g, '_') || '_',
      faces,
    }),
  );
  return writeObj(mesh, {
    header: '# A LEGO Racers collision mesh. Z is up.',
    groups,
    spell: spellFloat,
    lineEnd: '\n',
  });
}
