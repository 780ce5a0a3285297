<script lang="ts">
  import { Search } from '@lucide/svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Request, Result } from '../../../core/api';
  import { LIMITS } from '../../../core/limits';
  import { nameOf, parentOf } from '../../../core/paths';
  import { truncateProblems, type Problem } from '../../../core/problem';
  import { lineNumberShown, type Match } from '../../../core/text/search';
  import { formatSize, plural } from '../../../core/units';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { FIELD_SWITCHES } from '../../commands/search';
  import NoteList from '../../history/NoteList.svelte';
  import { problemsIn, useApp } from '../../state/app.svelte';
  import { DEFAULT_EDITOR } from '../../state/tabs.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import FileIcon from '../../ui/FileIcon.svelte';
  import { indexAfter } from '../../ui/lists/list-keys';
  import ProblemList from '../../ui/lists/ProblemList.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Excerpt from '../../ui/Excerpt.svelte';
  import SearchFields from './SearchFields.svelte';

  /** The delay before searching again after an edit, so that typing is not slowed by indexing at every key. */
  const DEBOUNCE_MS = 600;
  const CONTEXT_LENGTH = 10;

  const app = useApp();
  const workspace = useWorkspace();
  const form = workspace.search;

  let found = $state.raw<Result<'search'>>();
  let problems = $state.raw<readonly Problem[]>([]);
  let cursor = $state(-1);
  let list = $state<VListHandle>();

  const revision = $derived(workspace.source.revision);
  const notes = $derived(found?.notes ?? []);
  const skipped = $derived(found?.skipped ?? []);
  const headingOf = (file: string, first: Match | undefined): Match =>
    first?.line === 0 && first.text === nameOf(file)
      ? first
      : { file, line: 0, column: 1, text: nameOf(file), span: [0, 0] };
  const byFile = $derived(Map.groupBy(found?.matches ?? [], ({ file }) => file));
  /** A row for each file, with line 0, and then one for each of its lines. */
  const rows = $derived(
    [...byFile].flatMap(([file, matches]): Match[] => [
      headingOf(file, matches[0]),
      ...matches.filter(({ line }) => line > 0),
    ]),
  );

  let latest: Request<'search'> | undefined;

  /** The workbench cancels the search before, whose answer is then dropped here. */
  async function search(): Promise<void> {
    const request = (latest = form.request);
    try {
      const answer = form.isEmpty ? undefined : await app.client.call('search', request);
      if (request === latest) [found, problems] = [answer, []];
    } catch (thrown) {
      if (request === latest) [found, problems] = [undefined, problemsIn(thrown)];
    }
  }

  function open(index: number, isPreview: boolean): void {
    const { file, line, column } = rows[index] ?? {};
    cursor = index;
    if (file === undefined) return;
    workspace.openFile(
      file,
      line ? { place: { line, column }, editor: DEFAULT_EDITOR, isPreview } : { isPreview },
    );
  }

  function press(event: KeyboardEvent): void {
    const next = /^(Arrow|Page)/.test(event.key) ? indexAfter(event.key, cursor, rows.length) : undefined;
    if (event.key === 'Enter') {
      const firstMatch = rows.findIndex(({ line }) => line > 0);
      open(cursor < 0 ? Math.max(0, firstMatch) : cursor, false);
    }
    if (next === undefined || rows.length === 0) return;
    event.preventDefault();
    list?.scrollToIndex(next, { align: 'nearest' });
    open(next, true);
  }

  function showSkipped(): void {
    void app.dialogs.ask({ title: 'Too large to search', problems: truncateProblems(skipped) });
  }

  $effect(() => {
    cursor = -1;
    void search();
  });

  $effect(() => {
    const timer = revision >= 0 ? setTimeout(() => void search(), DEBOUNCE_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<Panel title="Search">
  {#snippet actions()}
    {#each FIELD_SWITCHES as { name, command } (name)}<CommandButton
        {command}
        isPressed={form[name]}
      />{/each}
  {/snippet}
  <div class="query">
    <SearchFields onkeydown={press} />
    {#if found && rows.length > 0}
      {const matches = $derived(plural(found.matches.length, 'match', 'matches'))}
      <p class="muted small" role="status">
        {found.isCut ? 'The first ' : ''}{matches} in {plural(byFile.size, 'file')}
      </p>
    {/if}
  </div>
  {#if skipped.length > 0}
    <Notice
      severity="warning"
      text="{plural(skipped.length, 'file')} over {formatSize(LIMITS.textBytes)} searched by name only."
      action="Show"
      onaction={showSkipped}
    />
  {/if}
  {#if notes.length > 0}
    <div class="notes"><NoteList {notes} /></div>
  {/if}
  {#if problems.length > 0}
    <Empty title="The search did not finish"><ProblemList {problems} /></Empty>
  {:else if !found}
    <Empty
      icon={Search}
      title={form.isEmpty ? 'Search inside every file' : 'Searching…'}
      text="Names, token files, strings, scripts, text and your notes."
    />
  {:else if rows.length + notes.length === 0}
    <Empty title="Nothing matches" text="Try a part of a word, or fewer options." />
  {:else}
    <VList bind:this={list} data={rows}>
      {#snippet children(row: Match, index: number)}
        {const override = $derived(row.line === 0 ? workspace.overrideOf(row.file) : undefined)}
        <button
          type="button"
          class="hstack list-row"
          aria-current={index === cursor}
          title={row.line === 0
            ? workspace.shortPath(row.file) + (override ? `, ${override}` : '')
            : row.text}
          onclick={() => open(index, true)}
          ondblclick={() => open(index, false)}
        >
          {#if row.line === 0}
            <FileIcon path={row.file} />
            <span class="name"><Excerpt {...row} /></span>
            <small class="muted truncate">{nameOf(parentOf(workspace.shortPath(row.file)))}</small>
            {#if override}<small class="muted"><em>overridden</em></small>{/if}
          {:else}
            <small class="muted line">{lineNumberShown(row.file, row.line)}</small>
            <span class="truncate text"><Excerpt {...row} context={CONTEXT_LENGTH} /></span>
          {/if}
        </button>
      {/snippet}
    </VList>
  {/if}
</Panel>

<style>
  .query {
    display: grid;
    gap: 6px;
    padding: 0 10px 6px;
  }

  .notes {
    flex: none;
    max-height: 40%;
    overflow-y: auto;
  }

  button {
    width: 100%;
    height: var(--row);
    padding: 0 10px;
  }

  .name {
    font-weight: 500;
    white-space: pre;
  }

  .line {
    flex: 0 0 auto;
    min-width: 30px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .text {
    font: 12px var(--font-mono);
    white-space: nowrap;
  }
</style>
