// Where a level's objects differ from those of its original.
import { sameItems } from '../../../lists';
import { foldCase } from '../../../paths';
import { boundsMeet, boundsOfPlaces, type Outline, rectangle } from '../cutting/outline';
import { type MapName, MAPS, type MapSettings } from '../level/settings';
import type { Bounds } from '../mesh/navmesh';
import { boxOfObject, type LevelObjects } from './level-objects';
import type { Placement } from './placements';
import type { Solids } from './shapes';

const keyOf = ({ template, matrix }: Placement): string =>
  `${foldCase(template)} ${Array.from(matrix, (value) => Math.round(1000 * value)).join()}`;

const sameSolids = (a: Solids | undefined, b: Solids | undefined): boolean =>
  a && b
    ? MAPS.every(
        (map) => sameItems(a[map].positions, b[map].positions) && sameItems(a[map].indices, b[map].indices),
      )
    : a === b;

/** The objects of `own` that `other` lacks, or has in another place or shape. */
function onlyIn(own: LevelObjects, other: LevelObjects): Placement[] {
  const known = new Set(other.placed.map(keyOf));
  const reshaped = new Set(
    [...own.solids.keys(), ...other.solids.keys()].filter(
      (name) => !sameSolids(own.solids.get(name), other.solids.get(name)),
    ),
  );
  return own.placed.filter((object) => reshaped.has(foldCase(object.template)) || !known.has(keyOf(object)));
}

function mergeOverlapping(all: readonly Bounds[]): Bounds[] {
  let merged: Bounds[] = [];
  for (let next of all) {
    for (let met; (met = merged.find((each) => boundsMeet(each, next)));) {
      const absorbed = met;
      merged = merged.filter((each) => each !== absorbed);
      next = boundsOfPlaces([...rectangle(absorbed), ...rectangle(next)]);
    }
    merged.push(next);
  }
  return merged;
}

/** In metres, beyond the distance that bots keep from an object. The seam is then on open ground. */
const MARGIN = 1.5;

/** Rectangles round both where the changed objects were and where they are. */
export function changedPlaces(
  original: LevelObjects,
  now: LevelObjects,
  settings: Readonly<Record<MapName, MapSettings>>,
): Outline[] {
  const margin = MARGIN + Math.max(...MAPS.map((map) => settings[map].radius));
  const [gone, added] = [onlyIn(original, now), onlyIn(now, original)];
  const boundsIn = (objects: LevelObjects) => (object: Placement) => {
    const corners = MAPS.map((map) => boxOfObject(objects, object, map)).flatMap(({ min, max }) => [
      min,
      max,
    ]);
    return boundsOfPlaces(
      corners.map(([x, , z]) => [x, z]),
      margin,
    );
  };
  const bounds = [...gone.map(boundsIn(original)), ...added.map(boundsIn(now))];
  return mergeOverlapping(bounds).map(rectangle);
}

/**
 * Sorts the changed places by what was regenerated last time. A place that was changed then and is not now needs doing
 * again: an object stood there in between, or has gone back.
 */
export function sortPlaces(
  changed: readonly Outline[],
  earlier: readonly Outline[],
): { fresh: Outline[]; done: Outline[] } {
  const isAmong = (outline: Outline, others: readonly Outline[]): boolean =>
    others.some((other) => String(other) === String(outline));
  return {
    fresh: [
      ...changed.filter((each) => !isAmong(each, earlier)),
      ...earlier.filter((each) => !isAmong(each, changed)),
    ],
    done: changed.filter((each) => isAmong(each, earlier)),
  };
}
