// What the buttons, keys and menus of the navmesh editor do.
import type { FileSnapshot } from '../../../../core/file-snapshot';
import type { FilesEdit } from '../../../../core/formats/loader';
import { buildIntermediates, nameFiles, untriedNote } from '../../../../core/games/battlefield/build/build';
import { importMesh } from '../../../../core/games/battlefield/build/import';
import {
  bestSourcesOf,
  type ExportedFiles,
  recover,
} from '../../../../core/games/battlefield/build/recovery';
import type { PlaceEdit } from '../../../../core/games/battlefield/cutting/hand-edits';
import type { JOBS } from '../../../../core/games/battlefield/jobs';
import { Level } from '../../../../core/games/battlefield/level/level';
import { type MapName, MAPS } from '../../../../core/games/battlefield/level/settings';
import { mirrorAxisOf } from '../../../../core/games/battlefield/level/terrain';
import { loadForEditing } from '../../../../core/games/battlefield/map/scene';
import { mirrorMesh, withoutLooseVertices } from '../../../../core/games/battlefield/mesh/edits';
import { arraysOf, type MeshEdit, type RepairKind } from '../../../../core/games/battlefield/mesh/mesh-edit';
import { hasSameNumbering, renumberEdit } from '../../../../core/games/battlefield/mesh/renumber';
import { MATERIAL_TITLES } from '../../../../core/games/battlefield/mesh/navmesh';
import type { Mesh } from '../../../../core/geometry/mesh';
import type { Vector } from '../../../../core/geometry/vector';
import { jobsOf } from '../../../../core/job';
import { nameOf } from '../../../../core/paths';
import { refuseAll } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import { writeOrAskToOverwrite } from '../../../commands/save-dialogs';
import type { NavmeshState, Selection } from './state.svelte';

const job = jobsOf<typeof JOBS>('battlefield');

const REPAIR_WORDS = {
  repair: {
    label: 'Repair',
    question: 'Repair the mesh?',
    action: 'Repair anyway',
    done: 'Repaired',
    nothingToDo: 'There is nothing to repair.',
  },
  removeIslands: {
    label: 'Remove islands from',
    question: 'Remove the islands?',
    action: 'Remove islands',
    done: 'Removed the islands',
    nothingToDo: 'The mesh is all one island.',
  },
};

export class NavmeshActions {
  constructor(private readonly session: NavmeshState) {}

  #snapshot(path: string, isNew = false): Promise<FileSnapshot> {
    return this.session.model.files.snapshot((files) => loadForEditing(files, path, isNew));
  }

  /** Records the files that a job builds, after earlier edits have finished. Returns its result, unless that was not used. */
  async record<Built extends Pick<FilesEdit, 'files'>>(
    label: string,
    build: () => Promise<Built | 'declined' | undefined>,
    selection: Selection = {},
  ): Promise<Built | undefined> {
    const { session } = this;
    const { workspace, app, file: original, selection: edited, preview } = session;
    let recording: Promise<void> | undefined;
    let result: Built | undefined;

    async function buildAndCommit(): Promise<void> {
      const before = session.file;
      const built = await build();
      if (built === 'declined') return;
      if (!built || session.file !== before) {
        app.toasts.show({ text: 'The mesh changed before that edit could be made. Please make it again.' });
        return;
      }
      // If a single file was opened, no new file can be written beside it.
      const files = new Map(
        [...built.files].filter(([path]) => workspace.source.hasFolders || workspace.isFile(path)),
      );
      result = built;
      if (files.size === 0) return;
      const picked = session.selection === edited ? undefined : session.selection.faces;
      const keepsNumbers = original && before && hasSameNumbering(original.mesh, before.mesh);
      recording = session.commit({ label, files });
      // Faces that the user has picked during the rebuild stay selected.
      if (picked && before) session.reselect(picked, before.mesh);
      else session.select(keepsNumbers ? selection : {});
    }

    await app.attempt('Nothing was changed', async () => {
      await app.slowEdits.run(buildAndCommit);
      await recording?.catch((thrown: unknown) => {
        result = undefined;
        throw thrown;
      });
    });
    if (session.preview === preview) session.preview = [];
    return result;
  }

  /** Applies an edit. The file's name is appended to `label`. */
  async change(label: string, edit: MeshEdit, selection?: Selection): Promise<boolean> {
    const { navmesh, jobs } = this.session;
    if (!navmesh) return false;
    const { path } = navmesh;
    const build = async () => {
      // Earlier edits may have finished since the user made this one.
      const { navmesh: latest } = this.session;
      const current = latest?.path === path && renumberEdit(edit, navmesh.value.mesh, latest.value.mesh);
      if (!current) return undefined;
      const files = await this.#snapshot(path);
      const built = await jobs.run('Rebuilding the navmesh', job('edit'), { files, path, edit: current });
      return built && { files: built };
    };
    return (await this.record(`${label} ${nameOf(path)}`, build, selection)) !== undefined;
  }

  /** Applies an edit that is given by places, to the level's other mesh too if the user wants that. */
  async changeAt(label: string, edit: PlaceEdit): Promise<void> {
    const { navmesh, jobs, model, app, options, hasOtherMesh } = this.session;
    if (!navmesh) return;
    const [{ path }, inBoth] = [navmesh, options.editsBoth && hasOtherMesh];
    const result = await this.record(`${label} ${inBoth ? 'the meshes' : nameOf(path)}`, async () => {
      const files = await model.files.snapshot((all) => {
        const { level } = loadForEditing(all, path);
        if (inBoth) level.shippedMeshes();
      });
      return jobs.run('Rebuilding the navmesh', job('editByPlace'), { files, path, edit, inBoth });
    });
    if (result?.remark !== undefined) app.toasts.show({ text: result.remark });
  }

  async paint(faces: readonly number[], material: number): Promise<void> {
    const { file, selection } = this.session;
    const label = `Paint ${plural(faces.length, 'face')} ${MATERIAL_TITLES[material]?.toLowerCase() ?? ''} in`;
    // An OBJ lists its faces by material, so their numbers change.
    if (faces.some((face) => file?.mesh.material(face) !== material))
      await this.change(label, { kind: 'paint', faces, material }, file?.kind === 'obj' ? {} : selection);
    else this.session.preview = [];
  }

  deleteFaces(): Promise<boolean> {
    const { faces = [] } = this.session.selection;
    return this.change(`Delete ${plural(faces.length, 'face')} of`, { kind: 'deleteFaces', faces });
  }

  moveVertex(vertex: number, to: Vector): Promise<boolean> {
    return this.change('Move a vertex of', { kind: 'moveVertex', vertex, to }, { vertex });
  }

  fillHole(): Promise<boolean> {
    const [side = 0] = this.session.selection.edges ?? [];
    return this.change('Fill a hole in', { kind: 'fillHole', side });
  }

  bridge(): Promise<boolean> {
    const [one = 0, other = 0] = this.session.selection.edges ?? [];
    return this.change('Bridge two edges of', { kind: 'bridge', sides: [one, other] });
  }

  /** Asks first if much of the mesh would be removed, and afterwards reports what was done. */
  async repair(kind: RepairKind): Promise<void> {
    const { session } = this;
    const { app, jobs } = session;
    const { label, question: title, action, done, nothingToDo } = REPAIR_WORDS[kind];
    const { navmesh, plan } = await app.slowEdits.run(async () => {
      const current = session.navmesh;
      if (!current) return {};
      const input = { files: await this.#snapshot(current.path), path: current.path, kind };
      return { navmesh: current, plan: await jobs.run('Planning the repair', job('planRepair'), input) };
    });
    if (!plan) return;
    const { mesh, report, loss, newWarnings } = plan;
    if (report.length === 0) {
      app.toasts.show({ text: nothingToDo });
      return;
    }
    if (loss && !(await app.dialogs.ask({ title, action, problems: [loss, ...newWarnings] }))) return;
    // Another program may have changed the file while the question was open.
    if (session.file !== navmesh.value || !(await this.change(label, { kind: 'replace', mesh }))) return;
    // The question, if there was one, has listed the warnings.
    await app.dialogs.ask({ title: done, text: report.join('\n'), problems: loss ? [] : newWarnings });
  }

  /** Imports into the open file or, if `map` is given, as a new shipped mesh of the level. */
  async importObj(map?: MapName): Promise<void> {
    const { app, scene, workspace, model, jobs } = this.session;
    const [from] = await app.pick({
      title: `Import an OBJ as ${map ?? nameOf(scene.navmesh?.path ?? '')}`,
      action: 'Import',
      mode: 'file',
      extensions: ['obj'],
    });
    if (from === undefined) return;
    const { name, bytes } = await app.client.call('readFile', { from });
    const { file, notes } = importMesh(name, bytes);
    const mesh = await this.#offerToMirror(withoutLooseVertices(file.mesh));
    const path = model.activePath;
    const buildNew = async (name: MapName) => {
      const input = { files: await this.#snapshot(path, true), path, map: name, mesh: arraysOf(mesh) };
      const files = await jobs.run('Building the navmesh', job('buildNew'), input);
      return files && { files };
    };
    const isDone = await (map
      ? this.record(`Build the ${map.toLowerCase()} mesh`, () => buildNew(map))
      : this.change('Import into', { kind: 'replace', mesh: arraysOf(mesh) }));
    if (!isDone) return;
    app.notify({ summary: `Imported ${plural(mesh.faceCount, 'face')}.`, notes });
    workspace.hiddenPanes.delete('problems');
  }

  async #offerToMirror(mesh: Mesh): Promise<Mesh> {
    const { app, scene } = this.session;
    const axis = scene.terrain && mirrorAxisOf(mesh, scene.terrain);
    const text = `It does not fit the terrain, but would if it were mirrored along ${axis?.toUpperCase() ?? ''}.`;
    return axis && (await app.dialogs.ask({ title: 'This mesh looks mirrored', text, action: 'Mirror it' }))
      ? mirrorMesh(mesh, axis)
      : mesh;
  }

  /** Exports both of the level's meshes, or only the open mesh if that is not a shipped one. */
  async recover(mirrors: boolean): Promise<void> {
    const { model, navmesh } = this.session;
    await this.#write('Choose where the OBJ files go', async () => {
      const { meshes, damage } = await model.files.run((files) =>
        bestSourcesOf(new Level(files, model.activePath), MAPS),
      );
      const { level } = this.session.scene;
      const isShipped = navmesh?.value.kind === 'qtr' && level.meshPaths().includes(navmesh.path);
      if (navmesh && !isShipped) return recover([navmesh], mirrors);
      if (meshes.length === 0) refuseAll(damage);
      const { files, notes } = recover(meshes, mirrors);
      return { files, notes: [...damage, ...notes] };
    });
  }

  async exportIntermediates(): Promise<void> {
    const { navmesh } = this.session;
    if (!navmesh) return;
    await this.#write('Choose where the .qti and .cls go', () => ({
      files: nameFiles(navmesh.map, buildIntermediates(navmesh.path, navmesh.value.mesh)),
      notes: [untriedNote('')],
    }));
  }

  async #write(title: string, make: () => ExportedFiles | Promise<ExportedFiles>): Promise<void> {
    const { app } = this.session;
    const [to] = await app.pick({ title, action: 'Write here', mode: 'folder', mayBeNew: true });
    if (to === undefined) return;
    const { files, notes } = await make();
    const outcome = await writeOrAskToOverwrite(app, to, (overwrite) =>
      app.client.call('saveFiles', { to, files, overwrite }),
    );
    if (outcome) app.notify({ ...outcome, notes: [...notes, ...outcome.notes] });
  }
}
