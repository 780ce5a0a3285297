// What a config's names refer to: the files of its game, and the blocks of that game's `Lego.cfg`.
import { type Files, findIn } from '../../../files';
import { distinct } from '../../../lists';
import { ancestorsOf, joinPath } from '../../../paths';
import { type ConfigFile, lookUp, type Property } from '../config';
import { RaidersGame } from '../game';
import { TYPE_BLOCKS } from './keys';
import { isMainConfig } from './kinds';

export interface Surroundings {
  readonly files: Files;
  readonly game?: RaidersGame;
  /** The game's `Lego.cfg`, for a file that is not one itself. */
  readonly main?: ConfigFile;
}

export interface Scope extends Surroundings {
  readonly config: ConfigFile;
}

export function surroundingsOf(
  files: Files,
  path: string,
  isEdited?: (path: string) => boolean,
): Surroundings {
  const game = RaidersGame.around(files, path, isEdited);
  return { files, game, main: isMainConfig(path) ? undefined : game?.config() };
}

/** The config that defines levels, textures and types. */
export const mainOf = ({ main, config }: Scope): ConfigFile => main ?? config;

/** Outside a game, as in a mod's folder, any folder above the file may stand for `Data`. */
const rootsOf = ({ game, config }: Scope): readonly string[] =>
  game?.layers ?? ['', ...ancestorsOf(config.path)].reverse();

export function findGameFile(scope: Scope, gamePath: string): string | undefined {
  if (scope.game) return scope.game.copyToEdit(gamePath);
  return rootsOf(scope)
    .map((root) => findIn(scope.files, root, gamePath))
    .find((path) => path !== undefined);
}

/** The names in one of the game's folders, from all its WADs and `Data`. */
export function listGameFolder(scope: Scope, gamePath: string): { name: string; isFolder: boolean }[] {
  const { files } = scope;
  const folders = rootsOf(scope).flatMap((root) => findIn(files, root, gamePath) ?? []);
  const entries = distinct(folders).flatMap((folder) =>
    files.list(folder).map((name) => ({ name, isFolder: files.list(joinPath(folder, name)).length > 0 })),
  );
  return [...new Map(entries.map((entry) => [entry.name.toLowerCase(), entry])).values()];
}

/** The entries of every block at a path. */
export const entriesAt = ({ properties }: ConfigFile, ...path: string[]): Property[] =>
  lookUp(properties, ...path).flatMap(({ children }) => children);

/** The line that defines a type of unit. */
export const typeNamed = ({ properties }: ConfigFile, name: string): Property | undefined =>
  Object.keys(TYPE_BLOCKS).flatMap((block) => lookUp(properties, block, name))[0];
