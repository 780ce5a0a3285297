// Lifts one pass of a crossing over the other.
import { itemAt, wrap } from '../../../../lists';
import { type Design, type DesignPoint, pointsIn } from '../design';
import { insertPoint, withPoints } from '../edits';
import type { Layout, Overlap, Span } from '../road/layout';
import { sectionOf } from '../road/road';
import { ADVICE } from './rules';

const WANTED_HEADROOM = ADVICE.headroom + 4;
/** The average slope of the ramps. */
const RAMP = 0.11;

/** One step towards a bridge. The caller looks again, since the other pass may have risen a little too. */
export function raiseBridge(design: Design, { branches }: Layout, crossing: Overlap): Design {
  const { other, gap } = crossing;
  const isLater = (a: Span, b: Span): boolean => (a.road === b.road ? a.index > b.index : !a.road.isLoop);
  const isOtherOnTop = Math.abs(gap) > 1 ? gap > 0 : isLater(other, crossing);
  const [upper, lower] = isOtherOnTop ? [other, crossing] : [crossing, other];
  const { road } = upper;
  const shortcut = road.isLoop ? undefined : branches.findIndex((branch) => branch.road === road);
  const points = pointsIn(design, shortcut);
  const { position, centre } = sectionOf(road, upper.index);

  const distanceTo = (from: number, index: number): number => {
    const apart = Math.abs(
      road.curve.distanceOf(from) - itemAt(road.curve.distances, road.isLoop ? index : index + 1),
    );
    return road.isLoop ? Math.min(apart, road.length - apart) : apart;
  };
  // The bridge needs a point of its own, or the whole stretch between two far ones would have to rise.
  if (points.every((_, index) => distanceTo(position, index) > 70))
    return insertPoint(design, road, position, shortcut);

  const top = centre[2] + WANTED_HEADROOM - Math.abs(gap);
  const below = lower.road === road ? sectionOf(road, lower.index).position : undefined;
  const holdsLower = (index: number): boolean =>
    below !== undefined &&
    wrap(index - Math.floor(below), points.length) <= 1 &&
    distanceTo(position, index) > 70;
  const raise = (point: DesignPoint, index: number): DesignPoint => {
    const wanted = Math.round(top - RAMP * Math.max(0, distanceTo(position, index) - 70));
    return wanted > point.z && !holdsLower(index) ? { ...point, z: wanted } : point;
  };
  return withPoints(design, shortcut, points.map(raise));
}
