// Where the columns of the Stats table are, in pixels.
import type { Figure, StatsTable } from '../../../../core/games/raiders/config-language/stats';
import { range } from '../../../../core/lists';

export interface Column {
  readonly figure: Figure;
  readonly level: number;
  readonly left: number;
  readonly width: number;
}

const LETTER_WIDTH = 7;
const PADDING = 18;
const NARROWEST = 54;
const WIDEST_TEXT = 150;

export function columnsOf({ figures }: StatsTable): Column[] {
  let left = 0;
  return figures.flatMap((figure) => {
    const forTitle = Math.ceil((figure.key.length * LETTER_WIDTH + PADDING) / figure.levels);
    const width = Math.max(figure.kind ? NARROWEST : WIDEST_TEXT, forTitle);
    return range(0, figure.levels - 1).map((level) => ({
      figure,
      level,
      left: (left += width) - width,
      width,
    }));
  });
}
