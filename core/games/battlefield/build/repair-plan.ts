// What a repair would cost, so that the user can be told before or with it.
import type { Mesh } from '../../../geometry/mesh';
import { range } from '../../../lists';
import { type Problem, warning } from '../../../problem';
import { formatNumber, plural } from '../../../units';
import { type Repair, repaired, surfaceOf } from '../checks/repair';
import type { GameLayer, Navmesh } from '../level/level';
import { strandedFaces, withoutFaces } from '../mesh/edits';
import { oneWaySides } from '../mesh/topology';
import { newWarnings } from './repair-warnings';

/** The share of a mesh, by faces or by area, from which its removal is more than tidying. */
const LARGE_SHARE = 0.1;

export interface RepairPlan {
  readonly mesh: Mesh;
  /** What it does. It is empty if there is nothing to do. */
  readonly report: readonly string[];
  /** If it removes much of the mesh. */
  readonly loss?: Problem;
  /** Those that the mesh did not have before, or not in those places. */
  readonly newWarnings: readonly Problem[];
}

function lossWarning(file: string, { mesh, lost }: Repair): Problem | undefined {
  const faceCount = mesh.faceCount + lost.faces;
  const area = lost.area + surfaceOf(mesh, range(0, mesh.faceCount - 1));
  const [ofFaces, ofArea] = [lost.faces / faceCount, area > 0 ? lost.area / area : 0];
  if (lost.faces === 0 || Math.max(ofFaces, ofArea) < LARGE_SHARE) return undefined;
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  return warning({
    code: 'large-removal',
    file,
    message: `This removes ${percent(ofFaces)} of the mesh's faces (${formatNumber(lost.faces)} of ${formatNumber(faceCount)}) and ${percent(ofArea)} of its area, and bots cannot go there.`,
    remedy: 'To keep those parts, bridge them to the rest first.',
  });
}

function planOf(navmesh: Navmesh, repair: Repair, layers: readonly GameLayer[]): RepairPlan {
  const { mesh, report } = repair;
  const added = mesh === navmesh.value.mesh ? [] : newWarnings(navmesh, mesh, layers);
  return { mesh, report, loss: lossWarning(navmesh.path, repair), newWarnings: added };
}

/** `layers` are the game modes whose flags and spawns need the mesh. */
export function planRepair(navmesh: Navmesh, layers: readonly GameLayer[] = []): RepairPlan {
  const { mesh, neighbours } = navmesh.value;
  const repair = repaired(mesh);
  // Neighbours are worked out afresh whenever a mesh is written.
  const oneWay = oneWaySides(mesh, neighbours).length;
  const relinked = oneWay === 0 ? [] : [`Corrected the neighbour of ${plural(oneWay, 'edge')}.`];
  return planOf(navmesh, { ...repair, report: [...relinked, ...repair.report] }, layers);
}

export function planIslandRemoval(navmesh: Navmesh, layers: readonly GameLayer[] = []): RepairPlan {
  const { mesh } = navmesh.value;
  const faces = strandedFaces(mesh);
  const report = faces.length === 0 ? [] : [`Removed ${plural(faces.length, 'face')} on islands.`];
  const lost = { faces: faces.length, area: surfaceOf(mesh, faces) };
  return planOf(navmesh, { mesh: withoutFaces(mesh, faces), report, lost }, layers);
}
