// The objects of an OBJ, with their UVs, colours and materials.
import earcut from 'earcut';
import { decodeLatin1 } from '../binary/latin1';
import { IDENTITY, pointAt } from '../geometry/matrix';
import type { Mesh } from '../geometry/mesh';
import { parseObjNumber, readObj } from '../geometry/obj';
import { clamp, cross, dot, subtract } from '../geometry/vector';
import { getOrInsert, itemAt, itemAtWrapped, minBy, range } from '../lists';
import { withoutFolders } from '../paths';
import { type Problem, refuse, warning } from '../problem';
import { renumber } from '../scene/geometry';
import type { ImportedMesh, ImportedNode, ImportedScene } from '../scene/imported';
import { type Geometry, type Material, type Part, plainMaterial } from '../scene/scene';
import { decodeText } from '../text/text';
import { TO_Z_UP } from './axes';
import { readMtl } from './mtl';
import { type ModelSource, readSideFile } from './side-files';

/** A face's triangles, as places among its corners. A concave face cannot be cut from one corner. */
function triangulate(mesh: Mesh, face: number): number[] {
  const count = mesh.end(face) - mesh.first(face);
  if (count === 3) return [0, 1, 2];
  const [points, normal] = [mesh.cornersOf(face).map((vertex) => mesh.point(vertex)), mesh.cross(face)];
  function facing(a: number, b: number, c: number): number {
    const from = itemAtWrapped(points, a);
    return dot(
      cross(subtract(itemAtWrapped(points, b), from), subtract(itemAtWrapped(points, c), from)),
      normal,
    );
  }
  if (points.every((_, at) => facing(at, at + 1, at + 2) >= 0))
    return range(2, count - 1).flatMap((last) => [0, last - 1, last]);
  const dropped = minBy([0, 1, 2], (axis) => -Math.abs(itemAt(normal, axis)));
  const corners = earcut(points.flatMap((point) => point.filter((_, axis) => axis !== dropped)));
  return range(0, corners.length / 3 - 1).flatMap((triangle) => {
    const [a, b, c] = pointAt(corners, triangle);
    return facing(a, b, c) < 0 ? [a, c, b] : [a, b, c];
  });
}

/** What `readObj` passes over. */
class Attributes {
  readonly uvs: number[] = [];
  readonly normals: number[] = [];
  readonly colours: number[] = [];
  readonly libraries: string[] = [];
  /** For each corner of each face, its UV and its normal, or -1. */
  readonly uvOfSide: number[] = [];
  readonly normalOfSide: number[] = [];
  hasColours = false;

  constructor(private readonly file: string) {}

  read(keyword: string, words: readonly string[], line: number): void {
    const fail = (message: string): never =>
      refuse({ code: 'bad-obj', file: this.file, line, message, remedy: 'Export the mesh again.' });
    function number(index: number): number {
      const value = parseObjNumber(words[index] ?? '0');
      return Number.isFinite(Math.fround(value))
        ? value
        : fail(`"${words[index]?.slice(0, 40) ?? ''}" is not a number.`);
    }
    function reference(word: string | undefined, count: number, what: string): number {
      const index = word ? (Number(word) < 0 ? count + Number(word) : Number(word) - 1) : -1;
      const isValid = !word || (Number.isInteger(index) && index >= 0 && index < count);
      return isValid
        ? index
        : fail(`This face uses ${what} ${word.slice(0, 40)}, and there are ${count} before it.`);
    }

    if (keyword === 'v') {
      this.hasColours ||= words.length >= 6;
      for (const index of [3, 4, 5])
        this.colours.push(words.length >= 6 ? Math.round(255 * clamp(number(index), 0, 1)) : 255);
    } else if (keyword === 'vt') this.uvs.push(number(0), 1 - number(1));
    else if (keyword === 'vn') this.normals.push(number(0), number(1), number(2));
    else if (keyword === 'mtllib') this.libraries.push(words.join(' '));
    else if (keyword === 'f') {
      for (const word of words) {
        const parts = word.split('/');
        this.uvOfSide.push(reference(parts[1], this.uvs.length / 2, 'UV'));
        this.normalOfSide.push(reference(parts[2], this.normals.length / 3, 'normal'));
      }
    }
  }

  geometryOf(mesh: Mesh, faces: readonly number[]): Geometry {
    const sides = faces.flatMap((face) => triangulate(mesh, face).map((corner) => mesh.first(face) + corner));
    const { indices, distinct } = renumber(
      sides.map((side) => `${mesh.from(side)} ${this.uvOfSide[side] ?? ''} ${this.normalOfSide[side] ?? ''}`),
    );
    const sideOfVertex = new Uint32Array(distinct.length);
    indices.forEach((vertex, corner) => (sideOfVertex[vertex] = itemAt(sides, corner)));
    const has = (ofSide: readonly number[]): boolean =>
      sideOfVertex.some((side) => itemAt(ofSide, side) >= 0);
    const floats = (values: ArrayLike<number>, size: number, ofSide: ArrayLike<number>): Float32Array =>
      new Float32Array(size * distinct.length).map(
        (_, at) =>
          values[size * itemAt(ofSide, itemAt(sideOfVertex, Math.floor(at / size))) + (at % size)] ?? 0,
      );
    const colourAt = (at: number): number =>
      at % 4 === 3 ? 255 : itemAt(this.colours, 3 * mesh.from(itemAt(sideOfVertex, at >> 2)) + (at % 4));
    return {
      positions: floats(mesh.vertices, 3, mesh.corners),
      indices,
      uvs: has(this.uvOfSide) ? floats(this.uvs, 2, this.uvOfSide) : undefined,
      normals: has(this.normalOfSide) ? floats(this.normals, 3, this.normalOfSide) : undefined,
      colours: this.hasColours ? new Uint8Array(4 * distinct.length).map((_, at) => colourAt(at)) : undefined,
    };
  }
}

/** A material that no MTL describes is marked as missing, so that the game's own of that name can be kept. */
function materialsOf(
  source: ModelSource,
  libraries: readonly string[],
  notes: Problem[],
): (name: string) => Material {
  const warn = (code: string, message: string, remedy: string): void =>
    void notes.push(warning({ code, file: source.name, message, remedy }));
  const found = libraries.flatMap((library) => {
    const bytes = readSideFile(source, withoutFolders(library));
    const message = `It names ${library}, which is not beside it, so its materials have no colours or pictures.`;
    if (!bytes) warn('missing-file', message, 'Put that file there.');
    return bytes ? [readMtl(source, library, bytes)] : [];
  });
  const described = new Map(found.flatMap((materials) => [...materials]));

  function undescribed(name: string): Material {
    const message = `It uses the material ${name}, which ${libraries.join(' or ')} does not describe, so that has no colour or picture.`;
    if (name !== '' && found.length > 0 && found.length === libraries.length)
      warn('unknown-material', message, 'Export the model again with its materials.');
    return { ...plainMaterial(name || 'default'), isMissing: name !== '' };
  }
  const made = new Map<string, Material>();
  return (name) => getOrInsert(made, name, () => described.get(name)?.() ?? undescribed(name));
}

/** An OBJ has no end mark, but programs end its last line, and write the faces after their vertices. */
function cutShortWarnings(
  { name, bytes }: ModelSource,
  mesh: Mesh,
  last: { keyword: string; line: number },
): Problem[] {
  const isWhole =
    ['l', 'p'].includes(last.keyword) ||
    mesh.corners.includes(mesh.vertexCount - 1) ||
    decodeText(bytes).text.endsWith('\n');
  const message = 'It looks cut short: it stops in this line, before any face has used its last vertex.';
  const remedy = 'If parts are missing, export it again.';
  return isWhole ? [] : [warning({ code: 'cut-short', file: name, line: last.line, message, remedy })];
}

/** Without `up`, a comment at the top such as our exports have says which axis it is, or else it is Y. */
export function readObjScene(source: ModelSource, up?: 'y' | 'z'): ImportedScene {
  const { name, bytes } = source;
  const attributes = new Attributes(name);
  const runs: { material: string; group: string }[] = [];
  const runOfFace: number[] = [];
  let last = { keyword: '', line: 1 };
  const { mesh } = readObj(
    name,
    bytes,
    (names) => {
      runs.push({ ...names });
      return 0;
    },
    (keyword, words, line) => {
      attributes.read(keyword, words, line);
      last = { keyword, line };
      if (keyword === 'f') runOfFace.push(runs.length - 1);
    },
  );

  const stated =
    up ?? /^\W*#.*\b([yz]) is up/i.exec(decodeLatin1(bytes.subarray(0, 200)))?.[1]?.toLowerCase();
  const axes = stated === 'z' ? IDENTITY : TO_Z_UP;
  const notes = cutShortWarnings(source, mesh, last);
  const materialNamed = materialsOf(source, attributes.libraries, notes);
  const runOf = (face: number) => itemAt(runs, itemAt(runOfFace, face));
  const nodes = new Map<string, ImportedNode>();
  const nodeAt = (names: readonly string[]): ImportedNode =>
    getOrInsert(nodes, names.join('/'), () => ({
      name: names.at(-1) ?? '',
      parent: names.length > 1 ? nodeAt(names.slice(0, -1)) : undefined,
      matrix: IDENTITY,
    }));
  const meshes = Array.from(
    Map.groupBy(runOfFace.keys(), (face) => runOf(face).group),
    ([group, faces]): ImportedMesh => {
      const parts = Array.from(
        Map.groupBy(faces, (face) => runOf(face).material),
        ([material, own]): Part => ({
          geometry: attributes.geometryOf(mesh, own),
          material: materialNamed(material),
        }),
      );
      return { node: nodeAt(group.split('/', 3)), matrix: axes, axes, parts };
    },
  );
  return { name, meshes, isUpAssumed: stated === undefined, notes };
}
