<script lang="ts">
  import { Equal, FileX, X } from '@lucide/svelte';
  import type { FileDifference } from '../../core/compare/comparison';
  import type { HistoryEntry } from '../../core/history/history';
  import { nameOf, parentOf } from '../../core/paths';
  import type { Problem } from '../../core/problem';
  import { plural } from '../../core/units';
  import { edit, NOT_REVERTED } from '../commands/edit';
  import { problemsIn, useApp } from '../state/app.svelte';
  import { compareWithEntry, type OpenComparison } from '../state/comparison';
  import Empty from '../ui/Empty.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import RowList from '../ui/lists/RowList.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import FileComparison from './FileComparison.svelte';

  const ROW_HEIGHT = 20;

  const { shown }: { shown: OpenComparison } = $props();
  const app = useApp();
  const { comparing, entry, title } = $derived(shown);
  const revision = $derived(['since', 'files'].includes(comparing.kind) ? app.workspace?.source.revision : 0);

  let files = $state.raw<readonly FileDifference[]>();
  let problems = $state.raw<readonly Problem[]>([]);
  let chosen = $state<string>();
  const row = $derived(Math.max(0, files?.findIndex((file) => file.path === chosen) ?? 0));
  const path = $derived(shown.path ?? files?.[row]?.path);

  function cellsOf(index: number): string[] {
    const { path: each = '', status = '', summary = '' } = files?.[index] ?? {};
    return [nameOf(each), nameOf(parentOf(each)), status, summary];
  }

  const goBack = ({ kind, id }: HistoryEntry): unknown =>
    app.attempt(NOT_REVERTED, () => edit(app, { kind: 'goBack', point: { kind, id }, path: shown.path }));

  $effect(() => {
    if (shown.path !== undefined) return;
    const requested = revision;
    app.client.enqueue('differences', { comparing }).then(
      (answer) => requested === revision && (files = answer),
      (thrown: unknown) => (problems = problemsIn(thrown)),
    );
  });
</script>

<section class="vstack" aria-label="Comparison" data-manual="mods.md#comparing">
  <Toolbar label="Comparison">
    <h2 class="truncate" {title}>{title}</h2>
    {#if files && files.length > 1}<span class="muted count">{plural(files.length, 'file')}</span>{/if}
    <span class="spacer"></span>
    {#if entry?.kind === 'step'}
      <Switcher
        label="Compare"
        options={[
          [false, 'This step'],
          [true, 'Since then'],
        ]}
        value={comparing.kind === 'since'}
        onchange={(isSince: boolean) =>
          (app.comparison = compareWithEntry(entry, title, isSince, shown.path))}
      />
    {/if}
    {#if entry}
      <button type="button" class="button small" onclick={() => goBack(entry)}>
        {shown.path === undefined ? 'Go back to here' : 'Revert this file to here'}
      </button>
    {/if}
    <IconButton icon={X} label="Close the comparison" onclick={() => (app.comparison = undefined)} />
  </Toolbar>
  {#if problems.length > 0}
    <Empty icon={FileX} title="These cannot be compared"><ProblemList {problems} /></Empty>
  {:else if path !== undefined}
    {#if files && files.length > 1}
      <div class="files" style:height="{ROW_HEIGHT * (Math.min(files.length, 7) + 1.5)}px">
        <RowList
          label="Files that differ"
          columns={['File', 'Folder', 'Status', 'What differs']}
          widths="minmax(110px, 1fr) minmax(80px, 0.7fr) 80px 3fr"
          count={files.length}
          {cellsOf}
          selection={[row]}
          onselect={(_rows: number[], index: number) => (chosen = files?.[index]?.path)}
          isText
        />
      </div>
    {/if}
    {#key path}<FileComparison {shown} {path} {revision} />{/key}
  {:else if files}
    <Empty icon={Equal} title="Nothing differs" text="Every file is the same on both sides." />
  {/if}
</section>

<style>
  section {
    min-width: 0;
  }

  h2 {
    padding-left: 6px;
    font-size: 13px;
  }

  .count {
    flex: none;
    margin-left: 8px;
  }

  .files {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    flex: none;
    border-bottom: 1px solid var(--border);
  }
</style>
