<script lang="ts">
  import { Camera, RotateCcwClock, Trash } from '@lucide/svelte';
  import { VList } from 'virtua/svelte';
  import { type HistoryEntry, pastTense, type Timeline } from '../../core/history/history';
  import { nameOf } from '../../core/paths';
  import { latestOnly } from '../../core/queue';
  import CommandButton from '../commands/CommandButton.svelte';
  import { compareSnapshots, takeSnapshot } from '../commands/history';
  import { useApp } from '../state/app.svelte';
  import { compareWithEntry } from '../state/comparison';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Panel from '../ui/Panel.svelte';

  const PAGE = 300;

  const app = useApp();
  const workspace = useWorkspace();

  let timeline = $state.raw<Timeline>();
  let [most, isOfFile] = $state([PAGE, false]);
  const file = $derived(workspace.tabs.active?.path);
  const path = $derived(isOfFile ? file : undefined);

  const dayOf = (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'long' });
  const days = $derived(Map.groupBy(timeline?.moments ?? [], ({ time }) => new Date(time).toDateString()));
  const rows = $derived([...days.values()].flatMap((moments) => [dayOf(moments[0]?.time ?? 0), ...moments]));

  const load = latestOnly((request: { most: number; path?: string; revision: number }) =>
    app.attempt('The history could not be read', async () => {
      timeline = await app.client.call('timeline', request);
    }),
  );

  const titleOf = ({ kind, label }: HistoryEntry): string => (kind === 'step' ? pastTense(label) : label);
  const isShown = ({ kind, id }: HistoryEntry): boolean =>
    app.comparison?.entry?.kind === kind && app.comparison.entry.id === id;

  async function deleteSnapshot(entry: HistoryEntry): Promise<void> {
    const title = `Delete the snapshot "${entry.label}"?`;
    if (!(await app.dialogs.ask({ title, text: 'Your files stay as they are.', action: 'Delete' }))) return;
    if (isShown(entry)) app.comparison = undefined;
    await app.client.call('deleteSnapshot', { id: entry.id });
  }

  $effect(() => load({ most, path, revision: workspace.source.revision }));
</script>

<Panel title="History">
  {#snippet actions()}
    <CommandButton command={takeSnapshot} /><CommandButton command={compareSnapshots} />
  {/snippet}
  <div class="scope" data-scope="history" tabindex="-1">
    <Switcher
      label="History of"
      options={[[false, 'Project'], ...(file === undefined ? [] : [[true, nameOf(file)] as const])]}
      value={path !== undefined}
      onchange={(chosen: boolean) => (isOfFile = chosen)}
    />
  </div>
  {#if timeline?.moments.length === 0}
    <Empty
      icon={RotateCcwClock}
      title="Nothing has happened yet"
      text="Each edit is listed here, to compare with or go back to."
    />
  {:else}
    <VList data={rows}>
      {#snippet children(row: string | HistoryEntry)}
        {#if typeof row === 'string'}
          <h3 class="muted">{row}</h3>
        {:else}
          <div class={['hstack list-row', row.kind, { current: isShown(row), muted: row.isUndone }]}>
            <button
              type="button"
              class="moment hstack grow"
              onclick={() => (app.comparison = compareWithEntry(row, titleOf(row), false, path))}
            >
              {#if row.kind === 'snapshot'}<Camera size={14} color="var(--accent)" />{/if}
              <span class="label grow">{titleOf(row)}{row.isUndone ? ' (undone)' : ''}</span>
              <time class="muted">
                {new Date(row.time).toLocaleTimeString(undefined, { timeStyle: 'short' })}
              </time>
            </button>
            {#if row.kind === 'snapshot'}
              <IconButton
                icon={Trash}
                label="Delete {row.label}"
                onclick={() => app.attempt('The snapshot was not deleted', () => deleteSnapshot(row))}
              />
            {/if}
          </div>
        {/if}
      {/snippet}
    </VList>
    {#if timeline?.hasMore}
      <button type="button" class="button quiet" onclick={() => (most *= 4)}>Show older steps</button>
    {/if}
  {/if}
</Panel>

<style>
  .scope {
    padding: 0 8px 4px;
    outline: none;
  }

  h3 {
    padding: 8px 12px 2px;
    font-size: 12px;
  }

  .snapshot .label {
    font-weight: 600;
  }

  .moment {
    min-width: 0;
    padding: 4px 10px 4px 12px;
  }

  .label {
    overflow-wrap: anywhere;
  }

  time {
    font-size: 11px;
    white-space: nowrap;
  }
</style>
