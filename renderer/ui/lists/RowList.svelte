<script lang="ts">
  // A long table whose rows are selected by pointer or keys.
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { range } from '../../../core/lists';
  import { indexAfter } from './list-keys';

  interface Props {
    label: string;
    columns: readonly string[];
    /** As for `grid-template-columns`. */
    widths: string;
    count: number;
    cellsOf: (row: number) => readonly string[];
    /** Row indices in ascending order. */
    selection: readonly number[];
    onselect: (rows: number[], row: number) => void;
    /** Aligns the cells to the left, for text rather than numbers. */
    isText?: boolean;
    order?: { readonly column: number; readonly isRising: boolean };
    onsort?: (column: number) => unknown;
    onopen?: (row: number) => unknown;
  }

  const ROW_HEIGHT = 20;

  const {
    label,
    columns,
    widths,
    count,
    cellsOf,
    selection,
    onselect,
    isText,
    order,
    onsort,
    onopen,
  }: Props = $props();
  const id = $props.id();

  let list = $state<VListHandle>();
  let cursor = $state(0);
  let anchor = 0;

  const rows = $derived(range(0, count - 1));
  const selected = $derived(new Set(selection));

  function choose(row: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    cursor = row;
    if (!shiftKey) anchor = row;
    const toggled = selected.has(row) ? selection.filter((other) => other !== row) : [...selection, row];
    onselect(ctrlKey || metaKey ? toggled : range(Math.min(anchor, row), Math.max(anchor, row)), row);
  }

  function press(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (event.key === 'Enter' && cursor < count) onopen?.(cursor);
    const row = count === 0 ? undefined : indexAfter(event.key, cursor, count);
    if (row === undefined) return;
    event.preventDefault();
    choose(row, event);
  }

  /** A cell that is cut short gets its whole text as a tooltip. */
  function titleIfCut({ target: cell }: PointerEvent): void {
    if (cell instanceof HTMLSpanElement)
      cell.title = cell.scrollWidth > cell.clientWidth ? cell.textContent : '';
  }

  // Scroll to a selection that was made elsewhere.
  $effect(() => {
    const [first] = selection;
    if (first === undefined || !list) return;
    untrack(() => {
      if (!selected.has(cursor)) cursor = anchor = first;
      list?.scrollToIndex(cursor, { align: 'nearest' });
    });
  });
</script>

<div class={['table', { text: isText }]} style:--widths={widths}>
  <div class="row head muted" id="{id}-head" role="row">
    {#each columns as column, index (column)}
      {const direction = $derived(
        order?.column === index ? (order.isRising ? 'ascending' : 'descending') : undefined,
      )}
      <span class="truncate" role="columnheader" aria-sort={direction}>
        {#if onsort}<button type="button" onclick={() => onsort(index)}>
            {column}{direction && (direction === 'ascending' ? ' ↑' : ' ↓')}
          </button>{:else}{column}{/if}
      </span>
    {/each}
  </div>
  <VList
    bind:this={list}
    data={rows}
    itemSize={ROW_HEIGHT}
    role="grid"
    aria-label={label}
    aria-multiselectable="true"
    aria-owns="{id}-head"
    aria-activedescendant={cursor < count ? `${id}-${cursor}` : undefined}
    tabindex={0}
    onkeydown={press}
    style="scrollbar-gutter: stable"
  >
    {#snippet children(row: number)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the grid has the keys and the focus) -->
      <div
        class="row list-row"
        id="{id}-{row}"
        role="row"
        aria-selected={selected.has(row)}
        onclick={(event) => choose(row, event)}
        ondblclick={() => onopen?.(row)}
        onpointerover={titleIfCut}
      >
        {#each row < count ? cellsOf(row) : [] as cell, column (column)}
          <span class="truncate" role="gridcell">{cell}</span>
        {/each}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .table {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
  }

  .table :global([role='grid']) {
    outline-width: 1px;
  }

  .row {
    display: grid;
    grid-template-columns: var(--widths);
    gap: 8px;
    height: 20px;
    padding: 0 12px;
    line-height: 20px;
    text-align: right;
  }

  .text .row,
  .row span:first-child {
    text-align: left;
  }

  .head {
    overflow-y: hidden;
    scrollbar-gutter: stable;
  }
</style>
