<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { KeyChange, KeysView } from '../../core/compare/comparison';

  const { view, sides }: { view: KeysView; sides: readonly [string, string] } = $props();

  /** Splits a key into its blocks and its own name. */
  function partsOf(key: string): [string, string] {
    const start = key.includes('::') ? key.lastIndexOf('::') + 2 : 0;
    return [key.slice(0, start), key.slice(start)];
  }
</script>

{#snippet value(side: 'before' | 'after', text: string | undefined)}
  <div class={['value', text === undefined ? 'gap' : side]}>
    <span class="sign">{text === undefined ? '' : side === 'before' ? '−' : '+'}</span>
    <span class="selectable">{text}</span>
  </div>
{/snippet}

<div class="row heads muted">
  {#each ['Key', ...sides] as head, index (index)}<span class="truncate" title={head}>{head}</span>{/each}
</div>
<VList data={view.changes} tabindex={0} role="region" aria-label="Keys that differ">
  {#snippet children({ key, before, after, isOrder }: KeyChange)}
    {const [blocks, name] = $derived(partsOf(key))}
    <div class="row change">
      <div class="key selectable">
        <span class="muted">{blocks}</span><wbr />{name}
        {#if isOrder}<span class="muted">(order)</span>{/if}
      </div>
      {@render value('before', before)}
      {@render value('after', after)}
    </div>
  {/snippet}
</VList>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr) minmax(0, 3fr);
  }

  .heads {
    flex: none;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
  }

  .heads span {
    padding: 4px 14px;
  }

  .change {
    border-bottom: 1px solid var(--border);
    overflow-wrap: anywhere;
    font: 12px / 20px var(--font-mono);
  }

  .key {
    padding: 2px 14px;
  }

  .value {
    display: flex;
    padding: 2px 8px 2px 0;
    border-left: 1px solid var(--border);
  }

  .before {
    background: color-mix(in srgb, var(--error) 11%, transparent);
  }

  .after {
    background: color-mix(in srgb, var(--added) 11%, transparent);
  }

  .gap {
    background: var(--surface-panel);
  }

  .sign {
    flex: 0 0 3ch;
    text-align: center;
  }
</style>
