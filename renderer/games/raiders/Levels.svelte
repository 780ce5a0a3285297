<script lang="ts">
  import { Map as MapIcon } from '@lucide/svelte';
  import type { ListedLevel } from '../../../core/games/raiders/level-list';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import PlaceRow from '../../ui/lists/PlaceRow.svelte';
  import Panel from '../../ui/Panel.svelte';

  const app = useApp();
  const workspace = useWorkspace();
  const source = $derived(new SourceFiles(app.client, workspace.tree));

  // This module imports the compiler, so it is loaded on demand.
  const listing = import('../../../core/games/raiders/level-list');

  let levels = $state.raw<readonly ListedLevel[]>();

  // The game lists each tutorial twice.
  const isFirst = ({ script }: ListedLevel, index: number, all: readonly ListedLevel[]) =>
    script && all.findIndex((other) => other.script === script) === index;
  const playable = $derived(levels?.filter(isFirst) ?? []);
  const groups = $derived(
    Map.groupBy(playable, ({ isHidden }) => (isHidden ? 'In a Lego.cfg that the game does not read' : '')),
  );
  const missing = $derived(levels?.filter(({ script }) => !script) ?? []);

  async function open(level: ListedLevel): Promise<void> {
    const { filesOfLevel } = await listing;
    const [script, ...others] = await source.run((files) =>
      filesOfLevel(files, '', level, workspace.marks.changes),
    );
    for (const path of [script, ...others]) if (path !== undefined) workspace.tabs.open(path);
    workspace.openFile(script ?? '');
  }

  $effect(() => {
    const current = source;
    void listing.then(
      async ({ listLevels }) => (levels = await current.run((files) => listLevels(files, '') ?? [])),
    );
  });
</script>

<Panel title="Levels">
  <div class="panel-list" data-scope="levels" tabindex="-1">
    {#each groups as [title, members] (title)}
      {#if title}<h3 class="muted">{title}</h3>{/if}
      {#each members as level (level.name)}
        <PlaceRow
          title={level.title}
          name={level.name}
          hint={level.script}
          onclick={() => app.attempt('The level could not be opened', () => open(level))}
        />
      {/each}
    {/each}
    {#if levels?.length === 0}
      <Empty
        icon={MapIcon}
        title="No levels"
        text="Open a Rock Raiders game folder, with a Lego.cfg in Data or in a WAD."
      />
    {:else if missing.length > 0}
      <h3 class="muted" title={missing.map(({ name }) => name).join(', ')}>
        {missing.length} more have no script here
      </h3>
    {/if}
  </div>
</Panel>

<style>
  h3 {
    padding: 12px 12px 4px;
    font-size: 12px;
    font-weight: 600;
  }
</style>
