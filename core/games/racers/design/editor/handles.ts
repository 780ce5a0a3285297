// What can be selected and dragged in a design.
import { type Heights, isInView } from '../../../../drawing/drawing';
import { clamp, flatDistance, type Vector, withZ } from '../../../../geometry/vector';
import { itemAt, minBy } from '../../../../lists';
import { capitalize } from '../../../../units';
import { automaticRows, bricksOf } from '../bricks';
import {
  type BrickLayout,
  type BrickRow,
  type Design,
  type LoopPosition,
  placeOf,
  type PointId,
  pointsIn,
  pointTitle,
  RANGES,
} from '../design';
import {
  coordinatesOf,
  deletePoint,
  roundPosition,
  withoutShortcut,
  withPoint,
  withShortcut,
} from '../edits';
import { PROPS } from '../look/themes';
import type { Layout } from '../road/layout';
import { approachOf, distanceOf, pointAcross, positionAt, type Road, sectionAt, widthOf } from '../road/road';

type Subject =
  | { readonly kind: 'point' | 'edge'; readonly point: PointId }
  | { readonly kind: 'start' }
  | { readonly kind: 'end' | 'row' | 'scenery'; readonly index: number };

export type Handle = Subject & {
  /** It stays the same through an edit, unless an earlier thing of its kind is added or deleted. */
  readonly id: string;
  readonly title: string;
  readonly place: Vector;
  /** Other places at which it can be picked. */
  readonly others?: readonly Vector[];
  moveTo(place: Vector): Design;
  readonly remove?: () => Design;
};

export const idOfPoint = ({ index, shortcut }: PointId): string => `point ${shortcut ?? ''} ${index}`;

export const roadOf = ({ loop, branches }: Layout, shortcut: number | undefined): Road | undefined =>
  shortcut === undefined ? loop : branches[shortcut]?.road;

/** A shortcut's road has its two ends as points too. */
export const distanceOfPoint = (road: Road, index: number): number =>
  distanceOf(road, road.isLoop ? index : index + 1);

/** The position on a road that is nearest to a place on the map. */
export function positionNear(road: Road, place: Vector): number {
  const { distance } = approachOf(road, place, 0, road.sections.length - 1);
  return roundPosition(road.isLoop ? positionAt(road, distance) : road.curve.positionAt(distance));
}

export interface RoadPlace {
  readonly road: Road;
  readonly shortcut?: number;
  readonly position: number;
}

/** The road under a place: the highest that is within `heights`. */
export function roadUnder(
  { surface, branches }: Layout,
  place: Vector,
  heights: Heights,
): RoadPlace | undefined {
  const floor = surface.over(place[0], place[1]).find(({ z }) => isInView({ heights }, withZ(place, z)));
  if (!floor) return undefined;
  const { road, index } = floor.triangle.span;
  const { distance } = approachOf(road, place, index - 1, index + 2);
  const shortcut = road.isLoop ? undefined : branches.findIndex((branch) => branch.road === road);
  return {
    road,
    shortcut,
    position: roundPosition(road.isLoop ? positionAt(road, distance) : road.curve.positionAt(distance)),
  };
}

/** The point whose stretch a place on a road is in. */
export const pointBefore = (design: Design, { position, shortcut }: RoadPlace): PointId => ({
  shortcut,
  index: clamp(
    Math.floor(position) - (shortcut === undefined ? 0 : 1),
    0,
    pointsIn(design, shortcut).length - 1,
  ),
});

export const rowsOf = (design: Design, layout: Layout, bricks: BrickLayout): readonly BrickRow[] =>
  design[bricks] ?? automaticRows(layout, bricks);

export const sceneryTitle = (model: string): string => PROPS.get(model.toLowerCase())?.title ?? model;

function pointHandles(design: Design, layout: Layout | undefined): Handle[] {
  return [undefined, ...design.shortcuts.keys()].flatMap((shortcut) =>
    pointsIn(design, shortcut).map((own, index): Handle => {
      const point = { index, shortcut };
      return {
        kind: 'point',
        point,
        id: idOfPoint(point),
        title: capitalize(pointTitle(point)),
        place: placeOf(own),
        moveTo: (place) => withPoint(design, point, coordinatesOf(place)),
        remove: () => deletePoint(design, layout?.loop, point),
      };
    }),
  );
}

/** The two edges of the road at a point, by which its width is dragged. */
export function edgeHandles(design: Design, layout: Layout, point: PointId): Handle[] {
  const [road, own] = [roadOf(layout, point.shortcut), pointsIn(design, point.shortcut)[point.index]];
  if (!road || !own) return [];
  const section = sectionAt(road, distanceOfPoint(road, point.index));
  // A banked road is wider than it looks from above.
  const widthTo = (place: Vector): number =>
    (2 * flatDistance(place, section.centre) * own.width) / widthOf(section);
  return (['left', 'right'] as const).map((side) => ({
    kind: 'edge',
    point,
    id: idOfPoint(point),
    title: `Width of ${pointTitle(point)}: ${own.width}`,
    place: section[side],
    moveTo: (place) =>
      withPoint(design, point, {
        width: clamp(Math.round(widthTo(place)), RANGES.width.min, RANGES.width.max),
      }),
  }));
}

function loopHandles(design: Design, layout: Layout, bricks: BrickLayout): Handle[] {
  const { loop } = layout;
  const near = (place: Vector): LoopPosition => positionNear(loop, place) % design.points.length;
  const [line, rows] = [sectionAt(loop, 0), rowsOf(design, layout, bricks)];
  return [
    {
      kind: 'start',
      id: 'start',
      title: 'Start line',
      // It is beside the road, since the first point is often on the line.
      place: pointAcross(line, -widthOf(line) / 2 - 24),
      moveTo: (place) => ({ ...design, start: near(place) }),
    },
    ...design.shortcuts.flatMap((shortcut, index) =>
      (['from', 'to'] as const).map((end): Handle => ({
        kind: 'end',
        index,
        id: `${end} ${index}`,
        title: `${end === 'from' ? 'Start' : 'End'} of shortcut ${index}`,
        place: sectionAt(loop, distanceOf(loop, shortcut[end])).centre,
        moveTo: (place) => withShortcut(design, index, { [end]: near(place) }),
        remove: () => withoutShortcut(design, index),
      })),
    ),
    ...rows.map((row, index): Handle => {
      const [place = line.centre, ...others] = bricksOf(layout, row).map(({ position }) => position);
      return {
        kind: 'row',
        index,
        id: `${bricks} ${index}`,
        title: `Row of bricks ${index}`,
        place,
        others,
        moveTo: (to) => ({ ...design, [bricks]: rows.with(index, { ...row, at: near(to) }) }),
        remove: () => ({ ...design, [bricks]: rows.toSpliced(index, 1) }),
      };
    }),
  ];
}

/** `groundAt` gives the height of the ground. */
export function handlesOf(
  design: Design,
  layout: Layout | undefined,
  bricks: BrickLayout,
  groundAt: (x: number, y: number) => number,
): Handle[] {
  const { scenery } = design;
  return [
    ...pointHandles(design, layout),
    ...(layout ? loopHandles(design, layout, bricks) : []),
    ...scenery.map(({ model, x, y, lift }, index): Handle => ({
      kind: 'scenery',
      index,
      id: `scenery ${index}`,
      title: sceneryTitle(model),
      place: [x, y, groundAt(x, y) + lift],
      moveTo: (place) => ({
        ...design,
        scenery: scenery.with(index, { ...itemAt(scenery, index), ...coordinatesOf(place) }),
      }),
      remove: () => ({ ...design, scenery: scenery.toSpliced(index, 1) }),
    })),
  ];
}

/** In pixels. */
const REACH = 10;

/** Of two that are as near, the higher is taken, as it is the one that shows. */
export function handleAt(
  handles: readonly Handle[],
  place: Vector,
  scale: number,
  heights: Heights,
): Handle | undefined {
  return minBy(handles, (handle) => {
    const shown = [handle.place, ...(handle.others ?? [])].filter((each) => isInView({ heights }, each));
    const pixels = scale * Math.min(...shown.map((each) => flatDistance(each, place)));
    return pixels > REACH ? Infinity : pixels - 1e-3 * handle.place[2] + (handle.kind === 'row' ? 3 : 0);
  });
}
