<script lang="ts">
  // Shows what a 3D file would become in the game, and which files that changes, before anything is changed.
  import { untrack } from 'svelte';
  import type { ImportOptions, OpenedModel } from '../../core/formats/models';
  import { extensionOf, nameOf, withoutFolders } from '../../core/paths';
  import type { Problem } from '../../core/problem';
  import { modelsOf } from '../../core/registry/models';
  import { NOT_IMPORTED } from '../commands/convert';
  import { edit } from '../commands/edit';
  import { problemsIn, useApp } from '../state/app.svelte';
  import type { PendingImport } from '../state/dialogs.svelte';
  import { SourceFiles } from '../state/source-files';
  import type { Workspace } from '../state/workspace.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import Modal from '../ui/Modal.svelte';
  import { View3d } from './view.svelte';
  import Viewport3d from './Viewport3d.svelte';

  const {
    workspace,
    pending,
    onclose,
  }: { workspace: Workspace; pending: PendingImport; onclose: () => void } = $props();
  const app = useApp();
  const { title, request, plan: firstPlan } = untrack(() => pending);
  const source = withoutFolders(typeof request.from === 'string' ? request.from : request.from.name);

  let options = $state.raw<ImportOptions>({});
  let plan = $state.raw(firstPlan);
  let refusal = $state.raw<readonly Problem[]>([]);
  let isWorking = $state(false);
  let showsOld = $state(false);
  let opened = $state.raw<OpenedModel>();

  const view = new View3d(app, {
    get scene() {
      return opened?.scene;
    },
    ms: 0,
  });
  const isObj = extensionOf(source) === 'obj';
  /** Collision alone has none. */
  const hasMaterials = $derived(opened?.scene.entities.length !== 0);
  const canImport = $derived(plan.files.length > 0 && refusal.length === 0);
  const notes = $derived(plan.notes.map((note) => ({ ...note, file: withoutFolders(note.file) })));

  async function change(changed: ImportOptions): Promise<void> {
    const wanted = (options = { ...options, ...changed });
    isWorking = true;
    const result = await app.client.call('previewModel', { ...request, ...wanted }).then(
      (made) => ({ made, problems: [] }),
      (thrown: unknown) => ({ made: { files: [], notes: [] }, problems: problemsIn(thrown) }),
    );
    if (wanted === options) [plan, refusal, isWorking] = [result.made, result.problems, false];
  }

  async function load(changed: typeof plan.files): Promise<OpenedModel | undefined> {
    const [reader, files] = [
      await modelsOf(request.path)?.loadReader(),
      new SourceFiles(app.client, workspace.tree),
    ];
    for (const { path, bytes } of changed) files.assume(path, bytes);
    return files.run((all) => reader?.openModel(all, request));
  }

  function submit(): void {
    if (isWorking || !canImport) return;
    const files = plan.files.map(({ path, bytes }) => ({ path, bytes }));
    void app.attempt(NOT_IMPORTED, () =>
      edit(app, { kind: 'put', label: `Import ${source} over ${title}`, files }),
    );
    onclose();
  }

  $effect(() => {
    let isCurrent = true;
    void load(showsOld ? [] : plan.files).then((model) => isCurrent && (opened = model));
    return () => (isCurrent = false);
  });

  $effect(() => {
    view.showsCollision = plan.files.some(({ path }) => view.collision.some(({ file }) => file === path));
  });
</script>

<Modal
  title="Import {source} over {title}"
  width={920}
  action={canImport ? 'Import' : undefined}
  {onclose}
  onsubmit={submit}
>
  <div class="columns" aria-busy={isWorking}>
    <div class="preview vstack">
      <Viewport3d label="Preview" {view} picksSurfaces={false} />
      <div class="switch">
        <Switcher
          label="Show"
          options={[
            [false, 'After'],
            [true, 'Before'],
          ]}
          value={showsOld}
          onchange={(value: boolean) => {
            view.camera.hold();
            showsOld = value;
          }}
        />
      </div>
    </div>
    <div class="details">
      <h3 class="caption">What will change</h3>
      {#if refusal.length > 0}
        <ProblemList problems={refusal} />
      {:else if plan.files.length === 0}
        <p>Nothing. {title} is already just like this file.</p>
      {/if}
      <ul aria-label="What will change">
        {#each plan.files as { path, isNew, summary } (path)}
          <li>
            <strong>{nameOf(path)}</strong>
            {#if isNew}<span class="new">new</span>{/if} <span class="muted">{summary}</span>
          </li>
        {/each}
      </ul>
      {#if notes.length > 0}<ProblemList problems={notes} />{/if}
      {#if isObj || hasMaterials}<h3 class="caption">Options</h3>{/if}
      {#if isObj}
        <label class="choice">
          Up is
          <select
            onchange={({ currentTarget: { value } }) =>
              change({ up: value === 'y' || value === 'z' ? value : undefined })}
          >
            <option value="">automatic</option>
            <option value="y">Y</option>
            <option value="z">Z</option>
          </select>
        </label>
      {/if}
      {#if hasMaterials}
        <label class="choice" title="The game does not light models, so one in plain colours looks flat.">
          <input
            type="checkbox"
            onchange={({ currentTarget }) => change({ bakesShading: currentTarget.checked })}
          />
          Paint in light and shade
        </label>
        <label class="choice" title="Mods have used up to 512 × 512.">
          <input
            type="checkbox"
            onchange={({ currentTarget }) => change({ keepsAll: currentTarget.checked })}
          />
          Keep the size of textures
        </label>
      {/if}
      <p class="muted small">No imported model has been tried in the retail game yet.</p>
    </div>
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 330px;
    gap: 16px;
    height: min(420px, 60vh);
  }

  .preview {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    /* Without a GPU, Chromium blacks out part of a 3D view that another, opaque one overlaps. */
    opacity: 0.999;
  }

  .switch {
    position: absolute;
    top: 8px;
    left: 8px;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  .details {
    display: grid;
    gap: 8px;
    align-content: start;
    overflow-y: auto;
  }

  h3:not(:first-child) {
    margin-top: 12px;
  }

  li {
    padding: 2px 0;
  }

  .new {
    color: var(--added);
  }

  [aria-busy='true'] ul {
    opacity: 0.5;
  }
</style>
