// Finds what is under the pointer, ignoring anything that the height filter hides.
import { type Frame, isInView } from '../../../drawing/drawing';
import type { Mesh } from '../../../geometry/mesh';
import { type Box, flatDistance, isOver, lerp, nearestFraction, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { facesIn, facesNear, type Spot, stackAt } from '../mesh/face-lookup';
import type { MeshFile } from '../mesh/mesh-file';
import { faceSides, onMap } from '../mesh/navmesh';
import { BORDER } from '../mesh/topology';

export type PickView = Pick<Frame, 'heights' | 'scale'>;

/** How near the pointer must be to pick something, in pixels. */
export const PICK_RADIUS = 9;

/** The visible faces at a map position, highest first. */
export const spotsAt = (file: MeshFile, [x, z]: Vector, view: PickView): Spot[] =>
  stackAt(file, x, z).filter(({ point }) => isInView(view, onMap(point)));

export function facesInside(mesh: Mesh, box: Box, view: PickView): number[] {
  return facesIn(mesh, box.min[0], box.min[1], box.max[0], box.max[1]).filter((face) => {
    const centre = onMap(mesh.centre(face));
    return isOver(box, centre) && isInView(view, centre);
  });
}

function nearestSide(
  mesh: Mesh,
  place: Vector,
  view: PickView,
  nearestOn: (side: number) => Vector | undefined,
): number | undefined {
  const reach = PICK_RADIUS / view.scale;
  const sides = facesNear(mesh, place[0], place[1], reach).flatMap((face) => faceSides(mesh, face));
  return minBy(sides, (side) => {
    const point = nearestOn(side);
    const gap = point && isInView(view, point) ? flatDistance(point, place) : Infinity;
    return gap <= reach ? gap : Infinity;
  });
}

export function vertexAt(mesh: Mesh, place: Vector, view: PickView): number | undefined {
  const side = nearestSide(mesh, place, view, (each) => onMap(mesh.point(mesh.from(each))));
  return side === undefined ? undefined : mesh.from(side);
}

function nearestAlong(mesh: Mesh, side: number, place: Vector): Vector {
  const [from, to] = [onMap(mesh.point(mesh.from(side))), onMap(mesh.point(mesh.to(side)))];
  return lerp(from, to, nearestFraction(from, to, place));
}

export const borderAt = ({ mesh, neighbours }: MeshFile, place: Vector, view: PickView): number | undefined =>
  nearestSide(mesh, place, view, (side) =>
    neighbours[side] === BORDER ? nearestAlong(mesh, side, place) : undefined,
  );

/** The point on any edge that is under the pointer, in the game's axes. */
export function edgePointAt({ mesh }: MeshFile, place: Vector, view: PickView): Vector | undefined {
  const side = nearestSide(mesh, place, view, (each) => nearestAlong(mesh, each, place));
  return side === undefined ? undefined : onMap(nearestAlong(mesh, side, place));
}

/** The vertices that share an edge with `vertex`. */
export function verticesAround(mesh: Mesh, vertex: number): number[] {
  const sides = facesNear(mesh, mesh.x(vertex), mesh.z(vertex), 0).flatMap((face) => faceSides(mesh, face));
  return sides.flatMap((side) =>
    mesh.from(side) === vertex ? mesh.to(side) : mesh.to(side) === vertex ? mesh.from(side) : [],
  );
}
