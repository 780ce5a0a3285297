// What loading and digging do to the rock. The game keeps rock for each corner, and a cell is floor when all four are low.
import { memoize } from '../../../memoize';
import { cornerSteps, type Grid, isHidden, isOpen, sideAndCornerSteps } from './grid';

/** What a cell is once the level has loaded. A `border` cell is not an inner one. */
export const START = { border: 0, wall: 1, hidden: 2, open: 3, fallen: 4 } as const;

export interface Start {
  /** A value of `START` for each cell. */
  readonly states: Uint8Array;
  /** 1 for each corner that has been lowered. */
  readonly low: Uint8Array;
}

export const isStartFloor = ({ states }: Start, cell: number | undefined): boolean =>
  (states[cell ?? -1] ?? START.border) >= START.open;

const areCornersLow = (low: Uint8Array, cell: number, width: number): boolean =>
  low[cell] === 1 && low[cell + 1] === 1 && low[cell + width] === 1 && low[cell + width + 1] === 1;

export const startOf = memoize(({ width, height, predug }: Grid): Start => {
  const [states, low] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  for (let y = 1; y <= height - 3; y++) {
    for (let cell = y * width + 1; cell <= (y + 1) * width - 3; cell++) {
      if (isOpen(predug[cell])) {
        states[cell] = START.open;
        low[cell] = low[cell + 1] = low[cell + width] = low[cell + width + 1] = 1;
      } else {
        states[cell] = isHidden(predug[cell]) ? START.hidden : START.wall;
      }
    }
  }
  for (let cell = 0; cell < states.length; cell++)
    if (states[cell] !== START.open && areCornersLow(low, cell, width)) states[cell] = START.fallen;
  return { states, low };
});

/** The rock of a level that is being played. */
export class Excavation {
  readonly start: Start;
  readonly low: Uint8Array;
  /** 1 for each cell that has been dug or uncovered, as opposed to one that has only fallen. */
  readonly opened: Uint8Array;
  readonly #corners: readonly number[];
  readonly #nineCells: readonly number[];

  /** `onLowered` is told of each corner that comes down. */
  constructor(
    readonly grid: Grid,
    private readonly onLowered?: (corner: number) => void,
  ) {
    this.start = startOf(grid);
    this.low = this.start.low.slice();
    this.opened = new Uint8Array(this.low.length);
    this.#corners = cornerSteps(grid);
    this.#nineCells = [0, ...sideAndCornerSteps(grid)];
  }

  isFloor(cell: number): boolean {
    return areCornersLow(this.low, cell, this.grid.width);
  }

  /** Opens an inner cell, and every hidden cavern that it touches. Returns the cells that were opened. */
  dig(cell: number): number[] {
    const cells = [cell];
    this.#open(cell);
    // The list grows while it is walked.
    for (const each of cells) {
      for (const step of this.#nineCells) {
        const next = each + step;
        if (this.start.states[next] !== START.hidden || this.opened[next]) continue;
        this.#open(next);
        cells.push(next);
      }
    }
    return cells;
  }

  #open(cell: number): void {
    this.opened[cell] = 1;
    for (const step of this.#corners) {
      if (this.low[cell + step]) continue;
      this.low[cell + step] = 1;
      this.onLowered?.(cell + step);
    }
  }
}
