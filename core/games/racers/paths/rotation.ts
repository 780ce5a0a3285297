// The game's rotations: x, y, z, w, the conjugate of the usual quaternion. See docs/formats/racers-paths.md.
import {
  cross,
  dot,
  lengthOf,
  mix,
  normalised,
  plus,
  turned,
  UP,
  type Vector,
} from '../../../geometry/vector';
import { leastBy } from '../../../lists';

export type Rotation = readonly [x: number, y: number, z: number, w: number];

export const NO_ROTATION: Rotation = [0, 0, 0, 1];

/** A stored byte is a part of a rotation times this. */
export const ROTATION_STEPS = 127;

export const rotationOf = ([x = 0, y = 0, z = 0, w = 1]: readonly number[]): Rotation => [x, y, z, w];

const scaleOf = ([x, y, z, w]: Rotation): number => 2 / (x * x + y * y + z * z + w * w || 1);

export function forwardOf(rotation: Rotation): Vector {
  const [[x, y, z, w], s] = [rotation, scaleOf(rotation)];
  return [1 - s * (y * y + z * z), s * (x * y - w * z), s * (x * z + w * y)];
}

export function upOf(rotation: Rotation): Vector {
  const [[x, y, z, w], s] = [rotation, scaleOf(rotation)];
  return [s * (x * z - w * y), s * (y * z + w * x), 1 - s * (x * x + y * y)];
}

/** Forward, left and up, square to one another and each of length 1. Forward keeps its direction. */
export function axesOf(ahead: Vector, above: Vector): [Vector, Vector, Vector] {
  const forward = lengthOf(ahead) > 0 ? normalised(ahead) : ([1, 0, 0] as const);
  const square = plus(above, forward, -dot(above, forward));
  const up = normalised(
    lengthOf(square) > 1e-6 ? square : cross(forward, [forward[2], forward[0], -forward[1]]),
  );
  return [forward, cross(up, forward), up];
}

export function ofLengthOne(rotation: Rotation): Rotation {
  const length = Math.hypot(...rotation);
  return length > 0 ? rotationOf(rotation.map((part) => part / length)) : NO_ROTATION;
}

export function rotationFacing(ahead: Vector, above = UP): Rotation {
  const [[fx, fy, fz], [lx, ly, lz], [ux, uy, uz]] = axesOf(ahead, above);
  const rows: Rotation[] = [
    [1 + fx - ly - uz, lx + fy, ux + fz, uy - lz],
    [lx + fy, 1 - fx + ly - uz, uy + lz, fz - ux],
    [ux + fz, uy + lz, 1 - fx - ly + uz, lx - fy],
    [uy - lz, fz - ux, lx - fy, 1 + fx + ly + uz],
  ];
  const best = leastBy(rows.entries(), ([diagonal, row]) => -(row[diagonal] ?? 0));
  return ofLengthOne(best?.[1] ?? NO_ROTATION);
}

/** Turned about the vertical, and then laid on a floor if that has a normal. */
export function turnedBy(rotation: Rotation, angle: number, floor?: Vector): Rotation {
  const forward = turned(forwardOf(rotation), angle);
  if (!floor) return rotationFacing(forward, turned(upOf(rotation), angle));
  return rotationFacing(plus(forward, UP, -dot(forward, floor) / floor[2]), floor);
}

/** As the game blends: each part in a straight line. */
export function blended(from: Rotation, to: Rotation, share: number): Rotation {
  const sign = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3] > 0 ? 1 : -1;
  return rotationOf(from.map((part, index) => mix(part, sign * (to[index] ?? 0), share)));
}

export const mirroredRotation = ([x, y, z, w]: Rotation): Rotation => [x, -y, z, -w];

export const rotationBytes = (rotation: Rotation): number[] =>
  rotation.map((part) => Math.round(ROTATION_STEPS * part) + 0);

export const rotationOfBytes = (bytes: readonly number[]): Rotation =>
  rotationOf(bytes.map((byte) => byte / ROTATION_STEPS));
