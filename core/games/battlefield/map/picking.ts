// What is under the pointer, among what the height filter shows.
import { type Frame, isInView } from '../../../drawing/drawing';
import type { Mesh } from '../../../geometry/mesh';
import { type Box, flatDistance, isOver, lerp, shareAlong, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { facesIn, facesNear, type Spot, stackAt } from '../mesh/face-lookup';
import type { MeshFile } from '../mesh/mesh-file';
import { faceSides, onMap } from '../mesh/navmesh';
import { BORDER } from '../mesh/topology';

export type Sight = Pick<Frame, 'heights' | 'scale'>;

/** In pixels. */
export const REACH = 9;

/** The highest first. */
export const spotsAt = (file: MeshFile, [x, z]: Vector, sight: Sight): Spot[] =>
  stackAt(file, x, z).filter(({ point }) => isInView(sight, onMap(point)));

export function facesInside(mesh: Mesh, box: Box, sight: Sight): number[] {
  return facesIn(mesh, box.min[0], box.min[1], box.max[0], box.max[1]).filter((face) => {
    const centre = onMap(mesh.centre(face));
    return isOver(box, centre) && isInView(sight, centre);
  });
}

function nearestSide(
  mesh: Mesh,
  place: Vector,
  sight: Sight,
  nearestOn: (side: number) => Vector | undefined,
): number | undefined {
  const reach = REACH / sight.scale;
  const sides = facesNear(mesh, place[0], place[1], reach).flatMap((face) => faceSides(mesh, face));
  return minBy(sides, (side) => {
    const point = nearestOn(side);
    const gap = point && isInView(sight, point) ? flatDistance(point, place) : Infinity;
    return gap <= reach ? gap : Infinity;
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
  const sides = facesNear(mesh, mesh.x(vertex), mesh.z(vertex), 0).flatMap((face) => faceSides(mesh, face));
  return sides.flatMap((side) =>
    mesh.from(side) === vertex ? mesh.to(side) : mesh.to(side) === vertex ? mesh.from(side) : [],
  );
}
