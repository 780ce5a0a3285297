// Writes a GDB in batches that each fit the game's cache of vertices.
import { pointAt } from '../../../../geometry/matrix';
import { itemAt, range } from '../../../../lists';
import { refuse } from '../../../../problem';
import { boundsOf, renumber } from '../../../../scene/geometry';
import { type Geometry, triangleCountOf } from '../../../../scene/scene';
import { formatNumber } from '../../../../units';
import { CODE } from '../../tokens/codes';
import { formatList, writeTokens } from '../../tokens/entries';
import { bitsOfFloat, Tokens } from '../../tokens/tokens';
import { writeFlat } from '../../tokens/write';
import { COMMAND, MAX_DRAWN, MAX_NUMBER, SLOTS } from './draw-commands';
import { GDB, MAX_SAFE_VERTICES, VERTICES } from './gdb';

export interface NewPart {
  readonly material: string;
  /** With bones, each vertex is in its bone's space. */
  readonly geometry: Geometry;
  /** Its triangles are drawn last, and keep their order. */
  readonly isBlended?: boolean;
}

export interface NewModel {
  /** The material list, which must have the material of every part. */
  readonly materials: readonly string[];
  /** The positions are divided by this. */
  readonly scale: number;
  readonly vertexKind: number;
  readonly parts: readonly NewPart[];
}

interface Batch {
  readonly part: NewPart;
  /** Those of the part, in the order of their slots. */
  readonly vertices: readonly number[];
  /** Three for each triangle. */
  readonly slots: Uint32Array;
}

/** The indices, with each vertex replaced by the first that is just like it. */
function weldIndices({ positions, indices, uvs, colours, normals, bones }: Geometry): Uint32Array {
  const bits = [positions, uvs, normals].flatMap((values) =>
    values ? new Int32Array(values.slice().buffer) : [],
  );
  const count = positions.length / 3;
  const columns = [
    ...bits,
    ...(colours ? [new Int32Array(colours.slice().buffer)] : []),
    ...(bones ? [bones] : []),
  ];
  const keys = range(0, count - 1).map((vertex) => {
    let key = '';
    for (const column of columns) {
      const size = column.length / count;
      for (let at = size * vertex; at < size * (vertex + 1); at++) key += `${column[at] ?? 0},`;
    }
    return key;
  });
  const { indices: kinds, distinct } = renumber(keys);
  const firstOfKind = new Uint32Array(distinct.length);
  for (let vertex = count - 1; vertex >= 0; vertex--) firstOfKind[kinds[vertex] ?? 0] = vertex;
  return indices.map((vertex) => firstOfKind[kinds[vertex] ?? 0] ?? 0);
}

/** Orders triangles along a Morton curve. Neighbours then share a batch, and fewer vertices are repeated. */
function sortByPlace(geometry: Geometry, indices: Uint32Array): Uint32Array {
  const { min, max } = boundsOf([geometry]) ?? { min: [0, 0, 0], max: [0, 0, 0] };
  const size = Math.max(...max.map((high, axis) => high - itemAt(min, axis))) || 1;
  const triangles = range(0, indices.length / 3 - 1);
  const codes = triangles.map((triangle) => {
    const cells = pointAt(geometry.positions, itemAt(indices, 3 * triangle)).map(
      (part, axis) => (1023 * (part - itemAt(min, axis))) / size,
    );
    let code = 0;
    for (let bit = 29; bit >= 0; bit--) code = (code << 1) | (((cells[bit % 3] ?? 0) >> (bit / 3)) & 1);
    return code;
  });
  triangles.sort((a, b) => (codes[a] ?? 0) - (codes[b] ?? 0));
  return indices.map((_, at) => indices[3 * (triangles[Math.floor(at / 3)] ?? 0) + (at % 3)] ?? 0);
}

function batchesOf(part: NewPart, indices: Uint32Array): Batch[] {
  const { bones, positions } = part.geometry;
  const batches: Batch[] = [];
  const [batchOf, slotOf] = [
    new Int32Array(positions.length / 3).fill(-1),
    new Uint8Array(positions.length / 3),
  ];
  for (let start = 0, end = 0; start < indices.length; start = end) {
    const vertices: number[] = [];
    const isNew = (vertex: number): boolean => batchOf[vertex] !== batches.length;
    for (; end < indices.length && end - start < 3 * MAX_DRAWN; end += 3) {
      const corners = pointAt(indices, end / 3);
      if (vertices.length > SLOTS - 3 && vertices.length + corners.filter(isNew).length > SLOTS) break;
      for (const vertex of corners) {
        if (isNew(vertex)) vertices.push(vertex);
        batchOf[vertex] = batches.length;
      }
    }
    // One load has one bone.
    if (bones) vertices.sort((a, b) => (bones[a] ?? 0) - (bones[b] ?? 0));
    vertices.forEach((vertex, slot) => (slotOf[vertex] = slot));
    batches.push({
      part,
      vertices,
      slots: indices.subarray(start, end).map((vertex) => slotOf[vertex] ?? 0),
    });
  }
  return batches;
}

const countVertices = (batches: readonly Batch[]): number =>
  batches.reduce((count, { vertices }) => count + vertices.length, 0);

function commandsOf(batches: readonly Batch[], materials: readonly string[]): number[][] {
  const commands: number[][] = [];
  let [vertex, triangle] = [0, 0];
  let material: string | undefined;
  for (const { part, vertices, slots } of batches) {
    if (part.material !== material)
      commands.push([COMMAND.material, materials.indexOf((material = part.material))]);
    let slot = 0;
    for (const [bone, { length }] of Map.groupBy(vertices, (each) => part.geometry.bones?.[each])) {
      if (bone !== undefined) commands.push([COMMAND.bone, bone]);
      commands.push([COMMAND.load, slot, vertex + slot, length]);
      slot += length;
    }
    commands.push([COMMAND.draw, triangle, slots.length / 3]);
    vertex += vertices.length;
    triangle += slots.length / 3;
  }
  return commands;
}

class ModelWriter {
  constructor(readonly tokens: Tokens) {}

  keyword(keyword: number): void {
    this.tokens.push(keyword, keyword);
  }

  int(value: number): void {
    this.tokens.push(value <= 0xff ? CODE.byte : value <= 0xffff ? CODE.ushort : CODE.int, value);
  }

  float(value = 0): void {
    this.tokens.push(CODE.float, bitsOfFloat(value));
  }

  list(keyword: number, count: number, writeRecords: () => void): void {
    this.keyword(keyword);
    this.tokens.push(CODE.openBracket);
    this.int(count);
    this.tokens.push(CODE.closeBracket);
    this.tokens.push(CODE.openBrace);
    writeRecords();
    this.tokens.push(CODE.closeBrace);
  }

  vertex(
    { positions, uvs, colours, normals }: Geometry,
    vertex: number,
    { scale, vertexKind }: NewModel,
  ): void {
    for (let axis = 0; axis < 3; axis++) this.float((positions[3 * vertex + axis] ?? 0) / scale);
    for (let axis = 0; axis < 2; axis++) this.float(uvs?.[2 * vertex + axis]);
    if (vertexKind === VERTICES.lit)
      for (let axis = 0; axis < 3; axis++) this.float(normals?.[3 * vertex + axis]);
    if (vertexKind === VERTICES.coloured)
      for (let channel = 0; channel < 4; channel++) this.int(colours?.[4 * vertex + channel] ?? 255);
  }
}

export function assertFits(file: string, count: number, what: 'vertices' | 'triangles'): void {
  if (count <= MAX_NUMBER) return;
  const message = `It needs ${formatNumber(count)} ${what}, and one model of the game can have ${formatNumber(MAX_NUMBER)}.`;
  const remedy = "Make it simpler, as with Blender's Decimate modifier, or divide it among several models.";
  refuse({ code: `too-many-${what}`, file, message, remedy });
}

/** `file` is what a refusal names. */
export function writeGdb(file: string, model: NewModel): Uint8Array {
  const { materials, scale, vertexKind } = model;
  const triangleCount = triangleCountOf(model.parts);
  assertFits(file, triangleCount, 'triangles');
  const parts = model.parts
    .toSorted(
      (a, b) =>
        Number(a.isBlended ?? 0) - Number(b.isBlended ?? 0) ||
        materials.indexOf(a.material) - materials.indexOf(b.material),
    )
    .map((part) => ({ part, indices: weldIndices(part.geometry) }));
  let batches = parts.flatMap(({ part, indices }) => batchesOf(part, indices));
  if (countVertices(batches) > MAX_SAFE_VERTICES) {
    const sorted = parts.flatMap(({ part, indices }) =>
      batchesOf(part, part.isBlended ? indices : sortByPlace(part.geometry, indices)),
    );
    if (countVertices(sorted) < countVertices(batches)) batches = sorted;
  }
  assertFits(file, countVertices(batches), 'vertices');
  const commands = commandsOf(batches, materials);

  const writer = new ModelWriter(new Tokens(12 * triangleCount));
  writer.list(GDB.materials, materials.length, () =>
    materials.forEach((name) => writer.tokens.pushString(name)),
  );
  writer.keyword(GDB.scale);
  writer.float(scale);
  writer.list(vertexKind, countVertices(batches), () => {
    for (const { part, vertices } of batches)
      for (const vertex of vertices) writer.vertex(part.geometry, vertex, model);
  });
  writer.list(GDB.triangles, triangleCount, () => {
    for (const { slots } of batches) for (const slot of slots) writer.int(slot);
  });
  writer.list(GDB.commands, commands.length, () => {
    for (const [keyword = 0, ...values] of commands) {
      writer.keyword(keyword);
      for (const value of values) writer.int(value);
    }
  });
  return writeFlat(writer.tokens);
}

/** The simplest visibility tree: one leaf, with all of a model's commands. */
export const writeOneLeafBdb = (commandCount: number): Uint8Array =>
  writeTokens(formatList(0x27, [`k_29 -1 0 ${commandCount} -1 -1 0`]));
