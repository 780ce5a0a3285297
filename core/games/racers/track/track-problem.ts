import type { FilesEdit } from '../../../formats/loader';
import type { Vector } from '../../../geometry/vector';
import type { Problem, Severity } from '../../../problem';

/** A problem with its place on the map, and the edit that mends it. */
export interface TrackProblem {
  readonly problem: Problem;
  readonly at?: Vector;
  /** The points of the path that it concerns. */
  readonly points?: readonly number[];
  /** The brick, start slot or checkpoint that it concerns, by its place in the problem's file. */
  readonly index?: number;
  readonly mend?: () => FilesEdit;
}

export interface TrackProblemDetails {
  readonly severity?: Severity;
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
}
