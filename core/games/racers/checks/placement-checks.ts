// Checks a path against the track around it: floors, walls, gates and the start grid.
import { distance, flatDistance, lerp, scaleAndAdd, UP, type Vector } from '../../../geometry/vector';
import { itemAt, minBy, range } from '../../../lists';
import { memoize } from '../../../memoize';
import type { Ground } from '../collision/ground';
import { type FinishLine, lapOfEach, LAPS, lapsOf, runOf } from '../paths/laps';
import { floorsFor } from '../paths/move-points';
import { loopSpan, type Path, pointName, positionAt, positionsOf, RIDE_HEIGHT } from '../paths/path';
import { type Checkpoints, type Gates, linksOf, signedDistanceTo } from '../track/checkpoints';
import { onGrid, slotOf } from '../track/edits';
import { type Crossing, crossingsOf } from '../track/race';
import { type Course, lapStartOf, type Route } from '../track/track';
import type { TrackProblem } from '../track/track-problem';
import { variantOf } from '../track/variants';
import { checkRuns, problemAt, updatePoints } from './path-problems';

/** In units. */
const TOLERANCE = { floor: 1.5, grid: 3, finishLine: 80 };
const AT_LINE_MS = 100;

/** The height is 0 for a point that is on a floor or airborne above one, and undefined if it has no floor. */
function heightsOverFloor(path: Path, ground: Ground): (number | undefined)[] {
  const isOnFloor = (position: Vector): boolean =>
    ground.floorsAt(position).some(({ z }) => Math.abs(position[2] - RIDE_HEIGHT - z) <= TOLERANCE.floor);
  const offFloor = new Map([...positionsOf(path).entries()].filter(([, position]) => !isOnFloor(position)));
  const floors = floorsFor(path, offFloor, ground);
  return path.points.map(({ position, wheels }, index) => {
    if (!offFloor.has(index)) return 0;
    const floor = wheels === 0 ? ground.floorAt(position) : floors.get(index);
    const height = floor && position[2] - RIDE_HEIGHT - floor.z;
    return wheels === 0 ? Math.min(0, height ?? 0) : height;
  });
}

const checkOnGround = memoize((route: Route, ground: Ground): TrackProblem[] => {
  const { path } = route.value;
  const heights = heightsOverFloor(path, ground);
  const hasNoFloor = (index: number): boolean => heights[index] === undefined;
  const floating = checkRuns(route, hasNoFloor, (where) => ({
    code: 'no-floor',
    message: `There is no floor under ${where}, so the car floats.`,
    remedy: 'Drag that stretch back on to the road.',
  }));

  const heightAt = (index: number): number => heights[index] ?? 0;
  const isOffFloor = (index: number): boolean => Math.abs(heightAt(index)) > TOLERANCE.floor;
  const onFloor = (index: number) => ({
    position: scaleAndAdd(positionAt(path, index), UP, -heightAt(index)),
  });
  const offFloor = checkRuns(route, isOffFloor, (where, run) => {
    const height = heightAt(itemAt(run, 0));
    const message = `The car is ${Math.abs(height).toFixed(1)} units ${height > 0 ? 'above' : 'under'} the floor at ${where}.`;
    const fix = { label: 'Put on the floor', apply: () => updatePoints(path, run, onFloor) };
    return { code: 'off-floor', message, remedy: 'Put it on the floor.', fix };
  });

  const stepTo = (index: number) => [positionAt(path, index - 1), positionAt(path, index)] as const;
  const hitsWall = (index: number): boolean =>
    index > 0 && ground.wallBetween(...stepTo(index)) !== undefined;
  const walls = checkRuns(route, hitsWall, (where) => ({
    code: 'through-wall',
    message: `The car drives through a wall on its way to ${where}.`,
    remedy: 'Drag that stretch back on to the road.',
  })).map((found) => {
    const step = stepTo(found.points?.[0] ?? 1);
    return { ...found, at: lerp(...step, ground.wallBetween(...step) ?? 1) };
  });
  return [...floating, ...offFloor, ...walls];
});

/** Fractions only count checkpoints, so those of two routes drift apart where one has more. This goes by distance. */
function isJustAhead(all: Checkpoints['all'], index: number, other: number): boolean {
  const [here, there] = [itemAt(all, index), itemAt(all, other).position];
  const next = all[here.next[0] ?? -1];
  const afterNext = all[next?.next[0] ?? -1];
  if (!next || !afterNext || signedDistanceTo(here, there) >= 0) return false;
  // The gate after next may be right behind the next.
  const reach = Math.max(
    distance(here.position, afterNext.position),
    1.5 * distance(here.position, next.position),
  );
  return distance(here.position, there) < reach;
}

/** The first gate that a car misses, given the gates that it crossed in order. Any route round counts. */
function firstMissed({ all, fractions, mainRoute }: Checkpoints, crossed: number[]): number | undefined {
  function leadsTo(index: number, other: number): boolean {
    const links = linksOf(itemAt(all, index));
    // Where routes run side by side, a car may change from one to the other between two gates.
    const reach = Math.max(...links.map((link) => fractions[link] ?? 0)) + 1 / mainRoute.length;
    const isNextByFraction =
      (fractions[other] ?? 0) > (fractions[index] ?? 0) && (fractions[other] ?? 0) < reach;
    const isAcross =
      mainRoute.includes(other) !== mainRoute.includes(index) &&
      (isNextByFraction || isJustAhead(all, index, other));
    return links.includes(other) || isAcross;
  }
  const first = crossed.indexOf(0);
  if (first < 0) return 0;
  const reached = [0];
  // The finish line may be on either side of checkpoint 0.
  for (const other of [...crossed.slice(first), ...crossed.slice(0, first)])
    if (other in all && reached.findLast((index) => leadsTo(index, other)) !== undefined) reached.push(other);
  if (reached.some((index) => linksOf(itemAt(all, index)).includes(0))) return undefined;
  const furthest = minBy(reached, (index) => -(fractions[index] ?? 0)) ?? 0;
  return linksOf(itemAt(all, furthest)).find((link) => link in all && !reached.includes(link));
}

const checkGates = memoize(
  (route: Route, checkpoints: Checkpoints, gates: Gates, line: FinishLine | undefined): TrackProblem[] => {
    const { path } = route.value;
    const crossings = crossingsOf(runOf(path), gates);
    const [{ ends }, laps] = [lapsOf(path, line), lapOfEach(path, line)];
    return range(0, Math.max(0, ends.length - 1)).flatMap((lap) => {
      // A gate at the line may be crossed just before the lap begins, or just after it ends.
      const isInLap = ({ time }: Crossing): boolean =>
        time > (ends[lap - 1] ?? 0) - AT_LINE_MS && time < (ends[lap] ?? Infinity) + AT_LINE_MS;
      const crossed = crossings.filter(isInLap).map(({ checkpoint }) => checkpoint);
      const missed = firstMissed(checkpoints, crossed);
      const position = checkpoints.all[missed ?? -1]?.position;
      const nearest =
        position &&
        minBy(path.points.keys(), (index) =>
          laps[index] === lap ? distance(positionAt(path, index), position) : Infinity,
        );
      if (missed === undefined || nearest === undefined) return [];
      const message = `In lap ${lap + 1} the car misses the gate of checkpoint ${missed}, near ${pointName(nearest)}, so the game ranks it wrongly.`;
      const remedy = 'Drag the path through the gate, or move the gate.';
      return problemAt(route, [nearest], { code: 'missed-checkpoint', message, remedy });
    });
  },
);

function* checkEnds(route: Route, course: Course): Generator<TrackProblem> {
  const { path } = route.value;
  const slot = slotOf(course, variantOf(route.path)?.slot);
  const offGrid = slot ? flatDistance(slot.position, positionAt(path, 0)) : 0;
  const offLine = course.line && loopSpan(path) ? distance(course.line.position, path.loop.position) : 0;
  if (slot && offGrid > TOLERANCE.grid) {
    const message = `The path starts ${offGrid.toFixed(0)} units from start slot ${slot.slot}, so the car jumps off the grid.`;
    const fix = { label: 'Start on the grid', apply: () => onGrid(path, course, slot.slot) };
    yield problemAt(route, [0], { code: 'off-grid', message, remedy: 'Move its start there.', fix });
  }
  if (lapStartOf(course) && loopSpan(path) && lapsOf(path, course.line).ends.length < LAPS) {
    const message = `The car does not cross the finish line ${LAPS} times, so it never finishes the race.`;
    const remedy = 'Make the path go right round the track.';
    yield problemAt(route, [path.points.length - 1], { code: 'never-finishes', message, remedy });
  }
  if (offLine > TOLERANCE.finishLine) {
    const message = `The loop point is ${offLine.toFixed(0)} units from the finish line. A player who has finished is steered to it.`;
    const remedy = 'Keep the loop point at the line.';
    yield problemAt(route, [path.loop.index], { code: 'loop-off-line', message, remedy });
  }
}

export function checkPathOn(route: Route, course: Course): TrackProblem[] {
  const { ground, checkpoints, gates } = course;
  return [
    ...checkEnds(route, course),
    ...(ground ? checkOnGround(route, ground) : []),
    ...(checkpoints && gates ? checkGates(route, checkpoints.value, gates, course.line) : []),
  ];
}
