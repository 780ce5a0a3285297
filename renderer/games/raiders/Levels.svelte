<script lang="ts">
  import { FileCode, Map as MapIcon } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { ListedLevel } from '../../../core/games/raiders/level-list';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import PlaceRow from '../../ui/lists/PlaceRow.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { duplicateMission, newMission, showMissionTree } from './missions/commands';

  const REFRESH_DELAY_MS = 200;

  const app = useApp();
  const workspace = useWorkspace();
  let source = new SourceFiles(app.client, workspace.tree);

  // This module imports the compiler, so it is loaded on demand.
  const listing = import('../../../core/games/raiders/level-list');

  let levels = $state.raw<readonly ListedLevel[]>();

  // The game lists each tutorial twice.
  const fileOf = ({ map, script }: ListedLevel): string | undefined => map ?? script;
  const isFirst = (level: ListedLevel, index: number, all: readonly ListedLevel[]) =>
    fileOf(level) &&
    all.findIndex((other) => other.map === level.map && other.script === level.script) === index;
  const playable = $derived(levels?.filter(isFirst) ?? []);
  const groups = $derived(
    Map.groupBy(playable, ({ isHidden }) => (isHidden ? 'In a Lego.cfg that the game does not read' : '')),
  );
  const missing = $derived(levels?.filter((level) => !fileOf(level)) ?? []);

  async function openScript(level: ListedLevel): Promise<void> {
    const { filesOfLevel } = await listing;
    const [script, ...others] = await source.run((files) =>
      filesOfLevel(files, '', level, workspace.marks.changes),
    );
    for (const path of [script, ...others]) if (path !== undefined) workspace.tabs.open(path);
    workspace.openFile(script ?? '');
  }

  const open = (level: ListedLevel): unknown =>
    level.map === undefined
      ? app.attempt('The level could not be opened', () => openScript(level))
      : workspace.openFile(level.map, { editor: 'level-map' });

  async function refresh(requested: number): Promise<void> {
    const { listLevels } = await listing;
    const reloaded = await source.reload(workspace.tree);
    const listed = await reloaded.run((files) => listLevels(files, '') ?? []);
    if (requested === revision || !levels) [source, levels] = [reloaded, listed];
  }

  // Any edit may change a title, but typing and painting should not wait for the list.
  const revision = $derived(workspace.source.revision);
  $effect(() => {
    const requested = revision;
    const timer = setTimeout(() => void refresh(requested), untrack(() => levels) ? REFRESH_DELAY_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

<Panel title="Levels">
  {#snippet actions()}
    <CommandButton command={duplicateMission} />
    <CommandButton command={showMissionTree} />
  {/snippet}
  <div class="panel-list" data-scope="levels" tabindex="-1">
    {#each groups as [title, members] (title)}
      {#if title}<h3 class="muted">{title}</h3>{/if}
      {#each members as level (level.name)}
        <div class="level">
          <PlaceRow
            title={level.title}
            name={level.name}
            hint={fileOf(level)}
            isCurrent={level.map !== undefined && level.map === workspace.tabs.active?.path}
            onclick={() => open(level)}
          />
          {#if level.script}
            <IconButton
              icon={FileCode}
              label="Open the script and texts of {level.name}"
              isSmall
              onclick={() => open({ ...level, map: undefined })}
            />
          {/if}
        </div>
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
        {missing.length} more have no files here
      </h3>
    {/if}
  </div>
  <div class="panel-actions">
    <CommandButton command={newMission} look="plain" />
  </div>
</Panel>

<style>
  .level {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 26px;
    align-items: center;
  }

  h3 {
    padding: 12px 12px 4px;
    font-size: 12px;
    font-weight: 600;
  }
</style>
