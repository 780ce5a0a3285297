// The BVB file: a collision mesh and its BSP tree. The game reaches triangles only through the tree.
import { Mesh } from '../../../geometry/mesh';
import { writeObj } from '../../../geometry/obj';
import { type Triangle, trianglesOf, weld } from '../../../geometry/surface';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import {
  type Entry,
  type EntryFile,
  formatFloats,
  formatList,
  readEntries,
  applySplices,
  parseValidTokens,
} from '../tokens/entries';
import { formatFloat, formatString } from '../tokens/notation';
import { writeFlat } from '../tokens/write';
import { buildTree } from './bsp';
import { buildUncutTree } from './uncut-tree';

const KEY = { materials: 0x27, triangles: 0x2d, vertices: 0x34, floatTree: 0x8b, tree: 0x8e };
const MAX_ITEMS = 32_767;
const NORMAL_STEPS = 2 ** 30;

export interface CollisionFile extends EntryFile {
  readonly materials: readonly string[];
  readonly mesh: Mesh;
  readonly triangles: readonly Triangle[];
  readonly nodeCount: number;
}

function refuseAt(file: string, list: Entry | undefined, position: number, message: string): never {
  const token = (list?.open ?? 0) + 1 + position;
  const remedy = 'Correct it in the token text, or restore the file.';
  refuse({ code: 'bad-mesh', file, token, offset: list?.tokens.place(token), message, remedy });
}

export function readBvb(name: string, bytes: Uint8Array): CollisionFile {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const materials = top.child(KEY.materials)?.stringsInside ?? [];
  const coordinates = top.child(KEY.vertices)?.numbersInside ?? [];
  const invalid = coordinates.findIndex((value) => !(Math.abs(value) < 2 ** 23));
  if (invalid >= 0) {
    const message = `Vertex ${Math.floor(invalid / 3)} is not a place on any track.`;
    refuseAt(name, top.child(KEY.vertices), invalid, message);
  }
  const indices = top.child(KEY.triangles)?.numbersInside ?? [];
  function indexAt(position: number, count: number, what: string): number {
    const index = itemAt(indices, position) & 0xffff;
    if (index < count) return index;
    const message = `Triangle ${position >> 2} uses ${what} ${index}, and there are only ${count}.`;
    refuseAt(name, top.child(KEY.triangles), position, message);
  }
  const vertexCount = Math.floor(coordinates.length / 3);
  const surfaces = new Uint16Array(Math.floor(indices.length / 4));
  const corners = new Uint32Array(3 * surfaces.length);
  for (let face = 0; face < surfaces.length; face++) {
    for (let corner = 0; corner < 3; corner++)
      corners[3 * face + corner] = indexAt(4 * face + corner, vertexCount, 'vertex');
    surfaces[face] = indexAt(4 * face + 3, materials.length, 'surface');
  }
  const mesh = Mesh.ofTriangles(new Float64Array(coordinates.slice(0, 3 * vertexCount)), corners, surfaces);
  const tree = top.child(KEY.tree) ?? top.child(KEY.floatTree);
  const nodeCount = tree ? tree.tokens.number(tree.open - 2) : 0;
  return { ...entries, materials, mesh, triangles: trianglesOf(mesh), nodeCount };
}

function assertFits(file: string, ...counts: number[]): void {
  if (Math.max(...counts) <= MAX_ITEMS) return;
  const message = `With its tree, the mesh needs over the ${formatNumber(MAX_ITEMS)} vertices or triangles that the game can number.`;
  refuse({ code: 'too-large', file, message, remedy: 'Make it simpler.' });
}

/** Rebuilds the BSP tree, which reorders the triangles and may cut some. With `avoidsCuts`, it does so only if it must. */
export function writeBvb(
  name: string,
  materials: readonly string[],
  given: readonly Triangle[],
  like?: CollisionFile,
  avoidsCuts = false,
): Uint8Array {
  assertFits(name, given.length);
  const { triangles, nodes } = (avoidsCuts ? buildUncutTree(given) : undefined) ?? buildTree(given);
  const mesh = weld(triangles);
  assertFits(name, mesh.vertexCount, triangles.length);
  if (triangles.length === 0)
    refuse({
      code: 'no-triangles',
      file: name,
      message: 'None of its triangles has any area.',
      remedy: 'Check its scale.',
    });
  const short = (index: number): string => `(ushort)${index}`;
  const faceRows = mesh.faces().map(({ corners, material }) => [...corners, material].map(short).join(' '));
  const nodeRows = nodes.map(({ front, back, normal, first, count }) => {
    const fixedNormal = normal.map((part) => Math.round(part * NORMAL_STEPS));
    return [front, back, ...fixedNormal, short(first), short(count)].join(' ');
  });
  const sections = [
    formatList(KEY.materials, materials.map(formatString)),
    formatList(KEY.vertices, mesh.points().map(formatFloats)),
    formatList(KEY.triangles, faceRows),
    formatList(KEY.tree, nodeRows),
  ];
  const insert = parseValidTokens(sections.join(' '));
  return like
    ? applySplices(like.file, [{ from: 0, to: like.file.tokens.length, insert }])
    : writeFlat(insert);
}

/** A surface's name as one word of an OBJ. */
export const objName = (surface: string): string => surface.replace(/[^!-~]|#/g, '_') || '_';

/** Wavefront OBJ, in the game's own axes, with Z up. */
export function collisionAsObj({ materials, triangles }: CollisionFile): Uint8Array {
  const mesh = weld(triangles);
  const facesByMaterial = Map.groupBy(mesh.materials.keys(), (face) => mesh.material(face));
  const groups = Array.from(facesByMaterial, ([material, faces]) => ({
    name: objName(itemAt(materials, material)),
    faces,
  }));
  const header = '# A LEGO Racers collision mesh. Z is up.';
  return writeObj(mesh, { header, groups, formatCoordinate: formatFloat, lineEnd: '\n' });
}
