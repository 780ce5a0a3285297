<script lang="ts">
  import { onMount } from 'svelte';
  import { detailProblems } from '../../core/mods/manifest';
  import { WRITABLE_EXTENSIONS } from '../../core/registry/archives';
  import { gamePathOf, MOD_DETAILS, slugOf } from '../../core/mods/mod';
  import { packageName } from '../../core/mods/pack';
  import { freeWadName } from '../../core/games/raiders/game';
  import { NOT_EXPORTED, pickOutput } from '../commands/convert';
  import type { App } from '../state/app.svelte';
  import type { Workspace } from '../state/workspace.svelte';
  import Modal from '../ui/Modal.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';

  /** No file has this path. */
  const MEMO = '/mod';

  const FORMS = {
    zip: {
      title: 'Package',
      hint: 'A ZIP of what you changed. Brickyard installs and merges it, and rpm takes it too.',
    },
    jam: {
      title: 'MOD.JAM',
      hint: 'For a loader that reads it before LEGO.JAM, such as the DINPUT.dll proxy.',
    },
    data: { title: 'WAD', hint: "Put beside the game's WADs, it wins by its higher number." },
  };

  const { app, workspace, onclose }: { app: App; workspace: Workspace; onclose: () => void } = $props();

  let typed = $state({ name: '', version: '1.0.0', author: '', description: '' });
  let form = $state<keyof typeof FORMS>('zip');
  let complaint = $state('');

  const details = $derived({ ...typed, name: slugOf(typed.name), version: typed.version.trim() });
  const homes = $derived(new Set(workspace.source.changes.map(({ path }) => gamePathOf(path).home)));
  const forms = $derived(
    (['zip', 'jam', 'data'] as const).filter((each) => each === 'zip' || homes.has(each)),
  );
  const fileName = $derived(
    { zip: packageName(details), jam: 'MOD.JAM', data: freeWadName(workspace.names.list('')) }[form],
  );

  function submit(): void {
    const faults = form === 'zip' ? detailProblems('', details) : [];
    complaint = faults.map(({ message, remedy }) => `${message} ${remedy}`).join(' ');
    if (complaint) return;
    const [name, request, { client }, source] = [fileName, details, app, workspace.id];
    void app.attempt(NOT_EXPORTED, async () => {
      onclose();
      await client.call('saveMemo', { source, path: MEMO, memo: request });
      const to = await pickOutput(app, name, WRITABLE_EXTENSIONS);
      if (to !== undefined) app.tell(await client.inTurn('exportMod', { to, details: request }));
    });
  }

  onMount(async () => {
    const last = MOD_DETAILS.safeParse(await app.client.call('memo', { path: MEMO })).data;
    if (typed.name === '') typed = last ?? { ...typed, name: workspace.source.projectName ?? '' };
  });
</script>

<Modal title="Export your changes as a mod" width={500} {onclose} onsubmit={submit}>
  {#if forms.length > 1}
    <Switcher
      label="Form"
      options={forms.map((each) => [each, FORMS[each].title] as const)}
      value={form}
      onchange={(chosen: typeof form) => (form = chosen)}
    />
  {/if}
  <p class="muted">{FORMS[form].hint}</p>
  {#if form === 'zip'}
    <div>
      <label class="field">
        <span class="muted">Name</span>
        <input
          type="text"
          required
          placeholder="fast-cars"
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
      <span class="muted">Description</span><textarea rows="3" bind:value={typed.description}></textarea>
    </label>
  {/if}
  {#if complaint}<p role="alert" style:color="var(--error)">{complaint}</p>{/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button type="submit" class="button primary">Export…</button>
  {/snippet}
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 110px;
    gap: 8px;
  }
</style>
