<script lang="ts">
  import { Puzzle } from '@lucide/svelte';
  import type { ModRecord } from '../../core/mods/record';
  import type { Problem } from '../../core/problem';
  import { latestOnly } from '../../core/queue';
  import CommandButton from '../commands/CommandButton.svelte';
  import { exportMod, install, installFolder, NOT_CHANGED, play, rebuild } from '../commands/mods';
  import { NOT_OPENED, openPath } from '../commands/source';
  import { problemsIn, useApp } from '../state/app.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import Panel from '../ui/Panel.svelte';
  import ModRow from './ModRow.svelte';
  import Overlaps from './Overlaps.svelte';

  const app = useApp();
  const workspace = useWorkspace();
  const { folder, location, title } = $derived(workspace.source);
  const treeRevision = $derived(workspace.source.treeRevision);

  let record = $state.raw<ModRecord>();
  let problems = $state.raw<readonly Problem[]>([]);

  const load = latestOnly<number>(async () => {
    try {
      [record, problems] = [await app.client.call('mods', {}), []];
    } catch (thrown) {
      problems = problemsIn(thrown);
    }
  });

  const openFolder = (): unknown => app.attempt(NOT_OPENED, () => openPath(app, folder));
  const prefer = (path: string, name: string): unknown =>
    app.attempt(NOT_CHANGED, () => rebuild(app, { kind: 'rebuild' }, { [path]: name }));

  $effect(() => load(treeRevision));
</script>

<Panel title="Mods">
  {#snippet actions()}
    <CommandButton command={installFolder} />
  {/snippet}
  <div class="panel-list vstack" data-scope="mods" tabindex="-1">
    {#if location !== folder}
      <Empty
        icon={Puzzle}
        title="Mods belong to a whole game"
        text="Only {title} is open. Its edits stay in a project of its own."
      >
        <button type="button" class="button" onclick={openFolder}>Open its folder</button>
      </Empty>
    {:else if problems.length > 0}
      <Empty title="The mods cannot be listed"><ProblemList {problems} /></Empty>
    {:else if record?.mods.length === 0}
      <Empty
        icon={Puzzle}
        title="No mods are installed"
        text="Brickyard's own packages work, as do those for the mod managers rpm, PatchIt! and Cafeteria. Uninstalling gives the original back."
      />
    {:else if record}
      <ul aria-label="Installed mods">
        {#each record.mods as mod, index (mod.name)}
          <ModRow {mod} {index} mods={record.mods} />
        {/each}
      </ul>
      <p class="muted small">Later mods override earlier ones, and your own edits override all mods.</p>
      {#if record.overlaps.length > 0}
        <h3 class="caption">Files changed by several mods</h3>
        <div class="overlaps"><Overlaps overlaps={record.overlaps} onchoose={prefer} /></div>
      {/if}
    {/if}
  </div>
  <footer class="panel-actions">
    {#if location === folder}<CommandButton command={install} look="plain" />{/if}
    <CommandButton command={exportMod} look="plain" />
    <CommandButton command={play} look="plain" />
  </footer>
</Panel>

<style>
  p,
  h3,
  .overlaps {
    padding: 8px 12px 0;
  }

  h3 {
    margin-top: 8px;
  }
</style>
