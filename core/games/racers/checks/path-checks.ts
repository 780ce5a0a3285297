// What would hang or crash the game in a path, or look wrong in a race. See sections 2 and 6 of docs/formats/racers-paths.md.
import { toDegrees, distance, dot, subtract, normalize } from '../../../geometry/vector';
import { itemAt, lastOf } from '../../../lists';
import { memoize } from '../../../memoize';
import { formatSeconds } from '../../../units';
import { facingAlong } from '../paths/move-points';
import { arcsOf, loopSpan, type Path, type PathPoint, speedAt, TICK_MS, timesOf } from '../paths/path';
import { settle, waypointsOf } from '../paths/quantize';
import { forwardOf } from '../paths/rotation';
import { rowsOf } from '../paths/rrb';
import { setSpeed } from '../paths/speed';
import type { TrackProblemDetails, TrackProblem } from '../track/track-problem';
import type { Route } from '../track/track';
import { changing, finding, type Mend, stretches } from './path-findings';

/** In units, or units a second. A car with turbo does 176. */
const TOLERANCE = { loopPosition: 0.05, gap: 1, speed: 220, degrees: 70 };
const MENDED_SPEED = 120;

function loopFault(path: Path): TrackProblemDetails | undefined {
  const [node, count] = [path.loop.index - 1, path.points.length - 1];
  const fault = (code: string, message: string): TrackProblemDetails => ({
    severity: 'error',
    code,
    message,
    remedy: 'Choose a loop node a lap before the last.',
  });
  if (node < 0 || node >= count)
    return fault(
      'loop-node-outside',
      `The loop node is ${node}, and the nodes are 0 to ${count - 1}. The game stops with "Invalid value".`,
    );
  if (node === count - 1)
    return fault(
      'loop-node-last',
      `The loop node is the last one, ${node}, so the game reads past the nodes when they run out.`,
    );
  return loopSpan(path)
    ? undefined
    : fault(
        'loop-hangs',
        `The nodes after the loop node, ${node}, take no time, so the game hangs when they run out.`,
      );
}

function checkLoop(route: Route): TrackProblem[] {
  const { path } = route.value;
  const { points, loop } = path;
  const atLeastATick = (point: PathPoint, index: number): PathPoint =>
    index > 0 && point.duration === 0 ? { ...point, duration: TICK_MS } : point;
  const fatal = loopFault(path);
  if (fatal)
    return [
      finding(
        route,
        fatal,
        [],
        [
          'Choose a loop node',
          () =>
            settle(
              waypointsOf(path).map((each, index) => ({ ...each, point: atLeastATick(each.point, index) })),
            ).path,
        ],
      ),
    ];

  const close: Mend = ['Close the loop', () => settle(waypointsOf(path)).path];
  const [own, time, total] = [
    itemAt(points, loop.index),
    itemAt(timesOf(path), loop.index),
    lastOf(timesOf(path)),
  ];
  const [offset, gap] = [
    distance(loop.position, own.position),
    distance(lastOf(points).position, own.position),
  ];
  const findings: TrackProblem[] = [];
  const report = (code: string, index: number, message: string, severity?: 'error'): unknown =>
    findings.push(
      finding(
        route,
        { ...(severity && { severity }), code, message, remedy: 'Close the loop.' },
        [index],
        close,
      ),
    );
  if (!loop.rotation.some(Boolean))
    report(
      'zero-rotation',
      loop.index,
      'The loop rotation is all zeros, which the game divides by.',
      'error',
    );
  if (offset > TOLERANCE.loopPosition) {
    report(
      'loop-position',
      loop.index,
      `The loop position is ${offset.toFixed(2)} units off the loop node, so each later lap is shifted by that much.`,
    );
  }
  if (loop.time !== time) {
    const effect = loop.time > total ? ' It is past the end, so the car skips ahead at each wrap.' : '';
    report(
      'loop-time',
      loop.index,
      `The loop time is ${formatSeconds(loop.time)}, and the loop node is reached at ${formatSeconds(time)}.${effect}`,
    );
  }
  if (gap > TOLERANCE.gap)
    report(
      'loop-gap',
      points.length - 1,
      `The last node is ${gap.toFixed(1)} units from the loop node, so the car jumps at each wrap.`,
    );
  return findings;
}

function checkNodes(route: Route): TrackProblem[] {
  const { path } = route.value;
  const { points } = path;
  const [rows, arcs] = [rowsOf(path), arcsOf(path)];
  const faceTravel = (chosen: number[]): Mend => [
    'Face the way of travel',
    () => {
      const facing = facingAlong(points, undefined, path.loop.index);
      return changing(path, chosen, (index) => ({ rotation: itemAt(facing, index).rotation }));
    },
  ];
  function isSideways(index: number): boolean {
    const { rotation } = itemAt(points, index);
    const angleTo = (from: number): number =>
      toDegrees(
        Math.acos(
          dot(
            forwardOf(rotation),
            normalize(subtract(itemAt(points, from + 1).position, itemAt(points, from).position)),
          ),
        ),
      );
    return (
      speedAt(path, index) > 20 &&
      rotation.some(Boolean) &&
      angleTo(index - 1) > TOLERANCE.degrees &&
      (index === points.length - 1 || angleTo(index) > TOLERANCE.degrees)
    );
  }
  const lengthOf = (index: number): number => itemAt(arcs, index) - itemAt(arcs, index - 1);
  return [
    ...stretches(
      route,
      (index) => !itemAt(points, index).rotation.some(Boolean),
      (where, chosen) => [
        {
          severity: 'error',
          code: 'zero-rotation',
          message: `The rotation of ${where} is all zeros, which the game divides by.`,
          remedy: 'Give it one.',
        },
        faceTravel(chosen),
      ],
    ),
    ...stretches(
      route,
      (index) => index > 0 && itemAt(points, index).duration === 0,
      (where, chosen) => [
        {
          code: 'no-time',
          message: `The car gets to ${where} in no time, so it jumps.`,
          remedy: 'Give it at least one tick.',
        },
        [
          'Give it time',
          () =>
            changing(path, chosen, (index) => ({
              duration: Math.max(TICK_MS, (1000 * lengthOf(index)) / MENDED_SPEED),
            })),
        ],
      ],
    ),
    ...stretches(
      route,
      (index) => speedAt(path, index) > TOLERANCE.speed,
      (where, chosen) => [
        {
          code: 'too-fast',
          message: `The car does ${speedAt(path, itemAt(chosen, 0)).toFixed(0)} units a second at ${where}, far above the 176 of a turbo.`,
          remedy: 'Slow it down.',
        },
        [
          'Slow down',
          () =>
            setSpeed(
              path,
              MENDED_SPEED,
              points.map((_, index) => Number(chosen.includes(index))),
              [],
            ).path,
        ],
      ],
    ),
    ...stretches(route, isSideways, (where, chosen) => [
      {
        code: 'sideways',
        message: `At ${where} the car faces far from the way that it goes.`,
        remedy: 'Turn it, unless it is meant to spin.',
      },
      faceTravel(chosen),
    ]),
    ...stretches(
      route,
      (index) => [1, 4, 6].some((field) => rows[index - 1]?.[field] === (field === 1 ? -32_768 : -128)),
      (where, chosen) => [
        {
          code: 'unmirrorable',
          message: `A value of ${where} is the lowest that its field holds, and goes wrong in a mirrored race.`,
          remedy: 'Store it afresh.',
        },
        ['Store afresh', () => changing(path, chosen, () => ({}))],
      ],
    ),
  ];
}

/** What the file alone shows. */
export const checkPath = memoize((route: Route): TrackProblem[] => [
  ...checkLoop(route),
  ...checkNodes(route),
]);
