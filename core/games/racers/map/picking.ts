// What is under the pointer, and what can be moved.
import { type Heights, isInView } from '../../../drawing/drawing';
import type { FilesEdit } from '../../../formats/loader';
import { closestPoints, pointAlong } from '../../../geometry/polyline';
import {
  type Box,
  flatDistance,
  headingOf,
  isOver,
  lerp,
  scale,
  scaleAndAdd,
  nearestFraction,
  type Vector,
} from '../../../geometry/vector';
import { itemAt, minBy, range } from '../../../lists';
import { plural } from '../../../units';
import { arcsOf, nearestIndex, pointName, positionAt, positionsOf, valueAlong } from '../paths/path';
import { moveCheckpoint } from '../track/checkpoints';
import { editFile, moveSlot } from '../track/edits';
import type { Placeable } from '../track/object-heights';
import { withBrickAt } from '../track/objects';
import type { Route, Track } from '../track/track';
import { slotName } from '../track/variants';
import { gateSegment } from './course-drawing';
import { shownRange, type View } from './drawing';

/** Anything on a track other than a path. */
export interface TrackObject {
  /** The id survives an edit, unless an earlier object in the same file is added or removed. */
  readonly id: string;
  readonly layer: 'grid' | 'bricks' | 'checkpoints' | 'triggers' | 'hazards' | 'finish';
  readonly index: number;
  readonly title: string;
  readonly file: string;
  readonly token: number;
  readonly position: Vector;
  readonly heading?: number;
  /** The two ends of a gate or of the finish line. */
  readonly ends?: readonly [Vector, Vector];
  readonly move?: (to: Vector, angle: number) => FilesEdit;
}

/** An object that stands on the floor and can be moved. */
export type MovableObject = TrackObject & { readonly layer: Placeable };

export const isMovable = (object: TrackObject): object is MovableObject => object.move !== undefined;

export function objectsOn(track: Track, layout: number): TrackObject[] {
  const { grid, checkpoints, gates, triggers, hazards, line } = track.course;
  const bricks = track.course.bricks[layout];
  const objects: Omit<TrackObject, 'id'>[] = [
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
      move: (to: Vector) => editFile('Move a brick', bricks.path, withBrickAt(bricks.value, brick, to)),
    })) ?? []),
    ...Object.entries({ triggers, hazards }).flatMap(([layer, parts]) =>
      parts.flatMap(({ path: file, value }) =>
        value.all.map((marker, index) => ({ ...marker, layer: layer as TrackObject['layer'], index, file })),
      ),
    ),
    ...(line ? [{ ...line, layer: 'finish' as const, index: 0, title: 'Finish line' }] : []),
  ];
  return objects.map((object) => ({ ...object, id: `${object.file} ${object.index}` }));
}

/** Either an object, or a path with its nearest point and the distance along it to the pointer. */
export type Picked =
  { readonly object: TrackObject } | { readonly route: Route; readonly point: number; readonly arc: number };

export interface PickView extends Omit<View, 'layout'> {
  readonly scale: number;
  readonly heights: Heights;
  /** An object's id. */
  readonly selectedObject?: string;
}

/** In pixels. The selected path is easier to hit than the others, and a brick on a path can still be hit. */
const REACH = { object: 6, activePath: 9, path: 5, gate: 7 };

const NUMBER_AT: Vector = [9, 8, 0];

function pickOn(route: Route, { course }: Track, place: Vector, pickView: PickView) {
  const { path } = route.value;
  const [[first, last], positions] = [shownRange(path, course.line, pickView.style.lap), positionsOf(path)];
  const nearest = minBy(closestPoints(positions, place).slice(first, last), (each) =>
    isInView(pickView, pointAlong(positions, each)) ? each.distance : Infinity,
  );
  if (!nearest) return undefined;
  const arc = valueAlong(arcsOf(path), nearest);
  return { route, point: nearestIndex(nearest), arc, pixels: nearest.distance * pickView.scale };
}

export function pick(
  track: Track,
  objects: TrackObject[],
  place: Vector,
  pickView: PickView,
): Picked | undefined {
  const { hidden, active, selectedObject, scale } = pickView;
  const shown = objects.filter(({ layer, position }) => !hidden.has(layer) && isInView(pickView, position));
  const within = (pixels: number, reach: number): number => (pixels <= reach ? pixels : Infinity);
  function pixelsToGate({ ends }: TrackObject): number {
    if (!ends) return Infinity;
    // A gate's number is drawn above and to the right of its first end.
    const places = [
      lerp(...ends, nearestFraction(...ends, place)),
      scaleAndAdd(ends[0], NUMBER_AT, 1 / scale),
    ];
    return within(Math.min(...places.map((each) => flatDistance(each, place))) * scale, REACH.gate);
  }
  // Every path crosses a gate, so a gate comes before the paths only once it is selected.
  const object = minBy(shown, (each) =>
    each.ends && each.id !== selectedObject
      ? Infinity
      : Math.min(within(flatDistance(each.position, place) * scale, REACH.object), pixelsToGate(each)),
  );
  if (object) return { object };

  const hitsOn = (isWanted: (file: string) => boolean) =>
    track.routes
      .filter(({ path }) => !hidden.has('paths') && isWanted(path))
      .flatMap((route) => pickOn(route, track, place, pickView) ?? []);
  const own = hitsOn((file) => file === active);
  const others = () => hitsOn((file) => file === active || !hidden.has(file));
  const onPath =
    minBy(own, ({ pixels }) => within(pixels, REACH.activePath)) ??
    minBy(others(), ({ pixels }) => within(pixels, REACH.path));
  if (onPath) return onPath;

  const gate = minBy(shown, pixelsToGate);
  return gate && { object: gate };
}

/** The indices of a path's visible points inside a box. */
export function pointsInside(
  { value: { path } }: Route,
  track: Track,
  box: Box,
  pickView: PickView,
): number[] {
  const isInside = (position: Vector): boolean => isOver(box, position) && isInView(pickView, position);
  const shown = range(...shownRange(path, track.course.line, pickView.style.lap));
  return shown.filter((index) => isInside(positionAt(path, index)));
}

export const describePoints = (points: readonly number[]): string =>
  points.length === 1 ? pointName(itemAt(points, 0)) : plural(points.length, 'node');
