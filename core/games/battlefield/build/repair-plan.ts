// Works out what a repair would remove, so that the user can be warned.
import type { Mesh } from '../../../geometry/mesh';
import { range } from '../../../lists';
import { type Problem, warning } from '../../../problem';
import { formatNumber, plural } from '../../../units';
import { type Repair, repairMesh, areaOf } from '../checks/repair';
import type { GameLayer, Navmesh } from '../level/level';
import { strandedFaces, withoutFaces } from '../mesh/edits';
import { oneWaySides } from '../mesh/topology';
import { newWarnings } from './repair-warnings';

/** Removing at least this fraction of a mesh's faces or area gives a warning. */
const LARGE_FRACTION = 0.1;

export interface RepairPlan {
  readonly mesh: Mesh;
  /** One line for each change. The list is empty if there is nothing to do. */
  readonly report: readonly string[];
  /** The warning that the repair removes much of the mesh, if it does. */
  readonly loss?: Problem;
  /** Warnings that the mesh did not have before, or had in other places. */
  readonly newWarnings: readonly Problem[];
}

function lossWarning(file: string, { mesh, lost }: Repair): Problem | undefined {
  const faceCount = mesh.faceCount + lost.faces;
  const area = lost.area + areaOf(mesh, range(0, mesh.faceCount - 1));
  const [ofFaces, ofArea] = [lost.faces / faceCount, area > 0 ? lost.area / area : 0];
  if (lost.faces === 0 || Math.max(ofFaces, ofArea) < LARGE_FRACTION) return undefined;
  const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;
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
  const repair = repairMesh(mesh);
  // Neighbours are recomputed whenever a mesh is written, which fixes one-way links.
  const oneWay = oneWaySides(mesh, neighbours).length;
  const relinked = oneWay === 0 ? [] : [`Corrected the neighbour of ${plural(oneWay, 'edge')}.`];
  return planOf(navmesh, { ...repair, report: [...relinked, ...repair.report] }, layers);
}

export function planIslandRemoval(navmesh: Navmesh, layers: readonly GameLayer[] = []): RepairPlan {
  const { mesh } = navmesh.value;
  const faces = strandedFaces(mesh);
  const report = faces.length === 0 ? [] : [`Removed ${plural(faces.length, 'face')} on islands.`];
  const lost = { faces: faces.length, area: areaOf(mesh, faces) };
  return planOf(navmesh, { mesh: withoutFaces(mesh, faces), report, lost }, layers);
}
