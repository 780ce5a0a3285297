// A theme is a texture set of the user's config, with the falling rock, monster and boulders that go with it.
import { childrenAt, type ConfigFile, isBlock } from '../config';
import { type LevelEntry, levelsIn } from '../game';

export interface Theme {
  readonly name: string;
  /** The keys that it sets in a level's block. */
  readonly entries: readonly (readonly [key: string, value: string])[];
}

const BOULDERS = ['Rock', 'Ice', 'Lava'];

const among = (names: readonly string[], wanted: string | undefined): string | undefined =>
  names.find((name) => name.toLowerCase() === wanted?.toLowerCase());

export const keysAt = ({ properties }: ConfigFile, block: string): string[] =>
  childrenAt(properties, block).map(({ key }) => key);

export const usesTheme = (level: LevelEntry, name: string): boolean =>
  level.value('TextureSet')?.toLowerCase() === `textures::${name.toLowerCase()}`;

/** Each part is the one named like the textures, or else what a level with those textures has. Rock comes first. */
export function themesOf(config: ConfigFile): Theme[] {
  const levels = levelsIn(config);
  const [styles, monsters] = [keysAt(config, 'RockFallStyles'), keysAt(config, 'RockMonsterTypes')];
  const themes = childrenAt(config.properties, 'Textures')
    .filter(isBlock)
    .map(({ key: name }): Theme => {
      const example = levels.find((level) => usesTheme(level, name));
      const part = (key: string, names: readonly string[], suffix = '') => {
        const wanted = [name + suffix, example?.value(key), `Rock${suffix}`, names[0]];
        const value = wanted.map((each) => among(names, each)).find(Boolean);
        return value === undefined ? [] : [[key, value] as const];
      };
      const entries = [
        ['TextureSet', `Textures::${name}`] as const,
        ...part('RockFallStyle', styles),
        ...part('EmergeCreature', monsters, 'Monster'),
        ...part('BoulderAnimation', bouldersOf(config)),
      ];
      return { name, entries };
    });
  const isRock = ({ name }: Theme): number => Number(/^rock$/i.test(name));
  return themes.sort((a, b) => isRock(b) - isRock(a));
}

/** The game's three, and any that a mod's levels use. */
export function bouldersOf(config: ConfigFile): string[] {
  const all = [...BOULDERS, ...levelsIn(config).flatMap((level) => level.value('BoulderAnimation') ?? [])];
  return all
    .filter((name) => among(all, name) === name)
    .filter((name, at, kept) => kept.indexOf(name) === at);
}
