// The game's rotations: x, y, z, w, the conjugate of a standard quaternion. See docs/formats/racers-paths.md.
import { quat, vec3 } from 'gl-matrix';
import {
  cross,
  dot,
  lengthOf,
  normalize,
  scaleAndAdd,
  rotateZ,
  UP,
  type Vector,
  vectorOf,
} from '../../../geometry/vector';
import { minBy } from '../../../lists';

export type Rotation = readonly [x: number, y: number, z: number, w: number];

export const NO_ROTATION: Rotation = [0, 0, 0, 1];

/** Each component of a rotation is stored as a byte, scaled by this. */
export const ROTATION_STEPS = 127;

export const rotationOf = ([x = 0, y = 0, z = 0, w = 1]: Iterable<number>): Rotation => [x, y, z, w];

const toQuaternion = (rotation: Rotation): quat => quat.conjugate([0, 0, 0, 1], normalizeRotation(rotation));

const rotate = (axis: Vector, rotation: Rotation): Vector =>
  vectorOf(vec3.transformQuat([0, 0, 0], axis, toQuaternion(rotation)));

export const forwardOf = (rotation: Rotation): Vector => rotate([1, 0, 0], rotation);
const normalYOf = (rotation: Rotation): Vector => rotate(UP, rotation);

/** Orthonormal forward, left and up axes. Forward keeps its direction. */
export function axesOf(ahead: Vector, above: Vector): [Vector, Vector, Vector] {
  const forward = lengthOf(ahead) > 0 ? normalize(ahead) : ([1, 0, 0] as const);
  const square = scaleAndAdd(above, forward, -dot(above, forward));
  const up = normalize(
    lengthOf(square) > 1e-6 ? square : cross(forward, [forward[2], forward[0], -forward[1]]),
  );
  return [forward, cross(up, forward), up];
}

export const normalizeRotation = (rotation: Rotation): Rotation =>
  quat.length(rotation) > 0 ? rotationOf(quat.normalize([0, 0, 0, 1], rotation)) : NO_ROTATION;

export function rotationFacing(ahead: Vector, above = UP): Rotation {
  const turn = quat.fromMat3([0, 0, 0, 1], axesOf(ahead, above).flat());
  const rotation = normalizeRotation(rotationOf(quat.conjugate(turn, turn)));
  // A rotation and its negative are the same. Taking the one whose largest part is positive makes the bytes repeatable.
  const sign = Math.sign(minBy(rotation, (part) => -Math.abs(part)) ?? 1);
  return rotationOf(rotation.map((part) => sign * part + 0));
}

/** Turns a rotation about the vertical, and then tilts it to the floor's normal if one is given. */
export function turnRotation(rotation: Rotation, angle: number, floor?: Vector): Rotation {
  const forward = rotateZ(forwardOf(rotation), angle);
  if (!floor) return rotationFacing(forward, rotateZ(normalYOf(rotation), angle));
  return rotationFacing(scaleAndAdd(forward, UP, -dot(forward, floor) / floor[2]), floor);
}

/** Interpolates as the game does: each component linearly. */
export function lerpRotation(from: Rotation, to: Rotation, t: number): Rotation {
  const nearer = quat.scale([0, 0, 0, 1], to, quat.dot(from, to) > 0 ? 1 : -1);
  return rotationOf(quat.lerp([0, 0, 0, 1], from, nearer, t));
}

export const rotationBytes = (rotation: Rotation): number[] =>
  rotation.map((part) => Math.round(ROTATION_STEPS * part) + 0);

export const rotationOfBytes = (bytes: readonly number[]): Rotation =>
  rotationOf(bytes.map((byte) => byte / ROTATION_STEPS));
