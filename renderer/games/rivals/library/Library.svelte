<script lang="ts">
  import { Library } from '@lucide/svelte';
  import { onMount } from 'svelte';
  import { plural } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../commands/switch-commands';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { close, refresh, SHOWN_LIBRARY, TABS } from './commands';
  import Copies from './Copies.svelte';
  import Filters from './Filters.svelte';
  import Folders from './Folders.svelte';
  import Me from './Me.svelte';
  import Dashboard from './progress/Dashboard.svelte';
  import Details from './progress/Details.svelte';
  import ReplayTable from './ReplayTable.svelte';
  import Selected from './Selected.svelte';
  import { LibrarySession } from './session.svelte';

  /** A search of inputs reads every file, so it waits for a pause in the typing. */
  const SEARCH_AFTER_MS = 300;
  /** Each save is a write to the disk, so it waits for a pause too. */
  const SAVE_AFTER_MS = 300;

  const app = useApp();
  const library = persistentState(app, LibrarySession, '', () => new LibrarySession(app));
  const { state: loaded, tab, isTable } = $derived(library);
  const problems = $derived(loaded?.problems ?? []);

  const count = $derived(isTable ? library.rows.length : library.found.length);

  onMount(() => {
    SHOWN_LIBRARY.set(app, library);
    void app.attempt('The library could not be read', () => library.restore()).then(() => library.refresh());
    return () => SHOWN_LIBRARY.delete(app);
  });

  let saving: ReturnType<typeof setTimeout> | undefined;
  $effect(() => {
    const view = { query: library.text, tab };
    if (!library.isRestored) return;
    // The timer outlives the page, so that what was typed just before a replay was opened is saved too.
    clearTimeout(saving);
    const save = () => app.client.call('saveLibraryView', view);
    saving = setTimeout(() => void save().catch((thrown: unknown) => app.log(thrown)), SAVE_AFTER_MS);
  });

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
      <h2 class="caption truncate">Replay library</h2>
      <Switcher label="Show" {...switcherProps(app, TABS)} value={tab} />
      <span class="muted" role="status">
        {library.isSearching
          ? 'Searching inputs…'
          : `${plural(count, tab === 'sets' ? 'set' : 'game')} found in ${plural(library.replays.length, 'replay')}`}
      </span>
      <CommandButton command={refresh} />
      <CommandButton command={close} />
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

  header :global([role='group']) {
    flex: none;
  }

  header span {
    flex: 1;
    min-width: 104px;
    font-size: 12px;
    line-height: 1.2;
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
