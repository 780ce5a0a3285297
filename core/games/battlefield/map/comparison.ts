import { DIFF_COLOURS } from '../../../compare/comparison';
import type { MapColours, Layer } from '../../../drawing/drawing';
import type { Mesh } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import { range } from '../../../lists';
import { type Colour, mixColours } from '../../../pictures/picture';
import type { MeshView } from '../compare';
import { onMap } from '../mesh/navmesh';
import { facesOf, sidesOf } from './drawing';

/** The faces in which two meshes differ, and the places that the view should hold. */
export function meshMap(
  { before, after, removed, added, repainted }: MeshView,
  colours: MapColours,
): { layers: Layer[]; places: Vector[] } {
  // The dots show a change that is too small to see from afar.
  const highlight = (mesh: Mesh | undefined, faces: readonly number[], colour: Colour): Layer =>
    mesh
      ? [
          { kind: 'faces', faces: facesOf(mesh, faces, () => colour), opacity: 0.6 },
          { kind: 'lines', segments: sidesOf(mesh, faces), paint: colour, width: 1.2 },
          { kind: 'dots', places: faces.map((face) => onMap(mesh.centre(face))), colour, radius: 2 },
        ]
      : [];
  const grey = mixColours(colours.paper, colours.faint, 0.35);
  const rest: Layer = after
    ? [{ kind: 'faces', faces: facesOf(after, range(0, after.faceCount - 1), () => grey) }]
    : [];
  return {
    layers: [
      rest,
      highlight(before, removed, DIFF_COLOURS.before),
      highlight(after, added, DIFF_COLOURS.after),
      highlight(after, repainted, DIFF_COLOURS.repainted),
    ],
    places: [before, after].flatMap((mesh) => mesh?.points().map(onMap) ?? []),
  };
}
