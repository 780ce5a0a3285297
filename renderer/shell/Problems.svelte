<script lang="ts">
  import { X } from '@lucide/svelte';
  import { VList } from 'virtua/svelte';
  import { formatPlace, type Problem } from '../../core/problem';
  import CommandButton from '../commands/CommandButton.svelte';
  import { renameTo } from '../commands/edit';
  import { check } from '../commands/source';
  import { useApp } from '../state/app.svelte';
  import { DEFAULT_EDITOR } from '../state/tabs.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import ProblemCode from '../ui/lists/ProblemCode.svelte';
  import Panel from '../ui/Panel.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const app = useApp();
  const workspace = useWorkspace();
  const problems = $derived(workspace.problems);

  function show(problem: Problem): void {
    const { code, file, offset, line, column, token, node, face, cell } = problem;
    if (workspace.editor?.reveal?.(problem)) return;
    if (workspace.isFile(file)) {
      const inBytes = offset === undefined ? undefined : 'hex';
      workspace.openFile(file, {
        place: { offset, line, column, token, node, face, cell },
        editor: (token ?? node ?? face ?? cell) === undefined ? inBytes : DEFAULT_EDITOR,
      });
    } else if (workspace.tree.byPath.has(file)) {
      workspace.explorer.reveal([file]);
    }
    if (code === 'conflict') workspace.showSidebar('changes');
  }

  const renameFile = (file: string, name: string): unknown =>
    app.attempt('Nothing was renamed', () => renameTo(app, file, name));
</script>

<Panel title="Problems">
  {#snippet actions()}
    <CommandButton command={check} look="quiet" />
    <IconButton icon={X} label="Hide problems" onclick={() => workspace.togglePane('problems')} />
  {/snippet}

  {#if problems.length === 0}
    <Empty
      title="No problems so far"
      text="The open file is checked as you work. To check every file, choose &quot;Will the game load this?&quot;."
    />
  {:else}
    <VList data={problems}>
      {#snippet children(problem: Problem)}
        {const { fix, file } = $derived(problem)}
        <div class="row list-row">
          <button type="button" class="problem" onclick={() => show(problem)}>
            <SeverityIcon severity={problem.severity} />
            <span>
              <strong>{workspace.shortPath(file)}{formatPlace(problem)}{file && ':'}</strong>
              {problem.message}
              <span class="muted">{problem.remedy}</span>
            </span>
          </button>
          <ProblemCode code={problem.code} />
          {#if fix && 'newName' in fix}
            <button type="button" class="button small" onclick={() => renameFile(file, fix.newName)}>
              {fix.label}
            </button>
          {:else if fix && workspace.editor?.problems?.().includes(problem)}
            <button type="button" class="button small" onclick={() => workspace.editor?.applyFix?.(problem)}>
              {fix.label}
            </button>
          {/if}
        </div>
      {/snippet}
    </VList>
  {/if}
</Panel>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: flex-end;
    gap: 2px 8px;
    padding: 4px 12px;
  }

  .problem {
    display: flex;
    flex: 1 1 340px;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .problem :global(svg) {
    margin-top: 2px;
  }

  strong {
    margin-right: 4px;
  }
</style>
