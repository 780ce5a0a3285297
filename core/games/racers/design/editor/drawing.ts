// A design on the map.
import {
  circle,
  dashed,
  type Face,
  type Layer,
  type MapColours,
  outlinedDots,
  outlineOf,
  polyline,
  type Segment,
  segmentsAlong,
  type Shape,
} from '../../../../drawing/drawing';
import { type Box, boxOf, headingOf, type Vector } from '../../../../geometry/vector';
import { range } from '../../../../lists';
import { mixColours } from '../../../../pictures/picture';
import { BRICK_RGB, lines } from '../../map/course-drawing';
import { BRICK_COLOURS } from '../../track/objects';
import { bricksOf } from '../bricks';
import { type BrickRow, type Design, placeOf, type PointId, SURFACES } from '../design';
import { radiusOf } from '../look/scenery';
import { clearancesOf, type Layout, stretchOf } from '../road/layout';
import { sectionAt, sectionOf } from '../road/road';
import { type Handle, roadOf } from './handles';

const SCENERY_COLOUR = 0x4fae6a;
const BRICK_RIM = 0x17181b;
/** A ghost cannot go beyond this. */
const EXTENT: Box = { min: [-1023, -1023, 0], max: [1023, 1023, 0] };

export const extentLayer = ({ faint }: MapColours): Layer => [
  lines(dashed(segmentsAlong(outlineOf(EXTENT)), 12), faint, 1, 0.6),
];

export const boxOfDesign = (design: Design, layout: Layout | undefined): Box | undefined =>
  boxOf([
    ...design.points.map(placeOf),
    ...(layout?.roads.flatMap(({ sections }) => sections.flatMap(({ left, right }) => [left, right])) ?? []),
  ]);

/** Lower road is fainter, and is drawn first. A wall under a bridge is left out. */
export function roadLayer(layout: Layout, { paper, ink, faint }: MapColours): Layer {
  const sorted = layout.surface.triangles.toSorted((a, b) => a.corners[0][2] - b.corners[0][2]);
  const [low = 0, high = 0] = [sorted[0]?.corners[0][2], sorted.at(-1)?.corners[0][2]];
  const faces = sorted.map(({ corners, span }): Face => {
    const depth = (high - sectionOf(span.road, span.index).centre[2]) / Math.max(30, high - low);
    return {
      corners,
      colour: mixColours(
        SURFACES[stretchOf(span).surface].colour,
        paper,
        0.1 + 0.45 * Math.min(1, Math.max(0, depth)),
      ),
    };
  });
  const headroomAt = clearancesOf(layout, 1);
  const isCovered = (edge: Layout['edges'][number]): boolean =>
    headroomAt(edge) < Infinity &&
    [edge.from, edge.to].every(([x, y, z]) => (layout.surface.over(x, y)[0]?.z ?? z) > z + 8);
  const [walls = [], open = []] = [true, false].map((hasWall) =>
    layout.edges
      .filter((edge) => edge.hasWall === hasWall && !isCovered(edge))
      .map(({ from, to }): Segment => [from, to]),
  );
  return [{ kind: 'faces', faces }, lines(walls, ink, 1.5, 0.75), lines(dashed(open, 5), faint, 1)];
}

export function startLayer({ loop }: Layout, { ink, paper }: MapColours): Layer {
  const { left, right } = sectionAt(loop, 0);
  const arrows = [-75, -35].map((distance): Shape => {
    const { centre, forward } = sectionAt(loop, distance);
    return { kind: 'arrow', place: centre, heading: headingOf(forward), colour: ink, size: 5 };
  });
  return [lines([[left, right]], paper, 4), lines(dashed([[left, right]], 5), ink, 3), ...arrows];
}

export function rowLayer(layout: Layout, rows: readonly BrickRow[]): Layer {
  const bricks = rows.flatMap((row) => bricksOf(layout, row));
  return BRICK_COLOURS.flatMap((colour) =>
    outlinedDots(
      bricks.flatMap((brick) => (brick.colour === colour ? [brick.position] : [])),
      BRICK_RGB[colour],
      BRICK_RIM,
      2.5,
      true,
    ),
  );
}

export const sceneryLayer = ({ scenery }: Design): Layer =>
  scenery.map((item) => polyline(circle([item.x, item.y, 0], radiusOf(item)), SCENERY_COLOUR, 1, 0.8));

/** The dots by which things are dragged. The loop's points have their numbers, unless there are too many to read. */
export function handleLayer(handles: readonly Handle[], { paper, ink, accent }: MapColours): Layer {
  const placesOf = (...kinds: Handle['kind'][]): Vector[] =>
    handles.flatMap(({ kind, place }) => (kinds.includes(kind) ? [place] : []));
  const labels = handles.flatMap((handle): Shape[] => {
    const isNumbered = handle.kind === 'point' && handle.point.shortcut === undefined && handles.length < 150;
    const text = isNumbered ? String(handle.point.index) : handle.kind === 'start' ? 'Start' : undefined;
    return text === undefined ? [] : [{ kind: 'label', place: handle.place, text }];
  });
  return [
    ...outlinedDots(placesOf('scenery'), SCENERY_COLOUR, paper, 4),
    ...outlinedDots(placesOf('start', 'end'), ink, paper, 3.5, true),
    ...outlinedDots(placesOf('edge'), paper, accent, 3),
    ...outlinedDots(placesOf('point'), accent, paper, 4.5),
    ...labels,
  ];
}

/** The edges of the road from a point to the next. */
export function stretchLayer(layout: Layout, { index, shortcut }: PointId, { accent }: MapColours): Layer {
  const road = roadOf(layout, shortcut);
  const wanted = shortcut === undefined ? [index] : index === 0 ? [0, 1] : [index + 1];
  const segments = range(0, (road?.sections.length ?? 0) - 2).flatMap((span) => {
    const [from, to] = road ? [sectionOf(road, span), sectionOf(road, span + 1)] : [];
    return from && to && wanted.includes(Math.floor(from.position))
      ? ([
          [from.left, to.left],
          [from.right, to.right],
        ] as const)
      : [];
  });
  return [lines(segments, accent, 2.5)];
}

export const selectionLayer = ({ place, others = [] }: Handle, { ink }: MapColours): Layer => [
  { kind: 'dots', places: [place, ...others], colour: ink, radius: 9, opacity: 0.35 },
];
