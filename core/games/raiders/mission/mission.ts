// A level with all its files, as the editor and the checks see it.
import { type Files, readForParsing } from '../../../files';
import type { Part } from '../../../formats/loader';
import { extensionOf, foldCase, nameOf, parentOf, withExtension } from '../../../paths';
import type { Problem } from '../../../problem';
import { booleanOf, type ConfigFile, numberOf, readConfig } from '../config';
import { type LevelEntry, RaidersGame } from '../game';
import { bytecodeBeside, filesBeside } from '../level-files';
import { byLayer, cellAt, type Grid, type LayerId, LAYERS } from '../terrain/grid';
import { isStartFloor, startOf } from '../terrain/rock';
import { gridOf, isLoaded, type LayerFiles, readLayerFile } from './layer-files';
import { objectTypesOf, type ObjectTypes } from './object-types';
import { cellPositionOf, type PlacedObject, readObjects } from './objects';

/** What an edit of the map changes. */
export interface Cave {
  readonly grid: Grid;
  readonly objects: readonly PlacedObject[];
}

export interface Mission extends Cave {
  readonly name: string;
  readonly title: string;
  readonly files: Files;
  readonly game?: RaidersGame;
  /** Its block in the config. Without one, its files were found by their names. */
  readonly entry?: LevelEntry;
  /** The files that exist, by their key in the block. */
  readonly paths: ReadonlyMap<string, string>;
  readonly layerFiles: LayerFiles;
  readonly objectList?: ConfigFile;
  readonly eventTable?: ConfigFile;
  readonly messages?: Part<Uint8Array>;
  readonly objectiveText?: Part<Uint8Array>;
  readonly types: ObjectTypes;
  /** Warnings about files that could not be told apart from their backups. */
  readonly warnings: readonly Problem[];
}

export const MAP_KEYS = Object.values(LAYERS).map(({ key }): string => key);
export const REQUIRED_FILE_KEYS = ['SurfaceMap', 'TerrainMap', 'PredugMap', 'OListFile', 'PTLFile'];
export const FILE_KEYS = [
  ...MAP_KEYS,
  'OListFile',
  'PTLFile',
  'NERPFile',
  'NERPMessageFile',
  'ObjectiveText',
];

/** The game path that a key names. A map's may end in `:n`, which only `ErodeMap` takes for part of the name. */
export function fileNamedBy(entry: LevelEntry, key: string): string | undefined {
  const value = entry.value(key);
  return MAP_KEYS.includes(key) && key !== LAYERS.erode.key ? value?.split(':')[0] : value;
}

function offsetOf(entry: LevelEntry | undefined, layer: LayerId): number {
  const suffixOf = (own: LayerId): string | undefined => entry?.value(LAYERS[own].key)?.split(':')[1];
  // By a fault in the game, the monster map's suffix goes to the path map.
  if (layer === 'path') return Math.trunc(numberOf(suffixOf('emerge') ?? suffixOf('path')));
  return ['terrain', 'predug', 'cryOre', 'blockPointers'].includes(layer)
    ? Math.trunc(numberOf(suffixOf(layer)))
    : 0;
}

type Found = Pick<Mission, 'name' | 'title' | 'files' | 'game' | 'entry' | 'paths' | 'warnings'>;

function assemble(found: Found): Mission {
  const { files, game, entry, paths } = found;
  const layerFiles = byLayer((layer) =>
    readLayerFile(files, paths.get(LAYERS[layer].key), offsetOf(entry, layer)),
  );
  const [list, table, messages, objectiveText] = [
    'OListFile',
    'PTLFile',
    'NERPMessageFile',
    'ObjectiveText',
  ].map((key) => {
    const path = paths.get(key);
    const value = path === undefined ? undefined : readForParsing(files, path);
    return path === undefined || !value ? undefined : { path, value };
  });
  const [objectList, eventTable] = [list, table].map((part) => part && readConfig(part.path, part.value));
  const types = objectTypesOf(game, entry?.config ?? game?.config());
  const objects = objectList ? readObjects(objectList, types) : [];
  return {
    ...found,
    layerFiles,
    grid: gridOf(layerFiles),
    objectList,
    eventTable,
    messages,
    objectiveText,
    types,
    objects,
  };
}

export function pathsOf(game: RaidersGame, entry: LevelEntry): Map<string, string> {
  const found = FILE_KEYS.flatMap((key) => {
    const named = fileNamedBy(entry, key);
    const path = named === undefined ? undefined : game.copyToEdit(named);
    // A name such as `.` or `Levels` finds a folder.
    return path === undefined || game.files.list(path).length > 0 ? [] : [[key, path] as const];
  });
  return new Map(found);
}

export function loadMission(game: RaidersGame, entry: LevelEntry): Mission {
  const { name, title } = entry;
  return assemble({ name, title, files: game.files, game, entry, paths: pathsOf(game, entry), warnings: [] });
}

export const isSameGamePath = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined &&
  b !== undefined &&
  foldCase(a.replaceAll('\\', '/')) === foldCase(b.replaceAll('\\', '/'));

/** The levels that name a file. A script's source stands for its bytecode. */
export function levelsUsing(game: RaidersGame, path: string): LevelEntry[] {
  const own = game.gamePathOf(path);
  const wanted =
    own !== undefined && ['nrn', 'nrm'].includes(extensionOf(own)) ? withExtension(own, 'npl') : own;
  return game
    .levels()
    .filter((entry) => FILE_KEYS.some((key) => isSameGamePath(fileNamedBy(entry, key), wanted)));
}

/** Loads the level that a file belongs to: by the config, or else by the default names of the files beside it. */
export function missionOf(files: Files, path: string, isEdited?: (path: string) => boolean): Mission {
  const game = RaidersGame.around(files, path, (each) => each === path || isEdited?.(each) === true);
  const [entry] = game ? levelsUsing(game, path) : [];
  if (game && entry) return loadMission(game, entry);
  const name = nameOf(parentOf(path)) || nameOf(path);
  const [{ paths, warnings }, script] = [filesBeside(files, path), bytecodeBeside(files, path)];
  if (script !== undefined) paths.set('NERPFile', script);
  return assemble({ name, title: name, files, game, paths, warnings });
}

/** Whether the figures of reach mean anything. A layer that the game leaves out does not spoil them. */
export function isComplete({ grid, layerFiles, objectList }: Mission): boolean {
  const hasGround = isLoaded(layerFiles.terrain, grid) && isLoaded(layerFiles.predug, grid);
  return hasGround && objectList !== undefined && !layerFiles.cryOre?.damage;
}

/** What the game takes for 0 or an absent key. Where it has no default, this is the usual value. */
const DEFAULTS = {
  BlockSize: 40,
  BuildingMaxVariation: 6,
  ErodeErodeTime: 5,
  FallinMultiplier: 1,
  InitialCrystals: 0,
  InitialOre: 0,
  OxygenRate: 0,
};
const USUAL = { RoughLevel: 6, DigDepth: 40 };

export const settingOf = ({ entry }: Pick<Mission, 'entry'>, key: keyof typeof DEFAULTS): number =>
  numberOf(entry?.value(key)) || DEFAULTS[key];

/** These are 0 if a block lacks them, so the usual value is assumed only for a level without a block. */
export const depthSettingOf = ({ entry }: Pick<Mission, 'entry'>, key: keyof typeof USUAL): number =>
  entry ? numberOf(entry.value(key)) : USUAL[key];

export const hasSafeCaverns = ({ entry }: Mission): boolean => booleanOf(entry?.value('SafeCaverns')) ?? true;

/** The greatest difference in height between a cell's corners on which the player can still build. */
export const maxSlopeOf = (mission: Pick<Mission, 'entry'>): number =>
  settingOf(mission, 'BuildingMaxVariation') / depthSettingOf(mission, 'RoughLevel');

export const cellOfObject = (grid: Grid, object: PlacedObject): number | undefined =>
  cellAt(grid, cellPositionOf(object));

/** Such an object appears only when its cell is dug or uncovered. */
export const isHiddenObject = (grid: Grid, object: PlacedObject): boolean =>
  object.type.kind !== 'camera' && !isStartFloor(startOf(grid), cellOfObject(grid, object));
