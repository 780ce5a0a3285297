import type { Vector } from '../../../geometry/vector';
import { distinct } from '../../../lists';
import type { Problem, Severity } from '../../../problem';
import { formatNumber } from '../../../units';
import type { Navmesh } from '../level/level';
import type { MeshEdit, RepairKind } from '../mesh/mesh-edit';

/** One problem that covers every occurrence of its kind in a mesh. */
export interface MeshProblem {
  readonly problem: Problem;
  readonly faces: readonly number[];
  /** The positions that successive clicks on the problem go to. */
  readonly places: readonly Vector[];
  readonly fix?: MeshEdit | RepairKind;
}

export interface MeshProblemDetails {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
  readonly faces?: readonly number[];
  readonly places?: readonly Vector[];
  readonly fix?: readonly [label: string, fix: MeshEdit | RepairKind];
}

const MAX_NAMED = 6;
const MAX_PLACES = 2000;

export const formatList = (names: readonly (string | number)[]): string =>
  names.slice(0, MAX_NAMED).join(', ') +
  (names.length > MAX_NAMED ? ` and ${formatNumber(names.length - MAX_NAMED)} more` : '');

const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

function namesOf(faces: readonly number[], lines: readonly number[] | undefined): string {
  if (lines)
    return `${lines.length > 1 ? 'The faces on lines' : 'The face on line'} ${formatList(ascending(lines))}`;
  return `${faces.length > 1 ? 'Faces' : 'Face'} ${formatList(ascending(faces))}`;
}

export function toMeshProblem(
  { path, value }: Pick<Navmesh, 'path' | 'value'>,
  { faces: given = [], places, fix, message, ...details }: MeshProblemDetails,
): MeshProblem {
  const faces = distinct(given);
  const [first] = faces;
  // The triangles that are cut from one face share its line.
  const lines = value.lines && distinct(faces.map((face) => value.lines?.[face] ?? 0));
  const named = first === undefined ? '' : ` ${namesOf(faces, lines)}.`;
  return {
    problem: {
      ...details,
      file: path,
      message: message + named,
      ...(first !== undefined && { face: first, line: lines?.[0] }),
      ...(fix && { fix: { label: fix[0] } }),
    },
    faces,
    places: places?.slice(0, MAX_PLACES) ?? faces.slice(0, MAX_PLACES).map((face) => value.mesh.centre(face)),
    fix: fix?.[1],
  };
}
