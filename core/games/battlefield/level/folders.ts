// Where a level's files lie. See section 9 of docs/formats/bf2-navmesh.md.
import { type Files, findIn } from '../../../files';
import { ancestorsOf, compareText, extensionOf, foldCase, nameOf, parentOf } from '../../../paths';

export const SHIPPED = 'AIPathFinding';
export const WORLD = 'Heightdata.con';

/** By its path in a level: where the game, or its navmesh tools, read meshes. */
export const isMeshFolder = (path: string): boolean =>
  /(?:^|\/)(?:AIPathFinding|GTSData\/output)$/i.test(path);

/** Each of these files has a mate, by their extensions. */
export const MATES: Readonly<Record<string, string | undefined>> = {
  qtr: 'clb',
  clb: 'qtr',
  qti: 'cls',
  cls: 'qti',
};

/** As far below its level as a file lies. */
const MAX_DEPTH = 5;

const isServerPart = (files: Files, folder: string): boolean =>
  [WORLD, SHIPPED].some((name) => findIn(files, folder, name) !== undefined);

/** The folder or archive with the meshes and the terrain, for any path in a level or for the level's own folder. */
export function levelAround(files: Files, path: string): string | undefined {
  return [path, ...ancestorsOf(path).reverse(), '']
    .slice(0, MAX_DEPTH + 1)
    .flatMap((folder) => [
      folder,
      ...['server.zip', 'server'].flatMap((name) => findIn(files, folder, name) ?? []),
    ])
    .find((folder) => isServerPart(files, folder));
}

/** The level's own folder, which has `client.zip` in it. */
export const outerOf = (server: string): string =>
  /^server(\.zip)?$/i.test(nameOf(server)) ? parentOf(server) : server;

export function levelsAmong(paths: Iterable<string>): string[] {
  const marks = [...paths].filter((path) => /(^|\/)(heightdata\.con|aipathfinding)$/i.test(path));
  return [...new Set(marks.map(parentOf))].sort((a, b) => compareText(foldCase(a), foldCase(b)));
}

/** The file by which a level is opened. */
export function entranceOf(files: Files, server: string): string | undefined {
  const shipped = (kind: string) => ['Infantry', 'Vehicle'].map((map) => `${SHIPPED}/${map}.${kind}`);
  return [...shipped('qtr'), WORLD, ...shipped('clb')]
    .map((name) => findIn(files, server, name))
    .find((path) => path !== undefined);
}

export function mateOf(files: Files, path: string): string | undefined {
  const extension = MATES[extensionOf(path)];
  return extension && findIn(files, parentOf(path), nameOf(path).replace(/[^.]*$/, extension));
}
