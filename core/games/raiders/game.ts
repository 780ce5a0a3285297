// Finds files as the game does: in the WADs from the highest number down, and only then under `Data`.
import { type Files, findIn, readForParsing } from '../../files';
import { ancestorsOf, foldCase, isInside, joinPath, relativeTo } from '../../paths';
import { lookUp, parseConfig, type Property, valueIn } from './config';
import { isRaidersInstall, wadNumber } from './install';

export interface LevelEntry {
  readonly name: string;
  readonly title: string;
  /** The config that lists it, which need not be the one that the game reads. */
  readonly config: string;
  value(key: string): string | undefined;
}

function levelsIn(config: string, properties: readonly Property[]): LevelEntry[] {
  const blocks = lookUp(properties, 'Levels').flatMap(({ children }) =>
    children.filter(({ value }) => value === '{'),
  );
  return [...Map.groupBy(blocks, ({ key }) => key.toLowerCase()).values()].map(([first]) => {
    const name = first?.key ?? '';
    const value = (key: string): string | undefined => lookUp(properties, 'Levels', name, key)[0]?.value;
    return {
      name,
      title: (first && valueIn(first, 'FullName'))?.replaceAll('_', ' ') ?? name,
      config,
      value,
    };
  });
}

export class RaidersGame {
  /** The WADs and `Data`, in the order that they are tried. */
  readonly layers: readonly string[];

  constructor(
    readonly files: Files,
    readonly root: string,
  ) {
    const wads = files.list(root).filter((name) => wadNumber(name) !== undefined);
    const inOrder = wads
      .sort((a, b) => (wadNumber(b) ?? 0) - (wadNumber(a) ?? 0))
      .map((name) => joinPath(root, name));
    this.layers = [...inOrder, findIn(files, root, 'Data') ?? joinPath(root, 'Data')];
  }

  static at(files: Files, root: string): RaidersGame | undefined {
    return isRaidersInstall((path) => files.list(joinPath(root, path)))
      ? new RaidersGame(files, root)
      : undefined;
  }

  /** The game that a file lies in. */
  static around(files: Files, path: string): RaidersGame | undefined {
    for (const folder of ['', ...ancestorsOf(path)].reverse()) {
      const game = RaidersGame.at(files, folder);
      if (game) return game;
    }
    return undefined;
  }

  /** Each copy of a file, the one that the game reads first. */
  copiesOf(gamePath: string): string[] {
    return this.layers.flatMap((layer) => findIn(this.files, layer, gamePath) ?? []);
  }

  /** What the game calls a file, if it lies where the game looks. */
  gamePathOf(path: string): string | undefined {
    const layer = this.layers.find((each) => isInside(path, each));
    return layer === undefined ? undefined : relativeTo(layer, path);
  }

  /** The copy that the game reads instead of this one, if there is one. */
  winnerOver(path: string): string | undefined {
    const gamePath = this.gamePathOf(path);
    const [winner] = gamePath === undefined ? [] : this.copiesOf(gamePath);
    return winner === undefined || foldCase(winner) === foldCase(path) ? undefined : winner;
  }

  /** Those of the config that the game reads, then those that only a hidden config has. */
  levels(): LevelEntry[] {
    const all = this.copiesOf('Lego.cfg').flatMap((config) =>
      levelsIn(config, parseConfig(readForParsing(this.files, config) ?? new Uint8Array())),
    );
    return [...Map.groupBy(all, ({ name }) => name.toLowerCase()).values()].flatMap((same) =>
      same.slice(0, 1),
    );
  }
}
