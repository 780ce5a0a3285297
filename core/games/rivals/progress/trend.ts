// Whether a figure has changed, by comparing the earlier half of some matches with the later half.
import { memoize } from '../../../memoize';
import type { Played } from '../library/me';
import { Average } from './average';

import { formatAverage, type Measure, MEASURES } from './measures';

/** Each half needs this many matches in which the figure is known. */
const MIN_MATCHES_A_HALF = 3;

export interface Trend {
  readonly earlier: Average;
  readonly later: Average;
  /** It is `flat` unless the halves differ by more than chance would explain. */
  readonly direction: 'rising' | 'falling' | 'flat';
}

interface Half {
  /** The figure that is shown, in which a longer match weighs more. */
  readonly pooled: Average;
  readonly byMatch: Average;
}

/** Student's t at 95%, two-sided, to within about 2% from two degrees of freedom up. */
const criticalT = (freedom: number): number => 1.96 + 2.4 / freedom + 4.4 / freedom ** 2;

/** Welch's test, with a value for each match, since the attempts within a match are not independent. */
function directionOf(
  { byMatch: earlier, pooled: before }: Half,
  { byMatch: later, pooled: after }: Half,
): Trend['direction'] {
  const varianceOfMean = ({ spread, count }: Average): number => (spread ?? 0) ** 2 / (count - 1);
  const [a, b] = [varianceOfMean(earlier), varianceOfMean(later)];
  const freedom = (a + b) ** 2 / (a ** 2 / (earlier.count - 1) + b ** 2 / (later.count - 1));
  const margin = a + b > 0 ? criticalT(freedom) * Math.sqrt(a + b) : 0;
  const change = (later.mean ?? 0) - (earlier.mean ?? 0);
  const agrees = change * ((after.mean ?? 0) - (before.mean ?? 0)) > 0;
  // The epsilon keeps rounding from making a trend of equal values.
  return !agrees || Math.abs(change) <= margin + 1e-6 ? 'flat' : change > 0 ? 'rising' : 'falling';
}

export function halvesOf<T>(items: readonly T[]): [earlier: T[], later: T[]] {
  const middle = items.length >> 1;
  return [items.slice(0, middle), items.slice(middle)];
}

/** Visits each figure that a match has. All measures share a pass, since reaching a match in memory is the slow part. */
function forEachFigure<Item extends { measure: Measure }>(
  matches: readonly Played[],
  items: readonly Item[],
  visit: (item: Item, figure: Average) => void,
): void {
  for (const played of matches) {
    if (played.replay.isUndated) continue;
    for (const item of items) {
      const figure = new Average();
      item.measure.add(figure, played);
      if (figure.weight > 0) visit(item, figure);
    }
  }
}

const allTrends = memoize((matches: readonly Played[]): Map<Measure, Trend> => {
  const half = (): Half => ({ pooled: new Average(), byMatch: new Average() });
  const all = MEASURES.map((measure) => ({ measure, known: 0, earlier: half(), later: half() }));
  forEachFigure(matches, all, (item) => item.known++);
  const enough = all.filter(({ known }) => known >= 2 * MIN_MATCHES_A_HALF);
  forEachFigure(matches, enough, ({ known, earlier, later }, figure) => {
    const { pooled, byMatch } = earlier.byMatch.count < known >> 1 ? earlier : later;
    pooled.merge(figure);
    byMatch.add(figure.mean ?? 0);
  });
  return new Map(
    enough.map(({ measure, earlier, later }) => [
      measure,
      {
        earlier: earlier.pooled,
        later: later.pooled,
        direction: directionOf(earlier, later),
      },
    ]),
  );
});

/** `matches` must be in order of time. Gives undefined if too few of them have the figure. */
export const trendOf = (measure: Measure, matches: readonly Played[]): Trend | undefined =>
  allTrends(matches).get(measure);

const WORDS = { rising: 'Rising', falling: 'Falling', flat: 'No clear change' };

export function describeTrend(measure: Measure, trend: Trend | undefined): string {
  if (!trend) return 'Too few matches for a trend';
  return `${WORDS[trend.direction]}: ${formatAverage(measure, trend.earlier)} → ${formatAverage(measure, trend.later)}`;
}
