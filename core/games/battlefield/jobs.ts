import { type FileSnapshot, filesIn } from '../../file-snapshot';
import type { JobTools } from '../../job';
import { valueOrProblems } from '../../problem';
import { addBots } from './bots/add-bots';
import { planBots } from './bots/plan';
import { planIslandRemoval, planRepair } from './build/repair-plan';
import { filesFor, pairPaths, shippedFilesFor } from './build/save';
import { applyPlaceEdit, type PlaceEdit } from './cutting/hand-edits';
import { aerialMapOf, describeGenerated, generateMeshes, type Generation } from './generate/generate';
import type { Limits, Site } from './generate/meshing';
import { regenerateMeshes, type Regeneration } from './generate/regenerate';
import { GENERATION_JOBS } from './generate/steps';
import { AERIAL_MAP_FILE } from './level/folders';
import { Level, type Navmesh } from './level/level';
import type { MapName } from './level/settings';
import { loadForEditing, otherMeshOf } from './map/scene';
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

/** `files` has what `loadForGenerating` reads. */
interface SiteAt extends MeshAt, Omit<Site, 'level'> {}

const siteOf = ({ files, path, objects, settings }: SiteAt): Site => ({
  level: new Level(filesIn(files), path),
  objects,
  settings,
});

export const JOBS = {
  ...GENERATION_JOBS,
  /** Returns the files of the meshes that the edit changes, and why it leaves another as it is. */
  editByPlace(input: MeshAt & { edit: PlaceEdit; inBoth: boolean }, { progress }: JobTools) {
    const { level, navmesh } = load(input);
    const edited = (each: Navmesh) =>
      filesFor(level, each, applyPlaceEdit(each.value.mesh, input.edit), progress);
    const [files, other] = [edited(navmesh), input.inBoth ? otherMeshOf(level, navmesh) : undefined];
    const { value = [], problems } = valueOrProblems(() => other && edited(other));
    const skipped = problems.map(({ message }) => `The ${other?.map ?? ''} mesh stays as it is. ${message}`);
    return { files: new Map([...files, ...value]), skipped };
  },
  async generate(input: SiteAt & Generation & { withAerialMap: boolean }, tools: JobTools) {
    const site = siteOf(input);
    const { meshes, ...report } = await generateMeshes(site, input, tools);
    const files = new Map(meshes.flatMap(({ map, pair }) => [...pairPaths(site.level, map, pair)]));
    if (input.withAerialMap) files.set(site.level.pathFor(AERIAL_MAP_FILE), aerialMapOf(site));
    return { ...report, files, summary: meshes.map(describeGenerated) };
  },
  regenerate: (input: SiteAt & Regeneration, tools: JobTools) =>
    regenerateMeshes(siteOf(input), input, tools),
  addBots(input: SiteAt & Limits & { title: string | undefined; size: number }, tools: JobTools) {
    const site = siteOf(input);
    return addBots(site, planBots(site.level, input.title, input.size), input, tools);
  },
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
