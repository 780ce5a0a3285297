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
import { flatDistance, normalize, type Vector, vectorOf } from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { memoize } from '../../../memoize';
import { areaNormal } from '../../../scene/geometry';
import type { Outline } from '../cutting/outline';
import type { MapName } from '../level/settings';
import { onMap } from '../mesh/navmesh';
import { type LevelObjects, missingAmong, solidsFor } from '../objects/level-objects';
import { moveSolid, type Solid } from '../objects/shapes';
import { OVERLAY_COLOURS, RIM } from './overlays';

/** A face whose normal rises less than this is a wall, which is a line from above. */
const WALL = 0.3;
const WALL_COLOUR = 0x3b3347;
const NO_GO_COLOUR = 0xff5a3c;

/** An object that leans less than this cosine is drawn as if it stood upright. */
const UPRIGHT = 0.98;

/** The vertices of the faces that are seen from above, and of the lines that the walls are. */
const planOf = memoize(({ positions, indices }: Solid) => {
  const roofs: number[][] = [];
  // The two triangles of a wall are the same line.
  const walls = new Map<string, readonly [number, number]>();
  const placeAt = (vertex: number): Vector => onMap(pointAt(positions, vertex));
  for (let first = 0; first < indices.length; first += 3) {
    const [a = 0, b = 0, c = 0] = indices.subarray(first, first + 3);
    const [, rise] = normalize(
      areaNormal([pointAt(positions, a), pointAt(positions, b), pointAt(positions, c)]),
    );
    if (rise > WALL) roofs.push([a, b, c]);
    if (Math.abs(rise) > WALL) continue;
    const sides = [
      [a, b],
      [b, c],
      [c, a],
    ] as const;
    const longest = minBy(sides, ([from, to]) => -flatDistance(placeAt(from), placeAt(to))) ?? sides[0];
    const ends = longest.map(placeAt).map(([x, y]) => `${Math.round(20 * x)} ${Math.round(20 * y)}`);
    walls.set(ends.sort().join(), longest);
  }
  return { roofs, walls: [...walls.values()] };
});

export function objectLayer(objects: LevelObjects, map: MapName): Layer {
  const [faces, segments]: [Face[], Segment[]] = [[], []];
  for (const object of objects.placed) {
    const own = solidsFor(objects, object)?.[map];
    if (!own) continue;
    const moved = moveSolid(own, object.matrix);
    // Thousands of objects share a few hundred plans.
    const { roofs, walls } = planOf(
      normalize(vectorOf(object.matrix.subarray(4)))[1] > UPRIGHT ? own : moved,
    );
    const places = Array.from({ length: moved.positions.length / 3 }, (_, vertex) =>
      onMap(pointAt(moved.positions, vertex)),
    );
    for (const [a = 0, b = 0, c = 0] of roofs)
      faces.push({
        corners: [itemAt(places, a), itemAt(places, b), itemAt(places, c)],
        colour: OVERLAY_COLOURS.objects,
      });
    for (const [from, to] of walls) segments.push([itemAt(places, from), itemAt(places, to)]);
  }
  return [
    { kind: 'faces', faces },
    { kind: 'lines', segments, paint: WALL_COLOUR, width: 1.2 },
  ];
}

export const missingObjectLayer = (objects: LevelObjects): Layer =>
  outlinedDots(
    missingAmong(objects).map(({ matrix }) => onMap(positionOf(matrix))),
    OVERLAY_COLOURS.missing,
    RIM,
    1.7,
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
