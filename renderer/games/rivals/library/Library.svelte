<script lang="ts">
  import { Library, RefreshCw, X } from '@lucide/svelte';
  import { onMount } from 'svelte';
  import { plural } from '../../../../core/units';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Copies from './Copies.svelte';
  import Filters from './Filters.svelte';
  import Folders from './Folders.svelte';
  import { LibraryView, type Tab } from './library.svelte';
  import Me from './Me.svelte';
  import Dashboard from './progress/Dashboard.svelte';
  import Details from './progress/Details.svelte';
  import ReplayTable from './ReplayTable.svelte';
  import Selected from './Selected.svelte';

  /** A search of inputs reads every file, so it waits for a pause in the typing. */
  const SEARCH_AFTER_MS = 300;
  const TABS: [Tab, string][] = [
    ['games', 'Games'],
    ['sets', 'Sets'],
    ['progress', 'Progress'],
    ['technique', 'Technique'],
  ];

  const app = useApp();
  const library = persistentState(app, LibraryView, '', () => new LibraryView(app));
  const { state: loaded, tab } = $derived(library);
  const problems = $derived(loaded?.problems ?? []);
  const isTable = $derived(tab === 'games' || tab === 'sets');
  const count = $derived(isTable ? library.rows.length : library.found.length);

  onMount(() => void library.refresh());

  $effect(() => {
    if (!library.query.sequence || library.replays.length === 0) return;
    const timer = setTimeout(() => void library.searchInputs(), SEARCH_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onfocus={() => library.refresh()} />

<section aria-label="Replay library" style:--aside="{isTable ? 272 : 324}px">
  <div class="main">
    <header>
      <h2 class="caption">Replay library</h2>
      <Switcher label="Show" options={TABS} value={tab} onchange={(chosen: Tab) => (library.tab = chosen)} />
      <span class="muted" role="status">
        {library.isSearching
          ? 'Searching inputs…'
          : `${plural(count, tab === 'sets' ? 'set' : 'game')} found in ${plural(library.replays.length, 'replay')}`}
      </span>
      <IconButton icon={RefreshCw} label="Look for new replays" onclick={() => library.refresh()} />
      <IconButton icon={X} label="Close the library" onclick={() => (app.page = undefined)} />
    </header>
    <Filters {library} />
    {#each library.query.warnings as { message, remedy }, index (index)}
      <Notice severity="warning" text="{message} {remedy}" />
    {/each}
    {#if library.profileProblem}
      {const { file, message, remedy } = $derived(library.profileProblem)}
      <Notice severity="warning" text="{file}: {message} {remedy}" />
    {/if}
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
      {:else if loaded && count === 0 && !library.isSearching}
        <Empty title="No replay matches" text="Every term must match. Try fewer, or add a folder." />
      {:else if isTable}
        <ReplayTable {library} />
      {:else if loaded && !library.isSearching}
        <Dashboard {library} />
      {/if}
    </div>
  </div>
  <aside aria-label="Library details">
    {#if !isTable && library.details}
      {#key library.details}<Details {library} details={library.details} />{/key}
    {:else}
      <Me {library} />
      <Folders {library} />
      {#if isTable}
        <Selected {library} />
        {#if count > 0}<Copies {library} />{/if}
      {/if}
    {/if}
  </aside>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--aside);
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
    text-align: right;
  }

  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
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
