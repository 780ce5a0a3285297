/** Z is up. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];
export const UP: Vector = [0, 0, 1];

export const vectorOf = ([x = 0, y = 0, z = 0]: readonly number[]): Vector => [x, y, z];

export const plus = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const minus = (a: Vector, b: Vector): Vector => plus(a, b, -1);
export const scaled = (a: Vector, factor: number): Vector => plus(ORIGIN, a, factor);
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const lengthOf = (a: Vector): number => Math.sqrt(dot(a, a));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const distance = (a: Vector, b: Vector): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

/** As seen from above. */
export const flatDistance = (a: Vector, b: Vector): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const sameVector = (a: readonly number[], b: readonly number[]): boolean =>
  a === b || a.every((part, axis) => part === b[axis]);

/** The zero vector stays as it is. */
export const normalised = (a: Vector): Vector => scaled(a, 1 / (lengthOf(a) || 1));

export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;
export const between = (a: Vector, b: Vector, share: number): Vector => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
  mix(a[2], b[2], share),
];

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** From 0 to 1, gently at both ends. */
export function eased(share: number): number {
  const held = clamp(share, 0, 1);
  return held * held * (3 - 2 * held);
}

export const withZ = ([x, y]: Vector, z: number): Vector => [x, y, z];

/** In radians, anticlockwise from +X. */
export const headingOf = ([x, y]: Vector): number => Math.atan2(y, x);

/** The turn from one heading to another, the short way round. */
export const turnBetween = (from: number, to: number): number =>
  Math.atan2(Math.sin(to - from), Math.cos(to - from));

export const degreesOf = (radians: number): number => (radians * 180) / Math.PI;
export const radiansOf = (degrees: number): number => (degrees * Math.PI) / 180;

/** About the vertical through `centre`. */
export function turned(point: Vector, angle: number, centre = ORIGIN): Vector {
  const [x, y, cos, sin] = [point[0] - centre[0], point[1] - centre[1], Math.cos(angle), Math.sin(angle)];
  return [centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos, point[2]];
}

/** Level, of length 1, and to the left of a direction. */
export const leftOf = ([x, y]: Vector): Vector => normalised([-y, x, 0]);

/** Where on a segment a point is nearest, as seen from above, from 0 to 1. */
export function shareAlong(from: Vector, to: Vector, point: Vector): number {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  return clamp(((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y || 1), 0, 1);
}

/** How far along a segment it enters a sphere. None if it misses that, or starts inside. */
export function entryIntoSphere(
  from: Vector,
  to: Vector,
  centre: Vector,
  radius: number,
): number | undefined {
  const [step, offset] = [minus(to, from), minus(from, centre)];
  const [a, b, c] = [dot(step, step), dot(offset, step), dot(offset, offset) - radius ** 2];
  const share = (-b - Math.sqrt(b * b - a * c)) / a;
  return c > 0 && share >= 0 && share <= 1 ? share : undefined;
}

export interface Box {
  readonly least: Vector;
  readonly most: Vector;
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
  return west <= east ? { least: [west, south, low], most: [east, north, high] } : undefined;
}

export const isOver = ({ least, most }: Box, [x, y]: Vector): boolean =>
  x >= least[0] && x <= most[0] && y >= least[1] && y <= most[1];
