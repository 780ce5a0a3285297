// Where a track passes over itself, one map position has several floors, or decks. This picks one for each point.
import { ALL_HEIGHTS, type Heights, isInView } from '../../../drawing/drawing';
import { arcsAlong } from '../../../geometry/polyline';
import { flatDistance, mix, UP, type Vector, withZ } from '../../../geometry/vector';
import { itemAt, lastOf, minBy } from '../../../lists';
import { type Floor, type Ground, DECK_SEPARATION } from './ground';

/** Driving one unit over a gap costs 1. These weights make a line cross a gap rather than jump on to a bridge. */
const COST = { otherDeck: 0.4, heightChange: 2, impossibleClimb: 20 };
/** The steepest slope at which a car is assumed to rise with no floor under it. */
const JUMP_SLOPE = 0.25;
/** How far a floor may deviate from what the slopes at two points predict: a base, plus some per unit of distance. */
const ROUGHNESS = { min: 1, perUnit: 0.1 };

/** One way of getting to a point of the line. */
interface Arrival {
  readonly floor?: Floor;
  /** In the air, this is the height of the last floor. */
  readonly z: number;
  readonly distanceInAir: number;
  readonly cost: number;
  /** The largest rise so far beyond what a car can climb. */
  readonly excessClimb: number;
  readonly before?: Arrival;
}

/** How much a floor with this normal rises over a step. */
const riseOver = ([x, y, z]: Vector, from: Vector, to: Vector): number =>
  -(x * (to[0] - from[0]) + y * (to[1] - from[1])) / z;

function arrive(before: Arrival, floor: Pick<Floor, 'z' | 'normal'>, from: Vector, to: Vector) {
  const [run, rise] = [flatDistance(from, to), floor.z - before.z];
  const predicted = [before.floor?.normal ?? UP, floor.normal].map((normal) => riseOver(normal, from, to));
  const gap = Math.max(Math.min(...predicted) - rise, rise - Math.max(...predicted));
  if (gap <= ROUGHNESS.min + ROUGHNESS.perUnit * run)
    return { cost: before.cost, excessClimb: before.excessClimb };
  const excessClimb = Math.max(0, rise - JUMP_SLOPE * (run + before.distanceInAir));
  return {
    cost: before.cost + COST.heightChange * Math.abs(rise) + COST.impossibleClimb * excessClimb,
    excessClimb: Math.max(before.excessClimb, excessClimb),
  };
}

/** The floor nearest to a position's height. If the position is visible, visible floors are preferred. */
function preferredAt(place: Vector, floors: readonly Floor[], heights: Heights): Floor | undefined {
  const shown = floors.filter(({ z }) => isInView({ heights }, withZ(place, z)));
  const choice = shown.length > 0 && isInView({ heights }, place) ? shown : floors;
  return minBy(choice, ({ z }) => Math.abs(z - place[2]));
}

/** The arrivals that stay in the air, keeping the cheapest at each height. A floor near that height ends a flight. */
function flyOn(arrivals: readonly Arrival[], floors: readonly Floor[], run: number): Arrival[] {
  const byHeight = new Map<number, Arrival>();
  for (const before of arrivals) {
    const { z, distanceInAir, cost, excessClimb } = before;
    const key = Math.round(z / DECK_SEPARATION);
    if (floors.some((floor) => Math.abs(floor.z - z) <= DECK_SEPARATION)) continue;
    if (cost + run >= (byHeight.get(key)?.cost ?? Infinity)) continue;
    // No jump rises through the deck overhead.
    const isUnderDeck = floors.some((floor) => floor.z > z);
    const flown = isUnderDeck ? 0 : distanceInAir + run;
    byHeight.set(key, { z, distanceInAir: flown, cost: cost + run, excessClimb, before });
  }
  return [...byHeight.values()];
}

export interface DeckRules {
  /** The floor positions just before and just after the line, where they are known. */
  readonly from?: Vector;
  readonly to?: Vector;
  readonly heights?: Heights;
}

export interface Decks {
  /** An item is undefined where the line passes over a gap, or under a bridge beside the road. */
  readonly floors: readonly (Floor | undefined)[];
  /** The cost is 0 for a line that stays on one unbroken floor. */
  readonly cost: number;
  /** The highest step on the way that is too steep for a car. */
  readonly excessClimb: number;
}

/**
 * The floors that a car is likeliest to drive on along a line: the cheapest way through those under its points.
 * The line's own heights decide only between floors that are about equally unbroken.
 */
export function followFloor(
  ground: Ground | undefined,
  line: readonly Vector[],
  { from, to, heights = ALL_HEIGHTS }: DeckRules = {},
): Decks {
  const standingAt = (place: Vector): Floor | undefined => ground?.floorAt(place, ROUGHNESS.min);
  const start = from ?? line[0];
  if (!start) return { floors: [], cost: 0, excessClimb: 0 };
  const starts = from ? [] : (ground?.decksAt(start) ?? []);
  let arrivals: Arrival[] = (starts.length > 0 ? starts : [undefined]).map((floor) => ({
    floor: floor ?? standingAt(start),
    z: floor?.z ?? start[2],
    distanceInAir: 0,
    cost: 0,
    excessClimb: 0,
  }));
  for (const [index, place] of line.entries()) {
    const previous = line[index - 1] ?? start;
    const [floors, run] = [ground?.decksAt(place) ?? [], flatDistance(previous, place)];
    const preferred = preferredAt(place, floors, heights);
    const landings = floors.flatMap((floor) => {
      const ways = arrivals.map((before) => ({ before, ...arrive(before, floor, previous, place) }));
      const best = minBy(ways, ({ cost }) => cost);
      const extra = floor === preferred ? 0 : COST.otherDeck * Math.max(1, run);
      return best ? { ...best, floor, z: floor.z, distanceInAir: 0, cost: best.cost + extra } : [];
    });
    arrivals = [...landings, ...flyOn(arrivals, floors, run)];
  }
  const last = line.at(-1) ?? start;
  const ends = arrivals.map((arrival) =>
    to
      ? { ...arrival, ...arrive(arrival, { z: to[2], normal: standingAt(to)?.normal ?? UP }, last, to) }
      : arrival,
  );
  const best = minBy(ends, ({ cost }) => cost) ?? lastOf(ends);
  const floors: (Floor | undefined)[] = [];
  for (let step = best; step.before; step = step.before) floors.push(step.floor);
  return { floors: floors.reverse(), cost: best.cost, excessClimb: best.excessClimb };
}

/** Moves the line to the heights of its floors. Heights over a gap are interpolated. */
export function layOnFloor(
  line: readonly Vector[],
  { floors }: Decks,
  { from, to }: DeckRules = {},
): Vector[] {
  const places = [...(from ? [from] : []), ...line, ...(to ? [to] : [])];
  const known = [...(from ? [from[2]] : []), ...floors.map((floor) => floor?.z), ...(to ? [to[2]] : [])];
  const arcs = arcsAlong(places.map((place) => withZ(place, 0)));
  const supports = known.flatMap((z, index) => (z === undefined ? [] : { z, index }));
  let next = 0;
  const laid = places.map((place, index) => {
    if (index > (supports[next]?.index ?? Infinity)) next++;
    const [before, after] = [supports[next - 1], supports[next]];
    if (!before || !after) return withZ(place, (after ?? before)?.z ?? place[2]);
    const [start, end] = [itemAt(arcs, before.index), itemAt(arcs, after.index)];
    const t = end > start ? (itemAt(arcs, index) - start) / (end - start) : 1;
    return withZ(place, mix(before.z, after.z, t));
  });
  return laid.slice(from ? 1 : 0, to ? -1 : undefined);
}
