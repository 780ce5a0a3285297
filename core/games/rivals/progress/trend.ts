// Whether a figure has changed, by comparing the earlier half of some matches with the later half.
import type { Played } from '../library/me';
import { Average } from './average';

import { formatAverage, type Measure } from './measures';

/** Each half needs this many matches in which the figure is known. */
const MIN_MATCHES_A_HALF = 3;

export interface Trend {
  readonly earlier: Average;
  readonly later: Average;
  /** It is `flat` unless the halves differ by more than chance would explain. */
  readonly direction: 'rising' | 'falling' | 'flat';
}

/** Student's t at 95%, two-sided, to within 2% from two degrees of freedom up. */
const criticalT = (freedom: number): number => 1.96 + 2.4 / freedom + 4.4 / freedom ** 2;

/** Welch's test, with a value for each match, since the attempts within a match are not independent. */
function directionOf(earlier: Average, later: Average): Trend['direction'] {
  const varianceOfMean = ({ spread, count }: Average): number => (spread ?? 0) ** 2 / (count - 1);
  const [a, b] = [varianceOfMean(earlier), varianceOfMean(later)];
  const freedom = (a + b) ** 2 / (a ** 2 / (earlier.count - 1) + b ** 2 / (later.count - 1));
  const margin = a + b > 0 ? criticalT(freedom) * Math.sqrt(a + b) : 0;
  const change = (later.mean ?? 0) - (earlier.mean ?? 0);
  // The epsilon keeps rounding from making a trend of equal values.
  return Math.abs(change) <= margin + 1e-6 ? 'flat' : change > 0 ? 'rising' : 'falling';
}

export function halvesOf<T>(items: readonly T[]): [earlier: T[], later: T[]] {
  const middle = items.length >> 1;
  return [items.slice(0, middle), items.slice(middle)];
}

function summarise(half: readonly Average[]): { pooled: Average; byMatch: Average } {
  const [pooled, byMatch] = [new Average(), new Average()];
  for (const match of half) {
    pooled.merge(match);
    byMatch.add(match.mean ?? 0);
  }
  return { pooled, byMatch };
}

/** `matches` must be in order of time. Gives undefined if too few of them have the figure. */
export function trendOf(measure: Measure, matches: readonly Played[]): Trend | undefined {
  const known: Average[] = [];
  for (const played of matches) {
    const average = new Average();
    measure.add(average, played);
    if (average.weight > 0 && !played.replay.isUndated) known.push(average);
  }
  if (known.length < 2 * MIN_MATCHES_A_HALF) return undefined;
  const [first, second] = halvesOf(known);
  const [earlier, later] = [summarise(first), summarise(second)];
  return {
    earlier: earlier.pooled,
    later: later.pooled,
    direction: directionOf(earlier.byMatch, later.byMatch),
  };
}

const WORDS = { rising: 'Rising', falling: 'Falling', flat: 'No clear change' };

export function describeTrend(measure: Measure, trend: Trend | undefined): string {
  if (!trend) return 'Too few matches for a trend';
  return `${WORDS[trend.direction]}: ${formatAverage(measure, trend.earlier)} → ${formatAverage(measure, trend.later)}`;
}
