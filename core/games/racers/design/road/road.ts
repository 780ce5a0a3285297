// A road as a row of cross-sections. See section 4 of docs/formats/racers-new-track.md.
import {
  clamp,
  cross,
  distance as distanceBetween,
  dot,
  flatDistance,
  headingOf,
  leftOf,
  lerp,
  nearestFraction,
  normalize,
  scale,
  scaleAndAdd,
  subtract,
  toDegrees,
  toRadians,
  turnBetween,
  type Vector,
  withZ,
} from '../../../../geometry/vector';
import { itemAt, itemAtWrapped, range, wrap } from '../../../../lists';
import { type DesignPoint, placeOf, type Stretch } from '../design';
import { Curve } from './curve';

/** The greatest distance between two sections. */
export const SECTION_SPACING = 18;

export interface CrossSection {
  readonly centre: Vector;
  readonly left: Vector;
  readonly right: Vector;
  /** The unit direction of travel, with the road's slope. */
  readonly forward: Vector;
}

export interface Section extends CrossSection {
  /** Its position among the road's points: a point's number, plus the fraction of the way to the next. */
  readonly position: number;
  /** That of the road from here to the next section. */
  readonly stretch: Stretch;
}

export interface Road {
  /** They are evenly spaced. The loop's begin at the start line, and end with that one again. */
  readonly sections: readonly Section[];
  /** As seen from above, like every distance along a road. */
  readonly length: number;
  readonly isLoop: boolean;
  readonly curve: Curve;
  /** The distance along the curve at which the sections begin. */
  readonly origin: number;
}

export const spacingOf = ({ length, sections }: Road): number => length / (sections.length - 1);
/** Whether it is only the rough shape that a drag shows. */
export const isRough = (road: Road): boolean => spacingOf(road) > SECTION_SPACING;
export const widthOf = ({ left, right }: CrossSection): number => flatDistance(left, right);
/** The width as it is driven, which on a banked road is more than `widthOf`, the width on the map. */
export const fullWidthOf = ({ left, right }: CrossSection): number => distanceBetween(left, right);
/** In degrees. */
export const bankOf = ({ left, right }: CrossSection): number =>
  toDegrees(Math.atan2(right[2] - left[2], flatDistance(left, right)));
export const upOf = ({ left, right, forward }: CrossSection): Vector =>
  normalize(cross(forward, subtract(left, right)));

/** The distance from the start line, or from a shortcut's start, of a position among the road's points. */
export const distanceOf = ({ curve, origin, length, isLoop }: Road, position: number): number =>
  isLoop ? wrap(curve.distanceOf(position) - origin, length) : curve.distanceOf(position);

export const positionAt = ({ curve, origin, length }: Road, distance: number): number =>
  curve.positionAt(wrap(origin + distance, length));

/** The loop's numbers wrap round, and a shortcut's stop at its ends. */
export function sectionOf({ sections, isLoop }: Road, index: number): Section {
  const last = sections.length - 1;
  return itemAt(sections, isLoop ? wrap(index, last) : clamp(index, 0, last));
}

export function sectionAt(road: Road, distance: number): CrossSection {
  const steps = distance / spacingOf(road);
  const index = Math.floor(steps);
  const [from, to, t] = [sectionOf(road, index), sectionOf(road, index + 1), steps - index];
  return {
    centre: lerp(from.centre, to.centre, t),
    left: lerp(from.left, to.left, t),
    right: lerp(from.right, to.right, t),
    forward: normalize(lerp(from.forward, to.forward, t)),
  };
}

/** The point of a cross-section that is `offset` to the left of its centre, as seen from above. */
export const pointAcross = (section: CrossSection, offset: number): Vector =>
  lerp(section.centre, section.left, (2 * offset) / widthOf(section));

/** One over the radius between a section and the next. It is positive in a left turn. */
export const curvatureAt = (road: Road, index: number): number =>
  turnBetween(headingOf(sectionOf(road, index).forward), headingOf(sectionOf(road, index + 1).forward)) /
  spacingOf(road);

export interface Approach {
  readonly distance: number;
  /** How far the place is beyond the road's edge. It is negative on the road. */
  readonly outside: number;
  /** The height of the road there, or of its edge. */
  readonly z: number;
}

/** Where the road between two of its sections comes nearest to a place, as seen from above. */
export function approachOf(road: Road, place: Vector, first: number, last: number): Approach {
  let [steps, gap] = [first, Infinity];
  for (let index = first; index < last; index++) {
    const [from, to] = [sectionOf(road, index).centre, sectionOf(road, index + 1).centre];
    const t = nearestFraction(from, to, place);
    const own = flatDistance(lerp(from, to, t), place);
    if (own < gap) [steps, gap] = [index + t, own];
  }
  const distance = steps * spacingOf(road);
  const section = sectionAt(road, distance);
  const half = widthOf(section) / 2;
  const offset = dot(subtract(place, section.centre), leftOf(section.forward));
  return { distance, outside: gap - half, z: pointAcross(section, clamp(offset, -half, half))[2] };
}

/** The road through some points. `start` is the position of the loop's start line; a shortcut has none. */
export function roadThrough(
  points: readonly DesignPoint[],
  start: number | undefined,
  spacing: number,
): Road {
  const isLoop = start !== undefined;
  const curve = new Curve(points.map(placeOf), isLoop);
  const { length } = curve;
  const origin = curve.distanceOf(start ?? 0);
  const [heightAt, widthAt, bankAt] = [
    curve.interpolator(points.map(({ z }) => z)),
    curve.interpolator(points.map(({ width }) => width)),
    curve.interpolator(points.map(({ bank }) => toRadians(bank))),
  ];
  const count = Math.max(2, Math.ceil(length / spacing));
  const along = (distance: number): number => (isLoop ? wrap(distance, length) : clamp(distance, 0, length));

  const sections = range(0, isLoop ? count - 1 : count).map((index): Section => {
    const distance = along(origin + (length * index) / count);
    const [{ place, direction }, position] = [curve.at(distance), curve.positionAt(distance)];
    const [z, half, bank] = [heightAt(position), widthAt(position) / 2, bankAt(position)];
    const slope = heightAt(curve.positionAt(along(distance + 1))) - z;
    const [centre, forward, level] = [withZ(place, z), normalize(withZ(direction, slope)), leftOf(direction)];
    const side = scaleAndAdd(scale(level, Math.cos(bank)), cross(forward, level), -Math.sin(bank));
    const middle = curve.positionAt(along(distance + length / count / 2));
    return {
      centre,
      left: scaleAndAdd(centre, side, half),
      right: scaleAndAdd(centre, side, -half),
      forward,
      position,
      stretch: itemAtWrapped(points, Math.floor(middle)),
    };
  });
  return { sections: isLoop ? [...sections, itemAt(sections, 0)] : sections, length, isLoop, curve, origin };
}
