// Which game a folder or a file belongs to, and what that game reads.
import { isExportName } from '../export-names';
import { type Files, NO_FILES } from '../files';
import type { FileContext } from '../formats/format';
import type { Game, ListFolder, OverrideFinder } from '../formats/game';
import { GAMES } from '../games';
import { getOrInsert } from '../lists';
import { memoize } from '../memoize';
import { ancestorsOf, extensionOf, joinPath, nameOf, parentOf } from '../paths';

export const gameNamed = (id: string | undefined): Game | undefined => GAMES.find((game) => game.id === id);

/** The game whose install folder this is. */
export const recogniseGame = (list: ListFolder): Game | undefined =>
  GAMES.find(({ install }) => install?.isAt(list));

/** Whether a file or folder on disk, by its path in the install, is one that the game would read. */
export const isReadBy = (game: Game, path: string): boolean => game.install?.reads(path) ?? false;

/**
 * Returns the archive that holds a path, if no game reads that archive. All games are asked, because a folder
 * such as the demo holds several, but is recognised as only one of them.
 */
export function unreadArchiveOf(path: string): string | undefined {
  const archive = ancestorsOf(path).find(isExportName);
  if (archive === undefined) return undefined;
  const isRead = (game: Game): boolean => isReadBy(game, archive) || game.readsArchive?.(archive) === true;
  return GAMES.some(isRead) ? undefined : archive;
}

/** `files` start at the folder that may be an install. */
export const overridesIn = memoize((files: Files): OverrideFinder => {
  const game = GAMES.find(({ install }) => install?.overrides && install.isAt((path) => files.list(path)));
  return game?.install?.overrides?.(files) ?? (() => undefined);
});

export const gameOfArchive = (name: string): Game | undefined =>
  GAMES.find(({ archives }) => archives?.some(({ extensions }) => extensions.includes(extensionOf(name))));

/** The innermost folder that shows a sign of a game decides. */
function findOwner(files: Files, path: string): Game | undefined {
  const folders = ['', ...ancestorsOf(path)].reverse();
  // Archives are matched by name, so that a large one need not be listed for each of its pictures.
  const ofArchive = folders.map(gameOfArchive).find(Boolean);
  if (ofArchive) return ofArchive;
  const neighbours = new Set(files.list(parentOf(path)).map(extensionOf));
  const ofNeighbours = GAMES.find(({ pictureHints }) =>
    pictureHints?.extensions?.some((each) => neighbours.has(each)),
  );
  if (ofNeighbours) return ofNeighbours;
  for (const folder of folders) {
    const game =
      GAMES.find(({ pictureHints }) => pictureHints?.isOwnFolder(files, folder)) ??
      recogniseGame((inner) => files.list(joinPath(folder, inner)));
    if (game) return game;
  }
  return GAMES.find(({ pictureHints }) =>
    folders.some((folder) => pictureHints?.likelyFolders?.test(nameOf(folder))),
  );
}

/** The result is cached by folder, because one folder may hold thousands of pictures. */
const ownersIn = memoize<[Files], Map<string, Game | undefined>>(() => new Map());

/** The game that a picture belongs to, if any. Without `site`, only its name is used. */
export function gameOfPicture(name: string, site: FileContext | undefined): Game | undefined {
  if (!site) return findOwner(NO_FILES, name);
  return getOrInsert(ownersIn(site.files), parentOf(site.path), () => findOwner(site.files, site.path));
}
