// Edits that are given by places and not by numbers of faces, so that they can be made in both of a level's meshes.
import type { Heights } from '../../../drawing/drawing';
import { Mesh } from '../../../geometry/mesh';
import { distance, lerp, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { addTriangles, refuseEdit } from '../mesh/edits';
import { covers, facesIn, facesNear, MAX_BELOW, nearestOnSide, stackAt } from '../mesh/face-lookup';
import { meshFileOf } from '../mesh/mesh-file';
import { extentOfFace, faceSides, placeOf } from '../mesh/navmesh';
import { BORDER, topologyOf } from '../mesh/topology';
import { clipMesh } from './clip';
import { MeshDraft } from './draft';
import { boundsOfPlaces, crossesItself, type Line, linesCross, type Outline } from './outline';
import { withoutPinches } from './pinches';

/** In metres. Points that are closer are the same vertex. */
const SAME_POINT = 0.02;
/** In metres: how far an edge may be from a place that was picked on the level's other mesh. */
const [SPLIT_REACH, BORDER_REACH] = [0.25, 5];

/** Only the floors that reach between `heights` are cut. */
export function cutOut(mesh: Mesh, outline: Outline, [low, high]: Heights): Mesh {
  if (crossesItself(outline))
    refuseEdit('The outline crosses itself.', 'Click its corners in order, round the edge.');
  const affects = (face: number): boolean => {
    const [min, max] = extentOfFace(mesh, face);
    return max >= low && min <= high;
  };
  const cut = clipMesh(mesh, { outside: [outline], affects });
  if (cut === mesh)
    refuseEdit('The outline covers none of the mesh.', 'Draw it over the faces that should go.');
  const { minX, minZ, maxX, maxZ } = boundsOfPlaces(outline, SAME_POINT);
  return withoutPinches(cut, ([x, , z]) => x >= minX && x <= maxX && z >= minZ && z <= maxZ);
}

function nearestSide(
  mesh: Mesh,
  point: Vector,
  reach: number,
  isWanted: (side: number) => boolean,
): number | undefined {
  const sides = facesNear(mesh, point[0], point[2], reach).flatMap((face) => faceSides(mesh, face));
  return minBy(sides.filter(isWanted), (side) => {
    const gap = distance(nearestOnSide(mesh, side, point), point);
    return gap <= reach ? gap : Infinity;
  });
}

/** Adds a vertex on the edge at a point. Where a mesh has no edge there, the face is split round the point. */
export function splitAt(mesh: Mesh, point: Vector): Mesh {
  const spot = minBy(stackAt(meshFileOf('qtr', mesh), point[0], point[2]), (each) => {
    const gap = distance(each.point, point);
    return gap <= MAX_BELOW ? gap : Infinity;
  });
  const side =
    nearestSide(mesh, point, SAME_POINT, () => true) ??
    nearestSide(mesh, spot?.point ?? point, SPLIT_REACH, () => true);
  const draft = new MeshDraft(mesh);
  if (side === undefined) {
    if (!spot) refuseEdit('There is no face there.', 'Click an edge.');
    const vertex = draft.addVertex(spot.point);
    draft.replace(
      spot.face,
      faceSides(mesh, spot.face).map((each) => [mesh.from(each), mesh.to(each), vertex]),
    );
    return draft.finish();
  }
  const on = nearestOnSide(mesh, side, point);
  if ([mesh.from(side), mesh.to(side)].some((end) => distance(mesh.point(end), on) < SAME_POINT))
    refuseEdit('There is a vertex there already.', 'Click further along the edge.');
  const vertex = draft.addVertex(on);
  for (const each of [side, topologyOf(mesh).opposites[side] ?? BORDER].filter((one) => one !== BORDER)) {
    const face = mesh.faceOf(each);
    draft.replace(face, [mesh.cornersOf(face).toSpliced(each - mesh.first(face) + 1, 0, vertex)]);
  }
  return draft.finish();
}

/** Whether a new triangle would lie over faces of its own floor. */
function overlapsMesh(mesh: Mesh, corners: readonly [Vector, Vector, Vector]): boolean {
  const [a, b, c] = corners;
  const { minX, minZ, maxX, maxZ } = boundsOfPlaces(corners.map(placeOf));
  const heights = corners.map(([, y]) => y);
  const sides = [a, b].map((from): Line => [placeOf(lerp(from, c, 0.001)), placeOf(lerp(from, c, 0.999))]);
  const [x, , z] = lerp(lerp(a, b, 0.5), c, 0.5);
  return facesIn(mesh, minX, minZ, maxX, maxZ).some((face) => {
    const [low, high] = extentOfFace(mesh, face);
    if (low > Math.max(...heights) + MAX_BELOW || high < Math.min(...heights) - MAX_BELOW) return false;
    const edges = faceSides(mesh, face).map((side): Line => [
      placeOf(mesh.point(mesh.from(side))),
      placeOf(mesh.point(mesh.to(side))),
    ]);
    return covers(mesh, face, x, z) || edges.some((edge) => sides.some((side) => linesCross(edge, side)));
  });
}

/** Adds a triangle from the border edge at `from` to the point `to`, which may be the far end of the next edge. */
export function extendBorder(mesh: Mesh, from: Vector, to: Vector): Mesh {
  const { opposites, borders } = topologyOf(mesh);
  const side = nearestSide(mesh, from, BORDER_REACH, (each) => opposites[each] === BORDER);
  if (side === undefined) refuseEdit('There is no border edge there.', 'Start at the edge of the mesh.');
  const [a, b] = [mesh.to(side), mesh.from(side)];
  const next = borders.flatMap((each) =>
    mesh.from(each) === a ? mesh.to(each) : mesh.to(each) === b ? mesh.from(each) : [],
  );
  const existing = next.find((vertex) => distance(mesh.point(vertex), to) < SAME_POINT);
  const vertices = new Float64Array(mesh.vertices.length + (existing === undefined ? 3 : 0));
  vertices.set(mesh.vertices);
  if (existing === undefined) vertices.set(to, mesh.vertices.length);
  const [grown, tip] = [
    new Mesh(vertices, mesh.starts, mesh.corners, mesh.materials),
    existing ?? mesh.vertexCount,
  ];
  if (grown.triangleArea(a, b, tip) < SAME_POINT ** 2)
    refuseEdit('That point is not beyond the border edge.', 'Drag away from the mesh.');
  if (overlapsMesh(mesh, [mesh.point(a), mesh.point(b), grown.point(tip)]))
    refuseEdit('The new face would lie over other faces.', 'Extend it less far, or bridge the two edges.');
  return addTriangles(grown, [[a, b, tip]], side);
}

export type PlaceEdit =
  | { readonly kind: 'cutOut'; readonly outline: Outline; readonly heights: Heights }
  | { readonly kind: 'split'; readonly at: Vector }
  | { readonly kind: 'extend'; readonly from: Vector; readonly to: Vector };

export function applyPlaceEdit(mesh: Mesh, edit: PlaceEdit): Mesh {
  switch (edit.kind) {
    case 'cutOut':
      return cutOut(mesh, edit.outline, edit.heights);
    case 'split':
      return splitAt(mesh, edit.at);
    case 'extend':
      return extendBorder(mesh, edit.from, edit.to);
  }
}
