// Finds files as the game does: in the WADs from the highest number down, and only then under `Data`.
import { type Files, findIn, readForParsing } from '../../files';
import { ancestorsOf, foldCase, isInside, joinPath, relativeTo } from '../../paths';
import { lookUp, parseConfig, type Property, valueIn } from './config';
import { byPriority, isRaidersInstall, isRaidersWad } from './install';

export interface LevelEntry {
  readonly name: string;
  readonly title: string;
  /** The config that lists it, which need not be the one that the game reads. */
  readonly config: string;
  value(key: string): string | undefined;
}

function levelsIn(config: string, properties: readonly Property[]): LevelEntry[] {
  const entries = lookUp(properties, 'Levels').flatMap(({ children }) => children);
  const blocks = entries.filter(({ value }) => value === '{');
  return blocks.map((block) => ({
    name: block.key,
    title: valueIn(block, 'FullName')?.replaceAll('_', ' ') ?? block.key,
    config,
    value: (key) => lookUp(properties, 'Levels', block.key, key)[0]?.value,
  }));
}

export class RaidersGame {
  /** The WADs and `Data`, in the order that they are tried. */
  readonly layers: readonly string[];

  constructor(
    readonly files: Files,
    readonly root: string,
  ) {
    const wads = files.list(root).filter(isRaidersWad).sort(byPriority);
    const data = findIn(files, root, 'Data') ?? joinPath(root, 'Data');
    this.layers = [...wads.map((name) => joinPath(root, name)), data];
  }

  static at(files: Files, root: string): RaidersGame | undefined {
    const isInstall = isRaidersInstall((path) => files.list(joinPath(root, path)));
    return isInstall ? new RaidersGame(files, root) : undefined;
  }

  /** Finds the install that contains a file. */
  static around(files: Files, path: string): RaidersGame | undefined {
    for (const folder of ['', ...ancestorsOf(path)].reverse()) {
      const game = RaidersGame.at(files, folder);
      if (game) return game;
    }
    return undefined;
  }

  /** Returns every copy of a file, starting with the one that the game reads. */
  copiesOf(gamePath: string): string[] {
    return this.layers.flatMap((layer) => findIn(this.files, layer, gamePath) ?? []);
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

  /** Lists the levels of the active config, then those that only an overridden config has. */
  levels(): LevelEntry[] {
    const all = this.copiesOf('Lego.cfg').flatMap((config) =>
      levelsIn(config, parseConfig(readForParsing(this.files, config) ?? new Uint8Array())),
    );
    const byName = Map.groupBy(all, ({ name }) => name.toLowerCase());
    return [...byName.values()].flatMap((duplicates) => duplicates.slice(0, 1));
  }
}
