<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { detailProblems } from '../../core/mods/manifest';
  import { defaultUid, EXPORT_DETAILS, gamePathOf, MOD_LAYOUTS, slugOf } from '../../core/mods/mod';
  import { packageName } from '../../core/mods/pack';
  import { WRITABLE_EXTENSIONS } from '../../core/registry/archives';
  import type { Change } from '../../core/source/changes';
  import { NOT_EXPORTED, pickOutput } from '../commands/convert';
  import type { App } from '../state/app.svelte';
  import type { Workspace } from '../state/workspace.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';
  import FileChecklist from '../ui/lists/FileChecklist.svelte';
  import Modal from '../ui/Modal.svelte';

  /** The memo that remembers the last export's details. No file can have this path. */
  const MEMO = '/mod';

  const PACKAGE = {
    title: 'Package',
    hint: 'A ZIP of what you changed, with a README.txt that says how to install it.',
  };

  const { app, workspace, onclose }: { app: App; workspace: Workspace; onclose: () => void } = $props();

  let typed = $state({
    name: '',
    version: '1.0.0',
    author: '',
    description: '',
    uid: '',
    dependency: '',
    incompatible: '',
  });
  const leftOut = new SvelteSet<string>();
  let form = $state('zip');
  let errorText = $state('');

  const files = $derived(
    workspace.source.changes.filter(({ kind, isFolder }) => kind !== 'reverted' && !isFolder),
  );
  const homes = $derived(new Set(files.map(({ path }) => gamePathOf(path).home)));
  const layouts = $derived(MOD_LAYOUTS.filter(({ home }) => homes.has(home)));
  const patchForms = $derived(layouts.flatMap(({ patchForm }) => patchForm ?? []));
  const options = $derived([
    ['zip', PACKAGE.title] as const,
    ...layouts.map(({ home, overlay }) => [home, overlay.title] as const),
    ...patchForms.map(({ extension, title }) => [extension, title] as const),
  ]);
  const overlay = $derived(layouts.find(({ home }) => home === form)?.overlay);
  const patch = $derived(patchForms.find(({ extension }) => extension === form));
  // Only a package's name has to follow rpm's rules.
  const details = $derived({
    ...typed,
    name: patch ? typed.name.trim() : slugOf(typed.name),
    version: typed.version.trim(),
  });
  const fileName = $derived.by(() => {
    if (patch) return `${slugOf(details.name) || 'patch'}.${patch.extension}`;
    return overlay?.fileName(workspace.names.list('')) ?? packageName(details);
  });

  function submit(): void {
    const problems = form === 'zip' ? detailProblems('', details) : [];
    errorText = problems.map(({ message, remedy }) => `${message} ${remedy}`).join(' ');
    if (files.every(({ path }) => leftOut.has(path))) errorText = 'Tick at least one file.';
    if (errorText) return;
    const [name, request, { client }, source] = [fileName, details, app, workspace.id];
    void app.attempt(NOT_EXPORTED, async () => {
      onclose();
      await client.call('saveMemo', { source, path: MEMO, memo: request });
      const to = await pickOutput(app, name, WRITABLE_EXTENSIONS);
      if (to !== undefined)
        app.notify(
          await client.enqueue('exportMod', { to, details: request, leftOut: [...leftOut], hasReadme: true }),
        );
    });
  }

  onMount(async () => {
    const last = EXPORT_DETAILS.safeParse(await app.client.call('memo', { path: MEMO })).data;
    if (typed.name === '') typed = { ...typed, name: workspace.source.projectName ?? '', ...last };
  });
</script>

<Modal title="Export your changes as a mod" width={560} action="Export…" {onclose} onsubmit={submit}>
  {#if layouts.length > 0}
    <Switcher label="Format" {options} value={form} onchange={(chosen: typeof form) => (form = chosen)} />
  {/if}
  <p class="muted">{(patch ?? overlay ?? PACKAGE).hint}</p>
  {#if !overlay}
    <div>
      <label class="field">
        <span class="muted">Name</span>
        <input
          type="text"
          required
          placeholder={patch ? 'Faster bats' : 'fast-cars'}
          spellcheck="false"
          data-autofocus
          bind:value={typed.name}
        />
      </label>
      <label class="field">
        <span class="muted">Version</span><input type="text" required bind:value={typed.version} />
      </label>
    </div>
    <label class="field">
      <span class="muted">Author</span><input type="text" bind:value={typed.author} />
    </label>
    <label class="field">
      <span class="muted">Description</span><textarea rows="2" bind:value={typed.description}></textarea>
    </label>
  {/if}
  {#if patch}
    <label class="field">
      <span class="muted">Unique id, by which other patches name this one</span>
      <input type="text" placeholder={defaultUid(details)} spellcheck="false" bind:value={typed.uid} />
    </label>
    <div class="halves">
      <label class="field">
        <span class="muted">Depends on</span>
        <input type="text" placeholder="A patch's id" spellcheck="false" bind:value={typed.dependency} />
      </label>
      <label class="field">
        <span class="muted">Incompatible with</span>
        <input type="text" placeholder="A patch's id" spellcheck="false" bind:value={typed.incompatible} />
      </label>
    </div>
  {/if}
  <FileChecklist
    {files}
    {leftOut}
    height="{28 + 24 * Math.min(files.length, 6)}px"
    remarkOn={({ kind }: Change) => kind}
  />
  {#if errorText}<p role="alert" class="error-text">{errorText}</p>{/if}
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 110px;
    gap: 8px;
  }

  .halves {
    grid-template-columns: 1fr 1fr;
  }
</style>
