// From what a 3D program wrote to a mesh that is fit to build.
import { NO_FILES } from '../../../files';
import { Mesh } from '../../../geometry/mesh';
import { isError, note, type Problem, refuse, refuseAll, truncateProblems, warning } from '../../../problem';
import { plural } from '../../../units';
import { misfitProblems, structuralFaults } from '../checks/mesh-checks';
import { finding, type MeshProblemDetails } from '../checks/mesh-problem';
import { hasBots, Level, readMesh } from '../level/level';
import type { MapName } from '../level/settings';
import { mirrorAxisOf, type Terrain } from '../level/terrain';
import { mirrored } from '../mesh/edits';
import { type MeshFile, worked } from '../mesh/mesh-file';
import { cornerCount, normalsOf } from '../mesh/navmesh';
import { hasOnlyTriangles, trianglesOf } from '../mesh/triangles';
import { planRepair } from './repair-plan';

export interface ImportOptions {
  readonly repair?: boolean;
  readonly mirror?: 'x' | 'z';
  readonly terrain?: Terrain;
  /** Which mesh of which level it is to be, so that a repair can tell what it does to flags and spawns. */
  readonly target?: { readonly level: Level; readonly map: MapName };
}

/** Each triangle keeps the line of the face that it is cut from. */
function cutUp(file: MeshFile): MeshFile {
  const { mesh, lines } = file;
  if (file.kind !== 'obj' || hasOnlyTriangles(mesh)) return file;
  const parts = mesh.faces().map((face) => trianglesOf(mesh, face, true));
  return {
    ...worked('obj', Mesh.of(mesh.vertices, parts.flat())),
    lines: lines?.flatMap((line, face) => parts[face]?.map(() => line) ?? []),
  };
}

/** It is not checked yet. */
export function importMesh(name: string, bytes: Uint8Array): { file: MeshFile; notes: Problem[] } {
  const given = readMesh(name, bytes);
  const file = cutUp(given);
  const larger = given.mesh.facesWhere((face) => cornerCount(given.mesh, face) > 3).length;
  const notes: Problem[] = [];
  if (file !== given) {
    const message = `Cut ${plural(larger, 'face')} into triangles.`;
    notes.push(note({ code: 'triangulated', file: name, message, remedy: '' }));
  }
  for (const [material, line] of given.strangeMaterials ?? []) {
    const message = `The material "${material}" is not one of the game's, so its faces count as ground.`;
    const remedy = 'If that is not meant, call it ground, ladder, water or deepwater.';
    notes.push(warning({ code: 'unknown-material', file: name, line, message, remedy }));
  }
  if (file.kind === 'obj') refuseIfOnEnd(name, file.mesh);
  return { file, notes: truncateProblems(notes) };
}

/** Repair would take such a mesh for walls, and delete it. */
function refuseIfOnEnd(name: string, mesh: Mesh): void {
  const normals = normalsOf(mesh);
  const facing = (axis: number): number =>
    mesh.facesWhere((face) => Math.abs(normals[3 * face + axis] ?? 0) > Math.SQRT1_2).length;
  if (facing(2) > 0.8 * mesh.faceCount)
    refuse({
      code: 'z-up',
      file: name,
      message: 'The mesh stands on end: it has Z up, and the game has Y up.',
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
    ? { ...worked(imported.kind, mirrored(imported.mesh, mirror)), lines: imported.lines }
    : imported;
  if (repair) {
    const { level = new Level(NO_FILES, ''), map = 'Infantry' } = target ?? {};
    const navmesh = { path: name, value: file, map, settings: level.settings(map) };
    const { mesh, report, loss, newWarnings } = planRepair(navmesh, level.layers(hasBots));
    notes.push(...report.map((message) => note({ code: 'repaired', file: name, message, remedy: '' })));
    notes.push(...(loss ? [loss] : []), ...newWarnings);
    file = worked(file.kind, mesh);
  }
  const remedy = 'Fix it, or build with --repair.';
  const problems = [
    ...structuralFaults(file).map((details) => ({ ...details, fix: undefined, remedy })),
    ...(terrain ? placementProblems(file.mesh, terrain) : []),
  ].map((details) => finding({ path: name, value: file }, details).problem);
  refuseAll(problems.filter(isError));
  return { mesh: file.mesh, notes: [...notes, ...problems] };
}
