<script lang="ts">
  // A spreadsheet with fixed headings. The retail table has over 10,000 cells, so only those in view are made.
  import { tick, untrack } from 'svelte';
  import {
    cellError,
    isInUse,
    plainText,
    type StatsCell,
    type StatsTable,
    textIn,
    toggled,
    typedValue,
  } from '../../../../core/games/raiders/config-language/stats';
  import { firstAfter, range } from '../../../../core/lists';
  import { useApp } from '../../../state/app.svelte';
  import { indexAfter } from '../../../ui/lists/list-keys';
  import { columnsOf } from './stats-columns';

  interface Props {
    table: StatsTable;
    memory: Record<string, number | undefined>;
    onset: (cell: StatsCell, text: string) => void;
    onmove: (cell?: StatsCell) => void;
  }

  const [ROW, HEAD, NAMES] = [24, 42, 124];

  const { table, memory, onset, onmove }: Props = $props();
  const { toasts } = useApp();
  const id = $props.id();

  let grid = $state<HTMLElement>();
  let [left, top, width, height] = $state([0, 0, 0, 0]);
  let wanted = $state.raw(untrack(() => ({ row: memory.statsRow ?? 0, column: memory.statsColumn ?? 0 })));
  /** The text in the cell that is being edited. */
  let draft = $state<string>();

  const columns = $derived(columnsOf(table));
  const totalWidth = $derived(columns.reduce((sum, each) => sum + each.width, NAMES));
  const row = $derived(Math.max(0, Math.min(wanted.row, table.units.length - 1)));
  const column = $derived(Math.max(0, Math.min(wanted.column, columns.length - 1)));
  const current = $derived(cellAt(row, column));

  /** The cursor's cell is always made, since it may hold the field that has the focus. */
  const withCursor = (first: number, last: number, cursor: number): number[] =>
    [...new Set([...range(first, last), cursor])].sort((a, b) => a - b);
  const shownRows = $derived(
    withCursor(Math.floor(top / ROW), Math.min(table.units.length - 1, Math.ceil((top + height) / ROW)), row),
  );
  const shownColumns = $derived(
    withCursor(
      firstAfter(columns, (each) => each.left + each.width > left),
      firstAfter(columns, (each) => each.left > left + width) - 1,
      column,
    ).flatMap((index) => (columns[index] ? { ...columns[index], index } : [])),
  );
  const shownFigures = $derived(
    [...Map.groupBy(shownColumns, ({ figure }) => figure).values()].flatMap((same) => same.slice(0, 1)),
  );

  function cellAt(unitIndex: number, columnIndex: number): StatsCell | undefined {
    const [unit, place] = [table.units[unitIndex], columns[columnIndex]];
    return unit && place && { unit, figure: place.figure, level: place.level };
  }

  export const focus = (): void => grid?.focus({ preventScroll: true });

  function reveal(): void {
    const place = columns[column];
    if (!grid || !place) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = grid;
    grid.scrollLeft = Math.min(
      place.left,
      Math.max(scrollLeft, NAMES + place.left + place.width - clientWidth),
    );
    grid.scrollTop = Math.min(row * ROW, Math.max(scrollTop, HEAD + (row + 1) * ROW - clientHeight));
  }

  function select(newRow: number, newColumn: number): void {
    wanted = { row: newRow, column: newColumn };
    Object.assign(memory, { statsRow: row, statsColumn: column });
  }

  function moveTo(newRow: number, newColumn: number): void {
    select(newRow, newColumn);
    reveal();
  }

  function trySet(text: string): void {
    const error = current && cellError(current, text);
    if (error !== undefined) toasts.show({ text: text === '' ? error : `"${text}" was not used. ${error}` });
    else if (current) onset(current, text);
  }

  async function startEditing(typed?: string): Promise<void> {
    if (!current) return;
    if (!isInUse(current)) {
      toasts.show({ text: cellError(current, '') ?? '' });
      return;
    }
    draft = typed ?? plainText(textIn(current));
    reveal();
    await tick();
    const field = grid?.querySelector('input');
    field?.focus();
    if (typed === undefined) field?.select();
  }

  /** Gives the text, unless it is what the cell showed already. */
  function changedDraft(): string | undefined {
    const text = current && draft !== undefined ? typedValue(current, draft) : undefined;
    return current && text !== plainText(textIn(current)) ? text : undefined;
  }

  function finishEditing(): void {
    const text = changedDraft();
    draft = undefined;
    if (text !== undefined) trySet(text);
  }

  function pressInField(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const { key, shiftKey, isComposing, currentTarget: field } = event;
    const back = shiftKey ? -1 : 1;
    const steps: Record<string, [number, number] | undefined> = {
      Enter: [0, 0],
      Tab: [0, back],
      ArrowDown: [1, 0],
      ArrowUp: [-1, 0],
      Escape: [0, 0],
    };
    const step = steps[key];
    if (!step || isComposing) return;
    event.preventDefault();
    if (key === 'Escape') draft = undefined;
    const text = changedDraft();
    const error = current && text !== undefined ? cellError(current, text) : undefined;
    field.setCustomValidity(error ?? '');
    if (!field.reportValidity()) return;
    finishEditing();
    focus();
    moveTo(row + step[0], column + step[1]);
  }

  function press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (event.target !== grid || !current || altKey) return;
    const [isChord, opposite] = [ctrlKey || metaKey, toggled(current)];
    const across: Record<string, number | undefined> = {
      ArrowLeft: column - 1,
      ArrowRight: column + 1,
      Home: 0,
      End: columns.length - 1,
    };
    const down = indexAfter(key, row, table.units.length);
    if (across[key] !== undefined) moveTo(isChord ? (down ?? row) : row, across[key]);
    else if (isChord) return;
    else if (down !== undefined) moveTo(down, column);
    else if (key === ' ' && opposite !== undefined) trySet(opposite);
    else if (key === 'Enter' || key === 'F2' || key === ' ') void startEditing();
    else if (key === 'Delete' || key === 'Backspace') trySet('');
    else if (key.length === 1) void startEditing(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function choose(event: PointerEvent, newRow: number, newColumn: number): void {
    if (event.target instanceof HTMLInputElement) return;
    finishEditing();
    select(newRow, newColumn);
  }

  function activate({ target }: MouseEvent): void {
    if (target instanceof HTMLInputElement || !current) return;
    const opposite = toggled(current);
    if (opposite === undefined) void startEditing();
    else trySet(opposite);
  }

  $effect(() => {
    onmove(current);
    return () => onmove();
  });

  $effect(() => {
    if (grid) untrack(reveal);
  });
</script>

<div
  class="grid"
  role="grid"
  aria-label="Stats"
  aria-rowcount={table.units.length + 2}
  aria-colcount={columns.length + 1}
  aria-activedescendant="{id}-{row}-{column}"
  tabindex="0"
  data-scope="code"
  style:--row-height="{ROW}px"
  style:--names="{NAMES}px"
  bind:this={grid}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => ([left, top] = [currentTarget.scrollLeft, currentTarget.scrollTop])}
  onkeydown={press}
>
  <div class="head" role="rowgroup" style:width="{totalWidth}px" style:height="{HEAD}px">
    <div class="row" role="row" aria-rowindex="1">
      <div class="name" role="columnheader" aria-colindex="1">Unit</div>
      {#each shownFigures as { figure, level, index, left: at, width: each } (figure)}
        <div
          class={['cell first figure', { words: figure.levels > 1 || !figure.kind }]}
          role="columnheader"
          aria-colindex={index - level + 2}
          aria-colspan={figure.levels}
          title={figure.help}
          style:left="{NAMES + at - level * each}px"
          style:width="{figure.levels * each}px"
        >
          <span>{figure.key}</span>
        </div>
      {/each}
    </div>
    <div class="row levels muted" role="row" aria-rowindex="2">
      <div class="name" role="columnheader" aria-colindex="1">Upgrade level</div>
      {#each shownColumns as { figure, level, index, left: at, width: each } (index)}
        <div
          class={['cell', { first: level === 0 }]}
          role="gridcell"
          aria-colindex={index + 2}
          style:left="{NAMES + at}px"
          style:width="{each}px"
        >
          {figure.levels > 1 ? level : ''}
        </div>
      {/each}
    </div>
  </div>
  <div class="body" role="rowgroup" style:width="{totalWidth}px" style:height="{table.units.length * ROW}px">
    {#each shownRows as unitIndex (unitIndex)}
      {const name = $derived(table.units[unitIndex]?.name)}
      <div
        class={['row', { chosen: unitIndex === row }]}
        role="row"
        aria-rowindex={unitIndex + 3}
        style:top="{unitIndex * ROW}px"
      >
        <div class="name truncate" role="rowheader" aria-colindex="1" title={name}>{name}</div>
        {#each shownColumns as { figure, level, index, left: at, width: each } (index)}
          {const cell = $derived(cellAt(unitIndex, index))}
          {const isCursor = $derived(unitIndex === row && index === column)}
          <!-- svelte-ignore a11y_interactive_supports_focus (the grid has the keys and the focus) -->
          <div
            class={[
              'cell truncate',
              { first: level === 0, unused: cell && !isInUse(cell), words: !figure.kind },
            ]}
            id="{id}-{unitIndex}-{index}"
            role="gridcell"
            aria-colindex={index + 2}
            aria-selected={isCursor}
            style:left="{NAMES + at}px"
            style:width="{each}px"
            onpointerdown={(event) => choose(event, unitIndex, index)}
            ondblclick={activate}
          >
            {#if isCursor && draft !== undefined}
              <input
                type="text"
                aria-label="{figure.key} of {name}"
                spellcheck="false"
                bind:value={draft}
                oninput={({ currentTarget }) => currentTarget.setCustomValidity('')}
                onkeydown={pressInField}
                onblur={finishEditing}
              />
            {:else if cell}
              {plainText(textIn(cell))}
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .grid {
    flex: 1;
    min-height: 0;
    overflow: auto;
    outline: none;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    line-height: var(--row-height);
    isolation: isolate;
  }

  .head {
    position: sticky;
    top: 0;
    z-index: 2;
    min-width: 100%;
    border-bottom: 1px solid var(--border-strong);
    background: var(--surface-panel);
  }

  .body,
  .row {
    position: relative;
  }

  .row {
    width: 100%;
    height: var(--row-height);
  }

  .body .row {
    position: absolute;
    border-bottom: 1px solid var(--border);
  }

  .levels {
    height: 17px;
    font-size: 11px;
    line-height: 15px;
  }

  .name {
    position: sticky;
    left: 0;
    z-index: 1;
    width: var(--names);
    height: 100%;
    padding: 0 8px 0 14px;
    border-right: 1px solid var(--border-strong);
    background: var(--surface-panel);
  }

  .cell {
    position: absolute;
    top: 0;
    height: 100%;
    padding: 0 6px;
    text-align: right;
  }

  .first {
    border-left: 1px solid var(--border);
  }

  .words {
    text-align: left;
  }

  .figure span {
    position: sticky;
    left: calc(var(--names) + 6px);
    font-weight: 600;
  }

  .unused {
    background: var(--surface-panel);
  }

  .chosen {
    background: var(--hover);
  }

  .chosen .name {
    font-weight: 600;
  }

  [aria-selected='true'] {
    background: var(--selection);
    outline: 1px solid var(--border-strong);
    outline-offset: -1px;
  }

  .grid:focus-within [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  input[type='text'] {
    position: absolute;
    inset: 0;
    height: 100%;
    padding: 0 5px;
    border-radius: 0;
    text-align: inherit;
  }
</style>
