// An object list (`.ol`), read as the game reads it.
import { type ConfigFile, isReadByGame, lookUp, numberOf, type Property, valueIn } from '../config';
import type { Position } from '../terrain/grid';
import { footprintAt, type FootprintCell } from './footprints';
import type { ObjectType, ObjectTypes } from './object-types';

export const MAX_OBJECTS = 200;
export const REQUIRED_OBJECT_KEYS = ['type', 'xPos', 'yPos', 'heading'];

/** `x` and `y` are in cells from the top left, so the middle of the first cell is at 0.5. The file counts from 1. */
export interface PlacedObject extends Position {
  readonly name: string;
  readonly type: ObjectType;
  /** In degrees, clockwise. At 0 it faces the top. */
  readonly heading: number;
  /** In per cent. 0 stands for 100. */
  readonly health?: number;
  /** The name of the vehicle that a raider is in. */
  readonly driving?: string;
  /** Its block in the file. A new object has none. */
  readonly block?: Property;
}

/** The block that holds the objects. */
export const objectsBlockOf = ({ properties }: ConfigFile): Property | undefined => properties[0];

/** Values are looked up by the block's name, so blocks of one name all get those of the last. */
export function objectValue(list: ConfigFile, block: Property, key: string): string | undefined {
  const root = objectsBlockOf(list);
  return root && isReadByGame(root) ? lookUp(list.properties, block.key, key)[0]?.value : valueIn(block, key);
}

export function readObjects(list: ConfigFile, types: ObjectTypes): PlacedObject[] {
  return (objectsBlockOf(list)?.children ?? []).map((block) => {
    const value = (key: string): string | undefined => objectValue(list, block, key);
    const health = value('health');
    return {
      name: block.key,
      type: types.named(value('type') ?? ''),
      x: numberOf(value('xPos')) - 1,
      y: numberOf(value('yPos')) - 1,
      heading: numberOf(value('heading')),
      health: health === undefined ? undefined : numberOf(health),
      driving: value('driving'),
      block,
    };
  });
}

/** Adding 0 turns -0 into 0. */
export const cellPositionOf = ({ x, y }: Position): Position => ({
  x: Math.trunc(x) + 0,
  y: Math.trunc(y) + 0,
});

export const footprintOf = (object: PlacedObject): FootprintCell[] =>
  footprintAt(object.type.shape, cellPositionOf(object), object.heading);

export const isSameName = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && a.toLowerCase() === b?.toLowerCase();

export const driverOf = (objects: readonly PlacedObject[], vehicle: PlacedObject): PlacedObject | undefined =>
  objects.find(({ driving }) => isSameName(driving, vehicle.name));

export const vehicleOf = (objects: readonly PlacedObject[], raider: PlacedObject): PlacedObject | undefined =>
  objects.find(({ name, type }) => type.kind === 'vehicle' && isSameName(raider.driving, name));

export function freeObjectName(objects: readonly Pick<PlacedObject, 'name' | 'driving'>[]): string {
  // A name that a raider still drives is not free, or he would climb into the new object.
  const taken = new Set(
    objects.flatMap(({ name, driving = '' }) => [name.toLowerCase(), driving.toLowerCase()]),
  );
  let number = objects.length + 1;
  while (taken.has(`object${number}`)) number++;
  return `Object${number}`;
}
