// An outline is a closed ring of places on the map, which stands for everything above and below it.
import { itemAt, itemAtWrapped } from '../../../lists';
import type { Bounds } from '../mesh/navmesh';

/** A place on the map, in metres east and north of the world's centre. */
export type Place = readonly [x: number, z: number];
export type Outline = readonly Place[];
export type Line = readonly [from: Place, to: Place];

export const sidesOfOutline = (outline: Outline): Line[] =>
  outline
    .map((from, index): Line => [from, itemAtWrapped(outline, index + 1)])
    .filter(([from, to]) => from[0] !== to[0] || from[1] !== to[1]);

export const rectangle = ({ minX, minZ, maxX, maxZ }: Bounds): Outline => [
  [minX, minZ],
  [maxX, minZ],
  [maxX, maxZ],
  [minX, maxZ],
];

export function boundsOfPlaces(places: readonly Place[], margin = 0): Bounds {
  let [minX, minZ, maxX, maxZ] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, z] of places)
    [minX, minZ, maxX, maxZ] = [Math.min(minX, x), Math.min(minZ, z), Math.max(maxX, x), Math.max(maxZ, z)];
  return { minX: minX - margin, minZ: minZ - margin, maxX: maxX + margin, maxZ: maxZ + margin };
}

/** Two places are the opposite corners of a rectangle. */
export const outlineThrough = (places: readonly Place[]): Outline =>
  places.length === 2 ? rectangle(boundsOfPlaces(places)) : places;

export const boundsMeet = (a: Bounds, b: Bounds): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ;

/** Positive if a place is to the left of a line, on a map with north up. It is the distance times the line's length. */
export const sideOf = ([from, to]: Line, x: number, z: number): number =>
  (to[0] - from[0]) * (z - from[1]) - (to[1] - from[1]) * (x - from[0]);

export function encloses(outline: Outline, x: number, z: number): boolean {
  let isInside = false;
  for (let at = 0, before = outline.length - 1; at < outline.length; before = at++) {
    const a = itemAt(outline, before);
    const b = itemAt(outline, at);
    if (a[1] > z !== b[1] > z && x < a[0] + ((b[0] - a[0]) * (z - a[1])) / (b[1] - a[1]))
      isInside = !isInside;
  }
  return isInside;
}

export const areaOfOutline = (outline: Outline): number =>
  Math.abs(sidesOfOutline(outline).reduce((total, side) => total + sideOf(side, 0, 0), 0)) / 2;

const straddles = (line: Line, [from, to]: Line): boolean => sideOf(line, ...from) * sideOf(line, ...to) < 0;

export const linesCross = (a: Line, b: Line): boolean => straddles(a, b) && straddles(b, a);

export function crossesItself(outline: Outline): boolean {
  const sides = sidesOfOutline(outline);
  return sides.some((side, index) => sides.slice(index + 2).some((other) => linesCross(side, other)));
}

/** Whether an outline and a rectangle have any ground in common. */
export function overlaps(outline: Outline, bounds: Bounds): boolean {
  const corners = rectangle(bounds);
  const touches = (side: Line): boolean => {
    const offsets = corners.map((corner) => sideOf(side, ...corner));
    return boundsMeet(boundsOfPlaces(side), bounds) && Math.min(...offsets) <= 0 && Math.max(...offsets) >= 0;
  };
  return encloses(outline, bounds.minX, bounds.minZ) || sidesOfOutline(outline).some(touches);
}

/** The smallest convex outline round some places (Andrew's monotone chain). */
export function hullOf(places: readonly Place[]): Outline {
  const sorted = places.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((half) => {
    const chain: Place[] = [];
    for (const place of half) {
      while (chain.length > 1 && sideOf([itemAtWrapped(chain, -2), itemAtWrapped(chain, -1)], ...place) <= 0)
        chain.pop();
      chain.push(place);
    }
    return chain.slice(0, -1);
  });
}

/** Measures places along a line and across it, in metres. */
export class Ruler {
  readonly length: number;
  readonly #from: Place;
  readonly #east: number;
  readonly #north: number;

  constructor([from, to]: Line) {
    this.length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    this.#from = from;
    this.#east = (to[0] - from[0]) / this.length;
    this.#north = (to[1] - from[1]) / this.length;
  }

  along(x: number, z: number): number {
    return (x - this.#from[0]) * this.#east + (z - this.#from[1]) * this.#north;
  }

  /** Positive on the left. */
  across(x: number, z: number): number {
    return (z - this.#from[1]) * this.#east - (x - this.#from[0]) * this.#north;
  }
}
