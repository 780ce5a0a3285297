// Turns a 3D program's export into a mesh that can be built.
import { NO_FILES } from '../../../files';
import { Mesh } from '../../../geometry/mesh';
import { isError, note, type Problem, refuse, refuseAll, truncateProblems, warning } from '../../../problem';
import { plural } from '../../../units';
import { misfitProblems, structuralProblems } from '../checks/mesh-checks';
import { toMeshProblem, type MeshProblemDetails } from '../checks/mesh-problem';
import { hasBots, Level, readMesh } from '../level/level';
import type { MapName } from '../level/settings';
import { mirrorAxisOf, type Terrain } from '../level/terrain';
import { mirrorMesh } from '../mesh/edits';
import { type MeshFile, meshFileOf } from '../mesh/mesh-file';
import { cornerCount, normalsOf } from '../mesh/navmesh';
import { hasOnlyTriangles, trianglesOf } from '../mesh/triangles';
import { planRepair } from './repair-plan';

export interface ImportOptions {
  readonly repair?: boolean;
  readonly mirror?: 'x' | 'z';
  readonly terrain?: Terrain;
  /** The level and map that the mesh is for, so that a repair can report its effect on flags and spawns. */
  readonly target?: { readonly level: Level; readonly map: MapName };
}

/** Each triangle keeps the line of the face that it is cut from. */
function triangulateObj(file: MeshFile): MeshFile {
  const { mesh, lines } = file;
  if (file.kind !== 'obj' || hasOnlyTriangles(mesh)) return file;
  const parts = mesh.faces().map((face) => trianglesOf(mesh, face, true));
  return {
    ...meshFileOf('obj', Mesh.of(mesh.vertices, parts.flat())),
    lines: lines?.flatMap((line, face) => parts[face]?.map(() => line) ?? []),
  };
}

/** Reads and triangulates a mesh, without running the mesh checks. */
export function importMesh(name: string, bytes: Uint8Array): { file: MeshFile; notes: Problem[] } {
  const given = readMesh(name, bytes);
  const file = triangulateObj(given);
  const larger = given.mesh.facesWhere((face) => cornerCount(given.mesh, face) > 3).length;
  const notes: Problem[] = [];
  if (file !== given) {
    const message = `Cut ${plural(larger, 'face')} into triangles.`;
    notes.push(note({ code: 'triangulated', file: name, message, remedy: '' }));
  }
  for (const [material, line] of given.unknownMaterials ?? []) {
    const message = `The material "${material}" is not one of the game's, so its faces count as ground.`;
    const remedy = 'If that is wrong, rename it to ground, ladder, water or deepwater.';
    notes.push(warning({ code: 'unknown-material', file: name, line, message, remedy }));
  }
  if (file.kind === 'obj') refuseIfZUp(name, file.mesh);
  return { file, notes: truncateProblems(notes) };
}

/** Refuses a mesh that was exported with Z up. Repair would mistake its faces for walls and delete them. */
function refuseIfZUp(name: string, mesh: Mesh): void {
  const normals = normalsOf(mesh);
  const facing = (axis: number): number =>
    mesh.facesWhere((face) => Math.abs(normals[3 * face + axis] ?? 0) > Math.SQRT1_2).length;
  if (facing(2) > 0.8 * mesh.faceCount)
    refuse({
      code: 'z-up',
      file: name,
      message: 'The mesh was exported with Z up, but the game has Y up.',
      remedy: 'Export it again with Y up. In 3ds Max, that is "Flip YZ-axis".',
    });
}

function placementProblems(mesh: Mesh, terrain: Terrain): MeshProblemDetails[] {
  const axis = mirrorAxisOf(mesh, terrain);
  if (!axis) return misfitProblems(mesh, terrain);
  const message = `The mesh looks mirrored along ${axis.toUpperCase()}, since it does not fit the level's terrain.`;
  return [{ severity: 'warning', code: 'mirrored', message, remedy: `Build it with --mirror ${axis}.` }];
}

/** Refuses a mesh that would stop the game. */
export function meshToBuild(
  name: string,
  bytes: Uint8Array,
  { repair, mirror, terrain, target }: ImportOptions,
): { mesh: Mesh; notes: Problem[] } {
  const { file: imported, notes } = importMesh(name, bytes);
  let file = mirror
    ? { ...meshFileOf(imported.kind, mirrorMesh(imported.mesh, mirror)), lines: imported.lines }
    : imported;
  if (repair) {
    const { level = new Level(NO_FILES, ''), map = 'Infantry' } = target ?? {};
    const navmesh = { path: name, value: file, map, settings: level.settings(map) };
    const { mesh, report, loss, newWarnings } = planRepair(navmesh, level.layers(hasBots));
    notes.push(...report.map((message) => note({ code: 'repaired', file: name, message, remedy: '' })));
    notes.push(...(loss ? [loss] : []), ...newWarnings);
    file = meshFileOf(file.kind, mesh);
  }
  const remedy = 'Fix it, or build with --repair.';
  const problems = [
    ...structuralProblems(file).map((details) => ({ ...details, fix: undefined, remedy })),
    ...(terrain ? placementProblems(file.mesh, terrain) : []),
  ].map((details) => toMeshProblem({ path: name, value: file }, details).problem);
  refuseAll(problems.filter(isError));
  return { mesh: file.mesh, notes: [...notes, ...problems] };
}
