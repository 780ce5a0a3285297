// Comparisons that are drawn as maps.
import { facesOf, sidesOf } from '../games/battlefield/map/drawing';
import { onMap, type Mesh } from '../games/battlefield/mesh/mesh';
import { mixColours, polyline, rimmed, type Inks, type Layer } from '../drawing/drawing';
import { boxOf, ORIGIN, type Box, type Vector } from '../geometry/vector';
import { itemAt, range } from '../lists';
import type { Colour } from '../pictures/picture';
import { movedPoints } from '../games/racers/paths/compare';
import { positionsOf } from '../games/racers/paths/path';
import { floorLayer, wallLayer } from '../games/racers/map/course-drawing';
import type { Course } from '../games/racers/track/track';
import { PAINTS, type MeshView, type PathView } from './comparison';

export interface ComparisonMap {
  readonly layers: readonly Layer[];
  readonly whole: Box;
}

const boxAround = (places: readonly Vector[]): Box => boxOf(places) ?? { least: ORIGIN, most: ORIGIN };

export function pathMap({ before, after }: PathView, course: Course | undefined, inks: Inks): ComparisonMap {
  const [old, now] = [before ? positionsOf(before) : [], after ? positionsOf(after) : []];
  const moved = after && before ? movedPoints(after, before).map((index) => itemAt(now, index)) : [];
  const ground = course?.ground ? [floorLayer(course.ground, inks), wallLayer(course.ground, inks)] : [];
  const paths = [
    polyline(old, PAINTS.before, 4),
    polyline(now, PAINTS.after, 2),
    ...rimmed(moved, PAINTS.after, inks.paper, 2),
  ];
  return { layers: [...ground, paths], whole: boxAround([...old, ...now]) };
}

export function meshMap({ before, after, removed, added, repainted }: MeshView, inks: Inks): ComparisonMap {
  // The dots show a change that is too small to see from afar.
  const marked = (mesh: Mesh | undefined, faces: readonly number[], paint: Colour): Layer =>
    mesh
      ? [
          { kind: 'faces', faces: facesOf(mesh, faces, () => paint), opacity: 0.6 },
          { kind: 'lines', segments: sidesOf(mesh, faces), paint, width: 1.2 },
          { kind: 'dots', places: faces.map((face) => onMap(mesh.centre(face))), colour: paint, radius: 2 },
        ]
      : [];
  const grey = mixColours(inks.paper, inks.faint, 0.35);
  const rest: Layer = after
    ? [{ kind: 'faces', faces: facesOf(after, range(0, after.faceCount - 1), () => grey) }]
    : [];
  const cornersOf = (mesh: Mesh | undefined): Vector[] =>
    mesh ? range(0, mesh.vertexCount - 1).map((vertex) => onMap(mesh.point(vertex))) : [];
  return {
    layers: [
      rest,
      marked(before, removed, PAINTS.before),
      marked(after, added, PAINTS.after),
      marked(after, repainted, PAINTS.repainted),
    ],
    whole: boxAround([...cornersOf(before), ...cornersOf(after)]),
  };
}
