<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import type { LinesView } from '../../core/compare/comparison';
  import { type Row, rowsOf } from '../../core/compare/side-by-side';
  import { changedSpan } from '../../core/text/text';
  import { plural } from '../../core/units';

  const { view, sides }: { view: LinesView; sides: readonly [string, string] } = $props();

  const unfolded = new SvelteSet<number>();
  const rows = $derived(rowsOf(view, unfolded));

  /** Splits a line into the text before, within and after the span that differs from the other side. */
  function partsOf(line: string, other: string | undefined): string[] {
    if (other === undefined) return [line];
    const { from, to } = changedSpan(line, other);
    return [line.slice(0, from), line.slice(from, to), line.slice(to)];
  }
</script>

{#snippet half(side: 'before' | 'after', row: Exclude<Row, { fold: number }>)}
  {const [index, isChanged] = $derived([row[side], row.isChanged] as const)}
  {const otherSide = $derived(side === 'before' ? 'after' : 'before')}
  {const line = $derived(index === undefined ? undefined : view[side][index])}
  {const [start, middle, end] = $derived(partsOf(line ?? '', view[otherSide][row[otherSide] ?? -1]))}
  <div class={['half', isChanged && (line === undefined ? 'gap' : side)]}>
    <span class="muted number">
      {index === undefined || Number.isNaN(view.firstNumber) ? '' : index + view.firstNumber}
    </span>
    <span class="sign">{isChanged && line !== undefined ? (side === 'before' ? '−' : '+') : ''}</span>
    <span class="text selectable">{start}<mark>{middle}</mark>{end}</span>
  </div>
{/snippet}

<div class="row heads muted">
  {#each sides as side, index (index)}<span class="truncate" title={side}>{side}</span>{/each}
</div>
<VList data={rows} tabindex={0} role="region" aria-label="Lines that differ">
  {#snippet children(row: Row)}
    {#if 'fold' in row}
      <button type="button" class="fold muted" onclick={() => unfolded.add(row.fold)}>
        Show {plural(row.count, 'unchanged line')}
      </button>
    {:else}
      <div class="row">
        {@render half('before', row)}
        {@render half('after', row)}
      </div>
    {/if}
  {/snippet}
</VList>

<style>
  .row {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .heads {
    flex: none;
    font-size: 12px;
  }

  .heads span {
    padding: 4px 14px;
  }

  .half {
    display: flex;
    min-width: 0;
    min-height: 20px;
    border-right: 1px solid var(--border);
    background: color-mix(in srgb, var(--tint, transparent) 11%, transparent);
    font: 12px / 20px var(--font-mono);
  }

  .before {
    --tint: var(--error);
  }

  .after {
    --tint: var(--added);
  }

  .gap {
    background: var(--surface-panel);
  }

  .number {
    flex: 0 0 6ch;
    text-align: right;
  }

  .number:empty {
    flex-basis: 0;
  }

  .sign {
    flex: 0 0 3ch;
    text-align: center;
  }

  .text {
    min-width: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }

  mark {
    border-radius: 2px;
    background: color-mix(in srgb, var(--tint, transparent) 28%, transparent);
    color: inherit;
  }

  .fold {
    width: 100%;
    height: 22px;
    background: var(--surface-panel);
    font-size: 12px;
    text-align: center;
  }

  .fold:hover {
    color: var(--text);
  }
</style>
