// What the checks of a path make their findings with.
import { range, runsOf } from '../../../lists';
import { nameOf } from '../../../paths';
import { plural } from '../../../units';
import { type Path, type PathPoint, pointName } from '../paths/path';
import { changed, settle, waypointsOf } from '../paths/quantize';
import { editPaths } from '../track/edits';
import type { TrackProblemDetails, TrackProblem } from '../track/track-problem';
import type { Route } from '../track/track';

const MAX_OF_A_KIND = 10;

export type Mend = readonly [label: string, mended: () => Path];

export function finding(
  route: Route,
  fault: TrackProblemDetails,
  points: readonly number[],
  mend?: Mend,
): TrackProblem {
  const [first] = points;
  const [label, mended] = mend ?? [];
  return {
    problem: {
      severity: 'warning',
      ...fault,
      file: route.path,
      ...(first !== undefined && { node: first - 1 }),
      ...(label && { fix: { label } }),
    },
    at: route.value.path.points[points[points.length >> 1] ?? -1]?.position,
    points,
    mend: mended && (() => editPaths(`${label ?? ''} in ${nameOf(route.path)}`, [[route, mended()]])),
  };
}

/** One finding for each stretch of points that fail a test. */
export function stretches(
  route: Route,
  isFaulty: (index: number) => boolean,
  describe: (where: string, points: number[]) => [TrackProblemDetails, Mend?],
): TrackProblem[] {
  const runs = runsOf(range(0, route.value.path.points.length - 1).filter(isFaulty));
  return runs.slice(0, MAX_OF_A_KIND).map(([first, last], order) => {
    const where =
      first === last
        ? pointName(first)
        : `${first === 0 ? 'the start' : `nodes ${first - 1}`} to ${last - 1}`;
    const others =
      order === MAX_OF_A_KIND - 1 && runs.length > MAX_OF_A_KIND
        ? `, and ${plural(runs.length - MAX_OF_A_KIND, 'more place')}`
        : '';
    const [fault, mend] = describe(where + others, range(first, last));
    return finding(route, fault, range(first, last), mend);
  });
}

export const changing = (
  path: Path,
  points: readonly number[],
  change: (index: number) => Partial<PathPoint>,
): Path =>
  settle(
    waypointsOf(path).map((each, index) => (points.includes(index) ? changed(each, change(index)) : each)),
    path,
  ).path;
