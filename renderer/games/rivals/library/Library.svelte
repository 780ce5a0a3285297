<script lang="ts">
  import { Library, X } from '@lucide/svelte';
  import { onMount } from 'svelte';
  import { COLUMNS } from '../../../../core/games/rivals/library/library-columns';
  import { itemAt } from '../../../../core/lists';
  import { plural } from '../../../../core/units';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import RowList from '../../../ui/lists/RowList.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Copies from './Copies.svelte';
  import Filters from './Filters.svelte';
  import Folders from './Folders.svelte';
  import { LibraryView } from './library.svelte';
  import Selected from './Selected.svelte';

  /** A search of inputs reads every file, so it waits for a pause in the typing. */
  const SEARCH_AFTER_MS = 300;

  const app = useApp();
  const library = persistentState(app, LibraryView, '', () => new LibraryView(app));
  const { rows, state: loaded, order } = $derived(library);
  const columns = $derived(COLUMNS[library.grouping]);
  const problems = $derived(loaded?.problems ?? []);
  const rowCount = $derived(
    library.grouping === 'sets' ? plural(rows.length, 'set') : plural(rows.length, 'game'),
  );

  onMount(() => void library.refresh());

  $effect(() => {
    if (!library.query.sequence || library.replays.length === 0) return;
    const timer = setTimeout(() => void library.searchInputs(), SEARCH_AFTER_MS);
    return () => clearTimeout(timer);
  });

  const firstIn = (row: number) => itemAt(itemAt(rows, row), 0);
  const sort = (column: number): unknown =>
    (library.order = { column, isRising: column !== order.column || !order.isRising });
</script>

<svelte:window onfocus={() => library.refresh()} />

<section aria-label="Replay library">
  <div class="main">
    <header>
      <h2 class="caption">Replay library</h2>
      <span class="muted" role="status">
        {library.isSearching
          ? 'Searching inputs…'
          : `${rowCount} found in ${plural(library.replays.length, 'replay')}`}
      </span>
      <IconButton icon={X} label="Close the library" onclick={() => (app.page = undefined)} />
    </header>
    <Filters {library} />
    {#each library.query.warnings as { message, remedy }, index (index)}
      <Notice severity="warning" text="{message} {remedy}" />
    {/each}
    {#if problems.length > 0}
      <Notice
        severity="warning"
        text="{plural(problems.length, 'file or folder', 'files or folders')} could not be read."
        action="Show"
        onaction={() => app.dialogs.ask({ title: 'Left out of the library', problems })}
      />
    {/if}
    <div class="table">
      {#if loaded?.folders.length === 0}
        <Empty
          icon={Library}
          title="No folders yet"
          text="Add a folder of Rivals of Aether replays, on the right. They are never moved or deleted."
        />
      {:else if library.query.problem}
        <Empty title={library.query.problem.message} text={library.query.problem.remedy} />
      {:else if loaded && rows.length === 0 && !library.isSearching}
        <Empty title="No replay matches" text="Every term must match. Try fewer, or add a folder." />
      {:else}
        <RowList
          label="Replays"
          columns={columns.map(({ title }) => title)}
          widths={columns.map(({ width }) => width).join(' ')}
          isText
          count={rows.length}
          cellsOf={(row: number) => columns.map((column) => column.text(itemAt(rows, row)))}
          selection={library.selection}
          {order}
          onsort={sort}
          onselect={(chosen: number[]) => (library.chosen = new Set(chosen.map((row) => firstIn(row).path)))}
          onopen={(row: number) => library.openRow(itemAt(rows, row))}
        />
      {/if}
    </div>
  </div>
  <aside aria-label="Folders and copies">
    <Folders {library} />
    <Selected {library} />
    {#if rows.length > 0}
      <Copies {library} />
    {/if}
  </aside>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 272px;
    min-width: 0;
  }

  .main {
    display: flex;
    flex-direction: column;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 12px;
    height: var(--bar);
    padding: 0 8px 0 12px;
  }

  header span {
    flex: 1;
    font-size: 12px;
  }

  .table {
    flex: 1;
    min-height: 0;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  aside {
    margin-top: -1px;
    overflow-y: auto;
    border-left: 1px solid var(--border);
    background: var(--surface-panel);
  }
</style>
