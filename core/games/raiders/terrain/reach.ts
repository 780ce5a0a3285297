// Which cells the player can get to, by digging all that can be dug.
import { type Grid, isIndestructible, isLiquid, sideAndCornerSteps, sideSteps, TERRAIN } from './grid';
import { Excavation, START } from './rock';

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

/** Each mode can do all that the one before can, so the search goes on from where that one ended. */
class Search {
  /** 1 for each floor cell that is reached. */
  readonly floor: Uint8Array;
  /** The same with the cells between diagonal walls. */
  readonly #reached: Uint8Array;
  readonly #sources: ReadonlySet<number>;
  readonly #toVisit: number[] = [];
  readonly rock: Excavation;
  #mode: ReachMode = 'drill';

  constructor(
    private readonly grid: Grid,
    sources: readonly number[],
  ) {
    const { width, terrain } = grid;
    [this.floor, this.#reached] = [new Uint8Array(terrain.length), new Uint8Array(terrain.length)];
    this.#sources = new Set(sources);
    this.rock = new Excavation(grid, (corner) =>
      this.#toVisit.push(corner, corner - 1, corner - width, corner - width - 1),
    );
  }

  runWith(mode: ReachMode): void {
    this.#mode = mode;
    const toVisit = this.#toVisit;
    // Lasers cut across a corner.
    const digSteps = mode === 'vehicles' ? sideAndCornerSteps(this.grid) : sideSteps(this.grid);
    for (const source of this.#sources) toVisit.push(source);
    for (let cell = 0; cell < this.floor.length; cell++) {
      if (this.#reached[cell]) this.#visitSides(cell);
      if (this.floor[cell]) this.#digAround(cell, digSteps);
    }
    for (let cell = toVisit.pop(); cell !== undefined; cell = toVisit.pop()) {
      if (this.floor[cell] || !this.rock.low[cell]) continue;
      const isFloor = this.rock.isFloor(cell);
      if (!this.#reached[cell]) {
        if (!this.#isJoined(cell, isFloor) || !this.#canEnter(cell, isFloor)) continue;
        this.#reached[cell] = 1;
        this.#visitSides(cell);
      }
      if (!isFloor) continue;
      this.floor[cell] = 1;
      this.#digAround(cell, digSteps);
    }
  }

  #visitSides(cell: number): void {
    const { width } = this.grid;
    if (!this.#reached[cell - 1]) this.#toVisit.push(cell - 1);
    if (!this.#reached[cell + 1]) this.#toVisit.push(cell + 1);
    if (!this.#reached[cell - width]) this.#toVisit.push(cell - width);
    if (!this.#reached[cell + width]) this.#toVisit.push(cell + width);
  }

  #isJoined(cell: number, isFloor: boolean): boolean {
    const reached = this.#reached;
    const { width } = this.grid;
    const isBeside =
      reached[cell - 1] === 1 ||
      reached[cell + 1] === 1 ||
      reached[cell - width] === 1 ||
      reached[cell + width] === 1;
    return isBeside || (isFloor && this.#sources.has(cell));
  }

  /** Raiders slip between diagonal walls, through a cell whose top left corner is low, unless water or lava is at that corner. */
  #canEnter(cell: number, isFloor: boolean): boolean {
    const { terrain, width } = this.grid;
    if (this.#mode === 'vehicles') return true;
    if (isLiquid(terrain[cell])) return false;
    return (
      isFloor ||
      !(isLiquid(terrain[cell - 1]) || isLiquid(terrain[cell - width]) || isLiquid(terrain[cell - width - 1]))
    );
  }

  #digAround(cell: number, steps: readonly number[]): void {
    const { opened, start } = this.rock;
    for (const step of steps) {
      const wall = cell + step;
      const isStanding = start.states[wall] === START.wall || start.states[wall] === START.hidden;
      if (isStanding && !opened[wall] && canDig(this.grid.terrain[wall] ?? 0, this.#mode))
        this.rock.dig(wall);
    }
  }
}

/** Gives 1 for each floor cell that is reached. `sources` are the cells of raiders and buildings. */
export function reachOf(grid: Grid, sources: readonly number[]): Record<ReachMode, Uint8Array> {
  const search = new Search(grid, sources);
  function areaWith(mode: ReachMode): Uint8Array {
    search.runWith(mode);
    return search.floor.slice();
  }
  return { drill: areaWith('drill'), foot: areaWith('foot'), vehicles: areaWith('vehicles') };
}

/** The level once all has been dug that can be: the floor that is reached, and the rock, which also knows floor that is not. */
export function digEverything(grid: Grid, sources: readonly number[]) {
  const search = new Search(grid, sources);
  for (const mode of REACH_MODES) search.runWith(mode);
  return { area: search.floor, rock: search.rock };
}
