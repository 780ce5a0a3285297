// What is under the pointer, among what the height filter shows.
import type { Frame } from '../../../drawing/drawing';
import type { Mesh } from '../../../geometry/mesh';
import { lerp, type Box, flatDistance, isOver, shareAlong, type Vector } from '../../../geometry/vector';
import { minBy, range } from '../../../lists';
import { facesIn, facesNear, type Spot, stackAt } from '../mesh/face-lookup';
import type { MeshFile } from '../mesh/mesh-file';
import { onMap } from '../mesh/navmesh';
import { BORDER } from '../mesh/topology';

export type Sight = Pick<Frame, 'heights' | 'scale'>;

/** In pixels. */
export const REACH = 9;

export const isShown = ({ heights: [low, high] }: Sight, height: number): boolean =>
  height >= low && height <= high;

/** The highest first. */
export const spotsAt = (file: MeshFile, [x, z]: Vector, sight: Sight): Spot[] =>
  stackAt(file, x, z).filter(({ point }) => isShown(sight, point[1]));

export function facesInside(mesh: Mesh, box: Box, sight: Sight): number[] {
  const faces = facesIn(mesh, box.min[0], box.min[1], box.max[0], box.max[1]);
  return faces.filter(
    (face) => isOver(box, onMap(mesh.centre(face))) && isShown(sight, mesh.centre(face)[1]),
  );
}

function nearestSide(
  mesh: Mesh,
  place: Vector,
  sight: Sight,
  nearestOn: (side: number) => Vector | undefined,
): number | undefined {
  const reach = REACH / sight.scale;
  const sides = facesNear(mesh, place[0], place[1], reach).flatMap((face) =>
    range(mesh.first(face), mesh.end(face) - 1),
  );
  return minBy(sides, (side) => {
    const point = nearestOn(side);
    return point && isShown(sight, point[2]) && flatDistance(point, place) <= reach
      ? flatDistance(point, place)
      : Infinity;
  });
}

export function vertexAt(mesh: Mesh, place: Vector, sight: Sight): number | undefined {
  const side = nearestSide(mesh, place, sight, (each) => onMap(mesh.point(mesh.from(each))));
  return side === undefined ? undefined : mesh.from(side);
}

export function borderAt({ mesh, neighbours }: MeshFile, place: Vector, sight: Sight): number | undefined {
  return nearestSide(mesh, place, sight, (side) => {
    const [from, to] = [onMap(mesh.point(mesh.from(side))), onMap(mesh.point(mesh.to(side)))];
    return neighbours[side] === BORDER ? lerp(from, to, shareAlong(from, to, place)) : undefined;
  });
}

/** The vertices that share an edge with one. */
export function verticesAround(mesh: Mesh, vertex: number): number[] {
  const sides = facesNear(mesh, mesh.x(vertex), mesh.z(vertex), 0).flatMap((face) =>
    range(mesh.first(face), mesh.end(face) - 1),
  );
  return sides.flatMap((side) =>
    mesh.from(side) === vertex ? mesh.to(side) : mesh.to(side) === vertex ? mesh.from(side) : [],
  );
}
