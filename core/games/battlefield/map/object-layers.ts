// A level's objects, and the outlines that bound a generated mesh, on the map.
import {
  type Face,
  type Layer,
  type MapColours,
  outlinedDots,
  polyline,
  type Segment,
  type Shape,
} from '../../../drawing/drawing';
import { pointAt, positionOf } from '../../../geometry/matrix';
import { flatDistance, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { areaNormal } from '../../../scene/geometry';
import type { Outline } from '../cutting/outline';
import type { MapName } from '../level/settings';
import { onMap } from '../mesh/navmesh';
import { type LevelObjects, missingAmong, solidOf } from '../objects/level-objects';
import { OVERLAY_COLOURS, RIM } from './overlays';

/** A face whose normal rises less than this is a wall, which is a line from above. */
const WALL = 0.3;
const WALL_COLOUR = 0x3b3347;
const NO_GO_COLOUR = 0xff5a3c;

export function objectLayer(objects: LevelObjects, map: MapName): Layer {
  const faces: Face[] = [];
  // The two triangles of a wall are the same line.
  const walls = new Map<string, Segment>();
  for (const { positions, indices } of objects.placed.flatMap(
    (object) => solidOf(objects, object, map) ?? [],
  )) {
    for (let first = 0; first < indices.length; first += 3) {
      const corner = (index: number): Vector => onMap(pointAt(positions, indices[first + index] ?? 0));
      const [a, b, c] = [corner(0), corner(1), corner(2)];
      // Swapping the axes has turned the face over.
      const normal = areaNormal([a, c, b]);
      const rise = normal[2] / Math.hypot(...normal);
      if (rise > WALL) faces.push({ corners: [a, b, c], colour: OVERLAY_COLOURS.objects });
      if (Math.abs(rise) > WALL) continue;
      const longest = minBy<Segment>(
        [
          [a, b],
          [b, c],
          [c, a],
        ],
        (side) => -flatDistance(...side),
      );
      if (longest)
        walls.set(
          longest
            .map(([x, y]) => `${Math.round(20 * x)} ${Math.round(20 * y)}`)
            .sort()
            .join(),
          longest,
        );
    }
  }
  return [
    { kind: 'faces', faces },
    { kind: 'lines', segments: [...walls.values()], paint: WALL_COLOUR, width: 1.2 },
  ];
}

export const missingObjectLayer = (objects: LevelObjects): Layer =>
  outlinedDots(
    missingAmong(objects).map(({ matrix }) => onMap(positionOf(matrix))),
    OVERLAY_COLOURS.missing,
    RIM,
    2,
    true,
  );

/** An outline has no height, and is drawn at `z`. */
export const placesOn = (outline: Outline, z: number): Vector[] => outline.map(([x, north]) => [x, north, z]);

export const ringOf = (outline: Outline, z: number, colour: number, width: number): Shape =>
  polyline(placesOn([...outline, ...outline.slice(0, 1)], z), colour, width);

export const limitsLayer = (area: Outline | undefined, noGo: readonly Outline[], z: number): Layer => [
  ...[...(area ? [area] : []), ...noGo].map((outline) => ringOf(outline, z, RIM, 3.5)),
  ...(area ? [ringOf(area, z, OVERLAY_COLOURS.limits, 1.8)] : []),
  ...noGo.map((outline) => ringOf(outline, z, NO_GO_COLOUR, 1.8)),
];

/** The lines across which a generated mesh does not reach. */
export function gapLayer(lines: readonly Segment[], { warning }: MapColours): Layer {
  const segments = lines.map(([from, to]): Segment => [onMap(from), onMap(to)]);
  return [
    { kind: 'lines', segments, paint: RIM, width: 5 },
    { kind: 'lines', segments, paint: warning, width: 2.5 },
    ...outlinedDots(segments.flat(), warning, RIM, 2.5),
  ];
}
