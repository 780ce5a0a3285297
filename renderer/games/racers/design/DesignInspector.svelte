<script lang="ts">
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../commands/switch-commands';
  import Facts from '../../../ui/Facts.svelte';
  import PanelSwitcher from '../../../ui/PanelSwitcher.svelte';
  import { deleteSelection, PANELS } from './commands';
  import PointPanel from './panels/PointPanel.svelte';
  import RowPanel from './panels/RowPanel.svelte';
  import SceneryPanel from './panels/SceneryPanel.svelte';
  import TrackPanel from './panels/TrackPanel.svelte';
  import type { DesignSession } from './session';
  import { TOOLS } from './tools';

  const { session }: { session: DesignSession } = $props();
  const { options, selected } = $derived(session);
  const ToolOptions = $derived(TOOLS.find(({ id }) => id === session.tool)?.options);
</script>

<PanelSwitcher {...switcherProps(session.app, PANELS)} value={options.panel} />
{#if options.panel === 'track'}
  <TrackPanel {session} />
{:else}
  {#if selected?.kind === 'point'}
    <PointPanel {session} id={selected.point} />
  {:else if selected?.kind === 'row'}
    <RowPanel {session} index={selected.index} />
  {:else if selected?.kind === 'scenery'}
    <SceneryPanel {session} index={selected.index} />
  {:else if selected}
    <Facts title={selected.title}>
      <p class="muted small">Drag it along the road, or move it with the arrow keys.</p>
      {#if selected.remove}<div class="fields">
          <CommandButton command={deleteSelection} look="small" />
        </div>{/if}
    </Facts>
  {:else if !ToolOptions}
    <Facts title="Nothing is selected">
      <p class="muted small">
        Click a point to set its height, width and banking, or the road to set its surface and walls.
      </p>
    </Facts>
  {/if}
  {#if ToolOptions}<ToolOptions {session} />{/if}
{/if}
