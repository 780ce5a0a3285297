// The shape of a track: its roads, their floor and walls, and where they pass over one another.
import { Surface, type Triangle, triangleOf } from '../../../../geometry/surface';
import { clamp, flatDirection, lerp, mix, subtract, type Vector, withZ } from '../../../../geometry/vector';
import { itemAt, itemAtWrapped, minBy, range, wrap } from '../../../../lists';
import type { Design, Stretch } from '../design';
import { isRough, type Road, roadThrough, SECTION_SPACING, sectionOf, widthOf } from './road';
import { type Branch, branchesBeside, branchOf, isWithin, loopBeside, type OtherRoad } from './shortcuts';

/** A shortcut's floor reaches this far under the loop's, and walls meet this deep, so that no crack shows. */
const TUCK = { floor: 2, below: 0.08, wall: 0.3 };
/** With no more strips than this, the longest track still fits a collision mesh. */
const STRIPS = { ridge: 0.3, most: 5 };
/** The greatest distance between the places at which a section is tested for other roads. */
const PROBE_SPACING = 14;

/** The road from one section to the next. */
export interface Span {
  readonly road: Road;
  readonly index: number;
}

/** `across` runs from 0 at the left edge to 1 at the right, and `along` from 0 to 1 within the span. */
export interface FloorCorner {
  readonly place: Vector;
  readonly across: number;
  readonly along: number;
}

export interface Floor extends Span {
  /** A convex polygon, anticlockwise from above. */
  readonly corners: readonly FloorCorner[];
}

export interface FloorTriangle extends Triangle {
  readonly span: Span;
}

/** A piece of a road's edge. The road is on the right of the way from `from` to `to`. */
export interface Edge extends Span {
  readonly from: Vector;
  readonly to: Vector;
  /** The level unit directions away from the road, at the two ends. */
  readonly outward: readonly [Vector, Vector];
  readonly side: 'left' | 'right';
  readonly hasWall: boolean;
  /** Its wall stops at one end or both, which can be seen. */
  readonly isOpenEnded: boolean;
}

/** A place where a road is over or under another, or another part of itself. */
export interface Overlap extends Span {
  readonly place: Vector;
  readonly other: Span;
  /** How far the other road is above this one. It is negative below. */
  readonly gap: number;
}

export interface Layout {
  readonly loop: Road;
  readonly branches: readonly Branch[];
  readonly roads: readonly Road[];
  readonly floors: readonly Floor[];
  readonly surface: Surface<FloorTriangle>;
  /** What cars stand on. It is `surface`, unless the road is a mesh from a 3D program. */
  readonly driven: Surface;
  readonly edges: readonly Edge[];
  readonly overlaps: readonly Overlap[];
}

export const stretchOf = ({ road, index }: Span): Stretch => sectionOf(road, index).stretch;

/** The fraction of the way from a place that is kept to one that is not, at which the change comes. */
function boundary(kept: Vector, dropped: Vector, isKept: (place: Vector) => boolean): number {
  let [low, high] = [0, 1];
  for (let round = 0; round < 10; round++) {
    const middle = (low + high) / 2;
    if (isKept(lerp(kept, dropped, middle))) low = middle;
    else high = middle;
  }
  return low;
}

/** Cuts off the part of a shortcut's floor that lies on the loop. */
function clipFloor(corners: readonly FloorCorner[], loop: OtherRoad): FloorCorner[] {
  const isKept = (place: Vector): boolean => loop(place).outside > -TUCK.floor;
  function cut(kept: FloorCorner, dropped: FloorCorner): FloorCorner {
    const t = boundary(kept.place, dropped.place, isKept);
    const place = lerp(kept.place, dropped.place, t);
    return {
      place: withZ(place, loop(place).z - TUCK.below),
      across: mix(kept.across, dropped.across, t),
      along: mix(kept.along, dropped.along, t),
    };
  }
  return corners.flatMap((corner, index) => {
    const next = itemAtWrapped(corners, index + 1);
    if (isKept(corner.place)) return isKept(next.place) ? [corner] : [corner, cut(corner, next)];
    return isKept(next.place) ? [cut(next, corner)] : [];
  });
}

/**
 * Where the banking changes, the two triangles of a span would meet in a ridge. So such a span is divided into
 * strips, which this gives by their shares of the way from the left edge to the right.
 */
export function stripsOf({ road, index }: Span): (readonly [from: number, to: number])[] {
  const [near, far] = [sectionOf(road, index), sectionOf(road, index + 1)];
  const ridge = Math.abs(near.left[2] - near.right[2] - far.left[2] + far.right[2]) / 4;
  const count = isRough(road) ? 1 : clamp(Math.ceil(ridge / STRIPS.ridge), 1, STRIPS.most);
  return range(0, count - 1).map((strip) => [strip / count, (strip + 1) / count]);
}

function floorsOf(span: Span, beside: readonly OtherRoad[]): Floor[] {
  const { road, index } = span;
  function corner(across: number, along: number): FloorCorner {
    const { left, right } = sectionOf(road, index + along);
    return { place: across === 1 ? right : lerp(left, right, across), across, along };
  }
  return stripsOf(span).flatMap(([from, to]) => {
    const whole = [corner(from, 0), corner(to, 0), corner(to, 1), corner(from, 1)];
    const corners = beside.reduce<readonly FloorCorner[]>(clipFloor, whole);
    return corners.length < 3 ? [] : [{ road, index, corners }];
  });
}

/** Leaves out what lies on another road, which opens the walls at a junction. */
function clipEdge(edges: readonly Edge[], other: OtherRoad): Edge[] {
  const isKept = (place: Vector): boolean => other(place).outside > -TUCK.wall;
  return edges.flatMap((edge) => {
    const { from, to } = edge;
    if (isKept(from) === isKept(to)) return isKept(from) ? edge : [];
    const cut = isKept(from)
      ? { to: lerp(from, to, boundary(from, to, isKept)) }
      : { from: lerp(to, from, boundary(to, from, isKept)) };
    return { ...edge, ...cut, isOpenEnded: edge.hasWall };
  });
}

function edgesOf({ road, index }: Span, beside: readonly OtherRoad[]): readonly Edge[] {
  const [near, far] = [sectionOf(road, index), sectionOf(road, index + 1)];
  const whole = (['left', 'right'] as const).map((side): Edge => {
    const [from, to] = side === 'left' ? [near, far] : [far, near];
    const outward = (section: typeof near): Vector => flatDirection(subtract(section[side], section.centre));
    const isWalled = (step: number): boolean =>
      ['both', side].includes(stretchOf({ road, index: index + step }).walls);
    const hasWall = isWalled(0);
    const isOpenEnded = hasWall && !(isWalled(-1) && isWalled(1));
    return {
      road,
      index,
      side,
      from: from[side],
      to: to[side],
      outward: [outward(from), outward(to)],
      hasWall,
      isOpenEnded,
    };
  });
  return beside.reduce<readonly Edge[]>(clipEdge, whole);
}

function trianglesOf(floor: Floor): FloorTriangle[] {
  const corner = (index: number): Vector => itemAt(floor.corners, index).place;
  return range(2, floor.corners.length - 1).map((last) => {
    const { corners, normal } = triangleOf([corner(0), corner(last - 1), corner(last)], 0);
    return { corners, normal, material: 0, span: floor };
  });
}

/** Whether two spans are one piece of road: neighbours, or the two sides of a junction. */
export function areJoined(branches: readonly Branch[], a: Span, b: Span): boolean {
  const count = a.road.sections.length - 1;
  if (a.road === b.road)
    return (a.road.isLoop ? wrap(a.index - b.index + 1, count) - 1 : Math.abs(a.index - b.index)) <= 1;
  const [onLoop, other] = a.road.isLoop ? [a, b] : [b, a];
  const junctions = onLoop.road.isLoop
    ? branches.find(({ road }) => road === other.road)?.junctions
    : undefined;
  return (junctions ?? []).some(
    ({ own: [first, last], ofLoop }) =>
      isWithin([first - 1, last + 1], other.index) && isWithin(ofLoop, onLoop.index),
  );
}

function overlapsAt(span: Span, surface: Layout['surface'], branches: readonly Branch[]): Overlap[] {
  const section = sectionOf(span.road, span.index);
  const probes = Math.ceil(widthOf(section) / PROBE_SPACING);
  const overlaps: Overlap[] = [];
  for (let probe = 0; probe <= probes; probe++) {
    const place = lerp(section.left, section.right, probe / probes);
    for (const { triangle, z } of surface.over(place[0], place[1])) {
      if (!areJoined(branches, span, triangle.span))
        overlaps.push({ road: span.road, index: span.index, place, other: triangle.span, gap: z - place[2] });
    }
  }
  return overlaps;
}

export function layoutOfRoads(loop: Road, branches: readonly Branch[]): Layout {
  const spansOf = (road: Road, besideAt: (index: number) => OtherRoad[]) =>
    range(0, road.sections.length - 2).map((index) => ({ road, index, beside: besideAt(index) }));
  const spans = [
    ...spansOf(loop, (index) => branchesBeside(branches, index)),
    ...branches.flatMap((branch) => spansOf(branch.road, (index) => loopBeside(loop, branch, index))),
  ];
  const floors = spans.flatMap((span) => floorsOf(span, span.road.isLoop ? [] : span.beside));
  const surface = new Surface(floors.flatMap(trianglesOf));
  return {
    loop,
    branches,
    roads: [loop, ...branches.map(({ road }) => road)],
    floors,
    surface,
    driven: surface,
    edges: spans.flatMap((span) => edgesOf(span, span.beside)),
    overlaps: spans.flatMap((span) => overlapsAt(span, surface, branches)),
  };
}

/** The design must have passed `checkPoints`. A wider spacing gives a rough shape sooner. */
export function layoutOf({ points, start, shortcuts }: Design, spacing = SECTION_SPACING): Layout {
  const loop = roadThrough(points, start, spacing);
  return layoutOfRoads(
    loop,
    shortcuts.map((shortcut) => branchOf(loop, shortcut, spacing)),
  );
}

/** Moves a place that is on or near a road to the very height of its triangles. */
export function onSurface(surface: Surface, place: Vector): Vector {
  const nearest = minBy(surface.over(place[0], place[1]), ({ z }) => Math.abs(z - place[2]));
  return nearest && Math.abs(nearest.z - place[2]) < 6 ? withZ(place, nearest.z) : place;
}

/** The least distance from each span of a road to another above it, or with `sign` −1, below it. */
export function clearancesOf({ overlaps }: Layout, sign: 1 | -1): (span: Span) => number {
  const byRoad = Map.groupBy(
    overlaps.filter(({ gap }) => sign * gap > 0),
    ({ road }) => road,
  );
  return ({ road, index }) =>
    (byRoad.get(road) ?? []).reduce(
      (least, overlap) =>
        Math.abs(overlap.index - index) <= 2 ? Math.min(least, sign * overlap.gap) : least,
      Infinity,
    );
}
