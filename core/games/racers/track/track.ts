// All that the editor knows of a track. See docs/formats/racers-track.md.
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
  type Things,
} from './objects';
import { titleOf } from './titles';
import { entitiesOf, type Entity, mapped, toWorld } from './wdb';

const RAB = {
  track: 0x35,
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
  /** The other collision meshes, such as doors and the start line, as they stand in the world. */
  readonly props: readonly (readonly Triangle[])[];
  readonly checkpoints?: Part<Checkpoints>;
  readonly gates?: Gates;
  /** None if no lap event or start mesh says where it is. */
  readonly line?: TrackLine;
  readonly lapFiles: LapFiles;
  readonly grid?: Part<Things<Slot>>;
  /** Of a race, and of a time trial. */
  readonly bricks: readonly [Part<Things<Brick>> | undefined, Part<Things<Brick>> | undefined];
  readonly triggers: readonly Part<Things<Marker>>[];
  readonly hazards: readonly Part<Things<Marker>>[];
  readonly minimap: Minimap;
  /** Why layers are missing. */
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
/** Without an entity, the mesh stands as it is. */
const placed = memoize(
  (
    { path, value: { materials, triangles } }: Part<CollisionFile>,
    entity: Entity | undefined,
  ): PlacedMesh => ({
    path,
    materials,
    triangles: entity
      ? triangles.map((each) => mapped(each, (corner) => toWorld(entity, corner)))
      : triangles,
  }),
);

const present = <T>(...parts: (T | undefined)[]): T[] => parts.filter((part) => part !== undefined);

/** Without a manifest, `opened` is shown among the files that have the usual names. */
export function loadCourse(files: Files, folder: string, opened?: string): Course {
  const loader = new TrackLoader(files, folder);
  const manifest = loader.at(
    opened && extensionOf(opened) === 'rab' ? opened : manifestIn(files, folder),
    readEntries,
  );
  const track = manifest?.value.top.child(RAB.track);
  const nameFor = (key: number, extension: string, usual?: string): string | undefined =>
    track
      ? track.string(key)
      : opened && extensionOf(opened) === extension.toLowerCase()
        ? nameOf(opened)
        : usual;
  const load = <T>(key: number, extension: string, read: Read<T>, usual?: string): Part<T> | undefined =>
    loader.named(nameFor(key, extension, usual), extension, read, manifest);

  const scene = track && load(RAB.collision, 'WDB', readEntries);
  const entities = scene ? entitiesIn(scene.value) : [];
  const meshOf = (entity: Entity | undefined): Part<CollisionFile> | undefined =>
    loader.named(entity?.mesh, 'BVB', readBvb, scene);
  function entityNamed(name: string | undefined): Entity | undefined {
    const entity = entities.find((each) => each.name === name);
    const message = `It names the entity "${name ?? ''}", which ${nameOf(scene?.path ?? '')} does not have. Letter case counts.`;
    if (manifest && scene && name && !entity)
      loader.problems.push(
        warning({ code: 'missing-entity', file: manifest.path, message, remedy: 'Correct the name.' }),
      );
    return entity;
  }
  const [main, gateEntity] = [
    entityNamed(track?.string(RAB.collision, 1)),
    entityNamed(track?.string(RAB.checkpoints, 1)),
  ];
  const mesh = track ? meshOf(main) : load(RAB.collision, 'BVB', readBvb, 'COLLIDE');
  const gateMesh = meshOf(gateEntity);
  const checkpoints = load(RAB.checkpoints, 'CPB', readCpb, 'RACE');
  const brickName = nameFor(RAB.bricks, 'PWB', 'POWERUP')?.replace(/\.[^.]*$/, '');

  const surfaces = load(RAB.surfaces, 'TMB', readEntries, nameOf(folder))?.value;
  const ground = mesh && groundOf(mesh.value, surfaces);
  const meshes = new Map(
    entities.flatMap((entity) => {
      const own = meshOf(entity);
      return own ? [[entity, placed(own, entity === main ? undefined : entity)] as const] : [];
    }),
  );
  const props = [...meshes].filter(([entity]) => entity !== main && entity !== gateEntity);
  const grid = load(RAB.grid, 'SPB', readSpb, 'STARTPOS');
  const triggers = present(
    load(RAB.racerTriggers, 'TRB', readTrb),
    track && load(RAB.triggers, 'TRB', readTrb),
  );
  const lapFiles = {
    events: track && load(RAB.events, 'EVB', readEntries),
    surfaces,
    meshes: [...meshes.values()],
    lineMesh: props.find(([{ name }]) => name && name === track?.string(RAB.collision, 2))?.[1],
    triggers,
    ground,
    checkpoints: checkpoints?.value,
    grid: grid?.value,
  };

  const course = {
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
      loader.named(brickName, 'PWB', readPwb, manifest),
      loader.named(brickName && `${brickName}2`, 'PWB', readPwb),
    ] as const,
    triggers,
    hazards: present(load(RAB.hazards, 'HZB', readHzb, 'HAZARDS'), load(RAB.targets, 'TGB', readTgb)),
    minimap: loadMinimap(loader, manifest),
  };
  return { ...course, problems: uniqueProblems(loader.problems) };
}

/** Where a new path's laps begin. A track without a finish line has its first checkpoint just after that. */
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
      : loader.named('GHOST', 'GHB', readGhb);
  const title = course.manifest ? titleOf(files, folder) : nameOf(opened ?? folder);
  return { files, title, course, routes, ghost, problems: [...course.problems, ...loader.problems] };
}
