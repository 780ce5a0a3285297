// Parts faces that meet only at a corner, which the game's tools do not accept.
import { Mesh } from '../../../geometry/mesh';
import { distance, lerp, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { BORDER, pinches, topologyOf } from '../mesh/topology';

/** In metres. It keeps the two apart in a program that welds vertices by position. */
const GAP = 0.02;

/** The sides that leave a vertex in one unbroken fan of faces, from its border side `first`. */
function fanFrom(mesh: Mesh, first: number): number[] {
  const { opposites } = topologyOf(mesh);
  const fan = [first];
  for (const side of fan) {
    const face = mesh.faceOf(side);
    const next = opposites[side === mesh.first(face) ? mesh.end(face) - 1 : side - 1] ?? BORDER;
    if (next !== BORDER && !fan.includes(next)) fan.push(next);
  }
  return fan;
}

/** Gives each further fan at a pinched vertex a vertex of its own, a little way into the fan. */
export function withoutPinches(mesh: Mesh, isWanted: (point: Vector) => boolean = () => true): Mesh {
  const pinched = new Set(
    pinches(mesh).flatMap(({ vertex }) => (isWanted(mesh.point(vertex)) ? vertex : [])),
  );
  if (pinched.size === 0) return mesh;
  const leaving = topologyOf(mesh).borders.filter((side) => pinched.has(mesh.from(side)));
  const corners = mesh.corners.slice();
  const added: number[] = [];
  for (const [vertex, sides] of Map.groupBy(leaving, (side) => mesh.from(side))) {
    for (const fan of sides.slice(1).map((side) => fanFrom(mesh, side))) {
      const [point, centre] = [mesh.point(vertex), mesh.centre(mesh.faceOf(itemAt(fan, fan.length >> 1)))];
      for (const side of fan) corners[side] = mesh.vertexCount + added.length / 3;
      added.push(...lerp(point, centre, Math.min(0.25, GAP / distance(point, centre))));
    }
  }
  const vertices = new Float64Array(mesh.vertices.length + added.length);
  vertices.set(mesh.vertices);
  vertices.set(added, mesh.vertices.length);
  return new Mesh(vertices, mesh.starts, corners, mesh.materials);
}
