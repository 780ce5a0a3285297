// Which cells the player can get to, by digging all that can be dug.
import {
  cornerSteps,
  type Grid,
  isIndestructible,
  isLiquid,
  sideAndCornerSteps,
  sideSteps,
  TERRAIN,
} from './grid';
import { Excavation, isStartFloor, START } from './rock';

/** With hand drills; with dynamite too; and with every vehicle. */
export const REACH_MODES = ['drill', 'foot', 'vehicles'] as const;
export type ReachMode = (typeof REACH_MODES)[number];

const DRILLED: readonly number[] = [
  TERRAIN.loose,
  TERRAIN.dirt,
  TERRAIN.soil,
  TERRAIN.oreSeam,
  TERRAIN.crystalSeam,
];

export const canDig = (terrain: number, mode: ReachMode): boolean =>
  mode === 'drill' ? DRILLED.includes(terrain) : !isIndestructible(terrain);

/** Gives 1 for each floor cell that is reached. `sources` are the cells of raiders and buildings. */
export function reachOf(grid: Grid, sources: readonly number[], mode: ReachMode): Uint8Array {
  const { terrain } = grid;
  const [sides, corners] = [sideSteps(grid), cornerSteps(grid)];
  // Lasers cut across a corner.
  const digSteps = mode === 'vehicles' ? sideAndCornerSteps(grid) : sides;
  const isSource = new Set(sources);
  const [reached, reachedFloor] = [new Uint8Array(terrain.length), new Uint8Array(terrain.length)];
  const toVisit = [...sources];
  const rock = new Excavation(grid, (corner) => {
    for (const step of corners) toVisit.push(corner - step);
  });

  /** Raiders slip between diagonal walls, through a cell whose top left corner is low. */
  function canEnter(cell: number, isFloor: boolean): boolean {
    if (!rock.low[cell]) return false;
    if (mode === 'vehicles') return true;
    return isFloor ? !isLiquid(terrain[cell]) : !corners.some((step) => isLiquid(terrain[cell - step]));
  }

  function digAround(cell: number): void {
    for (const step of digSteps) {
      const wall = cell + step;
      if (rock.opened[wall] || rock.start.states[wall] === START.border) continue;
      if (!isStartFloor(rock.start, wall) && canDig(terrain[wall] ?? 0, mode)) rock.dig(wall);
    }
  }

  for (let cell = toVisit.pop(); cell !== undefined; cell = toVisit.pop()) {
    if (reachedFloor[cell]) continue;
    const [here, isFloor] = [cell, rock.isFloor(cell)];
    if (!reached[cell]) {
      const isJoined = sides.some((step) => reached[here + step]) || (isFloor && isSource.has(cell));
      if (!isJoined || !canEnter(cell, isFloor)) continue;
      reached[cell] = 1;
      for (const step of sides) if (!reached[cell + step]) toVisit.push(cell + step);
    }
    if (!isFloor) continue;
    reachedFloor[cell] = 1;
    digAround(cell);
  }
  return reachedFloor;
}
