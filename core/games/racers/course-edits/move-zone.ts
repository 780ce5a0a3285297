// Takes the sheets and triggers of a lap zone to another place on the road, and fits them to the road there.
import type { Triangle } from '../../../geometry/surface';
import {
  add,
  clamp,
  distance,
  dot,
  headingOf,
  leftOf,
  rotateZ,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { writeBvb } from '../collision/bvb';
import { CORNER_HEIGHT } from '../paths/laps';
import { applySplices } from '../tokens/entries';
import { type Sheet, triggersFor } from '../track/finish-line';
import type { Marker } from '../track/objects';
import type { Course } from '../track/track';
import { mapCorners, toLocal } from '../track/wdb';
import { heightsOf, reachOf, sidesOf } from './cross-section';
import type { Frame } from './legs';

export const turnOf = (from: Frame, to: Frame): number => headingOf(to.forward) - headingOf(from.forward);

/** Keeps a point where it is relative to a frame. */
export const carry = (point: Vector, from: Frame, to: Frame): Vector =>
  add(to.position, rotateZ(subtract(point, from.position), turnOf(from, to)));

/** Something keeps its half width for as long as that spans the road, and reaches no other. */
function halfWidthAt(course: Course, frame: Frame, old: number): number {
  const { left, right } = sidesOf(course, frame);
  const fits = old >= Math.max(left.edge ?? 0, right.edge ?? 0) && old <= Math.min(left.limit, right.limit);
  const usual = Math.min(old, left.limit, right.limit);
  return fits ? old : Math.max(reachOf(left, usual), reachOf(right, usual));
}

/** Gives the function that moves a sheet's corners. The sheet is centred on the new place. */
export function sheetMover(course: Course, triangles: readonly Triangle[], from: Frame, to: Frame) {
  const offsets = triangles.flatMap(({ corners }) =>
    corners.map((corner) => subtract(corner, from.position)),
  );
  const extentOf = (values: number[]) => [Math.min(...values), Math.max(...values)] as const;
  const [right, left] = extentOf(offsets.map((offset) => dot(offset, leftOf(from.forward))));
  const [low, high] = extentOf(offsets.map(([, , z]) => z));
  const oldHalf = (left - right) / 2;
  const half = halfWidthAt(course, to, oldHalf);
  const reach = { left: half, right: half };
  const min = heightsOf(course, to, reach, { below: 0, above: 2 * CORNER_HEIGHT });
  const max = heightsOf(course, to, reach, { below: Infinity, above: Infinity });
  const bottom = clamp(to.position[2] + low, max.bottom, min.bottom);
  const top = clamp(to.position[2] + high, min.top, max.top);
  return (corner: Vector): Vector => {
    const offset = subtract(corner, from.position);
    const toLeft = ((dot(offset, leftOf(from.forward)) - (left + right) / 2) * half) / (oldHalf || 1);
    const place = scaleAndAdd(
      scaleAndAdd(to.position, to.forward, dot(offset, from.forward)),
      leftOf(to.forward),
      toLeft,
    );
    return withZ(place, bottom + ((offset[2] - low) * (top - bottom)) / (high - low || 1));
  };
}

function writeSheet({ mesh, triangles }: Sheet, move: (corner: Vector) => Vector): Uint8Array {
  const { path, source, entity } = mesh;
  const moving = new Set(triangles);
  const all = mesh.triangles.map((placed, index) =>
    moving.has(placed)
      ? mapCorners(placed, (corner) => (entity ? toLocal(entity, move(corner)) : move(corner)))
      : (source.triangles[index] ?? placed),
  );
  return writeBvb(path, source.materials, all, source, true);
}

/** A mesh may hold more than one sheet, so a trigger that makes it live belongs to the nearest. */
function switchesOf({ lapFiles }: Course, { mesh, triangles }: Sheet): Marker[] {
  const middleOf = ({ corners: [a, b, c] }: Triangle): Vector => scale(add(add(a, b), c), 1 / 3);
  return triggersFor(lapFiles, mesh).filter(({ position }) => {
    const nearest = minBy(mesh.triangles, (triangle) => distance(middleOf(triangle), position));
    return nearest !== undefined && triangles.includes(nearest);
  });
}

export interface ZoneParts {
  readonly sheets: readonly Sheet[];
  readonly triggers: readonly Marker[];
}

/** The triggers that make its sheets live go along. Returns the new bytes of each file. */
export function moveZone(
  course: Course,
  { sheets, triggers }: ZoneParts,
  from: Frame,
  to: Frame,
): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const triangles = sheets.flatMap((sheet) => sheet.triangles);
  const move = sheets.length > 0 ? sheetMover(course, triangles, from, to) : undefined;
  for (const sheet of sheets) if (move) files.set(sheet.mesh.path, writeSheet(sheet, move));

  const switches = sheets.flatMap((sheet) => switchesOf(course, sheet));
  const moving = new Set([...triggers, ...switches]);
  const { left, right } = sidesOf(course, to);
  const toEdge = Math.max(left.edge ?? 0, right.edge ?? 0);
  function splicesOf({ position, radius = 0, setPosition, setRadius }: Marker) {
    // Several spheres side by side span the road together.
    const wanted = moving.size === 1 ? Math.ceil(Math.hypot(toEdge, position[2] - from.position[2])) : 0;
    return [...setPosition(carry(position, from, to)), ...(setRadius?.(Math.max(radius, wanted)) ?? [])];
  }
  for (const { path, value } of course.triggers) {
    const splices = value.all.filter((marker) => moving.has(marker)).flatMap(splicesOf);
    if (splices.length > 0) files.set(path, applySplices(value.file, splices));
  }
  return files;
}
