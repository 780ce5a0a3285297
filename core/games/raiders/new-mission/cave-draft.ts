// A cave that is being made. Its layers are changed in place.
import { random, smoothNoise } from '../../../geometry/noise';
import {
  cellsWhere,
  cornerSteps,
  emptyGrid,
  type Grid,
  isInner,
  type Position,
  positionOf,
  PREDUG,
  sideAndCornerSteps,
  sideSteps,
  type Size,
  TERRAIN,
} from '../terrain/grid';

export const FLOOR_HEIGHT = 10;

export class CaveDraft {
  readonly grid: Grid;
  /** The cells that can be floor. */
  readonly inner: readonly number[];
  readonly #isInner: ReadonlySet<number>;
  #draws = 0;

  /** It starts as flat dirt, inside a border of solid rock. */
  constructor(
    size: Size,
    private readonly seed: number,
  ) {
    this.grid = emptyGrid(size);
    this.inner = cellsWhere(size, (cell) => isInner(size, positionOf(size, cell)));
    this.#isInner = new Set(this.inner);
    this.grid.surface.fill(FLOOR_HEIGHT);
    this.grid.terrain.fill(TERRAIN.solid);
    for (const cell of this.inner) this.grid.terrain[cell] = TERRAIN.dirt;
  }

  /** The next number of the seed's sequence. */
  between(min: number, max: number): number {
    return min + (max - min) * random(this.seed, this.#draws++);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.between(0, items.length))];
  }

  /** A new smooth pattern with values from 0 to 1, whose features are about `scale` cells wide. */
  noise(scale: number): (at: Position) => number {
    const [left, top] = [this.between(100, 9000), this.between(100, 9000)];
    // It is turned, so that its features do not line up with the rows and columns.
    return ({ x, y }) => smoothNoise(left + (0.8 * x + 0.6 * y) / scale, top + (0.8 * y - 0.6 * x) / scale);
  }

  positionOf(cell: number): Position {
    return positionOf(this.grid, cell);
  }

  distance(a: number, b: number): number {
    const [from, to] = [this.positionOf(a), this.positionOf(b)];
    // Unlike `hypot`, this gives the same bits in every engine.
    return Math.sqrt((from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y));
  }

  isWall(cell: number): boolean {
    return this.#isInner.has(cell) && this.grid.predug[cell] === PREDUG.wall;
  }

  /** The inner cells at most `reach` columns and rows from a cell. */
  around(cell: number, reach: number): number[] {
    const [{ x, y }, cells] = [this.positionOf(cell), [] as number[]];
    for (let row = y - reach; row <= y + reach; row++)
      for (let column = x - reach; column <= x + reach; column++)
        if (isInner(this.grid, { x: column, y: row })) cells.push(row * this.grid.width + column);
    return cells;
  }

  /** The walls that share a side with any of the cells. */
  wallsBeside(cells: readonly number[]): number[] {
    const steps = sideSteps(this.grid);
    return [...new Set(cells.flatMap((cell) => steps.map((step) => cell + step)))].filter((cell) =>
      this.isWall(cell),
    );
  }

  isAmidFloor(cell: number): boolean {
    return sideAndCornerSteps(this.grid).every((step) => this.grid.predug[cell + step] !== PREDUG.wall);
  }

  /** Makes floor of the cells, and of the walls between them that would be too thin to stand. Returns all of those. */
  hollow(cells: readonly number[], predug: number): number[] {
    const corners = cornerSteps(this.grid);
    const low = new Set(cells.flatMap((cell) => corners.map((step) => cell + step)));
    const floor = [...low].filter((cell) => corners.every((step) => low.has(cell + step)));
    for (const cell of floor) [this.grid.predug[cell], this.grid.terrain[cell]] = [predug, TERRAIN.soil];
    return floor;
  }
}
