// Where the checkpoints and the lap sheets go. See section 6 of docs/formats/racers-new-track.md.
import { lerp } from '../../../../geometry/vector';
import { itemAt, lastOf, minBy, range } from '../../../../lists';
import { MAX_CHECKPOINTS } from '../../track/checkpoints';
import type { Layout } from '../road/layout';
import { approachOf, type Road, sectionAt, spacingOf } from '../road/road';
import type { Branch } from '../road/shortcuts';

export const CHECKPOINT_SPACING = 100;
export const CHECKPOINT_HEIGHT = 3;
/** The first is this far after the line. The last is behind the grid, or the back rows would pass it and lead the race. */
const FIRST = 20;
const LAST = -70;
/** A shortcut's checkpoints on the loop stand this far outside its ends, where every car passes. */
const BEYOND_JUNCTION = 40;
/** Checkpoints keep this far apart, so that a lap sheet fits between two. */
const MIN_GAP = 35;

export interface Stop {
  readonly road: Road;
  readonly distance: number;
}

export interface Route {
  /** In the order of their numbers. The first link goes on, and the others start shortcuts. */
  readonly checkpoints: readonly (Stop & { readonly links: readonly number[] })[];
  /** The distances of the sheets that count laps, other than the line's. No shortcut skips them. */
  readonly after: number;
  readonly rest: number;
  readonly spacing: number;
}

/** From `from` up to `to`, which is left out. */
function spread(from: number, to: number, spacing: number): number[] {
  const count = Math.max(1, Math.round((to - from) / spacing));
  return range(0, count - 1).map((step) => from + ((to - from) * step) / count);
}

/** A warp flies straight from one checkpoint to the next. */
function warpLeavesRoad(road: Road, from: number, to: number): boolean {
  const [start, end] = [sectionAt(road, from).centre, sectionAt(road, to).centre];
  return [0.25, 0.5, 0.75].some((t) => {
    const place = lerp(start, end, t);
    const { outside, z } = approachOf(
      road,
      place,
      Math.floor(from / spacingOf(road)),
      Math.ceil(to / spacingOf(road)),
    );
    return outside > -5 || place[2] + CHECKPOINT_HEIGHT < z + 1;
  });
}

/** Halves the gaps that a warp cannot fly, while there are checkpoints to spare. */
function refine(road: Road, distances: readonly number[], spare: { count: number }): number[] {
  function between(from: number, to: number): number[] {
    if (spare.count === 0 || to - from < 2 * MIN_GAP || !warpLeavesRoad(road, from, to)) return [from];
    spare.count--;
    return [...between(from, (from + to) / 2), ...between((from + to) / 2, to)];
  }
  return [
    ...distances.slice(1).flatMap((to, index) => between(itemAt(distances, index), to)),
    lastOf(distances),
  ];
}

const endsOf = ({ from, to }: Branch): [number, number] => [from - BEYOND_JUNCTION, to + BEYOND_JUNCTION];

function onLoop({ loop, branches }: Layout, spacing: number): number[] {
  const marks = [FIRST];
  for (const mark of [...branches.flatMap(endsOf), loop.length + LAST].sort((a, b) => a - b))
    if (mark - lastOf(marks) >= MIN_GAP) marks.push(mark);
  return [
    ...marks.slice(1).flatMap((mark, before) => spread(itemAt(marks, before), mark, spacing)),
    lastOf(marks),
  ];
}

/** Between its junctions, so that no car on the loop passes one. */
function onBranch({ road, junctions }: Branch, spacing: number): number[] {
  const [from, to] = [junctions[0].own[1] * spacingOf(road), junctions[1].own[0] * spacingOf(road)];
  return to - from < MIN_GAP ? [(from + to) / 2] : [...spread(from, to, spacing), to];
}

export function routeOf(layout: Layout): Route {
  const { loop, branches, roads } = layout;
  const total = roads.reduce((sum, { length }) => sum + length, 0);
  const spacing = Math.max(
    Math.min(CHECKPOINT_SPACING, loop.length / 4),
    total / (MAX_CHECKPOINTS - 2 - 4 * branches.length),
  );
  const [coarse, ofBranches] = [onLoop(layout, spacing), branches.map((branch) => onBranch(branch, spacing))];
  const spare = { count: MAX_CHECKPOINTS - coarse.length - ofBranches.flat().length };
  const main = refine(loop, coarse, spare);
  const numberNear = (distance: number): number =>
    minBy(main.keys(), (index) => Math.abs(itemAt(main, index) - distance)) ?? 0;

  const checkpoints = main.map((distance, index) => ({
    road: loop,
    distance,
    links: [(index + 1) % main.length],
  }));
  const skipped = branches.map((branch, number) => {
    const [leaves = 0, joins = 0] = endsOf(branch).map(numberNear);
    const own = refine(branch.road, itemAt(ofBranches, number), spare);
    itemAt(checkpoints, leaves).links.push(checkpoints.length);
    for (const [step, distance] of own.entries())
      checkpoints.push({
        road: branch.road,
        distance,
        links: [step < own.length - 1 ? checkpoints.length + 1 : joins],
      });
    return { leaves, joins };
  });

  const middles = main.flatMap((distance, index) => {
    const next = main[index + 1] ?? loop.length;
    const isSkipped = skipped.some(({ leaves, joins }) => index >= leaves && index < joins);
    return isSkipped || next - distance < 0.85 * MIN_GAP ? [] : (distance + next) / 2;
  });
  const nearestTo = (share: number, among: number[]): number =>
    minBy(among, (distance) => Math.abs(distance - share * loop.length)) ?? share * loop.length;
  const after = nearestTo(1 / 3, middles.slice(0, -1));
  return {
    checkpoints,
    after,
    rest: nearestTo(
      2 / 3,
      middles.filter((distance) => distance > after),
    ),
    spacing,
  };
}
