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
import { Level } from './level/level';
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
import { islandsOf, linksOf } from './mesh/topology';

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
  /** Returns the files of the meshes that the edit changes, and what the user cannot see of the other mesh. */
  editByPlace(
    { edit, inBoth, ...input }: MeshAt & { edit: PlaceEdit; inBoth: boolean },
    { progress }: JobTools,
  ) {
    const { level, navmesh } = load(input);
    const files = filesFor(level, navmesh, applyPlaceEdit(navmesh.value.mesh, edit), progress);
    const other = inBoth ? otherMeshOf(level, navmesh) : undefined;
    if (!other) return { files };
    const { value: mesh, problems } = valueOrProblems(() => applyPlaceEdit(other.value.mesh, edit));
    if (!mesh)
      return { files, remark: `The ${other.map} mesh stays as it is. ${problems[0]?.message ?? ''}` };
    const isCutOff =
      islandsOf(mesh, linksOf(mesh)).all.length >
      islandsOf(other.value.mesh, other.value.neighbours).all.length;
    return {
      files: new Map([...files, ...filesFor(level, other, mesh, progress)]),
      remark: isCutOff
        ? `Part of the ${other.map} mesh is now an island, which stops the game. Show that mesh to repair it.`
        : undefined,
    };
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
