import { type FileSnapshot, filesIn } from '../../file-snapshot';
import type { JobTools } from '../../job';
import { planIslandRemoval, planRepair } from './build/repair-plan';
import { filesFor, shippedFilesFor } from './build/save';
import type { MapName } from './level/settings';
import { loadForEditing } from './map/scene';
import {
  applyMeshEdit,
  arraysOf,
  type MeshArrays,
  type MeshEdit,
  meshFrom,
  type RepairKind,
} from './mesh/mesh-edit';

/** `files` has what `loadForEditing` reads. */
interface MeshAt {
  readonly files: FileSnapshot;
  readonly path: string;
}

function load({ files, path }: MeshAt) {
  const { navmesh, ...others } = loadForEditing(filesIn(files), path);
  if (!navmesh) throw new Error(`${path} is not a mesh.`);
  return { navmesh, ...others };
}

export const JOBS = {
  /** Returns the files that store the edited mesh. */
  edit(input: MeshAt & { edit: MeshEdit }, { progress }: JobTools) {
    const { level, navmesh } = load(input);
    return filesFor(level, navmesh, applyMeshEdit(navmesh.value.mesh, input.edit), progress);
  },
  buildNew: (
    { files, path, map, mesh }: MeshAt & { map: MapName; mesh: MeshArrays },
    { progress }: JobTools,
  ) => shippedFilesFor(loadForEditing(filesIn(files), path, true).level, map, meshFrom(mesh), progress),
  planRepair(input: MeshAt & { kind: RepairKind }) {
    const { navmesh, botLayers } = load(input);
    const plan = (input.kind === 'repair' ? planRepair : planIslandRemoval)(navmesh, botLayers);
    return { ...plan, mesh: arraysOf(plan.mesh) };
  },
};
