// The editable mesh. See section 8 of docs/formats/bf2-navmesh.md.
import { formatFloat32 } from '../../../binary/hex-view';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { decodeText } from '../../../text/text';
import { grouped } from '../../../units';
import { type Face, GROUND, Mesh } from '../mesh/mesh';
import { type MeshFile, worked } from '../mesh/mesh-file';

/** In their fixed order, which is that of the materials' bytes from 1, each with its ambient and diffuse colour. */
const GROUPS = [
  ['ground', '0 0.1986 0', '0.0166 0.5922 0'],
  ['ladder', '0.1986 0.1986 0.1986', '0.5922 0.5922 0.5922'],
  ['water', '0.32 0.32 0', '0.94 0.94 0.141'],
  ['deepwater', '0 0 0.32', '0 0 0.94'],
] as const;

/** What 3D programs write for a face that has none. */
const NO_MATERIAL = /^(|none|\(null\)|default.*|wire_\d+)$/i;

const EXPORT_AGAIN = 'Export the mesh again.';

export const MTL_NAME = 'materials.mtl';

const asFile = (lines: readonly string[]): Uint8Array =>
  new TextEncoder().encode(`${lines.join('\r\n')}\r\n`);

export const writeMtl = (): Uint8Array =>
  asFile(
    GROUPS.flatMap(([name, ambient, diffuse]) => [
      `newmtl ${name}`,
      `Ka ${ambient}`,
      `Kd ${diffuse}`,
      'illum 1',
      '',
    ]).slice(0, -1),
  );

const GROUP_NAMES: readonly string[] = GROUPS.map(([name]) => name);
const ANY_GROUP = new RegExp(GROUP_NAMES.join('|'), 'g');

/**
 * 3D programs put the scene's name before a material's and a number after it, so the last of the game's words counts.
 * A scene's name, which ends in a colon, counts only if it is such a word itself: `waterfront:grass` is no water.
 */
function materialIn(name: string): number | undefined {
  const parts = name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .split(':');
  const word = parts.at(-1)?.match(ANY_GROUP)?.at(-1) ?? parts.findLast((part) => GROUP_NAMES.includes(part));
  return word === undefined ? undefined : GROUP_NAMES.indexOf(word) + GROUND;
}

export const materialNamed = (name: string): number =>
  /^road$/i.test(name) ? GROUND + 1 : (materialIn(name) ?? GROUND);

/** A name may hold a `#`, as 3ds Max's "Material #25" does. Anywhere else it starts a comment. */
function withoutComment(text: string): string {
  if (!text.includes('#')) return text;
  return text.replace(/^\s*(?:usemtl|g|o)\s/i.test(text) ? /\s#(?!\d).*/s : /#.*/s, '');
}

/** Each with the line that it starts on. A `\` at the end of a line continues it, unless that is in a comment. */
function* statementsIn(name: string, bytes: Uint8Array): Generator<[line: number, words: string[]]> {
  let [line, start, statement] = [0, 1, ''];
  // The empty line that is added ends a statement which the file leaves open.
  for (const whole of `${decodeText(bytes).text}\n`.split('\n')) {
    line++;
    if (statement.length + whole.length > LIMITS.objLineLength) {
      const message = `A line has over ${grouped(LIMITS.objLineLength)} characters.`;
      refuse({ code: 'bad-obj', file: name, line, message, remedy: EXPORT_AGAIN });
    }
    const text = withoutComment(whole).trimEnd();
    const goesOn = text.endsWith('\\');
    statement += goesOn ? `${text.slice(0, -1)} ` : text;
    if (goesOn) continue;
    if (statement !== '') yield [start, statement.trim().split(/\s+/)];
    [start, statement] = [line + 1, ''];
  }
}

export function readObj(name: string, bytes: Uint8Array): MeshFile {
  const [vertices, faces, lines]: [number[], Face[], number[]] = [[], [], []];
  let [line, cornerCount] = [1, 0];
  let ofMaterial: number | undefined;
  let ofGroup: number | undefined;
  let materialName = '';
  const strangeMaterials = new Map<string, number>();

  function fail(message: string, remedy = EXPORT_AGAIN): never {
    refuse({ code: 'bad-obj', file: name, line, message, remedy });
  }
  function coordinate(word = ''): number {
    const value = word === '' ? NaN : Number(word.replace(',', '.'));
    return Math.abs(value) < LIMITS.meshMetres
      ? Math.fround(value)
      : fail(`A vertex needs three coordinates, and "${word.slice(0, 40)}" is none.`);
  }
  function corner(word: string): number {
    const number = /^[-+]?\d+(?:\/|$)/.test(word) ? parseInt(word) : 0;
    const index = number < 0 ? vertices.length / 3 + number : number - 1;
    return index >= 0 && index < LIMITS.meshItems
      ? index
      : fail(`"${word.slice(0, 40)}" names no vertex. They are numbered from 1.`);
  }

  for (const [start, words] of statementsIn(name, bytes)) {
    line = start;
    const keyword = words.shift()?.toLowerCase();
    if (keyword === 'v') {
      vertices.push(coordinate(words[0]), coordinate(words[1]), coordinate(words[2]));
    } else if (keyword === 'f') {
      if (words.length < 3 || words.length > 255) fail(`A face has ${words.length} corners.`);
      if ((cornerCount += words.length) > LIMITS.meshItems)
        fail(`Its faces have over ${grouped(LIMITS.meshItems)} corners.`);
      faces.push({ corners: words.map(corner), material: ofMaterial ?? ofGroup ?? GROUND });
      lines.push(line);
      const isStrange = (ofMaterial ?? ofGroup) === undefined && !NO_MATERIAL.test(materialName);
      if (isStrange && !strangeMaterials.has(materialName)) strangeMaterials.set(materialName, line);
    } else if (keyword === 'usemtl') {
      materialName = words.join(' ');
      ofMaterial = materialIn(materialName);
    } else if (keyword === 'g' || keyword === 'o') {
      ofGroup = materialIn(words.join(''));
    }
  }
  const stray = faces.findIndex(({ corners }) => corners.some((vertex) => vertex >= vertices.length / 3));
  line = lines[stray] ?? line;
  if (stray >= 0) fail(`This face uses a vertex beyond the ${vertices.length / 3} that there are.`);
  if (faces.length === 0) fail('It has no faces.', 'Export the mesh as Wavefront OBJ, with its faces.');
  return { ...worked('obj', Mesh.of(vertices, faces)), lines, strangeMaterials };
}

/** With six decimals, as the original tool writes it, or with as many more as keep the very number. */
function spelled(value: number): string {
  const single = Math.fround(value);
  const usual = single.toFixed(6);
  if (Math.fround(Number(usual)) === single) return usual;
  const exact = formatFloat32(single);
  return exact.includes('e')
    ? single.toFixed(Math.min(60, 9 - Math.floor(Math.log10(Math.abs(single)))))
    : exact;
}

/** In the only form that `navmesh.exe` takes. The mesh must be of triangles. */
export function writeObj(mesh: Mesh): Uint8Array {
  const lines = [`mtllib ${MTL_NAME}`];
  for (let vertex = 0; vertex < mesh.vertexCount; vertex++)
    lines.push(`v ${spelled(mesh.x(vertex))} ${spelled(mesh.y(vertex))} ${spelled(mesh.z(vertex))}`);
  GROUPS.forEach(([name], group) => {
    lines.push(`g ${name}`, `usemtl ${name}`);
    for (const [face, material] of mesh.materials.entries()) {
      const side = mesh.first(face);
      const own = material >= GROUND && material <= GROUPS.length ? material - GROUND : 0;
      if (own === group)
        lines.push(`f ${mesh.from(side) + 1} ${mesh.from(side + 1) + 1} ${mesh.from(side + 2) + 1}`);
    }
  });
  return asFile(lines);
}
