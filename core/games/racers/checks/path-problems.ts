// Helpers that build the problems and fixes of the path checks.
import { itemAt, range, runsOf } from '../../../lists';
import { nameOf } from '../../../paths';
import { plural } from '../../../units';
import { type Path, type PathPoint, pointName } from '../paths/path';
import { withChange, quantize, waypointsOf } from '../paths/quantize';
import { editPaths } from '../track/edits';
import type { Route } from '../track/track';
import { type TrackProblem, trackProblem, type TrackProblemDetails } from '../track/track-problem';

const MAX_OF_A_KIND = 10;

type Details = TrackProblemDetails<Path>;

export function problemAt(route: Route, points: number[], { fix, ...details }: Details): TrackProblem {
  const [first] = points;
  const place = { file: route.path, ...(first !== undefined && { node: first - 1 }) };
  const edit = fix && {
    ...fix,
    apply: () => editPaths(`${fix.label} in ${nameOf(route.path)}`, [[route, fix.apply()]]),
  };
  const at = route.value.path.points[points[points.length >> 1] ?? -1]?.position;
  return trackProblem({ ...details, ...place, fix: edit }, { at, points });
}

/** Reports one problem for each run of consecutive bad points. */
export function checkRuns(
  route: Route,
  isBad: (index: number) => boolean,
  describe: (where: string, run: number[]) => Details,
): TrackProblem[] {
  const runs = runsOf(range(0, route.value.path.points.length - 1).filter(isBad));
  const omitted = runs.length - MAX_OF_A_KIND;
  return runs.slice(0, MAX_OF_A_KIND).map(([first, last], order) => {
    const span = `${first === 0 ? 'the start' : `nodes ${first - 1}`} to ${last - 1}`;
    const others = order === MAX_OF_A_KIND - 1 && omitted > 0 ? `, and ${plural(omitted, 'more place')}` : '';
    const run = range(first, last);
    return problemAt(route, run, describe((first === last ? pointName(first) : span) + others, run));
  });
}

export function updatePoints(path: Path, run: number[], change: (index: number) => Partial<PathPoint>): Path {
  const draft = waypointsOf(path);
  for (const index of run) draft[index] = withChange(itemAt(draft, index), change(index));
  return quantize(draft, path).path;
}
