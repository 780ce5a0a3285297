// What only the track around a path shows: floors, walls, gates and the grid.
import { lerp, distance, flatDistance, scaleAndAdd, UP } from '../../../geometry/vector';
import { itemAt, minBy, range } from '../../../lists';
import { memoize } from '../../../memoize';
import type { Ground } from '../collision/ground';
import { type FinishLine, lapOfEach, LAPS, lapsOf, runOf } from '../paths/laps';
import { floorsFor } from '../paths/move-points';
import { loopSpan, type Path, type PathPoint, pointName, RIDE_HEIGHT } from '../paths/path';
import { type Checkpoints, type Gates, linksOf } from '../track/checkpoints';
import { onGrid, slotOf } from '../track/edits';
import type { TrackProblem } from '../track/track-problem';
import { type Crossing, crossingsOf } from '../track/race';
import { type Course, lapStartOf, type Route } from '../track/track';
import { variantOf } from '../track/variants';
import { changing, finding, stretches } from './path-findings';

/** In units. */
const TOLERANCE = { floor: 1.5, grid: 3, finishLine: 80 };
const AT_LINE_MS = 100;

/** 0 for a point that is on a floor, or in the air over one. None for a point that has no floor. */
function heightsOverFloor(path: Path, ground: Ground): (number | undefined)[] {
  const isOnFloor = ({ position }: PathPoint): boolean =>
    ground.floorsAt(position).some(({ z }) => Math.abs(position[2] - RIDE_HEIGHT - z) <= TOLERANCE.floor);
  const strays = new Map(
    path.points.flatMap((point, index) => (isOnFloor(point) ? [] : [[index, point.position] as const])),
  );
  const floors = floorsFor(path, strays, ground);
  return path.points.map(({ position, wheels }, index) => {
    if (!strays.has(index)) return 0;
    const floor = wheels === 0 ? ground.floorAt(position) : floors.get(index);
    const height = floor && position[2] - RIDE_HEIGHT - floor.z;
    return wheels === 0 ? Math.min(0, height ?? 0) : height;
  });
}

const checkOnGround = memoize((route: Route, ground: Ground): TrackProblem[] => {
  const { path } = route.value;
  const positionOf = (index: number) => itemAt(path.points, index).position;
  const heights = heightsOverFloor(path, ground);
  const wallBefore = (index: number): number | undefined =>
    index === 0 ? undefined : ground.wallBetween(positionOf(index - 1), positionOf(index));
  const walls = stretches(
    route,
    (index) => wallBefore(index) !== undefined,
    (where) => [
      {
        code: 'through-wall',
        message: `The car drives through a wall on its way to ${where}.`,
        remedy: 'Drag that stretch back on to the road.',
      },
    ],
  );
  return [
    ...stretches(
      route,
      (index) => heights[index] === undefined,
      (where) => [
        {
          code: 'no-floor',
          message: `There is no floor under ${where}, so the car floats.`,
          remedy: 'Drag that stretch back on to the road.',
        },
      ],
    ),
    ...stretches(
      route,
      (index) => Math.abs(heights[index] ?? 0) > TOLERANCE.floor,
      (where, chosen) => {
        const height = heights[itemAt(chosen, 0)] ?? 0;
        const onFloor = (index: number): Partial<PathPoint> => ({
          position: scaleAndAdd(positionOf(index), UP, -(heights[index] ?? 0)),
        });
        return [
          {
            code: 'off-floor',
            message: `The car is ${Math.abs(height).toFixed(1)} units ${height > 0 ? 'above' : 'under'} the floor at ${where}.`,
            remedy: 'Put it on the floor.',
          },
          ['Put on the floor', () => changing(path, chosen, onFloor)],
        ];
      },
    ),
    ...walls.map((found) => {
      const [index = 1] = found.points ?? [];
      return { ...found, at: lerp(positionOf(index - 1), positionOf(index), wallBefore(index) ?? 1) };
    }),
  ];
});

/** The first gate that keeps a car which crosses these, in this order, from going round by any route. */
function firstMissed(
  { all, fractions, mainRoute }: Checkpoints,
  crossed: readonly number[],
): number | undefined {
  function leadsTo(index: number, other: number): boolean {
    const links = linksOf(itemAt(all, index));
    // Where routes run side by side, a car may change from one to the other between two gates.
    const reach = Math.max(...links.map((link) => fractions[link] ?? 0)) + 1 / mainRoute.length;
    const isAcross =
      mainRoute.includes(other) !== mainRoute.includes(index) &&
      (fractions[other] ?? 0) > (fractions[index] ?? 0) &&
      (fractions[other] ?? 0) < reach;
    return links.includes(other) || isAcross;
  }
  const first = crossed.indexOf(0);
  if (first < 0) return 0;
  const reached = [0];
  // The finish line may lie on either side of checkpoint 0.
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
      const missed = firstMissed(
        checkpoints,
        crossings.filter(isInLap).map(({ checkpoint }) => checkpoint),
      );
      const position = checkpoints.all[missed ?? -1]?.position;
      const nearest =
        position &&
        minBy(path.points.keys(), (index) =>
          laps[index] === lap ? distance(itemAt(path.points, index).position, position) : Infinity,
        );
      if (missed === undefined || nearest === undefined) return [];
      const message = `In lap ${lap + 1} the car misses the gate of checkpoint ${missed}, near ${pointName(nearest)}, so the game ranks it wrongly.`;
      return finding(
        route,
        { code: 'missed-checkpoint', message, remedy: 'Drag the path through the gate, or move the gate.' },
        [nearest],
      );
    });
  },
);

function checkEnds(route: Route, course: Course): TrackProblem[] {
  const { path } = route.value;
  const slot = slotOf(course, variantOf(route.path)?.slot);
  const offGrid = slot ? flatDistance(slot.position, itemAt(path.points, 0).position) : 0;
  const offLine = course.line && loopSpan(path) ? distance(course.line.position, path.loop.position) : 0;
  const findings: TrackProblem[] = [];
  if (slot && offGrid > TOLERANCE.grid) {
    const message = `The path starts ${offGrid.toFixed(0)} units from the place of slot ${slot.slot}, so the car jumps off the grid.`;
    findings.push(
      finding(
        route,
        { code: 'off-grid', message, remedy: 'Move its start there.' },
        [0],
        ['Start on the grid', () => onGrid(path, course, slot.slot)],
      ),
    );
  }
  if (lapStartOf(course) && loopSpan(path) && lapsOf(path, course.line).ends.length < LAPS) {
    const message = `The car does not cross the finish line ${LAPS} times, so it never finishes the race.`;
    findings.push(
      finding(route, { code: 'never-finishes', message, remedy: 'Lead it round the track.' }, [
        path.points.length - 1,
      ]),
    );
  }
  if (offLine > TOLERANCE.finishLine) {
    const message = `The loop point is ${offLine.toFixed(0)} units from the finish line. A player who has finished is steered to it.`;
    findings.push(
      finding(route, { code: 'loop-off-line', message, remedy: 'Keep the loop point at the line.' }, [
        path.loop.index,
      ]),
    );
  }
  return findings;
}

export function checkPathOn(route: Route, course: Course): TrackProblem[] {
  const { ground, checkpoints, gates } = course;
  return [
    ...checkEnds(route, course),
    ...(ground ? checkOnGround(route, ground) : []),
    ...(checkpoints && gates ? checkGates(route, checkpoints.value, gates, course.line) : []),
  ];
}
