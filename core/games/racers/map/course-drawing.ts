// The track without its paths, as layers of shapes. A layer stays the same array until its files change.
import {
  circle,
  dashed,
  type Layer,
  type MapColours,
  outlinedDots,
  type LineColours,
  polyline,
  type Segment,
  segmentsAlong,
  SERIES,
  type Shape,
} from '../../../drawing/drawing';
import type { Triangle } from '../../../geometry/surface';
import {
  boxOf,
  dot,
  flatDistance,
  headingOf,
  leftOf,
  lerp,
  scaleAndAdd,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAtWrapped, itemAt, minBy } from '../../../lists';
import { memoize } from '../../../memoize';
import { type Colour, mixColours, withTransparentColour } from '../../../pictures/picture';
import { FLOOR_SLOPE, type Ground, type Material } from '../collision/ground';
import { type Checkpoints, gateOf, type Gates, linksOf } from '../track/checkpoints';
import type { TrackLine } from '../track/finish-line';
import { coverageOf, type Minimap } from '../track/minimap';
import {
  type Brick,
  BRICK_COLOURS,
  type BrickColour,
  type Marker,
  type Slot,
  type ObjectFile,
} from '../track/objects';

export const BRICK_RGB: Readonly<Record<BrickColour, Colour>> = {
  red: 0xe23b32,
  yellow: 0xf5cd2f,
  blue: 0x2a6fe0,
  green: 0x2fae4f,
  white: 0xffffff,
};
export const CHECKPOINT_COLOUR = 0x2bb8c4;
export const TRIGGER_COLOUR = 0xb07ce8;
export const HAZARD_COLOUR = 0xe8557a;
const OUTLINE = 0x17181b;

/** The files hold no colours, so a surface is coloured by its name, or else by its index. */
const BY_NAME: readonly (readonly [RegExp, Colour])[] = [
  [/road|track|tar|street/i, 0x7c808a],
  [/grass|gras|leaf|jungle/i, 0x5c9450],
  [/sand|dirt|mud|clay|gravel/i, 0xb98d58],
  [/wood|plank|bridge/i, 0x9c6f48],
  [/ice|snow|water/i, 0x7fb4d6],
  [/lava|carpet/i, 0xb5584a],
];
const OTHERS = [0x7c808a, 0x8f86a8, 0x6f9c98, 0xa8937c, 0x9c7f8c, 0x8a9a6c];

export function materialColour(
  { name, isSlow, isSlippery }: Partial<Material> & { name: string },
  index: number,
): Colour {
  return (
    BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ??
    (isSlow ? 0x5c9450 : isSlippery ? 0x7fb4d6 : itemAtWrapped(OTHERS, index))
  );
}

export const slotColour = (slot: number): Colour => itemAtWrapped(SERIES, slot);

export function lines(
  segments: readonly Segment[],
  colour: LineColours,
  width: number,
  opacity?: number,
): Shape {
  return { kind: 'lines', segments, paint: colour, width, opacity };
}

const middleHeight = ({ corners: [a, b, c] }: Triangle): number => (a[2] + b[2] + c[2]) / 3;

/** Seen from above, an upright triangle is its longest edge. */
function edgeOf({ corners: [a, b, c] }: Triangle): Segment {
  const low = Math.min(a[2], b[2], c[2]);
  const [from, to] = minBy(segmentsAlong([a, b, c, a]), (edge) => -flatDistance(...edge)) ?? [a, b];
  return [withZ(from, low), withZ(to, low)];
}

const HEIGHT_SHADES = 24;

/** Tracks pass over themselves, so the floor is drawn from low to high, and lower ground is fainter. */
export const floorLayer = memoize((ground: Ground, { paper }: MapColours): Layer => {
  const sorted = ground.floors.triangles
    .map((triangle) => ({ triangle, z: middleHeight(triangle) }))
    .sort((a, b) => a.z - b.z);
  const [low = 0, high = 0] = [sorted[0]?.z, sorted.at(-1)?.z];
  const colours = ground.materials.map(materialColour);
  const faces = sorted.map(({ triangle: { corners, material }, z }) => {
    const depth = Math.round((HEIGHT_SHADES * (high - z)) / (high - low || 1)) / HEIGHT_SHADES;
    const fade = 0.22 + 0.42 * (high > low ? depth : 0.5);
    return { corners, colour: mixColours(itemAt(colours, material), paper, fade) };
  });
  return [{ kind: 'faces', faces }];
});

/** A wall this far below a floor is under a bridge, and is drawn faintly. */
const HEADROOM = 15;

export const wallLayer = memoize(({ walls, passable, floors }: Ground, { faint }: MapColours): Layer => {
  const byCover = Map.groupBy(walls.triangles.map(edgeOf), ([from, to]) => {
    const [x, y, z] = lerp(from, to, 0.5);
    return (floors.over(x, y)[0]?.z ?? z) > z + HEADROOM;
  });
  const passableWalls = passable.filter(({ normal }) => Math.abs(normal[2]) < FLOOR_SLOPE);
  const passableFloors = passable.filter(({ normal }) => normal[2] >= FLOOR_SLOPE);
  return [
    lines(byCover.get(true) ?? [], faint, 1, 0.2),
    lines(byCover.get(false) ?? [], faint, 1.5),
    lines(dashed(passableWalls.map(edgeOf), 4), faint, 1),
    {
      kind: 'faces',
      faces: passableFloors.map(({ corners }) => ({ corners, colour: faint })),
      opacity: 0.15,
    },
  ];
});

export const propLayer = memoize((triangles: readonly Triangle[], { ink }: MapColours): Layer => [
  lines(dashed(triangles.map(edgeOf), 3), ink, 2),
]);

/** The minimap is only a faint glow over the floor, unless `isProminent`. */
export function minimapLayer(minimap: Minimap, isProminent: boolean): Layer {
  const { bounds, isNorthUp, transparentColour } = minimap;
  if (!minimap.picture || !bounds) return [];
  const picture = withTransparentColour(minimap.picture, transparentColour);
  const opacity = isProminent ? 0.6 : 0.16;
  return [{ kind: 'picture', picture, box: coverageOf(bounds), isNorthUp, isSharp: isProminent, opacity }];
}

export const gridLayer = memoize(({ all }: ObjectFile<Slot>): Layer =>
  all.flatMap(({ slot, position: place, forward }): Shape[] => [
    { kind: 'arrow', place, heading: headingOf(forward), colour: OUTLINE, size: 8.5 },
    { kind: 'arrow', place, heading: headingOf(forward), colour: slotColour(slot), size: 6 },
  ]),
);

/** The ends of a gate as seen from above. A checkpoint with no gate gets a short line along its plane. */
export function gateSegment({ all }: Checkpoints, gates: Gates | undefined, index: number): Segment {
  const { position, normal } = itemAt(all, index);
  const side = leftOf(normal);
  const along = gateOf(gates, index).flatMap(({ corners }) =>
    corners.map((corner) => withZ(corner, position[2])),
  );
  const end = (sign: number): Vector =>
    minBy(along, (corner) => sign * dot(corner, side)) ?? scaleAndAdd(position, side, -sign * 20);
  return [end(1), end(-1)];
}

export const checkpointLayer = memoize((checkpoints: Checkpoints, gates: Gates | undefined): Layer => {
  const { all, mainRoute } = checkpoints;
  const branches = all.flatMap((checkpoint, index) =>
    linksOf(checkpoint).flatMap((link, slot): Segment[] =>
      link in all && (slot > 0 || !mainRoute.includes(index))
        ? [[checkpoint.position, itemAt(all, link).position]]
        : [],
    ),
  );
  const segments = all.map((_, index) => gateSegment(checkpoints, gates, index));
  return [
    lines(segments, CHECKPOINT_COLOUR, 1.5, 0.8),
    lines(dashed(branches, 5), CHECKPOINT_COLOUR, 1),
    ...segments.map(([place], index): Shape => ({ kind: 'label', place, text: String(index) })),
  ];
});

/** The line is chequered. Its label is at the opposite end from the checkpoints' numbers. */
export const finishLayer = memoize(({ ends }: TrackLine, { ink, paper }: MapColours): Layer => [
  lines([ends], paper, 4),
  lines(dashed([ends], 5), ink, 3),
  { kind: 'label', place: ends[1], text: 'Finish' },
]);

export const brickLayer = memoize(({ all }: ObjectFile<Brick>): Layer =>
  BRICK_COLOURS.flatMap((colour) => {
    const places = all.filter((brick) => brick.colour === colour).map(({ position }) => position);
    return outlinedDots(places, BRICK_RGB[colour], OUTLINE, 2.75, true);
  }),
);

function markerShapes({ all }: ObjectFile<Marker>, colour: Colour): Shape[] {
  const circles = all.flatMap(({ position, radius }) => (radius ? [circle(position, radius)] : []));
  const shots = all.flatMap(({ position, target }): Segment[] => (target ? [[position, target]] : []));
  const places = all.map(({ position }) => position);
  return [
    ...circles.map((outline) => polyline(outline, colour, 1, 0.8)),
    lines(dashed(shots, 5), colour, 1.5),
    ...outlinedDots(places, colour, OUTLINE, 2.5),
  ];
}

export const triggerLayer = memoize((markers: ObjectFile<Marker>): Layer =>
  markerShapes(markers, TRIGGER_COLOUR),
);
export const hazardLayer = memoize((markers: ObjectFile<Marker>): Layer =>
  markerShapes(markers, HAZARD_COLOUR),
);

export const groundBox = memoize((ground: Ground) => boxOf(ground.collision.mesh.points()));
