// The layers that pack several things into one number.
import { plural } from '../../../units';
import { type Grid, nonZeroCells } from './grid';

export type Resource = 'crystals' | 'ore';

export const BURIED_AMOUNTS = [1, 3, 5, 10, 25];
export const MAX_CRY_ORE = 4 * BURIED_AMOUNTS.length;

export interface Buried {
  readonly resource: Resource;
  readonly amount: number;
}

/** Undefined for nothing, and for a value beyond the game's table. */
export function decodeBuried(value: number): Buried | undefined {
  const amount = value === 0 ? undefined : BURIED_AMOUNTS[(value - 1) >> 2];
  return amount === undefined ? undefined : { resource: value % 2 === 1 ? 'crystals' : 'ore', amount };
}

export const encodeBuried = ({ resource, amount }: Buried): number =>
  4 * BURIED_AMOUNTS.indexOf(amount) + (resource === 'crystals' ? 1 : 2);

export const describeBuried = ({ resource, amount }: Buried): string =>
  resource === 'ore' ? `${amount} ore` : plural(amount, 'crystal');

export const MAX_EROSION_SPEED = 5;
export const MAX_ERODE = 2 * MAX_EROSION_SPEED;

export interface Erosion {
  readonly speed: number;
  /** Otherwise it waits until lava is beside it. */
  readonly startsAtOnce: boolean;
}

export const decodeErosion = (value: number): Erosion | undefined =>
  value >= 1 && value <= MAX_ERODE ? { speed: (value + 1) >> 1, startsAtOnce: value % 2 === 0 } : undefined;

export const encodeErosion = ({ speed, startsAtOnce }: Erosion): number => 2 * speed - Number(!startsAtOnce);

/** `step` is the level's `ErodeErodeTime`. */
export const erosionSeconds = (speed: number, step: number): number => (6 - speed) * 5 * step;

export const MAX_LANDSLIDE_INTERVAL = 4;
export const MAX_FALLIN = 2 * MAX_LANDSLIDE_INTERVAL;

export interface Landslide {
  /** In units of the level's `FallinMultiplier`, so 1 is the most frequent. */
  readonly interval: number;
  readonly spreads: boolean;
}

export const decodeLandslide = (value: number): Landslide | undefined =>
  value >= 1 && value <= MAX_FALLIN
    ? { interval: ((value - 1) % MAX_LANDSLIDE_INTERVAL) + 1, spreads: value > MAX_LANDSLIDE_INTERVAL }
    : undefined;

export const encodeLandslide = ({ interval, spreads }: Landslide): number =>
  interval + (spreads ? MAX_LANDSLIDE_INTERVAL : 0);

export const MAX_EXITS = 5;

/** Groups count from 0. Slot 0 is the group's trigger, and the others are its exits. */
export const decodeEmerge = (value: number): { group: number; slot: number } => ({
  group: Math.floor((value - 1) / (MAX_EXITS + 1)),
  slot: (value - 1) % (MAX_EXITS + 1),
});

export const encodeEmerge = (group: number, slot: number): number => group * (MAX_EXITS + 1) + slot + 1;

export interface MonsterGroup {
  readonly group: number;
  /** The cell that counts for each slot that is used: the last in row order. */
  readonly cells: ReadonlyMap<number, number>;
  /** The cells whose value a later cell has too. */
  readonly ignored: readonly number[];
}

export function monsterGroupsOf({ emerge }: Pick<Grid, 'emerge'>): MonsterGroup[] {
  const groups = new Map<number, { group: number; cells: Map<number, number>; ignored: number[] }>();
  for (const cell of nonZeroCells(emerge)) {
    const { group, slot } = decodeEmerge(emerge[cell] ?? 0);
    const found = groups.get(group) ?? { group, cells: new Map<number, number>(), ignored: [] };
    const earlier = found.cells.get(slot);
    if (earlier !== undefined) found.ignored.push(earlier);
    found.cells.set(slot, cell);
    groups.set(group, found);
  }
  return [...groups.values()].sort((a, b) => a.group - b.group);
}

export const exitsOf = ({ cells }: MonsterGroup): number[] =>
  [...cells].flatMap(([slot, cell]) => (slot === 0 ? [] : cell));

/** The cells of each block pointer. The game reads only the low byte. */
export function pointerCellsOf({ blockPointers }: Pick<Grid, 'blockPointers'>): Map<number, number[]> {
  const pointers = Map.groupBy(nonZeroCells(blockPointers), (cell) => (blockPointers[cell] ?? 0) & 0xff);
  return new Map([...pointers].filter(([pointer]) => pointer !== 0).sort(([a], [b]) => a - b));
}
