// Vectors as values. gl-matrix does the arithmetic, and each function here gives it a new vector to write into.
import { vec2, vec3 } from 'gl-matrix';

/** On a map, Z is up. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];
export const UP: Vector = [0, 0, 1];

export const vectorOf = ([x = 0, y = 0, z = 0]: Iterable<number>): Vector => [x, y, z];

/** gl-matrix gives back the array that it wrote into, under a wider type. */
const result = (out: vec3): Vector => out as Vector;

export const add = (a: Vector, b: Vector): Vector => result(vec3.add([0, 0, 0], a, b));
export const subtract = (a: Vector, b: Vector): Vector => result(vec3.subtract([0, 0, 0], a, b));
export const cross = (a: Vector, b: Vector): Vector => result(vec3.cross([0, 0, 0], a, b));
export const lerp = (a: Vector, b: Vector, t: number): Vector => result(vec3.lerp([0, 0, 0], a, b, t));
export const scaleAndAdd = (a: Vector, b: Vector, factor: number): Vector =>
  result(vec3.scaleAndAdd([0, 0, 0], a, b, factor));

/** Adding to the origin turns a -0 into 0, which would be written to a file as other bytes. */
export const scale = (a: Vector, factor: number): Vector => scaleAndAdd(ORIGIN, a, factor);

/** The zero vector stays as it is. */
export const normalize = (a: Vector): Vector => add(ORIGIN, result(vec3.normalize([0, 0, 0], a)));

export const { dot, distance, length: lengthOf } = vec3;

/** The distance as seen from above. */
export const flatDistance: (a: Vector, b: Vector) => number = vec2.distance;

export const sameVector = (a: readonly number[], b: readonly number[]): boolean =>
  a === b || a.every((part, axis) => part === b[axis]);

export const mix = (a: number, b: number, t: number): number => a + (b - a) * t;

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** Eases from 0 to 1, slowly at both ends. */
export function smoothstep(t: number): number {
  const clamped = clamp(t, 0, 1);
  return clamped * clamped * (3 - 2 * clamped);
}

export const withZ = ([x, y]: Vector, z: number): Vector => [x, y, z];

/** In radians, anticlockwise from +X. */
export const headingOf = ([x, y]: Vector): number => Math.atan2(y, x);

/** The turn from one heading to another, the short way round. */
export const turnBetween = (from: number, to: number): number =>
  Math.atan2(Math.sin(to - from), Math.cos(to - from));

export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Rotates a point about the vertical axis through `centre`. */
export const rotateZ = (point: Vector, angle: number, centre = ORIGIN): Vector =>
  result(vec3.rotateZ([0, 0, 0], point, centre, angle));

/** The horizontal unit vector to the left of a direction. */
export const leftOf = ([x, y]: Vector): Vector => normalize([-y, x, 0]);

/** The fraction, from 0 to 1, at which a segment is nearest to a point, as seen from above. */
export function nearestFraction(from: Vector, to: Vector, point: Vector): number {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  return clamp(((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y || 1), 0, 1);
}

/** The fraction at which a segment enters a sphere, or undefined if it misses or starts inside. */
export function entryIntoSphere(from: Vector, to: Vector, centre: Vector, radius: number) {
  const [step, offset] = [subtract(to, from), subtract(from, centre)];
  const [a, b, c] = [dot(step, step), dot(offset, step), dot(offset, offset) - radius ** 2];
  const t = (-b - Math.sqrt(b * b - a * c)) / a;
  return c > 0 && t >= 0 && t <= 1 ? t : undefined;
}

export interface Box {
  readonly min: Vector;
  readonly max: Vector;
}

export function boxOf(points: Iterable<Vector>): Box | undefined {
  let [west, south, low, east, north, high] = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const point of points) {
    west = Math.min(west, point[0]);
    east = Math.max(east, point[0]);
    south = Math.min(south, point[1]);
    north = Math.max(north, point[1]);
    low = Math.min(low, point[2]);
    high = Math.max(high, point[2]);
  }
  return west <= east ? { min: [west, south, low], max: [east, north, high] } : undefined;
}

export const isOver = ({ min, max }: Box, [x, y]: Vector): boolean =>
  x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];

/** The unit direction as seen from above. */
export const flatDirection = (direction: Vector): Vector => normalize(withZ(direction, 0));
