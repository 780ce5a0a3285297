import type { FilesEdit } from '../../../formats/loader';
import type { Vector } from '../../../geometry/vector';
import type { Place, Problem, Severity } from '../../../problem';

/** A problem with its position on the map, and the edit that fixes it. */
export interface TrackProblem {
  readonly problem: Problem;
  readonly at?: Vector;
  /** The indices of the path's points that the problem is about. */
  readonly points?: readonly number[];
  /** The index in its file of the brick, start slot or checkpoint that the problem is about. */
  readonly index?: number;
  readonly repair?: () => FilesEdit;
}

export interface TrackProblemDetails<Fixed = FilesEdit> {
  /** The default is a warning. */
  readonly severity?: Severity;
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
  readonly fix?: { readonly label: string; readonly apply: () => Fixed };
}

export function trackProblem(
  { fix, ...details }: TrackProblemDetails & Place & { file: string },
  subject?: Pick<TrackProblem, 'at' | 'points' | 'index'>,
): TrackProblem {
  const problem: Problem = { severity: 'warning', ...details, ...(fix && { fix: { label: fix.label } }) };
  return { problem, ...subject, repair: fix?.apply };
}
