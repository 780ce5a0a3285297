// What the buttons, keys and menus of the navmesh editor do.
import type { FilesEdit } from '../../../../core/formats/loader';
import { buildIntermediates, untried } from '../../../../core/games/battlefield/build/build';
import { importMesh } from '../../../../core/games/battlefield/build/import';
import { bestSourcesOf, recover } from '../../../../core/games/battlefield/build/recovery';
import { planIslandRemoval, planRepair } from '../../../../core/games/battlefield/build/repair-plan';
import { filesFor, shippedFilesFor } from '../../../../core/games/battlefield/build/save';
import { hasBots, Level } from '../../../../core/games/battlefield/level/level';
import { type MapName, MAPS } from '../../../../core/games/battlefield/level/settings';
import { mirrorAxisOf } from '../../../../core/games/battlefield/level/terrain';
import {
  bridged,
  mirrored,
  painted,
  withHoleFilled,
  withoutFaces,
  withoutLooseVertices,
  withVertexAt,
} from '../../../../core/games/battlefield/mesh/edits';
import { MATERIAL_TITLES, type Mesh, type Point } from '../../../../core/games/battlefield/mesh/mesh';
import { nameOf } from '../../../../core/paths';
import { type Problem, refuseAll } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import { overwritingIfAgreed } from '../../../commands/targets';
import type { NavmeshState, Selection } from './state.svelte';

const afterPainting = (): Promise<unknown> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export class NavmeshActions {
  constructor(private readonly session: NavmeshState) {}

  /** Building takes a moment, so the page says so first. If it is refused, a dialog says why. */
  async #record(make: () => FilesEdit | undefined, selection: Selection = {}): Promise<void> {
    const { session } = this;
    const { workspace, model, app } = session;
    if (session.isBuilding) return;
    session.isBuilding = true;
    await afterPainting();
    await app.attempt('Nothing was changed', async () => {
      const edit = make();
      if (!edit) return;
      if (workspace.tabs.active) workspace.tabs.pin(workspace.tabs.active);
      // A file that was opened alone can have no other put beside it.
      const files = new Map(
        [...edit.files].filter(([path]) => workspace.source.hasFolders || workspace.isFile(path)),
      );
      const committing = model.commit({ ...edit, files });
      session.select(selection);
      await committing;
    });
    [session.isBuilding, session.sketch] = [false, []];
  }

  /** The label is given the file's name. Nothing is done if `make` gives no mesh. */
  change(label: string, make: (mesh: Mesh) => Mesh | undefined, selection?: Selection): Promise<void> {
    return this.#record(() => {
      const { navmesh, level } = this.session.scene;
      const mesh = navmesh && make(navmesh.value.mesh);
      return (
        navmesh &&
        mesh && { label: `${label} ${nameOf(navmesh.path)}`, files: filesFor(level, navmesh, mesh) }
      );
    }, selection);
  }

  paint(faces: readonly number[], material: number): Promise<void> {
    const label = `Paint ${plural(faces.length, 'face')} ${MATERIAL_TITLES[material]?.toLowerCase() ?? ''} in`;
    const isNeeded = (mesh: Mesh): boolean => faces.some((face) => mesh.material(face) !== material);
    // An OBJ lists its faces by material, so their numbers change.
    const kept = this.session.file?.kind === 'obj' ? {} : this.session.selection;
    return this.change(label, (mesh) => (isNeeded(mesh) ? painted(mesh, faces, material) : undefined), kept);
  }

  deleteFaces(): Promise<void> {
    const { faces = [] } = this.session.selection;
    return this.change(`Delete ${plural(faces.length, 'face')} of`, (mesh) => withoutFaces(mesh, faces));
  }

  moveVertex(vertex: number, to: Point): Promise<void> {
    return this.change('Move a vertex of', (mesh) => withVertexAt(mesh, vertex, to), { vertex });
  }

  fillHole(): Promise<void> {
    const [side = 0] = this.session.selection.edges ?? [];
    return this.change('Fill a hole in', (mesh) => withHoleFilled(mesh, side));
  }

  bridge(): Promise<void> {
    const [one = 0, other = 0] = this.session.selection.edges ?? [];
    return this.change('Bridge two edges of', (mesh) => bridged(mesh, one, other));
  }

  removeIslands(): Promise<void> {
    return this.#carryOut(planIslandRemoval, {
      label: 'Remove islands from',
      question: 'Remove the islands?',
      action: 'Remove islands',
      done: 'Removed the islands',
      needless: 'The mesh is all one island.',
    });
  }

  repair(): Promise<void> {
    return this.#carryOut(planRepair, {
      label: 'Repair',
      question: 'Repair the mesh?',
      action: 'Repair anyway',
      done: 'Repaired',
      needless: 'There is nothing that Repair could mend.',
    });
  }

  /** Asks first if much of the mesh would go, and says afterwards what was done. */
  async #carryOut(plan: typeof planRepair, words: RepairWords): Promise<void> {
    const { session } = this;
    const { app, navmesh, scene } = session;
    if (!navmesh || session.isBuilding) return;
    session.isBuilding = true;
    const { mesh, report, loss, newWarnings } = await afterPainting()
      .then(() => plan(navmesh, navmesh.value.kind === 'qtr' ? scene.level.layers(hasBots) : []))
      .finally(() => (session.isBuilding = false));
    if (report.length === 0) {
      app.toasts.show({ text: words.needless });
      return;
    }
    const { question: title, action } = words;
    if (loss && !(await app.dialogs.ask({ title, action, problems: [loss, ...newWarnings] }))) return;
    // Another program may have changed the file while the question was open.
    await this.change(words.label, (old) => (old === navmesh.value.mesh ? mesh : undefined));
    if (session.file === navmesh.value) return;
    // The question, if there was one, has listed the warnings.
    await app.dialogs.ask({ title: words.done, text: report.join('\n'), problems: loss ? [] : newWarnings });
  }

  /** Into the file on show, or as one of the level's shipped meshes. */
  async importObj(map?: MapName): Promise<void> {
    const { app, scene, workspace } = this.session;
    const [from] = await app.pick({
      title: `Import an OBJ as ${map ?? nameOf(scene.navmesh?.path ?? '')}`,
      action: 'Import',
      mode: 'file',
      extensions: ['obj'],
    });
    if (from === undefined) return;
    const { name, bytes } = await app.client.call('readFile', { from });
    const { file, notes } = importMesh(name, bytes);
    const mesh = await this.#theRightWayRound(withoutLooseVertices(file.mesh));
    if (map)
      await this.#record(() => ({
        label: `Build the ${map.toLowerCase()} mesh`,
        files: shippedFilesFor(scene.level, map, mesh),
      }));
    else await this.change('Import into', () => mesh);
    if (this.session.file === scene.navmesh?.value) return;
    app.tell({ summary: `Imported ${plural(mesh.faceCount, 'face')}.`, notes });
    workspace.hiddenPanes.delete('problems');
  }

  async #theRightWayRound(mesh: Mesh): Promise<Mesh> {
    const { app, scene } = this.session;
    const axis = scene.terrain && mirrorAxisOf(mesh, scene.terrain);
    const text = `It does not lie on the terrain, but would if it were mirrored along ${axis?.toUpperCase() ?? ''}.`;
    return axis && (await app.dialogs.ask({ title: 'This mesh looks mirrored', text, action: 'Mirror it' }))
      ? mirrored(mesh, axis)
      : mesh;
  }

  /** Of a level, both meshes. */
  async recover(mirrors: boolean): Promise<void> {
    const { model, navmesh } = this.session;
    await this.#write('Choose where the OBJ files go', async () => {
      const { meshes, damage } = await model.run((files) =>
        bestSourcesOf(new Level(files, model.opened), MAPS),
      );
      const isShipped =
        navmesh === undefined ||
        this.session.scene.level
          .meshPaths()
          .some((path) => path === navmesh.path && navmesh.value.kind === 'qtr');
      if (!isShipped) return recover([navmesh], mirrors);
      if (meshes.length === 0) refuseAll(damage);
      const { files, notes } = recover(meshes, mirrors);
      return { files, notes: [...damage, ...notes] };
    });
  }

  async exportIntermediates(): Promise<void> {
    const { navmesh } = this.session;
    if (!navmesh) return;
    await this.#write('Choose where the .qti and .cls go', () => {
      const built = Object.entries(buildIntermediates(navmesh.path, navmesh.value.mesh));
      return {
        files: built.map(([extension, bytes]) => ({ path: `${navmesh.map}.${extension}`, bytes })),
        notes: [untried('')],
      };
    });
  }

  async #write(title: string, make: () => Made | Promise<Made>): Promise<void> {
    const { app } = this.session;
    const [to] = await app.pick({ title, action: 'Write here', mode: 'folder', mayBeNew: true });
    if (to === undefined) return;
    const { files, notes } = await make();
    const outcome = await overwritingIfAgreed(app, to, (overwrite) =>
      app.client.call('saveFiles', { to, files, overwrite }),
    );
    if (outcome) app.tell({ ...outcome, notes: [...notes, ...outcome.notes] });
  }
}

interface RepairWords {
  /** Of the step, before the file's name. */
  readonly label: string;
  readonly question: string;
  readonly action: string;
  readonly done: string;
  readonly needless: string;
}

interface Made {
  readonly files: { path: string; bytes: Uint8Array }[];
  readonly notes: readonly Problem[];
}
