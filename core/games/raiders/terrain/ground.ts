// What a cell is to the player, from the layers that decide it.
import { type Grid, isSlugHole, PATH, PREDUG, TERRAIN } from './grid';
import { START, type Start } from './rock';

/** Every kind of ground, with its colour on a map. */
export const GROUND_COLOURS = {
  'solid rock': 0x302c3a,
  'hard rock': 0x4c5672,
  'loose rock': 0x7a6280,
  dirt: 0x97745a,
  'ore seam': 0xc9741f,
  'crystal seam': 0x3f9e52,
  'recharge seam': 0xd9d95a,
  lava: 0xe0481c,
  water: 0x3584d6,
  floor: 0xd6cbb9,
  rubble: 0xb3a58f,
  'power path': 0xfaf8f0,
  'slug hole': 0x5d7040,
  'unknown wall': 0xc23fb4,
};

export type Ground = keyof typeof GROUND_COLOURS;

const WALLS: Readonly<Record<number, Ground | undefined>> = {
  [TERRAIN.solid]: 'solid rock',
  [TERRAIN.hard]: 'hard rock',
  [TERRAIN.loose]: 'loose rock',
  [TERRAIN.dirt]: 'dirt',
  [TERRAIN.soil]: 'dirt',
  [TERRAIN.oreSeam]: 'ore seam',
  [TERRAIN.crystalSeam]: 'crystal seam',
  [TERRAIN.rechargeSeam]: 'recharge seam',
};
const LIQUIDS: Readonly<Record<number, Ground | undefined>> = {
  [TERRAIN.lava]: 'lava',
  [TERRAIN.water]: 'water',
};
const PATHS: Readonly<Record<number, Ground | undefined>> = {
  [PATH.rubble]: 'rubble',
  [PATH.power]: 'power path',
};

/** The kind of rock that a cell is while it stands. */
export const wallAt = ({ terrain }: Grid, cell: number): Ground =>
  WALLS[terrain[cell] ?? 0] ?? 'unknown wall';

/** A hidden cavern gives what it will be once it is found. */
export function groundAt(grid: Grid, { states }: Start, cell: number): Ground {
  const [state, predug = 0] = [states[cell], grid.predug[cell]];
  if (state === START.border) return 'solid rock';
  if (state === START.wall) return predug === PREDUG.wall ? wallAt(grid, cell) : 'unknown wall';
  const liquid = LIQUIDS[grid.terrain[cell] ?? 0];
  if (liquid) return liquid;
  if (state === START.fallen) return 'rubble';
  if (isSlugHole(predug)) return 'slug hole';
  return (state === START.open ? PATHS[grid.path[cell] ?? 0] : undefined) ?? 'floor';
}
