import { SERIES } from '../../../../core/drawing/drawing';
import type { Counter } from '../../../../core/games/rivals/inputs/counters';
import type { Tally } from '../../../../core/games/rivals/inputs/tally';
import { itemAtWrapped } from '../../../../core/lists';
import type { Colour } from '../../../../core/pictures/picture';

/** One player's counts, or one period's, among those that are laid over each other. */
export interface Series {
  readonly name: string;
  readonly colour: Colour;
  readonly tally: Tally;
  /** Lists the moments behind a count. */
  show(counter: Counter): unknown;
}

/** Orange for the first, and blue for the second. */
export const seriesColour = (index: number): Colour => itemAtWrapped(SERIES, index + 1);
