// A shortcut runs from the middle of the loop to the middle of the loop. Its junctions are the ends that overlap it.
import { lerp, mix, smoothstep, type Vector, withZ } from '../../../../geometry/vector';
import { itemAt, lastOf } from '../../../../lists';
import { DEFAULT_POINT, type DesignPoint, type Shortcut } from '../design';
import {
  type Approach,
  approachOf,
  distanceOf,
  type Road,
  roadThrough,
  type Section,
  sectionAt,
  spacingOf,
  widthOf,
} from './road';

/** How far along the loop a junction may reach, beyond a few times the loop's width. */
const JUNCTION_REACH = 200;
/** Over this distance beyond a junction, a shortcut goes from the loop's height and banking to its own. */
const BLEND = 70;
/** A section counts as clear of the loop once both of its edges are this far from it. */
const CLEARANCE = 4;

type Range = readonly [first: number, last: number];

export interface Junction {
  /** The numbers of the sections that it takes up, of the shortcut and of the loop. */
  readonly own: Range;
  readonly ofLoop: Range;
}

export interface Branch {
  readonly road: Road;
  /** Where it leaves the loop and joins it again, as distances from the start line. */
  readonly from: number;
  readonly to: number;
  readonly junctions: readonly [leaving: Junction, joining: Junction];
}

export const isWithin = ([first, last]: Range, index: number): boolean => index >= first && index < last;

/** An end is narrower than the loop, so that it does not reach the far wall. */
function endOn(loop: Road, distance: number, like: DesignPoint): DesignPoint {
  const section = sectionAt(loop, distance);
  const [x, y, z] = section.centre;
  return { ...like, x, y, z, bank: 0, width: Math.min(like.width, 0.8 * widthOf(section)) };
}

export function branchOf(loop: Road, { from, to, points }: Shortcut, spacing: number): Branch {
  const ends = [distanceOf(loop, from), distanceOf(loop, to)] as const;
  const [first = DEFAULT_POINT, last = first] = [points[0], points.at(-1)];
  const free = roadThrough(
    [endOn(loop, ends[0], first), ...points, endOn(loop, ends[1], last)],
    undefined,
    spacing,
  );
  const count = free.sections.length - 1;

  function junctionAt(distance: number, isLeaving: boolean): Junction {
    const reach = JUNCTION_REACH + 2 * widthOf(sectionAt(loop, distance));
    const steps = (along: number): number => Math.round(along / spacingOf(loop));
    const [behind, ahead] = isLeaving ? [reach / 4, reach] : [reach, reach / 4];
    const ofLoop = [steps(distance - behind), steps(distance + ahead)] as const;
    const isClear = ({ left, right, centre }: Section): boolean =>
      [left, centre, right].every((edge) => approachOf(loop, edge, ...ofLoop).outside > CLEARANCE);
    const taken = (isLeaving ? free.sections : free.sections.toReversed()).findIndex(isClear);
    const length = taken < 0 ? count : taken;
    return { own: isLeaving ? [0, length] : [count - length, count], ofLoop };
  }
  const junctions = [junctionAt(ends[0], true), junctionAt(ends[1], false)] as const;

  const sections = free.sections.map((section, index) => {
    const beyond = [index - junctions[0].own[1], junctions[1].own[0] - index];
    const [near, far] = itemAt(beyond, 0) < lastOf(beyond) ? [0, 1] : [1, 0];
    const weightOf = (end: number): number => smoothstep(1 - (itemAt(beyond, end) * spacingOf(free)) / BLEND);
    function fitted(edge: Vector): Vector {
      const toward = (z: number, end: number): number =>
        weightOf(end) > 0
          ? mix(z, approachOf(loop, edge, ...itemAt(junctions, end).ofLoop).z, weightOf(end))
          : z;
      return withZ(edge, toward(toward(edge[2], far), near));
    }
    const [left, right] = [fitted(section.left), fitted(section.right)];
    return { ...section, left, right, centre: lerp(left, right, 0.5) };
  });
  return { road: { ...free, sections }, from: ends[0], to: ends[1], junctions };
}

/** Tells how far a place is outside the road that overlaps a section of another, if one does. */
export type OtherRoad = (place: Vector) => Approach;

export const loopBeside = (loop: Road, { junctions }: Branch, index: number): OtherRoad[] =>
  junctions
    .filter(({ own }) => isWithin(own, index))
    .map((junction) => (place) => approachOf(loop, place, ...junction.ofLoop));

export const branchesBeside = (branches: readonly Branch[], index: number): OtherRoad[] =>
  branches.flatMap(({ road, junctions }) =>
    junctions
      .filter(({ ofLoop }) => isWithin(ofLoop, index))
      .map(
        (junction): OtherRoad =>
          (place) =>
            approachOf(road, place, ...junction.own),
      ),
  );
