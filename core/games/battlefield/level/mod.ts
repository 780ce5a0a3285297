// A mod's folder and the archives that it mounts. See section 1 of docs/formats/bf2-generation.md.
import { type Files, findIn } from '../../../files';
import { ancestorsOf, foldCase, joinPath, nameOf, parentOf } from '../../../paths';
import type { Statement } from './scripts';

export const ARCHIVE_LIST = 'ServerArchives.con';
const BASE_MOD = 'bf2';

export interface Mod {
  readonly folder: string;
  /** The game's own folder, which has `mods` in it. */
  readonly game: string;
}

export const isModFolder = (files: Files, folder: string): boolean =>
  ['mod.desc', ARCHIVE_LIST].some((name) => findIn(files, folder, name) !== undefined);

/** The mods of a game's folder. */
export function modsIn(files: Files, game: string): string[] {
  const mods = findIn(files, game, 'mods');
  const folders = mods === undefined ? [] : files.list(mods).map((name) => joinPath(mods, name));
  return folders.filter((folder) => isModFolder(files, folder)).sort();
}

const gameAround = (mod: string): string => parentOf(parentOf(mod));

/**
 * The mod that a level belongs to. `named` is a game's or a mod's folder that the user has chosen. Among a game's
 * mods, a level that is in none gets the one that has a level of its name, or else the base game.
 */
export function modOf(files: Files, level: string, named?: string): Mod | undefined {
  if (named !== undefined && isModFolder(files, named)) return { folder: named, game: gameAround(named) };
  const own = ['', ...ancestorsOf(level)].findLast((folder) => isModFolder(files, folder));
  if (own !== undefined) return { folder: own, game: named ?? gameAround(own) };
  if (named === undefined) return undefined;
  const mods = modsIn(files, named);
  const folder =
    mods.find((mod) => findIn(files, mod, `Levels/${nameOf(level)}`) !== undefined) ??
    mods.find((mod) => foldCase(nameOf(mod)) === BASE_MOD) ??
    mods[0];
  return folder === undefined ? undefined : { folder, game: named };
}

export interface MountedArchive {
  /** The line that mounts it. */
  readonly statement: Statement;
  /** The folder that scripts see it as. */
  readonly at: string;
  /** Undefined if the archive is missing. */
  readonly path: string | undefined;
}

/** `statements` are those of the mod's list of archives. */
export function archivesOf(files: Files, mod: Mod, statements: readonly Statement[]): MountedArchive[] {
  return statements
    .filter(({ command }) => command === 'filemanager.mountarchive')
    .map((statement) => {
      const [written = '', at = ''] = statement.words;
      const path =
        findIn(files, mod.folder, written) ??
        findIn(files, mod.game, written) ??
        // The game's folder may have been named, and so need not be two above the mod.
        findIn(files, mod.game, written.replace(/^(?:\.\.[\\/]){2}/, ''));
      return { statement, at, path };
    });
}
