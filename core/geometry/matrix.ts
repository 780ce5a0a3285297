// Transforms as values. They hold doubles, where gl-matrix's own would round each step to a float.
import { mat3, mat4, quat } from 'gl-matrix';
import { type Vector, vectorOf } from './vector';

/** 4 × 4, column by column. */
export type Matrix = Float64Array;

/** A standard quaternion, as glTF has them. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** Gives gl-matrix a new matrix to write into. */
export function matrixFrom(write: (out: Matrix) => unknown): Matrix {
  const out = new Float64Array(16);
  write(out);
  return out;
}

export const IDENTITY = matrixFrom(mat4.identity);

export const multiply = (...matrices: Matrix[]): Matrix =>
  matrices.reduce((product, next) => matrixFrom((out) => mat4.multiply(out, product, next)));

/** A matrix that flattens everything has no inverse, and gives zeros. */
export const invert = (matrix: Matrix): Matrix => matrixFrom((out) => mat4.invert(out, matrix));

export const scaling = (factors: Vector): Matrix => matrixFrom((out) => mat4.fromScaling(out, factors));

export const translation = (by: Vector): Matrix => matrixFrom((out) => mat4.fromTranslation(out, by));

export function normalizeQuaternion([x = 0, y = 0, z = 0, w = 0]: Iterable<number>): Quaternion {
  const length = quat.length([x, y, z, w]);
  return length > 0 ? [x / length, y / length, z / length, w / length] : [0, 0, 0, 1];
}

export const poseMatrix = (position: Vector, rotation: Quaternion): Matrix =>
  matrixFrom((out) => mat4.fromRotationTranslation(out, rotation, position));

export const matrixOfAxes = (axes: readonly Vector[], position: Vector): Matrix =>
  Float64Array.from([...axes.flatMap((axis) => [...axis, 0]), ...position, 1]);

export const positionOf = (matrix: Matrix): Vector => vectorOf(matrix.subarray(12));

/** Such a transform turns anticlockwise triangles clockwise. */
export const isMirroring = (matrix: Matrix): boolean => mat4.determinant(matrix) < 0;

/** Keeps normals square to their surfaces, though not of length 1. */
export function normalMatrix(matrix: Matrix): Matrix {
  const turn = new Float64Array(9);
  mat3.normalFromMat4(turn, matrix);
  return matrixOfAxes(
    [0, 3, 6].map((start) => vectorOf(turn.subarray(start))),
    [0, 0, 0],
  );
}

/** Transforms x y z triples, each by the matrix for its index. Written out, since it runs for every vertex. */
export function transformPoints(points: Float32Array, matrixOf: (index: number) => Matrix): Float32Array {
  const out = new Float32Array(points.length);
  for (let at = 0; at < points.length; at += 3) {
    const m = matrixOf(at / 3);
    const x = points[at] ?? 0;
    const y = points[at + 1] ?? 0;
    const z = points[at + 2] ?? 0;
    for (let row = 0; row < 3; row++)
      out[at + row] = (m[row] ?? 0) * x + (m[4 + row] ?? 0) * y + (m[8 + row] ?? 0) * z + (m[12 + row] ?? 0);
  }
  return out;
}

export const pointAt = (points: ArrayLike<number>, index: number): Vector => [
  points[3 * index] ?? 0,
  points[3 * index + 1] ?? 0,
  points[3 * index + 2] ?? 0,
];
