<script lang="ts">
  import { CircleX, TriangleAlert } from '@lucide/svelte';
  import { isError } from '../../core/problem';
  import { plural } from '../../core/units';
  import { execute } from '../commands/command';
  import { toggleProblems } from '../commands/view';
  import { useApp } from '../state/app.svelte';

  const app = useApp();
  const workspace = $derived(app.workspace);
  const errors = $derived(workspace?.problems.filter(isError).length ?? 0);
  const warnings = $derived(workspace?.problems.filter(({ severity }) => severity === 'warning').length ?? 0);

  const toggle = (): void => execute(app, toggleProblems);

  async function cancel(task: number): Promise<void> {
    if (!(await app.client.call('cancel', { task })))
      app.toasts.show({ text: 'Too late to cancel: that had already finished.' });
  }
</script>

<footer class="muted hstack">
  {#if workspace}
    <button type="button" class="button quiet small" title={toggleProblems.title} onclick={toggle}>
      <CircleX size={13} color={errors > 0 ? 'var(--error)' : undefined} />
      {plural(errors, 'error')}
      <TriangleAlert size={13} color={warnings > 0 ? 'var(--warning)' : undefined} />
      {plural(warnings, 'warning')}
    </button>
    <span class="truncate">
      {workspace.source.description} · {plural(workspace.tree.files.length, 'file')}
    </span>
  {/if}
  <span class="position grow">{workspace?.editor?.status?.()}</span>
  <!-- Last, so that Cancel stays under the pointer while the editor's status changes. -->
  <div class="tasks hstack">
    {#each app.tasks as { id, title, fraction } (id)}
      <span class="truncate">{title}</span>
      {#if fraction === undefined}
        <progress aria-label={title}></progress>
      {:else}
        <progress aria-label={title} value={fraction}></progress>
      {/if}
      <button
        type="button"
        class="button quiet small"
        aria-label="Cancel: {title}"
        onclick={() => app.attempt('The task could not be cancelled', () => cancel(id))}
      >
        Cancel
      </button>
    {/each}
  </div>
</footer>

<style>
  footer {
    flex: none;
    gap: 10px;
    height: 26px;
    padding: 0 12px 0 4px;
    border-top: 1px solid var(--border);
    background: var(--surface-frame);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  .tasks {
    gap: 8px;
    color: var(--text);
  }

  progress {
    width: 120px;
  }

  .position {
    text-align: right;
    white-space: pre;
  }

  .tasks:empty {
    display: none;
  }
</style>
