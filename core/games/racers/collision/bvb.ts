// The BVB file: a collision mesh, and the tree through which alone the game reaches its triangles.
import { type Triangle, triangleOf, welded } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import { grouped } from '../../../units';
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
const MOST_ITEMS = 32_767;
const NORMAL_STEPS = 2 ** 30;

export interface CollisionMesh extends EntryFile {
  readonly materials: readonly string[];
  readonly vertices: readonly Vector[];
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

export function readBvb(name: string, bytes: Uint8Array): CollisionMesh {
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
  const vertices = Array.from({ length: coordinates.length / 3 }, (_, at): Vector => [
    itemAt(coordinates, 3 * at),
    itemAt(coordinates, 3 * at + 1),
    itemAt(coordinates, 3 * at + 2),
  ]);

  const indices = top.child(KEY.triangles)?.numbersInside ?? [];
  function indexAt(position: number, among: readonly unknown[], what: string): number {
    const index = itemAt(indices, position) & 0xffff;
    if (index < among.length) return index;
    refuseAt(
      name,
      top.child(KEY.triangles),
      position,
      `Triangle ${position >> 2} uses ${what} ${index}, and there are only ${among.length}.`,
    );
  }
  const corner = (position: number): Vector => itemAt(vertices, indexAt(position, vertices, 'vertex'));
  const triangles = Array.from({ length: indices.length / 4 }, (_, at) =>
    triangleOf(
      [corner(4 * at), corner(4 * at + 1), corner(4 * at + 2)],
      indexAt(4 * at + 3, materials, 'surface'),
    ),
  );
  const tree = top.child(KEY.tree) ?? top.child(KEY.floatTree);
  return {
    file,
    top,
    faults,
    materials,
    vertices,
    triangles,
    nodeCount: tree ? tree.tokens.number(tree.open - 2) : 0,
  };
}

/** The tree is made afresh, which may cut triangles and changes their order. */
export function writeBvb(
  name: string,
  materials: readonly string[],
  given: readonly Triangle[],
  like?: CollisionMesh,
): Uint8Array {
  const { triangles, nodes } = buildTree(given);
  const { vertices, faces } = welded(triangles);
  if (Math.max(vertices.length, triangles.length) > MOST_ITEMS) {
    const message = `With its tree, the mesh needs over the ${grouped(MOST_ITEMS)} vertices or triangles that the game can number.`;
    refuse({ code: 'too-large', file: name, message, remedy: 'Make it simpler.' });
  }
  const short = (index: number): string => `(ushort)${index}`;
  const sections = [
    listText(KEY.materials, materials.map(spellString)),
    listText(KEY.vertices, vertices.map(floats)),
    listText(
      KEY.triangles,
      faces.map((face, at) => [...face, itemAt(triangles, at).material].map(short).join(' ')),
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
export function meshAsObj({ materials, triangles }: CollisionMesh): string {
  const { vertices, faces } = welded(triangles);
  const groups = Map.groupBy(faces.keys(), (at) => itemAt(triangles, at).material);
  const lines = [...groups].flatMap(([material, members]) => {
    const name = itemAt(materials, material).replace(/[^!-~]|#/g, '_') || '_';
    return [
      `g ${name}`,
      `usemtl ${name}`,
      ...members.map(
        (at) =>
          `f ${itemAt(faces, at)
            .map((index) => index + 1)
            .join(' ')}`,
      ),
    ];
  });
  return [
    '# A LEGO Racers collision mesh. Z is up.',
    ...vertices.map((vertex) => `v ${vertex.map(spellFloat).join(' ')}`),
    ...lines,
    '',
  ].join('\n');
}
