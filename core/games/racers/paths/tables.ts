// A path as JSON or CSV, in real units, and back.
import * as z from 'zod/mini';
import { vectorOf } from '../../../geometry/vector';
import { distinct, itemAt } from '../../../lists';
import { truncateProblems, type Problem, refuse, warning } from '../../../problem';
import { readCsv, renamingAdvice, type Row, type Table, unusedColumns, writeCsv } from '../../../text/csv';
import { readJson, writeJson } from '../../../text/json';
import { numbersOf } from '../../../text/table-numbers';
import { formatFloat } from '../tokens/notation';
import { type InputRow, type ImportedPath, pathFromRows } from './from-rows';
import { type Path, speedAt, timesOf } from './path';
import { rotationOf } from './rotation';

/** Keeps enough digits to restore every position at the file's resolution, and the start's exact 32-bit floats. */
const forExport = (values: readonly number[], isStart: boolean): number[] =>
  values.map((value) => (isStart ? Number(formatFloat(Math.fround(value))) : Number(value.toFixed(5))) + 0);

export function pathAsJson(path: Path): Uint8Array {
  const { points, loop } = path;
  const nodes = points.map(({ position, rotation, right, left, wheels }, index) => ({
    timeMs: itemAt(timesOf(path), index),
    position: forExport(position, index === 0),
    rotation: forExport(rotation, index === 0),
    roomRight: right,
    roomLeft: left,
    wheels,
  }));
  const { position, rotation } = itemAt(nodes, 0);
  const start = { startPosition: position, startRotation: rotation };
  return writeJson({ ...start, loopIndex: loop.index - 1, nodes: nodes.slice(1) });
}

const ROTATION_COLUMNS = ['qx', 'qy', 'qz', 'qw'];
const CONTACT_COLUMNS = ['roomRight', 'roomLeft', 'wheels'];
const COLUMNS = ['node', 'timeMs', 'x', 'y', 'z', 'speed', ...ROTATION_COLUMNS, ...CONTACT_COLUMNS, 'loop'];

export function pathAsCsv(path: Path): Uint8Array {
  const rows = path.points.map(({ position, rotation, right, left, wheels }, index) => [
    index - 1,
    itemAt(timesOf(path), index),
    ...forExport(position, index === 0),
    Number(speedAt(path, index).toFixed(2)),
    ...forExport(rotation, index === 0),
    right,
    left,
    wheels,
    Number(index === path.loop.index),
  ]);
  return writeCsv([COLUMNS, ...rows]);
}

const numbers = (count: number) => z.array(z.number()).check(z.length(count));
const maybeNumber = z.optional(z.number());

const JSON_NODE = z.looseObject({
  position: numbers(3),
  rotation: z.optional(numbers(4)),
  timeMs: maybeNumber,
  speed: maybeNumber,
  roomRight: maybeNumber,
  roomLeft: maybeNumber,
  wheels: maybeNumber,
});

const JSON_FORM = z.looseObject({
  startPosition: numbers(3),
  startRotation: z.optional(numbers(4)),
  loopIndex: z.optional(z.int()),
  nodes: z.array(JSON_NODE),
});

function unusedFields(file: string, items: readonly object[], shape: object): Problem[] {
  const [known, present] = [Object.keys(shape), distinct(items.flatMap((item) => Object.keys(item)))];
  return present
    .filter((name) => !known.includes(name))
    .map((name) => {
      const message = `The field "${name.slice(0, 40)}" was not used.`;
      return warning({ code: 'unused-column', file, message, remedy: renamingAdvice(name, known, known) });
    });
}

export function pathFromJson(file: string, bytes: Uint8Array): ImportedPath {
  const parsed = JSON_FORM.safeParse(readJson(file, bytes));
  if (!parsed.success) {
    const message = `"${parsed.error.issues[0]?.path.join('.') ?? ''}" is missing, or is not the number or numbers that a path has there.`;
    refuse({ code: 'bad-json', file, message, remedy: 'Export a path to see the form.' });
  }
  const { startPosition, startRotation, loopIndex, nodes } = parsed.data;
  const given = [{ position: startPosition, rotation: startRotation }, ...nodes].map(
    (node, index): InputRow => ({
      ...node,
      position: vectorOf(node.position),
      rotation: node.rotation && rotationOf(node.rotation),
      fail: (message, remedy) => refuse({ code: 'bad-path', file, node: index - 1, message, remedy }),
    }),
  );
  const { path, notes } = pathFromRows(file, given, loopIndex === undefined ? undefined : loopIndex + 1);
  const unused = [
    ...unusedFields(file, [parsed.data], JSON_FORM.shape),
    ...unusedFields(file, nodes, JSON_NODE.shape),
  ];
  return { path, notes: [...truncateProblems(unused), ...notes] };
}

/** A time overrides a speed, so without this warning an edit to the speed alone would be lost silently. */
function ignoredSpeeds(
  file: string,
  path: Path,
  given: readonly InputRow[],
  rows: readonly Row[],
): Problem[] {
  const index = given.findIndex(
    ({ timeMs, speed }, at) =>
      timeMs !== undefined && speed !== undefined && Math.abs(speed - speedAt(path, at)) > 0.5,
  );
  if (index < 0) return [];
  const message = 'The speed column was not used, since timeMs has values that say otherwise.';
  const remedy = 'To go by the speeds, empty timeMs.';
  return [warning({ code: 'speed-ignored', file, line: rows[index]?.line, message, remedy })];
}

function partRotations(file: string, { columns, rows }: Table, given: readonly InputRow[]): Problem[] {
  const filledIn = ({ cells }: Row): string[] =>
    ROTATION_COLUMNS.filter((name) => cells[columns.indexOf(name)]?.trim());
  const row = rows.find((each, index) => !itemAt(given, index).rotation && filledIn(each).length > 0);
  if (!row) return [];
  const message = `Only ${filledIn(row).join(', ')} of a rotation is given, so that was not used.`;
  const remedy = 'Give all of qx, qy, qz and qw, or none.';
  return [warning({ code: 'unused-column', file, line: row.line, message, remedy })];
}

export function pathFromCsv(file: string, bytes: Uint8Array): ImportedPath {
  const table = readCsv(file, bytes, 'x', 'x,y,z');
  const { columns, rows } = table;
  const indexOf = (column: string): number => columns.indexOf(column.toLowerCase());
  const cellNumbers = numbersOf(file, table, COLUMNS.map(indexOf));
  function numberIn({ line, cells }: Row, column: string): number | undefined {
    const cell = cells[indexOf(column)] ?? '';
    const value = cellNumbers.read(cell);
    if (!Number.isNaN(value)) return value;
    const message = `${column} is "${cell.slice(0, 40)}", which is not a plain number.`;
    refuse({ code: 'bad-csv', file, line, message, remedy: 'Write it as in 1234.5.' });
  }
  const given = rows.map((row): InputRow => {
    const fail = (message: string, remedy: string): never =>
      refuse({ code: 'bad-csv', file, line: row.line, message, remedy });
    if (row.cells.slice(columns.length).some((cell) => cell.trim() !== ''))
      fail('This row has more cells than the header.', 'Write numbers as in 1234.5, or in quotes.');
    const read = (column: string): number | undefined => numberIn(row, column);
    const needed = (column: string): number =>
      read(column) ?? fail(`This row has no ${column}.`, 'Give each row an x, a y and a z.');
    const rotation = ROTATION_COLUMNS.flatMap((column) => read(column) ?? []);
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
  const { path, notes } = pathFromRows(file, given, loopIndex < 0 ? undefined : loopIndex);
  const unused = [...unusedColumns(file, table, COLUMNS), ...partRotations(file, table, given)];
  const ignored = ignoredSpeeds(file, path, given, rows);
  return { path, notes: [...unused, ...cellNumbers.notes, ...ignored, ...notes] };
}
