// Loads a track from the files in its folder. See docs/formats/racers-track.md.
import type { Files } from '../../../files';
import type { Part, Read } from '../../../formats/loader';
import type { Triangle } from '../../../geometry/surface';
import { memoize } from '../../../memoize';
import { compareText, extensionOf, foldCase, joinPath, nameOf } from '../../../paths';
import { type Problem, warning, uniqueProblems } from '../../../problem';
import { type CollisionFile, readBvb } from '../collision/bvb';
import { Ground } from '../collision/ground';
import { type GhostFile, readGhb } from '../paths/ghost';
import type { FinishLine } from '../paths/laps';
import { type PathFile, readRrb } from '../paths/rrb';
import { type EntryFile, readEntries } from '../tokens/entries';
import { type Checkpoints, type Gates, gatesOf, readCpb } from './checkpoints';
import { directionNear, finishLineOf, type LapFiles, type PlacedMesh, type TrackLine } from './finish-line';
import { manifestIn } from './folders';
import { TrackLoader } from './loader';
import { loadMinimap, type Minimap } from './minimap';
import {
  type Brick,
  type Marker,
  readHzb,
  readPwb,
  readSpb,
  readTgb,
  readTrb,
  type Slot,
  type ObjectFile,
} from './objects';
import { titleOf } from './titles';
import { entitiesOf, type Entity, mapCorners, toWorld } from './wdb';

export const RAB = {
  track: 0x35,
  cameraAxes: 0x28,
  cameraPosition: 0x29,
  collision: 0x2b,
  events: 0x2c,
  bricks: 0x33,
  triggers: 0x37,
  racerTriggers: 0x39,
  grid: 0x41,
  surfaces: 0x43,
  hazards: 0x44,
  checkpoints: 0x48,
  targets: 0x4a,
};

/** A track without its paths. */
export interface Course {
  readonly folder: string;
  readonly manifest?: Part<EntryFile>;
  readonly ground?: Ground;
  readonly meshFile?: string;
  /** The other collision meshes, such as doors and the start line, in world space. */
  readonly props: readonly (readonly Triangle[])[];
  readonly checkpoints?: Part<Checkpoints>;
  readonly gates?: Gates;
  /** Undefined if no lap event or start mesh says where the finish line is. */
  readonly line?: TrackLine;
  readonly lapFiles: LapFiles;
  readonly grid?: Part<ObjectFile<Slot>>;
  /** The bricks of the race, and those of the time trial. */
  readonly bricks: readonly [Part<ObjectFile<Brick>> | undefined, Part<ObjectFile<Brick>> | undefined];
  readonly triggers: readonly Part<ObjectFile<Marker>>[];
  readonly hazards: readonly Part<ObjectFile<Marker>>[];
  readonly minimap: Minimap;
  /** The problems that kept files from loading. */
  readonly problems: readonly Problem[];
}

export type Route = Part<PathFile>;

export interface Track {
  readonly files: Files;
  readonly title: string;
  readonly course: Course;
  readonly routes: readonly Route[];
  readonly ghost?: Part<GhostFile>;
  readonly problems: readonly Problem[];
}

const groundOf = memoize(
  (mesh: CollisionFile, surfaces: EntryFile | undefined) => new Ground(mesh, surfaces),
);
const entitiesIn = memoize(entitiesOf);
/** Without an entity, the mesh is already in world space. */
const placeMesh = memoize(({ path, value }: Part<CollisionFile>, entity: Entity | undefined): PlacedMesh => {
  const moved =
    entity && value.triangles.map((each) => mapCorners(each, (corner) => toWorld(entity, corner)));
  return { path, materials: value.materials, triangles: moved ?? value.triangles, source: value, entity };
});

const compact = <T>(...parts: (T | undefined)[]): T[] => parts.filter((part) => part !== undefined);

/** Without a manifest, this loads `opened` and the files that have the default names. */
export function loadCourse(files: Files, folder: string, opened?: string): Course {
  const loader = new TrackLoader(files, folder);
  const openedAs = (extension: string) => (opened && extensionOf(opened) === extension ? opened : undefined);
  const manifest = loader.at(openedAs('rab') ?? manifestIn(files, folder), readEntries);
  const track = manifest?.value.top.child(RAB.track);
  function nameFor(key: number, extension: string, fallback?: string): string | undefined {
    if (track) return track.string(key);
    const path = openedAs(extension.toLowerCase());
    return path ? nameOf(path) : fallback;
  }
  const load = <T>(key: number, extension: string, read: Read<T>, fallback?: string): Part<T> | undefined =>
    loader.load(nameFor(key, extension, fallback), extension, read, manifest);

  const scene = track && load(RAB.collision, 'WDB', readEntries);
  const entities = scene ? entitiesIn(scene.value) : [];
  const meshOf = (entity: Entity | undefined): Part<CollisionFile> | undefined =>
    loader.load(entity?.mesh, 'BVB', readBvb, scene);
  function entityNamed(name: string | undefined): Entity | undefined {
    const entity = entities.find((each) => each.name === name);
    const message = `It names the entity "${name ?? ''}", which ${nameOf(scene?.path ?? '')} does not have. Letter case counts.`;
    if (manifest && scene && name && !entity)
      loader.problems.push(
        warning({ code: 'missing-entity', file: manifest.path, message, remedy: 'Correct the name.' }),
      );
    return entity;
  }
  const main = entityNamed(track?.string(RAB.collision, 1));
  const gateEntity = entityNamed(track?.string(RAB.checkpoints, 1));
  const mesh = track ? meshOf(main) : load(RAB.collision, 'BVB', readBvb, 'COLLIDE');
  const gateMesh = meshOf(gateEntity);
  const checkpoints = load(RAB.checkpoints, 'CPB', readCpb, 'RACE');
  const brickName = nameFor(RAB.bricks, 'PWB', 'POWERUP')?.replace(/\.[^.]*$/, '');

  const surfaces = load(RAB.surfaces, 'TMB', readEntries, nameOf(folder))?.value;
  const ground = mesh && groundOf(mesh.value, surfaces);
  const meshes = new Map(
    entities.flatMap((entity) => {
      const own = meshOf(entity);
      return own ? [[entity, placeMesh(own, entity === main ? undefined : entity)] as const] : [];
    }),
  );
  const props = [...meshes].filter(([entity]) => entity !== main && entity !== gateEntity);
  const grid = load(RAB.grid, 'SPB', readSpb, 'STARTPOS');
  const triggers = compact(
    load(RAB.racerTriggers, 'TRB', readTrb),
    track && load(RAB.triggers, 'TRB', readTrb),
  );
  const lapFiles = {
    events: track && load(RAB.events, 'EVB', readEntries),
    surfaces,
    meshes: [...meshes.values()],
    lineMesh: props.find(([{ name }]) => name && name === track?.string(RAB.collision, 2))?.[1],
    gateMesh: gateEntity && meshes.get(gateEntity),
    triggers,
    ground,
    checkpoints: checkpoints?.value,
    grid: grid?.value,
  };

  return {
    folder,
    manifest,
    ground,
    meshFile: mesh?.path,
    props: props.map(([, { triangles }]) => triangles),
    checkpoints,
    gates: gateMesh && gateEntity && gatesOf(gateMesh, gateEntity),
    line: finishLineOf(lapFiles),
    lapFiles,
    grid,
    bricks: [
      loader.load(brickName, 'PWB', readPwb, manifest),
      loader.load(brickName && `${brickName}2`, 'PWB', readPwb),
    ] as const,
    triggers,
    hazards: compact(load(RAB.hazards, 'HZB', readHzb, 'HAZARDS'), load(RAB.targets, 'TGB', readTgb)),
    minimap: loadMinimap(loader, manifest),
    // This comes last, since the loads above add to the list.
    problems: uniqueProblems(loader.problems),
  };
}

/** Where a new path's laps begin: the finish line, or else the first checkpoint, which is normally just after it. */
export function lapStartOf({ line, checkpoints }: Course): FinishLine | undefined {
  const first = checkpoints?.value.all[0];
  return (
    line ?? (first && { position: first.position, forward: directionNear(checkpoints.value, first.position) })
  );
}

export function loadTrack(files: Files, folder: string, opened?: string): Track {
  const course = loadCourse(files, folder, opened);
  const loader = new TrackLoader(files, folder);
  const names = files.list(folder).filter((name) => extensionOf(name) === 'rrb');
  const routes = names
    .sort((a, b) => compareText(foldCase(a), foldCase(b)))
    .flatMap((name) => loader.at(joinPath(folder, name), readRrb) ?? []);
  const ghost =
    opened && extensionOf(opened) === 'ghb'
      ? loader.at(opened, readGhb)
      : loader.load('GHOST', 'GHB', readGhb);
  const title = course.manifest ? titleOf(files, folder) : nameOf(opened ?? folder);
  return { files, title, course, routes, ghost, problems: [...course.problems, ...loader.problems] };
}
