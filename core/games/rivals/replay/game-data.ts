// See section 8 of docs/formats/rivals-replay.md. An id that is not here is shown as its number.

interface Character {
  readonly name: string;
  /** The length of the initial dash in frames, if it is known. */
  readonly dash?: number;
}

const CHARACTERS: Readonly<Record<number, Character>> = {
  1: { name: 'Random' },
  2: { name: 'Zetterburn', dash: 14 },
  3: { name: 'Orcane', dash: 12 },
  4: { name: 'Wrastor', dash: 16 },
  5: { name: 'Kragg', dash: 12 },
  6: { name: 'Forsburn', dash: 16 },
  7: { name: 'Maypul', dash: 10 },
  8: { name: 'Absa', dash: 8 },
  9: { name: 'Etalus', dash: 14 },
  10: { name: 'Ori', dash: 14 },
  11: { name: 'Ranno', dash: 8 },
  12: { name: 'Clairen', dash: 16 },
  13: { name: 'Sylvanos', dash: 10 },
  14: { name: 'Elliana', dash: 8 },
  15: { name: 'Shovel Knight', dash: 10 },
  16: { name: 'Mollo' },
  17: { name: 'Hodan' },
  18: { name: 'Pomme' },
  19: { name: 'Olympia' },
};

export const CHARACTER_NAMES = Object.values(CHARACTERS).map(({ name }) => name);

/** Ids from 16 were workshop characters until 2.1. */
export const characterOf = (id: number | null, versionRaw: string): Character | undefined =>
  id === null || (id >= 16 && versionRaw < '210000') ? undefined : CHARACTERS[id];

export const STAGES: Readonly<Record<number, string>> = {
  1: 'Treetop Lodge',
  2: 'Fire Capital',
  3: 'Air Armada',
  4: 'The Rock Wall',
  5: 'Merchant Port',
  7: 'Blazing Hideout',
  8: 'Tower of Heaven',
  9: 'Tempest Peak',
  10: 'Frozen Fortress',
  11: 'Aetherial Gates',
  12: 'The Endless Abyss',
  14: 'The CEO Ring',
  15: 'The Spirit Tree',
  17: 'Neo Fire Capital',
  18: 'The Swampy Estuary',
  19: 'The Forest Floor',
  20: 'Julesvale',
  21: 'Troupple Pond',
  22: 'Practice Room',
  23: 'Aether High',
  24: 'Pridemoor Keep',
  25: 'Frozen Gates',
  26: 'The Tutorial Grid',
  27: 'The RoA Ring',
  29: 'Tetherball Court',
  32: 'Neo Blazing Rail',
  33: 'Highdive Hideaway',
  34: 'Neo Julesvale',
  35: 'Crystal Oasis',
  36: 'Diamond Grove',
  37: 'Badger Co. Mines',
};

export const MATCH_TYPES: readonly string[] = ['Local', 'Online casual', 'Online friendly', 'Ranked'];

/** The skins whose colours the player has chosen. */
export const CUSTOM_SKINS: readonly number[] = [8, 9, 41, 42, 43, 44];
