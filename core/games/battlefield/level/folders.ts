// Where a level's files are. See section 9 of docs/formats/bf2-navmesh.md.
import { type Files, findIn } from '../../../files';
import { ancestorsOf, compareText, extensionOf, foldCase, nameOf, parentOf } from '../../../paths';

export const SHIPPED = 'AIPathFinding';
export const HEIGHTDATA_FILE = 'Heightdata.con';
export const AI_FILE = 'ai/AI.ai';
/** The game spells it so. */
export const AERIAL_MAP_FILE = `${SHIPPED}/AerialHeighMap.ahm`;
/** These two are in the folder of a game mode and size. */
export const GAMEPLAY_FILE = 'GamePlayObjects.con';
export const STRATEGY_FILE = 'ai/StrategicAreas.ai';

/** Whether the game or its navmesh tools read meshes from this folder of a level. */
export const isMeshFolder = (path: string): boolean =>
  /(?:^|\/)(?:AIPathFinding|GTSData\/output)$/i.test(path);

/** Mesh and cluster files come in pairs. This maps each extension to that of the other file. */
export const PAIRED_EXTENSIONS: Readonly<Record<string, string | undefined>> = {
  qtr: 'clb',
  clb: 'qtr',
  qti: 'cls',
  cls: 'qti',
};

/** How many folders deep a file can be in its level. */
const MAX_DEPTH = 5;

const isServerPart = (files: Files, folder: string): boolean =>
  [HEIGHTDATA_FILE, SHIPPED].some((name) => findIn(files, folder, name) !== undefined);

/** The folder or archive with the meshes and the terrain, for any path in a level or for the level's own folder. */
export function findLevel(files: Files, path: string): string | undefined {
  return [path, ...ancestorsOf(path).reverse(), '']
    .slice(0, MAX_DEPTH + 1)
    .flatMap((folder) => [
      folder,
      ...['server.zip', 'server'].flatMap((name) => findIn(files, folder, name) ?? []),
    ])
    .find((folder) => isServerPart(files, folder));
}

/** The level's own folder, which has `client.zip` in it. */
export const levelRootOf = (server: string): string =>
  /^server(\.zip)?$/i.test(nameOf(server)) ? parentOf(server) : server;

export function findLevels(paths: Iterable<string>): string[] {
  const marks = [...paths].filter((path) => /(^|\/)(heightdata\.con|aipathfinding)$/i.test(path));
  return [...new Set(marks.map(parentOf))].sort((a, b) => compareText(foldCase(a), foldCase(b)));
}

/** The file to open in order to show a level. */
export function entryFileOf(files: Files, server: string): string | undefined {
  const shipped = (kind: string) => ['Infantry', 'Vehicle'].map((map) => `${SHIPPED}/${map}.${kind}`);
  return [...shipped('qtr'), HEIGHTDATA_FILE, ...shipped('clb')]
    .map((name) => findIn(files, server, name))
    .find((path) => path !== undefined);
}

export function pairedFileOf(files: Files, path: string): string | undefined {
  const extension = PAIRED_EXTENSIONS[extensionOf(path)];
  return extension && findIn(files, parentOf(path), nameOf(path).replace(/[^.]*$/, extension));
}
