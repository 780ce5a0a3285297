// The GDB file: a model's vertices and triangles, and the commands that draw them.
import { memoize } from '../../../../memoize';
import { renumber, selectVertices, normalizeAll } from '../../../../scene/geometry';
import type { Geometry } from '../../../../scene/scene';
import { formatNumber } from '../../../../units';
import { type Entry, type EntryFile, readEntries } from '../../tokens/entries';
import { errorAt, type TokenProblem, warningAt } from '../../tokens/problems';
import { type CommandInput, type Drawn, isBoneCommand, MAX_NUMBER, runCommands } from './draw-commands';
import { duplicateSections, withProblems } from './rules';

export const GDB = { materials: 0x27, triangles: 0x2d, commands: 0x2e, scale: 0x33 };

/** The key of each kind of vertex list. */
export const VERTICES = { coloured: 0x2a, lit: 0x29, white: 0x28, bare: 0x34 };
const VALUES_PER_VERTEX = new Map([
  [VERTICES.coloured, 9],
  [VERTICES.lit, 8],
  [VERTICES.white, 5],
  [VERTICES.bare, 3],
]);

/** One reading of the retail program has the vertex count signed. */
export const MAX_SAFE_VERTICES = 0x7fff;

export interface Model extends EntryFile, CommandInput {
  readonly materials: readonly string[];
  readonly scale: number;
  /** One of `VERTICES`. A material table has no vertices. */
  readonly vertexKind?: number;
  /** With the scale applied. */
  readonly vertices: Omit<Geometry, 'indices'>;
  readonly commands: readonly Entry[];
  readonly drawn: Drawn;
  readonly hasBones: boolean;
}

/** Some columns of a list whose records each have `width` values. */
function readColumns(
  { tokens, open, close }: Entry,
  width: number,
  first: number,
  count: number,
  factor = 1,
): Float32Array {
  const values = new Float32Array(((close - open - 1) / width) * count);
  for (let at = 0, row = open + 1 + first; at < values.length; row += width)
    for (let column = 0; column < count; column++) values[at++] = factor * tokens.number(row + column);
  return values;
}

function readVertices(list: Entry | undefined, scale: number, problems: TokenProblem[]): Model['vertices'] {
  const width = VALUES_PER_VERTEX.get(list?.keyword ?? 0);
  if (!list || !width) return { positions: new Float32Array() };
  const floats = (first: number, count: number, factor?: number): Float32Array => {
    const values = readColumns(list, width, first, count, factor);
    const bad = values.findIndex((value) => !Number.isFinite(value));
    if (bad < 0) return values;
    const vertex = Math.floor(bad / count);
    const message = `Vertex ${vertex} has a value that is not a number.`;
    problems.push(
      errorAt('bad-mesh', list.open + 1 + vertex * width + first + (bad % count), message, 'Correct it.'),
    );
    return values.map((value) => (Number.isFinite(value) ? value : 0));
  };
  return {
    positions: floats(0, 3, scale),
    uvs: list.keyword === VERTICES.bare ? undefined : floats(3, 2),
    colours: list.keyword === VERTICES.coloured ? new Uint8Array(readColumns(list, width, 5, 4)) : undefined,
    normals: list.keyword === VERTICES.lit ? floats(5, 3) : undefined,
  };
}

function checkVertexLists([list, second]: readonly Entry[], count: number, isDrawn: boolean): TokenProblem[] {
  if (!list) return [];
  if (second && second.keyword !== list.keyword)
    return [
      errorAt(
        'duplicate-section',
        second.start,
        'A model has only one kind of vertices.',
        'Remove one of the lists.',
      ),
    ];
  if (list.keyword === VERTICES.bare && isDrawn)
    return [
      errorAt(
        'bare-vertices',
        list.start,
        'The game cannot draw vertices that have only positions.',
        'Give them UVs, as k_28.',
      ),
    ];
  const has = `The model has ${formatNumber(count)} vertices`;
  const [code, token, remedy] = ['too-many-vertices', list.open - 2, 'Split it in two, or make it simpler.'];
  if (count > MAX_NUMBER)
    return [errorAt(code, token, `${has}, and the game can number ${formatNumber(MAX_NUMBER)}.`, remedy)];
  const risk = `${has}. The retail game may not take more than ${formatNumber(MAX_SAFE_VERTICES)}.`;
  return count > MAX_SAFE_VERTICES ? [warningAt(code, token, risk, remedy)] : [];
}

export function readGdb(name: string, bytes: Uint8Array): Model {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const problems = duplicateSections(top, [...Object.values(GDB), ...Object.values(VERTICES)]);
  const [materials, scale] = [top.child(GDB.materials)?.stringsInside ?? [], top.number(GDB.scale) ?? 1];
  const lists = top.children.filter(({ keyword }) => VALUES_PER_VERTEX.has(keyword));
  const vertices = readVertices(lists[0], scale, problems);
  const triangles = top.child(GDB.triangles);
  const input = {
    materialCount: materials.length,
    vertexCount: vertices.positions.length / 3,
    slots: new Int32Array(triangles ? readColumns(triangles, 3, 0, 3) : []),
  };
  const commands = top.records(GDB.commands);
  const drawn = runCommands(commands, input);
  problems.push(...checkVertexLists(lists, input.vertexCount, drawn.triangles.length > 0));
  // After an empty list, every command would be wrong as well.
  const ofCommands = entries.problems.some(({ code }) => code === 'empty-list') ? [] : drawn.problems;
  return {
    ...entries,
    ...input,
    materials,
    scale,
    vertexKind: lists[0]?.keyword,
    vertices,
    commands,
    drawn,
    hasBones: commands.some(isBoneCommand),
    problems: withProblems(name, entries, [...problems, ...ofCommands]),
  };
}

/** The drawn triangles by their entry of the material list, in the order that the entries are first drawn. */
export const geometriesOf = memoize(({ drawn, vertices, hasBones }: Model): Map<number, Geometry> => {
  const span = MAX_NUMBER + 1;
  const byMaterial = Map.groupBy(drawn.materials.keys(), (triangle) => drawn.materials[triangle] ?? 0);
  return new Map(
    Array.from(byMaterial, ([material, triangles]) => {
      // A vertex that is loaded under two bones is in two places.
      const keys = new Uint32Array(3 * triangles.length).map((_, at) => {
        const corner = 3 * (triangles[Math.floor(at / 3)] ?? 0) + (at % 3);
        return (drawn.vertices[corner] ?? 0) + (hasBones ? span * (drawn.bones[corner] ?? 0) : 0);
      });
      const { distinct, indices } = renumber(keys);
      const geometry = selectVertices(
        vertices,
        distinct.map((key) => key % span),
        indices,
      );
      const bones = hasBones ? Uint16Array.from(distinct, (key) => key / span) : undefined;
      return [material, { ...geometry, bones, normals: geometry.normals && normalizeAll(geometry.normals) }];
    }),
  );
});
