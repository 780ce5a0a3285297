<script lang="ts">
  // The files and keys of the game that a change to the mods would alter.
  import type { FileEffect } from '../../core/mods/record';
  import { nameOf } from '../../core/paths';
  import { plural } from '../../core/units';
  import KeyChanges from '../compare/KeyChanges.svelte';

  /** The list draws only the rows in view, so it must be told its height. A row may wrap, and then it scrolls. */
  const [ROW_HEIGHT, MAX_ROWS] = [26, 7];

  const { effects }: { effects: readonly FileEffect[] } = $props();
  const wholeFiles = $derived(effects.filter(({ keys }) => !keys));
</script>

{#each Map.groupBy(wholeFiles, ({ kind }) => kind) as [kind, files] (kind)}
  <details open={kind === 'removed'}>
    <summary>{plural(files.length, 'file')} {kind}</summary>
    <p class="small selectable">{files.map(({ path }) => path).join('\n')}</p>
  </details>
{/each}
{#each effects as { path, keys } (path)}
  {#if keys}
    <details open>
      <summary title={path}>{plural(keys.length, 'key')} in {nameOf(path)}</summary>
      <div class="vstack" style:height="{ROW_HEIGHT * (2 + Math.min(keys.length, MAX_ROWS))}px">
        <KeyChanges view={{ kind: 'keys', changes: keys }} sides={['Now', 'Afterwards']} />
      </div>
    </details>
  {/if}
{/each}

<style>
  div {
    gap: 0;
    margin-top: 4px;
    border: 1px solid var(--border);
  }

  p {
    margin: 4px 0 0 14px;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
