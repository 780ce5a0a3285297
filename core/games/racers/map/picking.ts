// What is under the pointer, and what can be moved.
import { type Heights, isInView } from '../../../drawing/drawing';
import type { FilesEdit } from '../../../formats/loader';
import { approaches, pointAlong } from '../../../geometry/polyline';
import {
  lerp,
  type Box,
  flatDistance,
  headingOf,
  isOver,
  mix,
  scaleAndAdd,
  scale,
  shareAlong,
  type Vector,
} from '../../../geometry/vector';
import { itemAt, minBy, range } from '../../../lists';
import { plural } from '../../../units';
import { arcsOf, pointName, positionsOf } from '../paths/path';
import { moveCheckpoint } from '../track/checkpoints';
import { moveSlot } from '../track/edits';
import type { Placeable } from '../track/object-heights';
import { withBrickAt } from '../track/objects';
import type { Route, Track } from '../track/track';
import { slotName } from '../track/variants';
import { gateSegment } from './course-drawing';
import { shownRange, type View } from './drawing';

/** Anything on a track but a path. */
export interface Thing {
  /** The same after an edit, as long as none of its kind is added or removed before it. */
  readonly id: string;
  readonly layer: 'grid' | 'bricks' | 'checkpoints' | 'triggers' | 'hazards' | 'finish';
  readonly index: number;
  readonly title: string;
  readonly file: string;
  readonly token: number;
  readonly position: Vector;
  readonly heading?: number;
  /** Of a gate. */
  readonly ends?: readonly [Vector, Vector];
  readonly move?: (to: Vector, angle: number) => FilesEdit;
}

/** One that stands on the floor, and can be moved. */
export type Placed = Thing & { readonly layer: Placeable };

export const isPlaced = (thing: Thing): thing is Placed => thing.move !== undefined;

export function thingsOn(track: Track, layout: number): Thing[] {
  const { grid, checkpoints, gates, triggers, hazards, line } = track.course;
  const bricks = track.course.bricks[layout];
  const things: Omit<Thing, 'id'>[] = [
    ...(grid?.value.all.map((slot, index) => ({
      layer: 'grid' as const,
      index,
      title: `Start slot ${slot.slot}: ${slotName(slot.slot)}`,
      file: grid.path,
      token: slot.entry.start,
      position: slot.position,
      heading: headingOf(slot.forward),
      move: (to: Vector, angle: number) => moveSlot(track, slot, to, angle),
    })) ?? []),
    ...(checkpoints?.value.all.map(({ entry, position, normal }, index) => ({
      layer: 'checkpoints' as const,
      index,
      title: `Checkpoint ${index}${checkpoints.value.mainRoute.includes(index) ? '' : ', on a branch'}`,
      file: checkpoints.path,
      token: entry.start,
      position,
      heading: headingOf(scale(normal, -1)),
      ends: gateSegment(checkpoints.value, gates, index),
      move: (to: Vector, angle: number) => moveCheckpoint(checkpoints, gates, index, to, angle),
    })) ?? []),
    ...(bricks?.value.all.map((brick, index) => ({
      layer: 'bricks' as const,
      index,
      title: `Brick, ${brick.colour}`,
      file: bricks.path,
      token: brick.entry.start,
      position: brick.position,
      move: (to: Vector) => ({
        label: 'Move a brick',
        files: new Map([[bricks.path, withBrickAt(bricks.value, brick, to)]]),
      }),
    })) ?? []),
    ...Object.entries({ triggers, hazards }).flatMap(([layer, parts]) =>
      parts.flatMap(({ path: file, value }) =>
        value.all.map((marker, index) => ({ ...marker, layer: layer as Thing['layer'], index, file })),
      ),
    ),
    ...(line ? [{ ...line, layer: 'finish' as const, index: 0, title: 'Finish line' }] : []),
  ];
  return things.map((thing) => ({ ...thing, id: `${thing.file} ${thing.index}` }));
}

/** A thing; or a path, with its nearest point and the distance along it to the very place. */
export type Picked =
  { readonly thing: Thing } | { readonly route: Route; readonly point: number; readonly arc: number };

export interface Sight extends Omit<View, 'layout'> {
  readonly scale: number;
  readonly heights: Heights;
}

/** In pixels. The path in hand is easier to hit than the others, and a brick on a path is still hit. */
const REACH = { thing: 6, activePath: 9, path: 5, gate: 7 };

const NUMBER_AT: Vector = [9, 8, 0];

function pickOn(route: Route, { course }: Track, place: Vector, sight: Sight) {
  const { path } = route.value;
  const [[first, last], positions] = [shownRange(path, course.line, sight.style.lap), positionsOf(path)];
  const nearest = minBy(approaches(positions, place).slice(first, last), (each) =>
    isInView(sight, pointAlong(positions, each)) ? each.distance : Infinity,
  );
  if (!nearest) return undefined;
  const { index, share, distance } = nearest;
  const arcs = arcsOf(path);
  return {
    route,
    point: share < 0.5 ? index - 1 : index,
    arc: mix(itemAt(arcs, index - 1), itemAt(arcs, index), share),
    pixels: distance * sight.scale,
  };
}

export function pick(
  track: Track,
  things: readonly Thing[],
  place: Vector,
  sight: Sight,
): Picked | undefined {
  const { hidden, active, scale } = sight;
  const shown = things.filter(({ layer, position }) => !hidden.has(layer) && isInView(sight, position));
  const within = (pixels: number, reach: number): number => (pixels <= reach ? pixels : Infinity);
  const thing = minBy(shown, ({ position, ends }) =>
    ends ? Infinity : within(flatDistance(position, place) * scale, REACH.thing),
  );
  if (thing) return { thing };

  const routes = hidden.has('paths')
    ? []
    : track.routes.filter(({ path }) => path === active || !hidden.has(path));
  const own = routes
    .filter(({ path }) => path === active)
    .flatMap((route) => pickOn(route, track, place, sight) ?? []);
  const others = (): typeof own => routes.flatMap((route) => pickOn(route, track, place, sight) ?? []);
  const onPath =
    minBy(own, ({ pixels }) => within(pixels, REACH.activePath)) ??
    minBy(others(), ({ pixels }) => within(pixels, REACH.path));
  if (onPath) return onPath;

  // A gate's number stands up and to the right of its first end.
  const gate = minBy(shown, ({ ends }) => {
    if (!ends) return Infinity;
    const places = [lerp(...ends, shareAlong(...ends, place)), scaleAndAdd(ends[0], NUMBER_AT, 1 / scale)];
    return within(Math.min(...places.map((each) => flatDistance(each, place))) * scale, REACH.gate);
  });
  return gate && { thing: gate };
}

/** The points of a path that are on show inside a box. */
export function pointsInside(
  { value: { path } }: Route,
  { course }: Track,
  box: Box,
  sight: Sight,
): number[] {
  const isInside = (position: Vector): boolean => isOver(box, position) && isInView(sight, position);
  return range(...shownRange(path, course.line, sight.style.lap)).filter((index) =>
    isInside(itemAt(path.points, index).position),
  );
}

export function describePoints(points: readonly number[]): string {
  const [first = 0] = points;
  return points.length === 1 ? pointName(first) : plural(points.length, 'node');
}
