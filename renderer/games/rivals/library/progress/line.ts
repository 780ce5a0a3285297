import type { Played } from '../../../../../core/games/rivals/library/me';
import { alignedGroups, dated } from '../../../../../core/games/rivals/progress/chart';
import type { Period } from '../../../../../core/games/rivals/progress/groupings';
import type { Group } from '../../../../../core/games/rivals/progress/groups';
import { itemAt } from '../../../../../core/lists';
import type { Colour } from '../../../../../core/pictures/picture';
import { seriesColour } from '../../technique/series';

export interface Side {
  readonly name: string;
  /** In order of time. */
  readonly matches: readonly Played[];
}

/** One player's matches on a chart, with a group for each period. */
export interface Line extends Side {
  readonly colour: Colour;
  readonly groups: readonly Group[];
}

export function linesOf(sides: readonly Side[], period: Period): Line[] {
  const groups = alignedGroups(
    sides.map(({ matches }) => dated(matches)),
    period,
  );
  return sides.map((side, index) => ({
    ...side,
    colour: seriesColour(index),
    groups: itemAt(groups, index),
  }));
}
