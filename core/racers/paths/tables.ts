// A path as JSON or CSV, in real units, and back.
import * as z from 'zod/mini';
import { readCsv, type Row, writeCsv } from '../../csv';
import { distance, vectorOf } from '../../geometry/vector';
import { readJson, writeJson } from '../../json';
import { itemAt } from '../../lists';
import { type Problem, refuse, warning } from '../../problem';
import { parseNumber } from '../../units';
import { spellFloat } from '../tokens/spelling';
import { facingAlong } from './moving';
import { loopSpan, type Path, type Point, speedAt, startingAt, timesOf, USUAL_ROOM } from './path';
import { NO_ROTATION, type Rotation, rotationOf } from './rotation';
import { likelyLoop } from './settle';

/** Enough to give back every stored step, and the very single of the start. */
const shown = (values: readonly number[], isStart: boolean): number[] =>
  values.map((value) => (isStart ? Number(spellFloat(Math.fround(value))) : Number(value.toFixed(5))) + 0);

export function pathAsJson(path: Path): Uint8Array {
  const { points, loop } = path;
  const nodes = points.map(({ position, rotation, right, left, wheels }, index) => ({
    timeMs: itemAt(timesOf(path), index),
    position: shown(position, index === 0),
    rotation: shown(rotation, index === 0),
    roomRight: right,
    roomLeft: left,
    wheels,
  }));
  const { position, rotation } = itemAt(nodes, 0);
  return writeJson({
    startPosition: position,
    startRotation: rotation,
    loopIndex: loop.index - 1,
    nodes: nodes.slice(1),
  });
}

const COLUMNS = [
  'node',
  'timeMs',
  'x',
  'y',
  'z',
  'speed',
  'qx',
  'qy',
  'qz',
  'qw',
  'roomRight',
  'roomLeft',
  'wheels',
  'loop',
];

export function pathAsCsv(path: Path): Uint8Array {
  const rows = path.points.map(({ position, rotation, right, left, wheels }, index) => [
    index - 1,
    itemAt(timesOf(path), index),
    ...shown(position, index === 0),
    Number(speedAt(path, index).toFixed(2)),
    ...shown(rotation, index === 0),
    right,
    left,
    wheels,
    Number(index === path.loop.index),
  ]);
  return writeCsv([COLUMNS, ...rows]);
}

/** A row or an item as it was given. What it lacks is worked out. */
interface Given {
  readonly position: Point['position'];
  readonly timeMs?: number;
  readonly speed?: number;
  readonly rotation?: Rotation;
  readonly roomRight?: number;
  readonly roomLeft?: number;
  readonly wheels?: number;
  fail(message: string, remedy: string): never;
}

/** It is not settled yet. Its loop has only the right index. */
export interface Imported {
  readonly path: Path;
  readonly notes: readonly Problem[];
}

function durationOf(node: Given, before: Given | undefined, reached: number): number {
  const { timeMs, speed, position } = node;
  if (timeMs !== undefined && timeMs < reached)
    node.fail(
      `The time ${timeMs} is before that of the node before.`,
      'Times count from the start, in ms, with no thousands separator.',
    );
  if (timeMs !== undefined) return timeMs - reached;
  if (!speed || speed < 0)
    node.fail('This node has neither a time nor a speed above 0.', 'Give it one of them.');
  return (1000 * distance((before ?? node).position, position)) / speed;
}

function pathOf(file: string, given: readonly Given[], loopIndex: number | undefined): Path {
  if (given.length < 3)
    refuse({
      code: 'bad-path',
      file,
      message: 'A path needs a start and at least two nodes.',
      remedy: 'Add some.',
    });
  let reached = 0;
  const plain = given.map((node, index): Point => {
    const { position, roomRight = USUAL_ROOM, roomLeft = USUAL_ROOM, wheels = 4 } = node;
    if (index === 0) return startingAt({ position, rotation: NO_ROTATION });
    if (![0, 1, 2, 4].includes(wheels))
      node.fail(`A car cannot have ${wheels} wheels on the ground.`, 'Use 0, 1, 2 or 4.');
    const duration = durationOf(node, given[index - 1], reached);
    reached += duration;
    return { position, rotation: NO_ROTATION, duration, right: roomRight, left: roomLeft, wheels };
  });
  const points = facingAlong(plain, undefined, loopIndex).map((point, index) => {
    const { rotation } = itemAt(given, index);
    return rotation?.some(Boolean) ? { ...point, rotation } : point;
  });
  const loop = { ...itemAt(points, 0), index: 0, time: 0 };
  const path = { points, loop: { ...loop, index: loopIndex ?? likelyLoop({ points, loop }) } };
  if (loopSpan(path)) return path;
  refuse({
    code: 'bad-path',
    file,
    message: `The loop node is ${path.loop.index - 1}, and must be one that the car reaches before the last.`,
    remedy: 'Choose the node a lap before the last.',
  });
}

const numbers = (count: number) => z.array(z.number()).check(z.length(count));
const maybeNumber = z.optional(z.number());

const JSON_FORM = z.object({
  startPosition: numbers(3),
  startRotation: z.optional(numbers(4)),
  loopIndex: z.optional(z.int()),
  nodes: z.array(
    z.object({
      position: numbers(3),
      rotation: z.optional(numbers(4)),
      timeMs: maybeNumber,
      speed: maybeNumber,
      roomRight: maybeNumber,
      roomLeft: maybeNumber,
      wheels: maybeNumber,
    }),
  ),
});

export function pathFromJson(file: string, bytes: Uint8Array): Imported {
  const parsed = JSON_FORM.safeParse(readJson(file, bytes));
  if (!parsed.success) {
    const message = `"${parsed.error.issues[0]?.path.join('.') ?? ''}" is missing, or is not the number or numbers that a path has there.`;
    refuse({ code: 'bad-json', file, message, remedy: 'Export a path to see the form.' });
  }
  const { startPosition, startRotation, loopIndex, nodes } = parsed.data;
  const given = [{ position: startPosition, rotation: startRotation }, ...nodes].map(
    (node, index): Given => ({
      ...node,
      position: vectorOf(node.position),
      rotation: node.rotation && rotationOf(node.rotation),
      fail: (message, remedy) => refuse({ code: 'bad-path', file, node: index - 1, message, remedy }),
    }),
  );
  return { path: pathOf(file, given, loopIndex === undefined ? undefined : loopIndex + 1), notes: [] };
}

/** A time wins over a speed, so a speed that was edited alone would be lost without a word. */
function ignoredSpeeds(file: string, path: Path, given: readonly Given[], rows: readonly Row[]): Problem[] {
  const index = given.findIndex(
    ({ timeMs, speed }, at) =>
      timeMs !== undefined && speed !== undefined && Math.abs(speed - speedAt(path, at)) > 0.5,
  );
  if (index < 0) return [];
  const message =
    'The speed column was not used, since timeMs has values that say otherwise. To go by the speeds, empty timeMs.';
  return [
    warning({
      code: 'speed-ignored',
      file,
      line: rows[index]?.line,
      message,
      remedy: '',
    }),
  ];
}

export function pathFromCsv(file: string, bytes: Uint8Array): Imported {
  const { columns, rows } = readCsv(file, bytes, 'x', 'x,y,z,speed');
  function numberIn({ line, cells }: Row, column: string): number | undefined {
    const cell = cells[columns.indexOf(column.toLowerCase())] ?? '';
    const value = parseNumber(cell);
    if (!Number.isNaN(value)) return value;
    refuse({
      code: 'bad-csv',
      file,
      line,
      message: `${column} is "${cell.slice(0, 40)}", which is not a plain number.`,
      remedy: 'Write it as in 1234.5.',
    });
  }
  const given = rows.map((row): Given => {
    const fail = (message: string, remedy: string): never =>
      refuse({ code: 'bad-csv', file, line: row.line, message, remedy });
    if (row.cells.slice(columns.length).some((cell) => cell.trim() !== ''))
      fail('This row has more cells than the header.', 'Use a point, not a comma, in numbers.');
    const read = (column: string): number | undefined => numberIn(row, column);
    const needed = (column: string): number =>
      read(column) ?? fail(`This row has no ${column}.`, 'Give each row an x, a y and a z.');
    const rotation = ['qx', 'qy', 'qz', 'qw'].flatMap((column) => read(column) ?? []);
    return {
      position: [needed('x'), needed('y'), needed('z')],
      rotation: rotation.length === 4 ? rotationOf(rotation) : undefined,
      timeMs: read('timeMs'),
      speed: read('speed'),
      roomRight: read('roomRight'),
      roomLeft: read('roomLeft'),
      wheels: read('wheels'),
      fail,
    };
  });
  const loopIndex = rows.findIndex((row) => numberIn(row, 'loop'));
  const path = pathOf(file, given, loopIndex < 0 ? undefined : loopIndex);
  return { path, notes: ignoredSpeeds(file, path, given, rows) };
}
