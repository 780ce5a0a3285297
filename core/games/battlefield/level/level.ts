// Loads a level. A missing or damaged file does not prevent the other files from loading.
import { type Files, findIn, withFilesAdded } from '../../../files';
import { Loader, type Part, type Read } from '../../../formats/loader';
import { memoize } from '../../../memoize';
import { extensionOf, joinPath, nameOf, parentOf } from '../../../paths';
import { readDds } from '../../../pictures/dds';
import { opaque, type Picture } from '../../../pictures/picture';
import { type Problem, uniqueProblems, valueOrProblems } from '../../../problem';
import { type AerialMap, readAhm } from '../files/ahm';
import { type ClusterGraph, readClb } from '../files/clb';
import { isClusterDump, isMeshDump, readClusterDump, readMeshDump } from '../files/dumps';
import { type ClusterList, readCls, readQti, readVbf } from '../files/intermediates';
import { readNavmeshObj } from '../files/obj';
import { readQtr } from '../files/qtr';
import type { Unit } from '../mesh/navmesh';
import type { MeshFile } from '../mesh/mesh-file';
import {
  AERIAL_MAP_FILE,
  AI_FILE,
  findLevel,
  GAMEPLAY_FILE,
  HEIGHTDATA_FILE,
  levelRootOf,
  pairedFileOf,
  SHIPPED,
  STRATEGY_FILE,
} from './folders';
import { type Objects, objectsIn } from './gameplay';
import { areasIn, type StrategicArea } from './strategic-areas';
import { modOf } from './mod';
import { Mounts } from './mounts';
import { type MapName, mapNamed, MAPS, type MapSettings, settingsOf, unitsIn } from './settings';
import { Terrain, type World, worldIn } from './terrain';

const MESH_READERS: Readonly<Record<string, typeof readNavmeshObj | undefined>> = {
  qtr: readQtr,
  qti: readQti,
  vbf: readVbf,
  obj: readNavmeshObj,
};

export const isMeshName = (path: string): boolean => extensionOf(path) in MESH_READERS;
export const isClusterName = (path: string): boolean => ['clb', 'cls'].includes(extensionOf(path));

/** A dump is detected by its content, since the file name that the tools give it is not known. */
export const readMesh = (name: string, bytes: Uint8Array): MeshFile =>
  (isMeshDump(bytes) ? readMeshDump : (MESH_READERS[extensionOf(name)] ?? readNavmeshObj))(name, bytes);

export function readClusters(name: string, bytes: Uint8Array): ClusterGraph | ClusterList {
  if (isClusterDump(bytes)) return readClusterDump(name, bytes);
  return extensionOf(name) === 'clb' ? readClb(name, bytes) : readCls(name, bytes);
}

export interface Navmesh extends Part<MeshFile> {
  readonly map: MapName;
  readonly settings: MapSettings;
  readonly clusters?: Part<ClusterGraph | ClusterList>;
}

export interface GameLayer extends Objects {
  /** The game mode and size, such as `gpm_coop/16`. */
  readonly name: string;
  /** The path of its folder. */
  readonly folder: string;
  readonly hasBots: boolean;
  readonly areas: readonly StrategicArea[];
}

/** The minimap is only a backdrop, so its alpha channel is ignored. */
export const readMinimap = (name: string, bytes: Uint8Array): Picture => opaque(readDds(name, bytes));

/** A level, whose meshes are loaded on demand. For a path outside any level, it has only the default settings. */
export class Level {
  readonly server: string | undefined;
  readonly world: World | undefined;
  readonly units: readonly Unit[];
  readonly mounts: Mounts;
  readonly #loader: Loader;
  readonly allSettings: Record<MapName, MapSettings>;

  /** `game` is the folder of a game or a mod that the user has named, for a level that is not inside one. */
  constructor(
    readonly files: Files,
    private readonly path: string,
    private readonly game?: string,
  ) {
    this.server = findLevel(files, path);
    this.#loader = new Loader(files);
    const mod = this.server === undefined ? undefined : modOf(files, levelRootOf(this.server), game);
    this.mounts = new Mounts(this.#loader, this.server, mod);
    this.world = this.#readWorld();
    const ofMod = (name: string) =>
      mod ? findIn(files, mod.folder, `AI/${name}`) : this.findFromRoot(`../../AI/${name}`);
    const scripts = [ofMod('AIBehaviours.ai'), ofMod('AIPathfinding.ai'), this.find(AI_FILE)];
    const statements = scripts.flatMap((script) => this.mounts.script(script));
    this.units = unitsIn(statements);
    this.allSettings = {
      Infantry: settingsOf('Infantry', statements, this.units),
      Vehicle: settingsOf('Vehicle', statements, this.units),
    };
  }

  /** The level as it would be with these files written. */
  with(written: ReadonlyMap<string, Uint8Array>): Level {
    return new Level(withFilesAdded(this.files, written), this.path, this.game);
  }

  #readWorld(): World | undefined {
    const path = this.find(HEIGHTDATA_FILE);
    // The page asks for a file before it has it.
    if (path === undefined || !this.files.read(path)) return undefined;
    const { value, problems } = valueOrProblems(() => worldIn(path, this.mounts.script(path)));
    this.#loader.problems.push(...problems);
    return value;
  }

  /** The problems of the files that have been read so far. */
  get problems(): readonly Problem[] {
    return uniqueProblems(this.#loader.problems);
  }

  find(relative: string): string | undefined {
    return this.server === undefined ? undefined : findIn(this.files, this.server, relative);
  }

  /** Where a file of the level is, or would be. Folders that exist keep their spelling. */
  pathFor(relative: string, folder = this.server ?? ''): string {
    return relative
      .split('/')
      .reduce((path, name) => findIn(this.files, path, name) ?? joinPath(path, name), folder);
  }

  /** Like `find`, but starts from the level's own folder, outside `server.zip`. */
  findFromRoot(relative: string): string | undefined {
    return this.server === undefined ? undefined : findIn(this.files, levelRootOf(this.server), relative);
  }

  /** Finds one of a map's shipped or intermediate files. */
  mapFile(map: MapName, extension: string): string | undefined {
    const folder = ['qtr', 'clb'].includes(extension) ? SHIPPED : 'GTSData/output';
    return this.find(`${folder}/${map}.${extension}`);
  }

  shippedPaths(): string[] {
    return MAPS.flatMap((map) => ['qtr', 'clb'].flatMap((extension) => this.mapFile(map, extension) ?? []));
  }

  /** Where the game looks for its meshes, whether or not that folder is there yet. */
  get shippedFolder(): string {
    return this.pathFor(SHIPPED);
  }

  settings(map: MapName): MapSettings {
    return this.allSettings[map];
  }

  /** The paths of the level's meshes, shipped ones first. */
  meshPaths(): string[] {
    return ['qtr', 'qti'].flatMap((extension) => MAPS.flatMap((map) => this.mapFile(map, extension) ?? []));
  }

  navmesh(path: string | undefined): Navmesh | undefined {
    const part = this.#loader.at(path, readMesh);
    if (!part) return undefined;
    const map = mapNamed(nameOf(part.path)) ?? 'Infantry';
    const clusters = this.clusters(pairedFileOf(this.files, part.path));
    return { ...part, map, settings: this.settings(map), clusters };
  }

  /** Those that the game loads and that can be read, Infantry first. */
  shippedMeshes(): Navmesh[] {
    return MAPS.flatMap((map) => this.navmesh(this.mapFile(map, 'qtr')) ?? []);
  }

  clusters(path: string | undefined): Navmesh['clusters'] {
    return this.#loader.at(path, readClusters);
  }

  terrain(): Terrain | undefined {
    return this.world && this.read(this.find('HeightmapPrimary.raw'), terrainReader(this.world));
  }

  minimap(): Picture | undefined {
    const [path] = ['client.zip', 'client', '.'].flatMap(
      (part) => this.findFromRoot(`${part}/Hud/Minimap/ingameMap.dds`) ?? [],
    );
    return this.read(path, readMinimap);
  }

  read<T>(path: string | undefined, read: Read<T>): T | undefined {
    return this.#loader.at(path, read)?.value;
  }

  aerialMap(): AerialMap | undefined {
    return this.read(this.find(AERIAL_MAP_FILE), readAhm);
  }

  /** Returns the game modes, those with bots first. */
  layers(wanted: (name: string) => boolean = () => true): GameLayer[] {
    const inside = (folder: string): string[] =>
      this.files
        .list(folder)
        .toSorted()
        .map((name) => joinPath(folder, name));
    const modes = this.find('GameModes');
    const layers = (modes === undefined ? [] : inside(modes).flatMap(inside)).flatMap((folder) => {
      const name = `${nameOf(parentOf(folder))}/${nameOf(folder)}`.toLowerCase();
      if (!wanted(name)) return [];
      const path = findIn(this.files, folder, GAMEPLAY_FILE);
      if (path === undefined) return [];
      const areas = areasIn(this.mounts.script(findIn(this.files, folder, STRATEGY_FILE)));
      return { ...objectsIn(this.mounts.script(path)), name, folder, hasBots: hasBots(name), areas };
    });
    return layers.sort((a, b) => Number(b.hasBots) - Number(a.hasBots));
  }
}

export const hasBots = (layer: string): boolean => /^(gpm_coop|sp\d)\//.test(layer);

const terrainReader = memoize(
  (world: World) => (name: string, bytes: Uint8Array) => new Terrain(name, bytes, world),
);
