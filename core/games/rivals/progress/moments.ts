// The moments behind a figure, across replays. The index knows how many each replay has, so few files are read.
import { itemAt } from '../../../lists';
import type { Counter } from '../inputs/counters';
import { countOf, type Moment } from '../inputs/tally';
import type { PlayerSummary, Summary } from '../library/library';
import type { Played } from '../library/me';

/** One player of one replay, who has `count` of the wanted moments. */
export interface MomentSource {
  readonly replay: Summary;
  readonly player: PlayerSummary;
  readonly count: number;
}

export type FoundMoment = Moment & Omit<MomentSource, 'count'>;

export const sourcesOf = (matches: readonly Played[], counter: Counter): MomentSource[] =>
  matches.flatMap(({ replay, own }) =>
    own.flatMap((player) => {
      const count = player.tally ? countOf(player.tally, counter) : 0;
      return count > 0 ? { replay, player, count } : [];
    }),
  );

/** The first sources that together have at least `wanted` moments. */
export function firstSources(sources: readonly MomentSource[], wanted: number): MomentSource[] {
  let total = 0;
  const last = sources.findIndex(({ count }) => (total += count) >= wanted);
  return sources.slice(0, last < 0 ? undefined : last + 1);
}

export const totalOf = (sources: readonly MomentSource[]): number =>
  sources.reduce((sum, { count }) => sum + count, 0);

/** The players, as `findMoments` takes them. */
export const playersToRead = (sources: readonly MomentSource[]) =>
  sources.map(({ replay, player }) => ({ path: replay.path, slot: player.slot }));

/** `found` has a list for each source. */
export const withSources = (
  sources: readonly MomentSource[],
  found: readonly (readonly Moment[])[],
): FoundMoment[] =>
  sources.flatMap(({ replay, player }, index) =>
    itemAt(found, index).map((moment) => ({ ...moment, replay, player })),
  );
