// Placing, moving and deleting objects. A driver stays with his vehicle.
import { minBy, wrap } from '../../../lists';
import { refuse } from '../../../problem';
import { quarterTurnsOf } from './footprints';
import { type Cave, isHiddenObject } from './mission';
import type { ObjectType } from './object-types';
import {
  cellPositionOf,
  driverOf,
  footprintOf,
  freeObjectName,
  isSameName,
  MAX_OBJECTS,
  type PlacedObject,
  vehicleOf,
} from './objects';
import type { Position } from '../terrain/grid';

type Objects = readonly PlacedObject[];

/** In cells. */
const PICKING_RADIUS = 0.45;
const RECORD_OBJECTS = 10;

export const middleOfCell = (position: Position): Position => ({
  x: Math.floor(position.x) + 0.5,
  y: Math.floor(position.y) + 0.5,
});

/** A building goes to the middle of its cell and to a quarter turn, as the game would put it. */
export function snapped(object: PlacedObject): PlacedObject {
  if (object.type.kind !== 'building') return { ...object, heading: wrap(object.heading, 360) };
  return { ...object, ...middleOfCell(object), heading: 90 * quarterTurnsOf(object.heading) };
}

export function assertRoomFor(objects: Objects, count: number): void {
  if (objects.length + count <= MAX_OBJECTS) return;
  const message = `A level can have at most ${MAX_OBJECTS} objects, and this one has ${objects.length}.`;
  refuse({ code: 'object-count', file: '', message, remedy: 'Delete some first.' });
}

/** There is only one camera, so placing it moves it. Gives the objects, and the index of the placed one. */
export function withPlaced(
  objects: Objects,
  type: ObjectType,
  at: Position,
  heading: number,
): [Objects, number] {
  const camera = type.kind === 'camera' ? objects.findLast((each) => each.type.kind === 'camera') : undefined;
  if (camera) return [withChanged(objects, camera, { ...at, heading }), objects.indexOf(camera)];
  assertRoomFor(objects, 1);
  return [
    [...objects, snapped({ name: freeObjectName(objects), type, x: at.x, y: at.y, heading })],
    objects.length,
  ];
}

/** Without a type, the driver is removed. */
export function withDriver(objects: Objects, vehicle: PlacedObject, type: ObjectType | undefined): Objects {
  const others = objects.filter((each) => each !== driverOf(objects, vehicle));
  if (!type) return others;
  assertRoomFor(others, 1);
  const { x, y, heading, name: driving } = vehicle;
  return [...others, { name: freeObjectName(others), type, x, y, heading, driving }];
}

export function withChanged(objects: Objects, object: PlacedObject, change: Partial<PlacedObject>): Objects {
  const changed = snapped({ ...object, ...change });
  const [partner, { x, y }] = [driverOf(objects, object) ?? vehicleOf(objects, object), changed];
  const isMoved = x !== object.x || y !== object.y;
  return objects.map((each) =>
    each === object ? changed : each === partner && isMoved ? { ...each, x, y } : each,
  );
}

/** The driver of a deleted vehicle is left on foot. */
export function without(objects: Objects, isDeleted: (object: PlacedObject) => boolean): Objects {
  const deleted = objects.filter(isDeleted);
  if (deleted.length === 0) return objects;
  return objects
    .filter((each) => !deleted.includes(each))
    .map((each) =>
      deleted.some(({ name }) => isSameName(each.driving, name)) ? { ...each, driving: undefined } : each,
    );
}

/** The nearest unit, or else the building that covers the cell. A vehicle is picked rather than its driver. */
export function objectAt(objects: Objects, at: Position): PlacedObject | undefined {
  const { x, y } = cellPositionOf(at);
  const unit = minBy(objects, (object) => {
    const distance = Math.hypot(object.x - at.x, object.y - at.y);
    const { kind } = object.type;
    if (kind === 'building' || vehicleOf(objects, object)) return Infinity;
    // The camera often stands on a building, which must stay within reach.
    return distance < PICKING_RADIUS / (kind === 'camera' ? 2 : 1) ? distance : Infinity;
  });
  return (
    unit ?? objects.findLast((object) => footprintOf(object).some((cell) => cell.x === x && cell.y === y))
  );
}

/** Scripts know these by the numbers 1 to 10. */
export const recordObjectsOf = ({ grid, objects }: Cave): PlacedObject[] =>
  objects
    .filter((each) => each.type.kind !== 'camera' && !isHiddenObject(grid, each))
    .slice(0, RECORD_OBJECTS);

/** Whether an object that a script may know by its number has another number after an edit. */
export function renumbersRecords(before: Cave, after: Cave): boolean {
  const names = recordObjectsOf(after).map(({ name }) => name);
  return recordObjectsOf(before).some(({ name }, index) => names.includes(name) && names[index] !== name);
}
