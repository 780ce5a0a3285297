// Finds files as the game does: in the WADs from the highest number down, and only then under `Data`.
import { sameBytes } from '../../binary/byte-source';
import { type Files, findIn, readForParsing } from '../../files';
import { MARKER } from '../../formats/mod-layout';
import { ancestorsOf, foldCase, isInside, joinPath, relativeTo } from '../../paths';
import { type ConfigFile, isBlock, lookUp, readConfig, valueAt } from './config';
import { isRaidersInstall, layersIn } from './install';

export const CONFIG_NAME = 'Lego.cfg';

export interface LevelEntry {
  readonly name: string;
  readonly title: string;
  /** The config that lists it, which need not be the one that the game reads. */
  readonly config: ConfigFile;
  value(...keys: string[]): string | undefined;
}

/** Of blocks with one name, only the first is listed, since their keys are looked up together. */
const distinctByName = (entries: readonly LevelEntry[]): LevelEntry[] =>
  [...Map.groupBy(entries, ({ name }) => name.toLowerCase()).values()].flatMap((same) => same.slice(0, 1));

export function levelsIn(config: ConfigFile): LevelEntry[] {
  const blocks = lookUp(config.properties, 'Levels').flatMap(({ children }) => children.filter(isBlock));
  const entries = blocks.map(({ key: name }) => {
    const value = (...keys: string[]) => valueAt(config.properties, 'Levels', name, ...keys);
    return { name, title: value('FullName')?.replaceAll('_', ' ') ?? name, config, value };
  });
  return distinctByName(entries);
}

export class RaidersGame {
  /** The WADs and `Data`, in the order that they are tried. */
  readonly layers: readonly string[];

  /** `isEdited` tells the files that the user has changed or opened. Apply makes those the ones that are read. */
  constructor(
    readonly files: Files,
    readonly root: string,
    readonly isEdited: (path: string) => boolean = () => false,
  ) {
    this.layers = layersIn(files, root);
  }

  static at(files: Files, root: string, isEdited?: (path: string) => boolean): RaidersGame | undefined {
    const isInstall = isRaidersInstall((path) => files.list(joinPath(root, path)));
    return isInstall ? new RaidersGame(files, root, isEdited) : undefined;
  }

  /** Finds the install that contains a file. */
  static around(files: Files, path: string, isEdited?: (path: string) => boolean): RaidersGame | undefined {
    for (const folder of ['', ...ancestorsOf(path)].reverse()) {
      const game = RaidersGame.at(files, folder, isEdited);
      if (game) return game;
    }
    return undefined;
  }

  /** The folder of loose files, which need not exist yet. */
  get dataFolder(): string {
    return this.layers.at(-1) ?? '';
  }

  /** The WAD that Apply rebuilds from the changed files which other WADs would hide. */
  get patchWad(): string | undefined {
    return this.layers.slice(0, -1).find((layer) => findIn(this.files, layer, MARKER) !== undefined);
  }

  /** Returns every copy of a file, starting with the one that the game reads. */
  copiesOf(gamePath: string): string[] {
    return this.layers.flatMap((layer) => findIn(this.files, layer, gamePath) ?? []);
  }

  /** The copy that the game will read after Apply. For a file of the patch WAD, it is the one that it is made from. */
  copyToEdit(gamePath: string): string | undefined {
    const [{ patchWad }, all] = [this, this.copiesOf(gamePath)];
    const copies = all.filter((path) => patchWad === undefined || !isInside(path, patchWad));
    const [edited, patched = ''] = [copies.find(this.isEdited), all[0]];
    if (edited !== undefined || patched === copies[0] || copies.length < 2)
      return edited ?? copies[0] ?? all[0];
    // The patch WAD holds it because the first of the other copies hides it.
    const bytes = this.files.read(patched) ?? new Uint8Array();
    return copies.find((path) => sameBytes(this.files.read(path) ?? new Uint8Array(), bytes)) ?? copies[1];
  }

  /** Returns a file's path relative to its WAD or `Data`, or undefined if it is in neither. */
  gamePathOf(path: string): string | undefined {
    const layer = this.layers.find((each) => isInside(path, each));
    return layer === undefined ? undefined : relativeTo(layer, path);
  }

  /** The copy that the game reads instead of this one, if there is one. */
  overrideOf(path: string): string | undefined {
    const gamePath = this.gamePathOf(path);
    const [overridingCopy] = gamePath === undefined ? [] : this.copiesOf(gamePath);
    return overridingCopy === undefined || foldCase(overridingCopy) === foldCase(path)
      ? undefined
      : overridingCopy;
  }

  /** The `Lego.cfg` that counts, and that edits go to. */
  config(): ConfigFile | undefined {
    const path = this.copyToEdit(CONFIG_NAME);
    return path === undefined ? undefined : this.#readConfig(path);
  }

  /** Lists the levels of the config that counts, then those that only an overridden config has. */
  levels(): LevelEntry[] {
    const paths = [this.copyToEdit(CONFIG_NAME) ?? [], this.copiesOf(CONFIG_NAME)].flat();
    return distinctByName([...new Set(paths)].flatMap((path) => levelsIn(this.#readConfig(path))));
  }

  #readConfig(path: string): ConfigFile {
    return readConfig(path, readForParsing(this.files, path) ?? new Uint8Array());
  }
}
