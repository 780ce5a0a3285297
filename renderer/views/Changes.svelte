<script lang="ts">
  import { GitCompareArrows } from '@lucide/svelte';
  import { VList } from 'virtua/svelte';
  import type { Change } from '../../core/source/changes';
  import { formatNumber } from '../../core/units';
  import CommandButton from '../commands/CommandButton.svelte';
  import { revertAll } from '../commands/edit';
  import { compareAll } from '../commands/history';
  import { exportMod } from '../commands/mods';
  import { exportArchive, restore } from '../commands/source';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import Panel from '../ui/Panel.svelte';
  import ChangeRow from './ChangeRow.svelte';

  const workspace = useWorkspace();

  function group(title: string, changes: readonly Change[]): (string | Change)[] {
    return changes.length === 0 ? [] : [`${title} (${formatNumber(changes.length)})`, ...changes];
  }

  const applied = $derived(workspace.source.changes.filter((change) => !change.pending));
  const items = $derived([...group('Not applied yet', workspace.pending), ...group('Applied', applied)]);
  const keyOf = (item: string | Change): string => (typeof item === 'string' ? `/${item}` : item.path);
</script>

<Panel title="Changes">
  {#snippet actions()}
    <CommandButton command={compareAll} />
    <CommandButton command={revertAll} />
  {/snippet}

  <div class="panel-list vstack" data-scope="changes" tabindex="-1">
    {#if items.length === 0}
      <Empty
        icon={GitCompareArrows}
        title="Same as the original"
        text="Edit, replace or add a file, and it is listed here."
      />
    {:else}
      <VList data={items} getKey={keyOf}>
        {#snippet children(item)}
          {#if typeof item === 'string'}
            <h3>{item}</h3>
          {:else}
            <ChangeRow change={item} />
          {/if}
        {/snippet}
      </VList>
    {/if}
  </div>
  <footer class="panel-actions">
    <CommandButton command={exportMod} look="plain" />
    <CommandButton command={exportArchive} look="plain" />
    <CommandButton command={restore} look="plain" />
  </footer>
</Panel>

<style>
  h3 {
    padding: 6px 12px 4px;
    font-size: 12px;
  }
</style>
