// What is under the pointer, and what can be moved.
import { type Heights, isInView } from '../../../drawing/drawing';
import type { FilesEdit, Part } from '../../../formats/loader';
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
import { moveFinishLine } from '../course-edits/move-finish-line';
import { arcsOf, nearestIndex, pointName, positionAt, positionsOf, valueAlong } from '../paths/path';
import { applySplices, type Splice } from '../tokens/entries';
import { moveCheckpoint } from '../track/checkpoints';
import { editFile, moveSlot } from '../track/edits';
import type { Placeable } from '../track/object-heights';
import { type Marker, type ObjectFile, withBrickAt } from '../track/objects';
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
  readonly radius?: number;
  readonly move?: (to: Vector, angle: number) => FilesEdit;
  readonly resize?: (radius: number) => FilesEdit;
}

export const objectId = (file: string, index: number): string => `${file} ${index}`;

/** An object that stands on the floor and can be moved. */
export type MovableObject = TrackObject & { readonly layer: Placeable };

export const isMovable = (object: TrackObject): object is MovableObject =>
  object.move !== undefined && ['grid', 'bricks', 'checkpoints'].includes(object.layer);

function markersIn({ path: file, value }: Part<ObjectFile<Marker>>, layer: 'triggers' | 'hazards') {
  return value.all.map(({ title, token, position, radius, setPosition, setRadius }, index) => {
    const edit = (verb: string, splices: Splice[]): FilesEdit =>
      editFile(
        `${verb} a ${title.replace(/[:,].*/, '').toLowerCase()}`,
        file,
        applySplices(value.file, splices),
      );
    const move = (to: Vector) => edit('Move', setPosition(to));
    const resize = setRadius && ((wanted: number) => edit('Resize', setRadius(wanted)));
    return { layer, index, title, file, token, position, radius, move, resize };
  });
}

/** `racerIn` names the racer in a start slot. */
export function objectsOn(track: Track, layout: number, racerIn = slotName): TrackObject[] {
  const { grid, checkpoints, gates, triggers, hazards, line } = track.course;
  const bricks = track.course.bricks[layout];
  const objects: Omit<TrackObject, 'id'>[] = [
    ...(grid?.value.all.map((slot, index) => ({
      layer: 'grid' as const,
      index,
      title: `Start slot ${slot.slot}: ${racerIn(slot.slot)}`,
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
    ...triggers.flatMap((part) => markersIn(part, 'triggers')),
    ...hazards.flatMap((part) => markersIn(part, 'hazards')),
  ];
  if (line) {
    const move = (to: Vector, angle: number) => moveFinishLine(track, to, angle);
    objects.push({
      ...line,
      layer: 'finish',
      index: 0,
      title: 'Finish line',
      heading: headingOf(line.forward),
      move,
    });
  }
  return objects.map((object) => ({ ...object, id: objectId(object.file, object.index) }));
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
const REACH = { object: 6, activePath: 9, path: 5, gate: 7, finish: 4 };

/** In pixels. Of objects in one place, the selected one is picked, or else the finish line rather than its trigger. */
const [SELECTED_LEAD, FINISH_LEAD] = [2, 1];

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
  function pixelsToGate({ ends, layer }: TrackObject): number {
    if (!ends) return Infinity;
    // A gate's number is drawn above and to the right of its first end, and the line's label at its second.
    const places = [
      lerp(...ends, nearestFraction(...ends, place)),
      scaleAndAdd(ends[layer === 'finish' ? 1 : 0], NUMBER_AT, 1 / scale),
    ];
    return within(Math.min(...places.map((each) => flatDistance(each, place))) * scale, REACH.gate);
  }
  function pixelsTo(each: TrackObject): number {
    const toMiddle = within(flatDistance(each.position, place) * scale, REACH.object);
    if (each.id === selectedObject) return Math.min(toMiddle, pixelsToGate(each)) - SELECTED_LEAD;
    if (each.layer === 'finish') return within(pixelsToGate(each), REACH.finish) - FINISH_LEAD;
    // Every path crosses a gate, so a gate comes before the paths only once it is selected.
    return each.ends ? Infinity : toMiddle;
  }
  const object = minBy(shown, pixelsTo);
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
