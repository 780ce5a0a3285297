// The shape of the demo's track: a figure of eight that climbs a hill and comes back over itself, with a shortcut.
import { closestPoints, evenlySpaced, evenRing, pointAlong, ringThrough } from '../../core/geometry/polyline';
import { type Triangle, triangleOf } from '../../core/geometry/surface';
import {
  lerp,
  flatDistance,
  leftOf,
  subtract,
  scaleAndAdd,
  UP,
  type Vector,
  withZ,
} from '../../core/geometry/vector';
import { itemAt, minBy, range } from '../../core/lists';

export const SURFACES = ['road', 'grass', 'clay', 'wall'];

const CONTROLS: Vector[] = [
  [-120, -300, 0],
  [60, -300, 0],
  [230, -300, 0],
  [400, -305, 0],
  [540, -260, 0],
  [575, -140, 0],
  [490, -65, 0],
  [350, -95, 0],
  [220, -115, 0],
  [90, -60, 0],
  [-10, 60, 0],
  [-110, 190, 4],
  [-150, 330, 14],
  [-60, 430, 28],
  [100, 420, 42],
  [270, 440, 54],
  [400, 370, 60],
  [380, 230, 58],
  [230, 160, 48],
  [60, 95, 36],
  [-110, 35, 32],
  [-270, 70, 26],
  [-400, 150, 18],
  [-530, 110, 10],
  [-570, -30, 4],
  [-490, -140, 0],
  [-440, -250, 0],
  [-300, -300, 0],
];

export interface Road {
  /** Its middle. A ring repeats its first point at its end. */
  readonly line: readonly Vector[];
  /** From right to left: where each strip ends, and the surface before that. */
  readonly strips: readonly (readonly [offset: number, surface: string])[];
}

const ring = evenRing(ringThrough(CONTROLS), 24).map((place) => withZ(place, Math.max(0, place[2])));

export const MAIN: Road = {
  line: [...ring, itemAt(ring, 0)],
  strips: [
    [-40, ''],
    [-28, 'grass'],
    [28, 'road'],
    [40, 'grass'],
  ],
};

/** It lies a little above the verges that it crosses, so that it is the floor there. */
export const SHORTCUT: Road = {
  line: evenlySpaced(
    ringThrough([
      [270, -296, 0.1],
      [372, -240, 0.1],
      [372, -160, 0.1],
      [290, -106, 0.1],
      [100, -200, 0.1],
    ]).slice(0, 73),
    20,
  ),
  strips: [
    [-17, ''],
    [17, 'clay'],
  ],
};

const WALL = { below: 2, above: 9 };

export function sideAt({ line }: Road, index: number): Vector {
  const isRing = line[0] === line.at(-1);
  const before = line[index - 1] ?? itemAt(line, isRing ? line.length - 2 : index);
  return leftOf(subtract(line[index + 1] ?? itemAt(line, isRing ? 1 : index), before));
}

export const halfWidth = ({ strips }: Road): number => itemAt(strips, strips.length - 1)[0];

export const quad = (a: Vector, b: Vector, c: Vector, d: Vector, material: number): Triangle[] => [
  triangleOf([a, b, c], material),
  triangleOf([a, c, d], material),
];

export function isOn(road: Road, place: Vector): boolean {
  const nearest = minBy(closestPoints(road.line, place), ({ distance }) => distance);
  return nearest !== undefined && flatDistance(pointAlong(road.line, nearest), place) < halfWidth(road) + 2;
}

/** Its walls are open where the other road comes through. */
function trianglesOf(road: Road, other: Road): Triangle[] {
  const at = (index: number, offset: number): Vector =>
    scaleAndAdd(itemAt(road.line, index), sideAt(road, index), offset);
  return range(1, road.line.length - 1).flatMap((index) => {
    const floors = road.strips.slice(1).flatMap(([left, surface], strip) => {
      const [right] = itemAt(road.strips, strip);
      return quad(
        at(index - 1, right),
        at(index, right),
        at(index, left),
        at(index - 1, left),
        SURFACES.indexOf(surface),
      );
    });
    const walls = [-1, 1].flatMap((sign) => {
      const ends = [at(index - 1, sign * halfWidth(road)), at(index, sign * halfWidth(road))] as const;
      const [from, to] = sign > 0 ? ends : ([ends[1], ends[0]] as const);
      const corners = [
        scaleAndAdd(from, UP, -WALL.below),
        scaleAndAdd(to, UP, -WALL.below),
        scaleAndAdd(to, UP, WALL.above),
        scaleAndAdd(from, UP, WALL.above),
      ] as const;
      return isOn(other, lerp(from, to, 0.5)) ? [] : quad(...corners, SURFACES.indexOf('wall'));
    });
    return [...floors, ...walls];
  });
}

export const trackTriangles = (): Triangle[] => [
  ...trianglesOf(MAIN, SHORTCUT),
  ...trianglesOf(SHORTCUT, MAIN),
];
