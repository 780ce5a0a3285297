// Finds faces by position. See section 3.1 of docs/formats/bf2-navmesh.md.
import Flatbush from 'flatbush';
import type { Mesh } from '../../../geometry/mesh';
import { clamp, distance, dot, lerp, subtract, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { memoize } from '../../../memoize';
import { faceBoxes } from './face-tree';
import { type MeshFile, normalYOf } from './mesh-file';
import { faceSides, INVALID } from './navmesh';
import type { FaceTest } from './topology';

const SLACK = 0.001;
/** How far a unit may be below a face and still count as on it, in metres. */
export const MAX_BELOW = 1;

const indexOf = memoize((mesh: Mesh): Flatbush | undefined => {
  if (mesh.faceCount === 0) return undefined;
  const [index, boxes] = [new Flatbush(mesh.faceCount, 8), faceBoxes(mesh)];
  for (let at = 0; at < boxes.length; at += 6)
    index.add(boxes[at] ?? 0, boxes[at + 2] ?? 0, boxes[at + 3], boxes[at + 5]);
  index.finish();
  return index;
});

/** The faces whose bounding boxes overlap a rectangle. This does not rely on the file's own quadtree. */
export const facesIn = (mesh: Mesh, west: number, south: number, east: number, north: number): number[] =>
  indexOf(mesh)?.search(west, south, east, north) ?? [];

export const facesNear = (mesh: Mesh, x: number, z: number, reach: number): number[] =>
  facesIn(mesh, x - reach, z - reach, x + reach, z + reach);

/** Whether a face contains a point, seen from above. Pass -1 as `way` for a face that is upside down. */
export function covers(mesh: Mesh, face: number, x: number, z: number, way = 1): boolean {
  for (let side = mesh.first(face); side < mesh.end(face); side++) {
    const [a, b] = [mesh.from(side), mesh.to(side)];
    const cross = (mesh.z(b) - mesh.z(a)) * (x - mesh.x(a)) - (mesh.x(b) - mesh.x(a)) * (z - mesh.z(a));
    if (way * cross < -SLACK) return false;
  }
  return true;
}

export function heightOn(file: MeshFile, face: number, x: number, z: number): number {
  const { mesh, normals } = file;
  const corner = mesh.from(mesh.first(face));
  const fall =
    (normals[3 * face] ?? 0) * (x - mesh.x(corner)) + (normals[3 * face + 2] ?? 0) * (z - mesh.z(corner));
  return normalYOf(file, face) === 0 ? mesh.y(corner) : mesh.y(corner) - fall / normalYOf(file, face);
}

const isWalkable = (file: MeshFile, face: number): boolean =>
  normalYOf(file, face) > 0 && file.mesh.material(face) !== INVALID;

/** The face that the game finds a unit on, or -1. */
export function locate(file: MeshFile, [x, y, z]: Vector, maxAbove: number): number {
  const { mesh, tree } = file;
  const candidates = tree?.candidates(x, z) ?? facesNear(mesh, x, z, 0).sort((a, b) => a - b);
  const found = minBy(candidates, (face) => {
    if (!isWalkable(file, face) || !covers(mesh, face, x, z)) return Infinity;
    const above = y - heightOn(file, face, x, z);
    return above <= maxAbove && above >= -MAX_BELOW ? Math.abs(above) : Infinity;
  });
  return found ?? -1;
}

/** A point on a face. */
export interface Spot {
  readonly face: number;
  readonly point: Vector;
}

/** Every face at a map position, including flipped faces, highest first. */
export function stackAt(file: MeshFile, x: number, z: number): Spot[] {
  return facesNear(file.mesh, x, z, 0)
    .filter((face) => covers(file.mesh, face, x, z, normalYOf(file, face) < 0 ? -1 : 1))
    .map((face): Spot => ({ face, point: [x, heightOn(file, face, x, z), z] }))
    .sort((a, b) => b.point[1] - a.point[1]);
}

export function nearestOnSide(mesh: Mesh, side: number, point: Vector): Vector {
  const [from, to] = [mesh.point(mesh.from(side)), mesh.point(mesh.to(side))];
  const along = subtract(to, from);
  return lerp(from, to, clamp(dot(subtract(point, from), along) / (dot(along, along) || 1), 0, 1));
}

const nearestOnEdges = (mesh: Mesh, face: number, point: Vector): Vector[] =>
  faceSides(mesh, face).map((side) => nearestOnSide(mesh, side, point));

type MeasuredSpot = Spot & { readonly distance: number };

/** `measure` must return at least the distance on the map. Of equally near spots, that of the first face is taken. */
function nearestSpot(
  mesh: Mesh,
  [x, , z]: Vector,
  pointsOn: (face: number) => Vector[],
  measure: (point: Vector) => number,
): MeasuredSpot | undefined {
  const nearestAmong = (count: number, reach?: number): MeasuredSpot | undefined => {
    const faces = indexOf(mesh)?.neighbors(x, z, count, reach) ?? [];
    const spots = faces
      .sort((a, b) => a - b)
      .flatMap((face) => pointsOn(face).map((point) => ({ face, point, distance: measure(point) })));
    return minBy(spots, (spot) => spot.distance);
  };
  // Any spot bounds the search, and one of the nearest faces bounds it closely.
  for (let count = 8; ; count *= 8) {
    const found = nearestAmong(count);
    if (count >= mesh.faceCount) return found;
    if (found) return nearestAmong(Infinity, found.distance + SLACK);
  }
}

/** The nearest point on any face's edge. */
export function nearestEdge(mesh: Mesh, point: Vector): MeasuredSpot | undefined {
  const pointsOn = (face: number) => nearestOnEdges(mesh, face, point);
  return nearestSpot(mesh, point, pointsOn, (on) => distance(on, point));
}

/** The points of a face among which is the nearest to `point`. A face that cannot be walked on has none. */
function nearestOnFace(file: MeshFile, face: number, point: Vector): Vector[] {
  const [x, , z] = point;
  if (!isWalkable(file, face)) return [];
  return covers(file.mesh, face, x, z)
    ? [[x, heightOn(file, face, x, z), z]]
    : nearestOnEdges(file.mesh, face, point);
}

/** The walkable faces that come within a distance of a point. */
export const facesWithin = (file: MeshFile, point: Vector, reach: number): number[] =>
  facesNear(file.mesh, point[0], point[2], reach).filter((face) =>
    nearestOnFace(file, face, point).some((on) => distance(on, point) <= reach),
  );

/** The nearest point on a walkable face. Vertical distance is multiplied by `heightWeight`. */
function nearestWalkableSpot(
  file: MeshFile,
  point: Vector,
  heightWeight: number,
  isWanted: FaceTest,
): Spot | undefined {
  const { mesh } = file;
  const [x, y, z] = point;
  const pointsOn = (face: number): Vector[] => (isWanted(face) ? nearestOnFace(file, face, point) : []);
  const measure = (on: Vector) => Math.hypot(on[0] - x, heightWeight * (on[1] - y), on[2] - z);
  const spot = nearestSpot(mesh, point, pointsOn, measure);
  return spot && { face: spot.face, point: spot.point };
}

/** Weights height so that a point's own floor is preferred to the one above or below. */
const HEIGHT_WEIGHT = 3;
/** In metres. A flag's pole leaves a smaller hole in the mesh than this. */
export const NEAR = 5;

/** Prefers a walkable point at about the same height within `NEAR`; otherwise takes the nearest at any height. */
export function nearestWalkable(
  file: MeshFile,
  point: Vector,
  isWanted: FaceTest = () => true,
): Spot | undefined {
  const onOwnFloor = nearestWalkableSpot(file, point, HEIGHT_WEIGHT, isWanted);
  return onOwnFloor && distance(onOwnFloor.point, point) > NEAR
    ? nearestWalkableSpot(file, point, 1, isWanted)
    : onOwnFloor;
}
