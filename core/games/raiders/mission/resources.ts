// How many crystals and how much ore a level holds, and how much of that can be reached.
import { memoize } from '../../../memoize';
import { decodeBuried, type Resource } from '../terrain/encodings';
import { cellsWhere, type Grid, isSeam, nonZeroCells, TERRAIN } from '../terrain/grid';
import { REACH_MODES, type ReachMode, reachOf } from '../terrain/reach';
import { isStartFloor, START, startOf } from '../terrain/rock';
import { type WallDrop, wallDropOf } from './event-table';
import { type Cave, cellOfObject, isHiddenObject, type Mission, settingOf } from './mission';

const SEAM_STAGES = 4;

const SOURCES = {
  crystals: { seam: TERRAIN.crystalSeam, type: 'powercrystal', initial: 'InitialCrystals' },
  ore: { seam: TERRAIN.oreSeam, type: 'ore', initial: 'InitialOre' },
} as const;

export interface Amounts {
  readonly buried: number;
  readonly seams: number;
  readonly loose: number;
  readonly initial: number;
  readonly total: number;
}

export interface Reachable extends Record<Resource, number> {
  /** 1 for each floor cell that is reached. */
  readonly area: Uint8Array;
  readonly cells: number;
}

export const looseResourceOf = (type: string): Resource | undefined =>
  (['crystals', 'ore'] as const).find((resource) => SOURCES[resource].type === type.toLowerCase());

/** What falls out of a wall when it comes down. */
export function buriedIn(grid: Grid, cell: number, resource: Resource, drop: WallDrop): number {
  if (drop !== 'map') return drop[resource];
  const buried = decodeBuried(grid.cryOre[cell] ?? 0);
  return buried?.resource === resource ? buried.amount : 0;
}

export const seamYieldOf = (grid: Grid, cell: number, resource: Resource): number =>
  grid.terrain[cell] === SOURCES[resource].seam ? SEAM_STAGES : 0;

const yieldingCellsOf = memoize((grid: Grid) => [
  ...new Set([...nonZeroCells(grid.cryOre), ...cellsWhere(grid, (cell) => isSeam(grid.terrain[cell]))]),
]);

/** What is still to be collected in the whole level, or only in an area of it. */
export function depositsOf({ grid, objects }: Cave, drop: WallDrop, resource: Resource, area?: Uint8Array) {
  const start = startOf(grid);
  let [buried, seams] = [0, 0];
  for (const cell of drop === 'map' ? yieldingCellsOf(grid) : start.states.keys()) {
    const state = start.states[cell];
    if (state === START.border || state === START.open || area?.[cell] === 0) continue;
    buried += buriedIn(grid, cell, resource, drop);
    if (!isStartFloor(start, cell)) seams += seamYieldOf(grid, cell, resource);
  }
  const loose = objects.filter(
    (each) => looseResourceOf(each.type.name) === resource && (!area || area[cellOfObject(grid, each) ?? -1]),
  ).length;
  return { buried, seams, loose };
}

export function amountsOf(mission: Mission, resource: Resource, area?: Uint8Array): Amounts {
  const { grid, objects } = mission;
  const { buried, seams, loose } = depositsOf(mission, wallDropOf(mission.eventTable), resource, area);
  const stores = objects.filter((each) => each.type.isStore && !isHiddenObject(grid, each)).length;
  const initial = stores * Math.trunc(settingOf(mission, SOURCES[resource].initial));
  return { buried, seams, loose, initial, total: buried + seams + loose + initial };
}

/** The crystals that removing every placed building and vehicle gives back. */
export const refundOf = ({ objects }: Cave): number =>
  objects.reduce((sum, { type }) => sum + type.refund, 0);

function countOf(area: Uint8Array): number {
  let count = 0;
  for (const isReached of area) count += isReached;
  return count;
}

/** The cells from which the player starts to dig. */
export const startingCellsOf = ({ grid, objects }: Cave): number[] =>
  objects
    .filter(({ type }) => type.kind === 'raider' || type.kind === 'building')
    .flatMap((object) => cellOfObject(grid, object) ?? []);

export const reachableOf = memoize((mission: Mission): Readonly<Record<ReachMode, Reachable>> => {
  const areas = reachOf(mission.grid, startingCellsOf(mission));
  const results = REACH_MODES.map((mode): [ReachMode, Reachable] => {
    const area = areas[mode];
    const totalOf = (resource: Resource): number => amountsOf(mission, resource, area).total;
    const cells = countOf(area);
    return [mode, { area, cells, crystals: totalOf('crystals'), ore: totalOf('ore') }];
  });
  return Object.fromEntries(results) as Record<ReachMode, Reachable>;
});

/** Gives "12 (8 buried, 4 in seams)". */
export function describeAmounts({ total, buried, seams, loose, initial }: Amounts): string {
  const parts = Object.entries({ buried, 'in seams': seams, loose, 'in store': initial });
  const texts = parts.flatMap(([where, amount]) => (amount === 0 ? [] : `${amount} ${where}`));
  return texts.length > 1 ? `${total} (${texts.join(', ')})` : (texts[0] ?? 'none');
}
