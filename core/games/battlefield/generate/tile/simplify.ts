// Straightens the stepped outlines of a tile (Douglas-Peucker). Unlike Recast's own simplification, it never cuts into an
// obstacle, closes a doorway or lets two outlines cross.
import Flatbush from 'flatbush';
import { clamp, mix } from '../../../../geometry/vector';
import { itemAt, lastOf } from '../../../../lists';
import { type Corner, type Stretch, tileBeyond, WALL } from './outlines';
import { NORTH, WEST } from './tile';
import type { Tolerance } from './tolerance';

/** In cells. No passage becomes narrower than this. */
const MIN_GAP = 0.4;

/** Positive if `point` is to the left of the line from `a` to `b`. */
export const leftOf = (a: Corner, b: Corner, point: Pick<Corner, 'x' | 'z'>): number =>
  (b.x - a.x) * (point.z - a.z) - (b.z - a.z) * (point.x - a.x);

const squaredLength = (a: Corner, b: Corner): number => (b.x - a.x) ** 2 + (b.z - a.z) ** 2;

const fractionAlong = (a: Corner, b: Corner, { x, z }: Corner): number =>
  clamp(((x - a.x) * (b.x - a.x) + (z - a.z) * (b.z - a.z)) / (squaredLength(a, b) || 1), 0, 1);

const distanceAt = (a: Corner, b: Corner, t: number, { x, z }: Corner): number =>
  Math.sqrt((mix(a.x, b.x, t) - x) ** 2 + (mix(a.z, b.z, t) - z) ** 2);

/** Positive where the outline turns left, and 0 where it runs straight on. */
const turnAt = (corners: readonly Corner[], at: number): number =>
  leftOf(itemAt(corners, at - 1), itemAt(corners, at), itemAt(corners, at + 1));

/** Whether a point is between the corners from `first` to `last` and the straight line that would replace them. */
function isCutOff(corners: readonly Corner[], first: number, last: number, point: Corner): boolean {
  let isInside = false;
  for (let at = first; at <= last; at++) {
    const a = itemAt(corners, at);
    const b = itemAt(corners, at === last ? first : at + 1);
    if (a.z > point.z !== b.z > point.z && leftOf(a, b, point) > 0 === b.z > a.z) isInside = !isInside;
  }
  return isInside;
}

interface Bend {
  readonly stretch: Stretch;
  readonly at: number;
}

const sharesRegion = (one: Stretch, { left, right }: Stretch): boolean =>
  one.left === left ||
  one.left === right ||
  (one.right > WALL && (one.right === left || one.right === right));

class Simplifier {
  /** The ends and turns of every stretch, which a straightened outline must not pass. */
  readonly #bends: Bend[];
  readonly #index: Flatbush;
  readonly #byEnd = new Map<Corner, Stretch[]>();

  constructor(
    stretches: readonly Stretch[],
    private readonly tolerance: Tolerance,
  ) {
    this.#bends = [];
    for (const stretch of stretches) {
      const { corners } = stretch;
      for (let at = 0; at < corners.length; at++)
        if (at === 0 || at === corners.length - 1 || turnAt(corners, at) !== 0)
          this.#bends.push({ stretch, at });
      for (const end of [itemAt(corners, 0), lastOf(corners)])
        this.#byEnd.set(end, [...(this.#byEnd.get(end) ?? []), stretch]);
    }
    this.#index = new Flatbush(this.#bends.length, 8, Int16Array);
    for (const { stretch, at } of this.#bends)
      this.#index.add(itemAt(stretch.corners, at).x, itemAt(stretch.corners, at).z);
    this.#index.finish();
  }

  /** The corner that must be kept between two others, or undefined if a straight line will do. */
  #cornerToKeep(stretch: Stretch, first: number, last: number): number | undefined {
    if (last - first < 2) return undefined;
    const { corners, right } = stretch;
    const { inward, outward, outwardAtTip, longestEdge, heightError } = this.tolerance;
    const [a, b] = [itemAt(corners, first), itemAt(corners, last)];
    const middle = (first + last) >> 1;
    let [farthest, maxDistance, highest, maxError, strays] = [middle, 0, middle, 1, false];
    for (let at = first + 1; at < last; at++) {
      const corner = itemAt(corners, at);
      const t = fractionAlong(a, b, corner);
      const distance = distanceAt(a, b, t, corner);
      const isOutward = right === WALL && leftOf(a, b, corner) > 0;
      strays ||= distance > (!isOutward ? inward : turnAt(corners, at) > 0 ? outwardAtTip : outward);
      const weighted = isOutward ? (distance * inward) / outward : distance;
      if (weighted > maxDistance + 1e-9) [farthest, maxDistance] = [at, weighted];
      const error = heightError(mix(a.y, b.y, t) - corner.y, corner.isOnObject);
      if (error > maxError) [highest, maxError] = [at, error];
    }
    if (strays || a === b) return farthest;
    if (maxError > 1) return highest;
    if (squaredLength(a, b) > longestEdge ** 2) return middle;
    return maxDistance > 1e-9 && this.#isObstructed(stretch, first, last, maxDistance) ? farthest : undefined;
  }

  #isObstructed(stretch: Stretch, first: number, last: number, reach: number): boolean {
    const { corners } = stretch;
    const [a, b] = [itemAt(corners, first), itemAt(corners, last)];
    // Two stretches between the same junctions would become one line, and so would the two halves of a loop.
    const hasTwin = (other: Stretch): boolean =>
      other !== stretch && this.#byEnd.get(b)?.includes(other) === true;
    if (last - first === corners.length - 1 && this.#byEnd.get(a)?.some(hasTwin)) return true;
    const pad = reach + MIN_GAP;
    const near = this.#index.search(
      Math.min(a.x, b.x) - pad,
      Math.min(a.z, b.z) - pad,
      Math.max(a.x, b.x) + pad,
      Math.max(a.z, b.z) + pad,
    );
    return near.some((bend) => {
      const { stretch: other, at } = itemAt(this.#bends, bend);
      const point = itemAt(other.corners, at);
      if (point === a || point === b || (other === stretch && at > first && at < last)) return false;
      if (!sharesRegion(stretch, other)) return false;
      const distance = distanceAt(a, b, fractionAlong(a, b, point), point);
      return distance < MIN_GAP || (distance <= pad && isCutOff(corners, first, last, point));
    });
  }

  simplify(stretch: Stretch): Corner[] {
    const { corners } = stretch;
    const isLoop = corners[0] === corners.at(-1);
    const kept = [0];
    const divide = (first: number, last: number): void => {
      const corner = this.#cornerToKeep(stretch, first, last);
      if (corner !== undefined) {
        divide(first, corner);
        divide(corner, last);
        return;
      }
      // Dividing can keep a corner that the later ones make needless.
      const earlier = kept.at(-2);
      const mayDrop = earlier !== undefined && !(isLoop && kept.length <= 3 && last === corners.length - 1);
      if (mayDrop && this.#cornerToKeep(stretch, earlier, last) === undefined) kept.pop();
      kept.push(last);
    };
    divide(0, corners.length - 1);
    // A loop needs three corners to go round anything.
    const least =
      isLoop && kept.length < 4
        ? this.#bends.filter((bend) => bend.stretch === stretch).map(({ at }) => at)
        : kept;
    return least.map((at) => itemAt(corners, at));
  }
}

export function simplifyOutlines(stretches: readonly Stretch[], tolerance: Tolerance): Stretch[] {
  if (stretches.length === 0) return [];
  const simplifier = new Simplifier(stretches, tolerance);
  return stretches.map((stretch) => {
    // The tile beyond traces this stretch the other way. Both must keep the same corners, or they would not meet.
    const isReversed = stretch.right === tileBeyond(WEST) || stretch.right === tileBeyond(NORTH);
    const corners = isReversed
      ? simplifier.simplify({ ...stretch, corners: stretch.corners.toReversed() }).reverse()
      : simplifier.simplify(stretch);
    return { ...stretch, corners };
  });
}
