// The track without its paths, as layers of shapes. A layer stays the same array while its files do.
import {
  circle,
  dashed,
  type MapColours,
  type Layer,
  polyline,
  outlinedDots,
  type Segment,
  SERIES,
  type Shape,
} from '../../../drawing/drawing';
import type { Surface, Triangle } from '../../../geometry/surface';
import {
  lerp,
  boxOf,
  dot,
  flatDistance,
  headingOf,
  leftOf,
  scaleAndAdd,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAround, itemAt, minBy } from '../../../lists';
import { memoize } from '../../../memoize';
import { type Colour, mixColours, withSeeThrough } from '../../../pictures/picture';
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
  type Things,
} from '../track/objects';

export const BRICK_PAINT: Readonly<Record<BrickColour, Colour>> = {
  red: 0xe23b32,
  yellow: 0xf5cd2f,
  blue: 0x2a6fe0,
  green: 0x2fae4f,
  white: 0xffffff,
};
export const CHECKPOINT_PAINT = 0x2bb8c4;
export const TRIGGER_PAINT = 0xb07ce8;
export const HAZARD_PAINT = 0xe8557a;
const RIM = 0x17181b;

/** The files hold no colours, so a surface gets one by its name, or else by its place in the list. */
const BY_NAME: readonly (readonly [RegExp, Colour])[] = [
  [/road|track|tar|street/i, 0x7c808a],
  [/grass|gras|leaf|jungle/i, 0x5c9450],
  [/sand|dirt|mud|clay|gravel/i, 0xb98d58],
  [/wood|plank|bridge/i, 0x9c6f48],
  [/ice|snow|water/i, 0x7fb4d6],
  [/lava|carpet/i, 0xb5584a],
];
const OTHERS = [0x7c808a, 0x8f86a8, 0x6f9c98, 0xa8937c, 0x9c7f8c, 0x8a9a6c];

export function paintOf({ name, isSlow, isSlippery }: Material, index: number): Colour {
  return (
    BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ??
    (isSlow ? 0x5c9450 : isSlippery ? 0x7fb4d6 : itemAround(OTHERS, index))
  );
}

export const slotPaint = (slot: number): Colour => itemAround(SERIES, slot);

const middleHeight = ({ corners: [a, b, c] }: Triangle): number => (a[2] + b[2] + c[2]) / 3;

/** Seen from above, an upright triangle is its longest edge. */
function edgeOf({ corners: [a, b, c] }: Triangle): Segment {
  const edges: Segment[] = [
    [a, b],
    [b, c],
    [c, a],
  ];
  const low = Math.min(a[2], b[2], c[2]);
  const [from, to] = minBy(edges, ([one, other]) => -flatDistance(one, other)) ?? [a, b];
  return [withZ(from, low), withZ(to, low)];
}

const HEIGHT_SHADES = 24;

/** Tracks pass over themselves, so it is painted from low to high, and higher ground stands out more. */
export const floorLayer = memoize((ground: Ground, { paper }: MapColours): Layer => {
  const sorted = ground.floors.triangles
    .map((triangle) => ({ triangle, z: middleHeight(triangle) }))
    .sort((a, b) => a.z - b.z);
  const [low = 0, high = 0] = [sorted[0]?.z, sorted.at(-1)?.z];
  const paints = ground.materials.map(paintOf);
  const faces = sorted.map(({ triangle: { corners, material }, z }) => {
    const depth = Math.round((HEIGHT_SHADES * (high - z)) / (high - low || 1)) / HEIGHT_SHADES;
    return {
      corners,
      colour: mixColours(itemAt(paints, material), paper, 0.22 + 0.42 * (high > low ? depth : 0.5)),
    };
  });
  return [{ kind: 'faces', faces }];
});

/** A wall that is this far below a floor lies under a bridge. */
const HEADROOM = 15;

function wallShapes(edges: readonly Segment[], floors: Surface, paint: Colour): Shape[] {
  const byCover = Map.groupBy(edges, ([from, to]) => {
    const [x, y, z] = lerp(from, to, 0.5);
    return (floors.over(x, y)[0]?.z ?? z) > z + HEADROOM;
  });
  return [
    { kind: 'lines', segments: byCover.get(true) ?? [], paint, width: 1, opacity: 0.2 },
    { kind: 'lines', segments: byCover.get(false) ?? [], paint, width: 1.5 },
  ];
}

export const wallLayer = memoize(({ walls, veils, floors }: Ground, { faint }: MapColours): Layer => [
  ...wallShapes(walls.triangles.map(edgeOf), floors, faint),
  {
    kind: 'lines',
    segments: dashed(veils.filter(({ normal }) => Math.abs(normal[2]) < FLOOR_SLOPE).map(edgeOf), 4),
    paint: faint,
    width: 1,
  },
  {
    kind: 'faces',
    faces: veils
      .filter(({ normal }) => normal[2] >= FLOOR_SLOPE)
      .map(({ corners }) => ({ corners, colour: faint })),
    opacity: 0.15,
  },
]);

export const propLayer = memoize((triangles: readonly Triangle[], { ink }: MapColours): Layer => [
  { kind: 'lines', segments: dashed(triangles.map(edgeOf), 3), paint: ink, width: 2 },
]);

/** Over a floor it is only a glow, unless it is being worked on. */
export function minimapLayer(
  { picture, bounds, isNorthUp, seeThrough }: Minimap,
  isProminent: boolean,
): Layer {
  if (!picture || !bounds) return [];
  return [
    {
      kind: 'picture',
      picture: withSeeThrough(picture, seeThrough),
      box: coverageOf(bounds),
      isNorthUp,
      isSharp: isProminent,
      opacity: isProminent ? 0.6 : 0.16,
    },
  ];
}

export const gridLayer = memoize(({ all }: Things<Slot>): Layer =>
  all.flatMap(({ slot, position: place, forward }): Shape[] => [
    { kind: 'arrow', place, heading: headingOf(forward), colour: RIM, size: 8.5 },
    { kind: 'arrow', place, heading: headingOf(forward), colour: slotPaint(slot), size: 6 },
  ]),
);

/** The ends of a gate as seen from above. Without its triangles, a short line along its plane stands for it. */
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
  return [
    {
      kind: 'lines',
      segments: all.map((_, index) => gateSegment(checkpoints, gates, index)),
      paint: CHECKPOINT_PAINT,
      width: 1.5,
      opacity: 0.8,
    },
    { kind: 'lines', segments: dashed(branches, 5), paint: CHECKPOINT_PAINT, width: 1 },
    ...all.map((_, index): Shape => ({
      kind: 'label',
      place: gateSegment(checkpoints, gates, index)[0],
      text: String(index),
    })),
  ];
});

/** Chequered, and named at the end that a checkpoint's number is not at. */
export const finishLayer = memoize(({ ends }: TrackLine, { ink, paper }: MapColours): Layer => [
  { kind: 'lines', segments: [ends], paint: paper, width: 4 },
  { kind: 'lines', segments: dashed([ends], 5), paint: ink, width: 3 },
  { kind: 'label', place: ends[1], text: 'Finish' },
]);

export const brickLayer = memoize(({ all }: Things<Brick>): Layer =>
  BRICK_COLOURS.flatMap((colour) =>
    outlinedDots(
      all.filter((brick) => brick.colour === colour).map(({ position }) => position),
      BRICK_PAINT[colour],
      RIM,
      2.75,
      true,
    ),
  ),
);

function markerShapes({ all }: Things<Marker>, colour: Colour): Shape[] {
  return [
    ...all.flatMap(({ position, radius }) =>
      radius ? polyline(circle(position, radius), colour, 1, 0.8) : [],
    ),
    {
      kind: 'lines',
      segments: dashed(
        all.flatMap(({ position, target }): Segment[] => (target ? [[position, target]] : [])),
        5,
      ),
      paint: colour,
      width: 1.5,
    },
    ...outlinedDots(
      all.map(({ position }) => position),
      colour,
      RIM,
      2.5,
    ),
  ];
}

export const triggerLayer = memoize((markers: Things<Marker>): Layer => markerShapes(markers, TRIGGER_PAINT));
export const hazardLayer = memoize((markers: Things<Marker>): Layer => markerShapes(markers, HAZARD_PAINT));

export const groundBox = memoize((ground: Ground) => boxOf(ground.collision.mesh.points()));
