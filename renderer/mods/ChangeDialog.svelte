<script lang="ts">
  // Previews the effect of a change to the mods, before anything is written.
  import { SvelteMap } from 'svelte/reactivity';
  import { clashGroupsOf, withChoices } from '../../core/mods/conflicts';
  import { describeEffects } from '../../core/mods/effects';
  import type { ModChange, ModPreview } from '../../core/mods/record';
  import { capitalize, plural } from '../../core/units';
  import { NOT_CHANGED, rebuild } from '../commands/mods';
  import { useApp } from '../state/app.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import Modal from '../ui/Modal.svelte';
  import Overlaps from './Overlaps.svelte';
  import PatchPreview from './PatchPreview.svelte';

  const { change, preview, onclose }: { change: ModChange; preview: ModPreview; onclose: () => void } =
    $props();
  const app = useApp();
  const { mod, overlaps, notes } = $derived(preview);
  let effects = $derived(preview.effects);
  const chosen = new SvelteMap<string, string[]>();
  const chosenIn = (path: string): string[] => chosen.get(path) ?? [];
  // One choice can decide several contests in a file, and each must show what will be written.
  const shown = $derived(
    overlaps.map((overlap) => ({
      ...overlap,
      contests: withChoices(clashGroupsOf(overlap), chosenIn(overlap.path)),
    })),
  );

  const verb = $derived.by(() => {
    if (change.kind === 'switch') return change.enabled ? 'Switch on' : 'Switch off';
    return capitalize(change.kind);
  });

  // Rank all the mods of each file, so that no clash is left undecided.
  const winners = $derived(
    Object.fromEntries(
      overlaps.map((overlap) => {
        const offered = clashGroupsOf(overlap).map(({ winner }) => winner);
        return [overlap.path, [...overlap.mods, ...offered, ...chosenIn(overlap.path)]];
      }),
    ),
  );

  function choose(path: string, name: string): void {
    chosen.set(path, [...chosenIn(path), name]);
    // The keys that a patch will change depend on who wins.
    if (mod?.patch)
      void app.attempt(NOT_CHANGED, async () => {
        ({ effects } = await app.client.enqueue('previewMods', { change, winners }));
      });
  }

  function go(): void {
    void app.attempt(NOT_CHANGED, () => rebuild(app, change, winners));
    onclose();
  }
</script>

<Modal
  title="{verb} {mod?.name} {mod?.version}?"
  width={mod?.patch ? 760 : 580}
  action={verb}
  {onclose}
  onsubmit={go}
>
  {#if mod?.description}<p class="selectable">{mod.description}</p>{/if}
  <p class="muted">
    {mod?.author && `By ${mod.author}. `}{mod?.patch
      ? describeEffects(effects)
      : `It changes ${plural(mod?.files ?? 0, 'file')}.`}
    {overlaps.length === 0 && change.kind === 'install' ? 'No other mod changes them.' : ''}
  </p>
  <div style:max-height={mod?.patch ? '58vh' : '45vh'}>
    {#if !mod?.patch && preview.paths.length > 0}
      <details>
        <summary class="muted">Which files</summary>
        <p class="small selectable" style:white-space="pre-line">{preview.paths.join('\n')}</p>
      </details>
    {/if}
    <Overlaps overlaps={shown} onchoose={choose} />
    {#if mod?.patch}
      <PatchPreview {effects} {notes} />
    {:else}
      <ProblemList problems={notes} />
    {/if}
  </div>
</Modal>

<style>
  div {
    overflow-y: auto;
  }
</style>
