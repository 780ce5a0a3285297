// The game counts laps by three events, and not by checkpoints. See section 3 of docs/formats/racers-track.md.
import type { Segment } from '../../../drawing/drawing';
import type { Part } from '../../../formats/loader';
import { directionOnRing } from '../../../geometry/polyline';
import { Surface, type Triangle } from '../../../geometry/surface';
import {
  add,
  boxOf,
  distance,
  dot,
  flatDirection,
  leftOf,
  lerp,
  ORIGIN,
  scale,
  scaleAndAdd,
  subtract,
  type Vector,
  withZ,
} from '../../../geometry/vector';
import { itemAt, minBy } from '../../../lists';
import { memoize } from '../../../memoize';
import type { CollisionFile } from '../collision/bvb';
import type { Ground } from '../collision/ground';
import type { FinishLine, LapZones, Sphere, Zone } from '../paths/laps';
import { applySplices, type Entry, type EntryFile } from '../tokens/entries';
import { formatKeyword } from '../tokens/notation';
import type { Checkpoints } from './checkpoints';
import type { Marker, Slot, ObjectFile } from './objects';
import type { Entity } from './wdb';

const EVB = { lapZones: 0x51, rest: 0x36, after: 0x37 };
const TMB = { list: 0x27, onWheelEntering: 0x28, onWheelLeaving: 0x29, onTouch: 0x2a };

const LAP_ZONES = ['line', 'after', 'rest'] as const;
export type ZoneName = (typeof LAP_ZONES)[number];

/** A track's finish line, and the place in the files that says where it is. */
export interface TrackLine extends FinishLine {
  readonly ends: Segment;
  /** How far past the middle a car still fires the event: 0 for a flat mesh, and the radius for a trigger. */
  readonly depth: number;
  readonly file: string;
  readonly token: number;
}

/** A collision mesh in world space. */
export interface PlacedMesh extends Pick<CollisionFile, 'materials' | 'triangles'> {
  readonly path: string;
  readonly source: CollisionFile;
  /** The main mesh has none, since it is used as it stands. */
  readonly entity?: Entity;
}

export interface LapFiles {
  readonly events?: Part<EntryFile>;
  readonly surfaces?: EntryFile;
  readonly meshes: readonly PlacedMesh[];
  /** The mesh that the RAB names for the start and finish, unless it is also the main or gate mesh. */
  readonly lineMesh?: PlacedMesh;
  /** The mesh of the gates, which needs no trigger to make it live. */
  readonly gateMesh?: PlacedMesh;
  readonly triggers: readonly Part<ObjectFile<Marker>>[];
  readonly ground?: Ground;
  readonly checkpoints?: Checkpoints;
  readonly grid?: ObjectFile<Slot>;
}

function entriesFor(events: EntryFile | undefined, zone: ZoneName): Entry[] {
  const nameOf = (entry: Entry): ZoneName =>
    entry.child(EVB.after) ? 'after' : entry.child(EVB.rest) ? 'rest' : 'line';
  return events?.top.records(EVB.lapZones).filter((entry) => nameOf(entry) === zone) ?? [];
}

const eventsFor = ({ events }: LapFiles, zone: ZoneName): (number | undefined)[] =>
  entriesFor(events?.value, zone).map(({ numbers }) => numbers[0] ?? 0);

/** The names of the surfaces that fire one of `events` under one of the TMB's `keys`. */
function surfacesFiring({ surfaces }: LapFiles, events: (number | undefined)[], keys: number[]): string[] {
  return (surfaces?.top.records(TMB.list) ?? []).flatMap((entry) =>
    keys.some((key) => events.includes(entry.number(key))) ? entry.strings : [],
  );
}

/** Some triangles of a mesh. */
export interface Sheet {
  readonly mesh: PlacedMesh;
  readonly triangles: readonly Triangle[];
}

function sheetsOf({ meshes }: LapFiles, surfaces: readonly string[]): Sheet[] {
  return meshes.flatMap((mesh) => {
    const isWanted = mesh.materials.map((name) => surfaces.includes(name));
    const triangles = isWanted.includes(true)
      ? mesh.triangles.filter(({ material }) => isWanted[material])
      : [];
    return triangles.length > 0 ? { mesh, triangles } : [];
  });
}

const triggersIn = ({ triggers }: LapFiles): Marker[] => triggers.flatMap(({ value }) => value.all);

/** What fires a zone's events: the sheets that a body touches, the floors that a wheel rolls on, and triggers. */
export function partsOfZone(files: LapFiles, name: ZoneName) {
  const events = eventsFor(files, name);
  return {
    sheets: sheetsOf(files, surfacesFiring(files, events, [TMB.onTouch])),
    floors: sheetsOf(files, surfacesFiring(files, events, [TMB.onWheelEntering, TMB.onWheelLeaving])),
    triggers: triggersIn(files).filter(({ event }) => events.includes(event)),
  };
}

/** The triggers that make a mesh live for the cars inside them. */
export const triggersFor = (files: LapFiles, mesh: PlacedMesh): Marker[] =>
  mesh.entity && mesh !== files.gateMesh
    ? triggersIn(files).filter(({ entity }) => entity === mesh.entity?.name)
    : [];

const sphereOf = ({ position, radius = 0 }: Marker): Sphere => ({ position, radius });

function zoneOf(files: LapFiles, name: ZoneName): Zone {
  const { sheets, triggers } = partsOfZone(files, name);
  const switched = sheets.flatMap(({ mesh, triangles }) => {
    const spheres = triggersFor(files, mesh).map(sphereOf);
    return spheres.length > 0 ? triangles.map((triangle) => [triangle, spheres] as const) : [];
  });
  return {
    sheets: new Surface(sheets.flatMap(({ triangles }) => triangles)),
    spheres: triggers.map(sphereOf),
    liveIn: new Map(switched),
  };
}

/** The zones that only the main mesh fires. Opponents never touch that. */
export const playerOnlyZones = (files: LapFiles): ZoneName[] =>
  LAP_ZONES.filter((name) => {
    const { sheets, floors, triggers } = partsOfZone(files, name);
    return (
      sheets.length > 0 && floors.length + triggers.length === 0 && sheets.every(({ mesh }) => !mesh.entity)
    );
  });

/** Makes the zone after the line the rest of the lap, and the reverse. */
export function withZonesSwapped(events: EntryFile): Uint8Array {
  const relabel = (zone: 'after' | 'rest', as: number) =>
    entriesFor(events, zone).flatMap((entry) => {
      const key = entry.child(EVB[zone]);
      return key ? { from: key.start, to: key.first, insert: formatKeyword(as) } : [];
    });
  return applySplices(events.file, [...relabel('after', EVB.rest), ...relabel('rest', EVB.after)]);
}

/** Whether touching a surface fires one of the events that count laps. */
export const countsLaps = (files: LapFiles, surface: string): boolean =>
  LAP_ZONES.some((name) => surfacesFiring(files, eventsFor(files, name), [TMB.onTouch]).includes(surface));

const isEmpty = ({ sheets, spheres }: Zone): boolean => sheets.triangles.length + spheres.length === 0;

/** The zones that the EVB lacks, or that nothing on the track fires. With any of these, no lap is counted. */
export function unfiredZones(files: LapFiles): ZoneName[] {
  const byWheels = (name: ZoneName): string[] =>
    surfacesFiring(files, eventsFor(files, name), [TMB.onWheelEntering, TMB.onWheelLeaving]);
  return LAP_ZONES.filter((name) => isEmpty(zoneOf(files, name)) && byWheels(name).length === 0);
}

/** The cost, in units of distance, of a checkpoint that the race passes at right angles to the wanted axis. */
const SIDEWAYS_COST = 150;

/** The direction of the race at the checkpoint nearest to a position. At a crossing, `axis` picks the road. */
export function directionNear({ all, mainRoute }: Checkpoints, place: Vector, axis?: Vector): Vector {
  const stops = mainRoute.map((index) => itemAt(all, index));
  const ring = stops.map(({ position }) => position);
  const directionAt = (step: number): Vector =>
    ring.length < 3 ? flatDirection(scale(itemAt(stops, step).normal, -1)) : directionOnRing(ring, step);
  const costOf = (step: number): number =>
    distance(itemAt(ring, step), place) +
    (axis ? SIDEWAYS_COST * (1 - Math.abs(dot(directionAt(step), axis))) : 0);
  const step = minBy(ring.keys(), costOf);
  return step === undefined ? ORIGIN : directionAt(step);
}

/** The direction of the race, from the checkpoints or else from the way that most of the grid faces. */
function raceDirection({ checkpoints, grid }: LapFiles, place: Vector, axis?: Vector): Vector {
  if (checkpoints?.mainRoute.length) return directionNear(checkpoints, place, axis);
  return flatDirection((grid?.all ?? []).reduce((sum, { forward }) => add(sum, forward), ORIGIN));
}

export type Shape = Pick<TrackLine, 'position' | 'forward' | 'ends' | 'depth'>;

function across(position: Vector, forward: Vector, halfWidth: number, depth: number): Shape {
  const end = (sign: number): Vector => scaleAndAdd(position, leftOf(forward), sign * halfWidth);
  return { position, forward, depth, ends: [end(1), end(-1)] };
}

/** The triangles may face either way, or both. */
export function shapeOfSheet(files: LapFiles, triangles: readonly Triangle[]): Shape | undefined {
  const corners = triangles.flatMap((triangle) => triangle.corners);
  const [box, upright] = [boxOf(corners), minBy(triangles, ({ normal }) => Math.abs(normal[2]))];
  if (!box || !upright) return undefined;
  const middle = lerp(box.min, box.max, 0.5);
  const position = withZ(middle, files.ground?.floorAt(middle, 0)?.z ?? box.min[2]);
  const normal = flatDirection(upright.normal);
  const forward = scale(normal, dot(normal, raceDirection(files, position, normal)) > 0 ? 1 : -1);
  const offsets = corners.map((corner) => dot(subtract(corner, middle), leftOf(forward)));
  const halfWidth = offsets.reduce((max, offset) => Math.max(max, offset), 0);
  return across(position, forward, halfWidth, 0);
}

export const shapeOfZone = (files: LapFiles, name: ZoneName): Shape | undefined =>
  shapeOf(files, zoneOf(files, name));

function shapeOf(files: LapFiles, { sheets, spheres: [sphere] }: Zone): Shape | undefined {
  if (sheets.triangles.length > 0 || !sphere) return shapeOfSheet(files, sheets.triangles);
  const { position, radius } = sphere;
  const onFloor = withZ(position, files.ground?.floorAt(position)?.z ?? position[2]);
  return across(onFloor, raceDirection(files, position), radius, radius);
}

function findLine(files: LapFiles): TrackLine | undefined {
  const { events, lineMesh } = files;
  const zones: LapZones = [zoneOf(files, 'line'), zoneOf(files, 'after'), zoneOf(files, 'rest')];
  const [shape, [entry]] = [shapeOf(files, zones[0]), entriesFor(events?.value, 'line')];
  if (shape && events && entry)
    return {
      ...shape,
      zones: zones.some(isEmpty) ? undefined : zones,
      file: events.path,
      token: entry.start,
    };
  const own = lineMesh && shapeOfSheet(files, lineMesh.triangles);
  return own && { ...own, file: lineMesh.path, token: 0 };
}

const remember = memoize<(object | undefined)[], { line?: TrackLine }>(() => ({}));

/** Returns the same object until its files change, so that an edit to one path does not retime all the others. */
export function finishLineOf(files: LapFiles): TrackLine | undefined {
  const { events, surfaces, meshes, triggers, ground, checkpoints, grid, lineMesh } = files;
  const known = remember(events, surfaces, ground, checkpoints, grid, lineMesh, ...meshes, ...triggers);
  return (known.line ??= findLine(files));
}
