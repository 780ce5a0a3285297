// Wavefront OBJ meshes with materials. Libraries drop the line number of each face, which problems need.
import { LIMITS } from '../limits';
import { refuse } from '../problem';
import { decodeText } from '../text/text';
import { formatNumber } from '../units';
import { type Face, Mesh } from './mesh';

const EXPORT_AGAIN = 'Export the mesh again.';

/** A name may hold a `#`, as 3ds Max's "Material #25" does. Anywhere else it starts a comment. */
function withoutComment(text: string): string {
  if (!text.includes('#')) return text;
  return text.replace(/^\s*(?:usemtl|newmtl|g|o)\s/i.test(text) ? /\s#(?!\d).*/s : /#.*/s, '');
}

/** Yields each statement with its first line. A `\` at the end of a line continues it, except in a comment. */
export function* statementsIn(name: string, bytes: Uint8Array): Generator<[line: number, words: string[]]> {
  let [line, start, statement] = [0, 1, ''];
  // The empty line that is added ends a statement which the file leaves open.
  for (const whole of `${decodeText(bytes).text}\n`.split('\n')) {
    line++;
    if (statement.length + whole.length > LIMITS.objLineLength) {
      const message = `A line has over ${formatNumber(LIMITS.objLineLength)} characters.`;
      refuse({ code: 'bad-obj', file: name, line, message, remedy: EXPORT_AGAIN });
    }
    const text = withoutComment(whole).trimEnd();
    const continues = text.endsWith('\\');
    statement += continues ? `${text.slice(0, -1)} ` : text;
    if (continues) continue;
    if (statement !== '') yield [start, statement.trim().split(/\s+/)];
    [start, statement] = [line + 1, ''];
  }
}

/** Gives the material of the faces that follow a `usemtl`, `g` or `o`. Either name may be empty. */
export type MaterialOf = (names: { material: string; group: string }, line: number) => number;

/** Returns NaN for anything else. Some programs write the decimal comma of their user's language. */
export const parseObjNumber = (word = ''): number => (word === '' ? NaN : Number(word.replace(',', '.')));

/** Is told of each statement once it has been read. The keyword is in lower case. */
export type StatementListener = (keyword: string, words: readonly string[], line: number) => void;

/** Only vertices, faces and their materials are read. `lines` has the line of each face. */
export function readObj(
  name: string,
  bytes: Uint8Array,
  materialOf: MaterialOf,
  onStatement?: StatementListener,
) {
  const [vertices, faces, lines]: [number[], Face[], number[]] = [[], [], []];
  let [line, cornerCount] = [1, 0];
  const names = { material: '', group: '' };
  let material: number | undefined;

  function fail(message: string, remedy = EXPORT_AGAIN): never {
    refuse({ code: 'bad-obj', file: name, line, message, remedy });
  }
  function coordinate(word = ''): number {
    const value = parseObjNumber(word);
    if (Math.abs(value) < LIMITS.meshMetres) return Math.fround(value);
    fail(`A vertex needs three coordinates, and "${word.slice(0, 40)}" is not a valid one.`);
  }
  function corner(word: string): number {
    const number = /^[-+]?\d+(?:\/|$)/.test(word) ? parseInt(word) : 0;
    const index = number < 0 ? vertices.length / 3 + number : number - 1;
    if (index >= 0 && index < LIMITS.meshItems) return index;
    fail(`"${word.slice(0, 40)}" is not a vertex number. They are numbered from 1.`);
  }

  for (const [start, words] of statementsIn(name, bytes)) {
    line = start;
    const keyword = words.shift()?.toLowerCase() ?? '';
    if (keyword === 'v') {
      vertices.push(coordinate(words[0]), coordinate(words[1]), coordinate(words[2]));
    } else if (keyword === 'f') {
      if (words.length < 3 || words.length > 255) fail(`A face has ${words.length} corners.`);
      if ((cornerCount += words.length) > LIMITS.meshItems)
        fail(`Its faces have over ${formatNumber(LIMITS.meshItems)} corners.`);
      material ??= materialOf(names, line);
      faces.push({ corners: words.map(corner), material });
      lines.push(line);
    } else if (keyword === 'usemtl' || keyword === 'g' || keyword === 'o') {
      names[keyword === 'usemtl' ? 'material' : 'group'] = words.join(' ');
      material = undefined;
    }
    onStatement?.(keyword, words, line);
  }
  const badFace = faces.findIndex(({ corners }) => corners.some((vertex) => vertex >= vertices.length / 3));
  line = lines[badFace] ?? line;
  if (badFace >= 0) fail(`This face uses a vertex beyond the ${vertices.length / 3} that there are.`);
  if (faces.length === 0) fail('It has no faces.', 'Export the mesh as Wavefront OBJ, with its faces.');
  return { mesh: Mesh.of(vertices, faces), lines };
}

export interface ObjStyle {
  /** The first line. */
  readonly header: string;
  /** Each is written as a group and a material of that name, even if it has no faces. */
  readonly groups: readonly { readonly name: string; readonly faces: readonly number[] }[];
  readonly formatCoordinate: (coordinate: number) => string;
  readonly lineEnd: string;
}

export function writeObj(mesh: Mesh, { header, groups, formatCoordinate, lineEnd }: ObjStyle): Uint8Array {
  const lines = [header];
  for (let vertex = 0; vertex < mesh.vertexCount; vertex++)
    lines.push(
      `v ${formatCoordinate(mesh.x(vertex))} ${formatCoordinate(mesh.y(vertex))} ${formatCoordinate(mesh.z(vertex))}`,
    );
  for (const { name, faces } of groups) {
    lines.push(`g ${name}`, `usemtl ${name}`);
    for (const face of faces) {
      let line = 'f';
      for (let side = mesh.first(face); side < mesh.end(face); side++) line += ` ${mesh.from(side) + 1}`;
      lines.push(line);
    }
  }
  return new TextEncoder().encode(lines.join(lineEnd) + lineEnd);
}
