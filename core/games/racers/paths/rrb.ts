// The RRB file: a start, a loop, and nodes that are each a quantised step from the one before.
import { bytesOfHex } from '../../../binary/writer';
import { add, ORIGIN, sameVector, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import { type Entry, type EntryFile, readEntries, applySplices } from '../tokens/entries';
import { type Column, truncateToColumn, readRows, replaceRows, type Row } from '../tokens/rows';
import {
  type Path,
  type PathPoint,
  type Pose,
  CLEARANCE_STEPS,
  startPoint,
  STEPS_PER_UNIT,
  TICK_MS,
} from './path';
import { NO_ROTATION, rotationBytes, rotationOf, rotationOfBytes } from './rotation';

const KEY = {
  nodes: 0x27,
  startRotation: 0x28,
  start: 0x29,
  loop: 0x2a,
  loopRotation: 0x2b,
  loopTime: 0x2c,
  loopNode: 0x2d,
};

const NODE_COLUMNS: readonly Column[] = ['int16', 'int16', ...new Array<Column>(7).fill('int8'), 'uint8'];

const WHEELS = [0, 1, 2, 4];

export interface PathFile extends EntryFile {
  readonly path: Path;
}

export function poseIn(name: string, entry: Entry, positionKey: number, rotationKey: number): Pose {
  const position = entry.vector(positionKey) ?? ORIGIN;
  const rotation = rotationOf(entry.child(rotationKey)?.numbers ?? NO_ROTATION);
  const isPlace = (value: number): boolean => Math.abs(value) < 2 ** 23;
  if ([...position, ...rotation].every(isPlace)) return { position, rotation };
  const token = entry.child(position.every(isPlace) ? rotationKey : positionKey)?.start ?? 0;
  const message = 'A number here is infinite, not a number, or far outside any track.';
  const remedy = 'Correct it in the token text.';
  refuse({ code: 'bad-number', file: name, token, offset: entry.tokens.place(token), message, remedy });
}

export const addSteps = (from: Vector, [x = 0, y = 0, z = 0]: readonly number[]): Vector =>
  add(from, [x / STEPS_PER_UNIT[0], y / STEPS_PER_UNIT[1], z / STEPS_PER_UNIT[2]]);

function pointsOf(start: Pose, rows: readonly Row[]): PathPoint[] {
  let position = start.position;
  const nodes = rows.map((row) => {
    const [right = 0, left = 0, timing = 0] = row.slice(7);
    position = addSteps(position, row);
    return {
      position,
      rotation: rotationOfBytes(row.slice(3, 7)),
      duration: (timing & 0x3f) * TICK_MS,
      right: right / CLEARANCE_STEPS,
      left: left / CLEARANCE_STEPS,
      wheels: itemAt(WHEELS, timing >> 6),
    };
  });
  return [startPoint(start), ...nodes];
}

export function stepsBetween(from: Vector, to: Vector): Vector {
  const along = (axis: 0 | 1 | 2): number => Math.round((to[axis] - from[axis]) * STEPS_PER_UNIT[axis]) + 0;
  return [along(0), along(1), along(2)];
}

export function rowsOf({ points }: Path): Row[] {
  return points
    .slice(1)
    .map(({ position, rotation, duration, right, left, wheels }, before) => [
      ...stepsBetween(itemAt(points, before).position, position),
      ...rotationBytes(rotation),
      right * CLEARANCE_STEPS,
      left * CLEARANCE_STEPS,
      (WHEELS.indexOf(wheels) << 6) | (duration / TICK_MS),
    ]);
}

/** The loop values are returned as stored, even if they are invalid. */
export function readRrb(name: string, bytes: Uint8Array): PathFile {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const nodes = top.child(KEY.nodes);
  const rows = nodes ? readRows(nodes, NODE_COLUMNS) : [];
  if (rows.length === 0) {
    const message = 'The path has no nodes, and the game stops.';
    refuse({ code: 'empty-list', file: name, offset: 0, message, remedy: 'Delete it, or draw a new one.' });
  }
  const points = pointsOf(poseIn(name, top, KEY.start, KEY.startRotation), rows);
  const [index, time] = [(top.number(KEY.loopNode) ?? 0) + 1, top.number(KEY.loopTime) ?? 0];
  const loop = { ...poseIn(name, top, KEY.loop, KEY.loopRotation), index, time };
  return { ...entries, path: { points, loop } };
}

/** The token index of a point or, without `index`, of the loop node's number. */
export function tokenOfPoint({ top }: PathFile, index: number | undefined): number {
  if (index === undefined || index === 0)
    return top.child(index === 0 ? KEY.start : KEY.loopNode)?.start ?? 0;
  return (top.child(KEY.nodes)?.open ?? 0) + 1 + (index - 1) * NODE_COLUMNS.length;
}

/** The template for a new file: one node, packed as the game's own paths are. */
const RETAIL_FORM = bytesOfHex(`
  29 03 00000000 03 00000000 03 00000000 28 14 0400 03 00000000 00000000 00000000 00000000
  2A 03 00000000 03 00000000 03 00000000 2B 14 0400 03 00000000 00000000 00000000 00000000
  2C 04 00000000 2D 04 00000000 27 07 04 01000000 08
  16 17 0A 0D 0D 0B 0B 0B 0B 0B 0B 0B 0C 05 14 0100 17 0000 0000 00 00 00 00 00 00 00 00 06`);

/** The path must be quantized. Values that match `like` keep their bytes, and a missing key is added only if needed. */
export function writeRrb(path: Path, like = readRrb('new.RRB', RETAIL_FORM)): Uint8Array {
  const fieldsOf = ({ points, loop }: Path) =>
    [
      [KEY.start, 'float', itemAt(points, 0).position],
      [KEY.startRotation, 'float', itemAt(points, 0).rotation],
      [KEY.loop, 'float', loop.position],
      [KEY.loopRotation, 'float', loop.rotation],
      [KEY.loopTime, 'int', [loop.time]],
      [KEY.loopNode, 'int', [loop.index - 1]],
    ] as const;
  const { file, top } = like;
  const old = fieldsOf(like.path);
  const changed = fieldsOf(path).filter(([, , values], field) => !sameVector(values, itemAt(old, field)[2]));
  const nodes = top.child(KEY.nodes);
  return applySplices(file, [
    ...changed.flatMap(([key, kind, values]) => top.setValues(key, kind, values)),
    ...(nodes ? replaceRows(nodes, NODE_COLUMNS, rowsOf(path)) : []),
  ]);
}

export const mirrorPose = ({ position: [x, y, z], rotation: [qx, qy, qz, qw] }: Pose): Pose => ({
  position: [x, -y, z],
  rotation: [qx, -qy, qz, -qw],
});

/** Mirrors a path as the game does, including the overflow when a field's lowest value is negated. */
export function mirrorPath(path: Path): Path {
  const SIGNS = [1, -1, 1, 1, -1, 1, -1, 1, 1, 1];
  const SOURCES = [0, 1, 2, 3, 4, 5, 6, 8, 7, 9];
  const rows = rowsOf(path).map((row) =>
    NODE_COLUMNS.map((column, field) =>
      truncateToColumn(itemAt(SIGNS, field) * itemAt(row, itemAt(SOURCES, field)), column),
    ),
  );
  const points = pointsOf(mirrorPose(itemAt(path.points, 0)), rows);
  return { points, loop: { ...path.loop, ...mirrorPose(path.loop) } };
}
