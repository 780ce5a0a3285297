// Navmesh materials and measurements, in the game's axes: metres, Y up, Z north. See docs/formats/bf2-navmesh.md.
import type { Mesh } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import { range } from '../../../lists';

/** Converts between the game's axes (Y up) and the viewport's (Z up), in either direction. */
export const onMap = ([x, y, z]: Vector): Vector => [x, z, y];

export const placeOf = ([x, , z]: Vector): readonly [x: number, z: number] => [x, z];

/** Indexed by the material byte of a `.qtr`. */
export const MATERIALS = ['invalid', 'ground', 'road', 'shallows', 'deepWater'] as const;
export const MATERIAL_TITLES = ['Invalid', 'Ground', 'Road', 'Shallows', 'Deep water'] as const;
export const [INVALID, GROUND, SHALLOWS, DEEP_WATER] = [0, 1, 3, 4];

export const isUnknownMaterial = (material: number): boolean => material === INVALID || material > DEEP_WATER;

export const cornerCount = (mesh: Mesh, face: number): number => mesh.end(face) - mesh.first(face);

export const faceSides = (mesh: Mesh, face: number): number[] => range(mesh.first(face), mesh.end(face) - 1);

/** Points that round to the same millimetre get the same key. */
export const positionKey = (point: Vector): string => point.map((value) => Math.round(1000 * value)).join();

export interface Bounds {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

export function extentOf(mesh: Mesh, axis: 'x' | 'y' | 'z'): [min: number, max: number] {
  let [min, max] = [Infinity, -Infinity];
  for (let vertex = 0; vertex < mesh.vertexCount; vertex++) {
    min = Math.min(min, mesh[axis](vertex));
    max = Math.max(max, mesh[axis](vertex));
  }
  return min <= max ? [min, max] : [0, 0];
}

/** The heights of a face's lowest and highest corner. */
export function extentOfFace(mesh: Mesh, face: number): [min: number, max: number] {
  const heights = mesh.cornersOf(face).map((vertex) => mesh.y(vertex));
  return [Math.min(...heights), Math.max(...heights)];
}

export function boundsOf(mesh: Mesh): Bounds {
  const [[minX, maxX], [minZ, maxZ]] = [extentOf(mesh, 'x'), extentOf(mesh, 'z')];
  return { minX, minZ, maxX, maxZ };
}

/** Below this squared length, the game gives a face no normal. */
const NO_NORMAL = 1.19e-7;

/** Returns three numbers for each face. */
export function normalsOf(mesh: Mesh): Float32Array {
  const normals = new Float32Array(3 * mesh.faceCount);
  for (let face = 0; face < mesh.faceCount; face++) {
    const cross = mesh.cross(face);
    const length = Math.sqrt(cross[0] ** 2 + cross[1] ** 2 + cross[2] ** 2);
    if (length ** 2 >= NO_NORMAL)
      for (const axis of [0, 1, 2] as const) normals[3 * face + axis] = cross[axis] / length;
  }
  return normals;
}

export const planArea = (mesh: Mesh): number =>
  mesh.materials.reduce((total, _, face) => total + mesh.area(face), 0);

/** A kind of bot or vehicle. */
export interface Unit {
  /** The name used in scripts. */
  readonly name: string;
  readonly title: string;
  /** The cost per metre, indexed by material. A negative cost means impassable. */
  readonly costs: readonly number[];
}
