<script lang="ts">
  import { type Command, execute } from '../commands/command';
  import CommandButton from '../commands/CommandButton.svelte';
  import { showSettings, toggleInspector } from '../commands/view';
  import { showManual } from '../help/manual-commands';
  import { useApp } from '../state/app.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import { VIEWS } from './views';

  /** Until it is complete, it has only the views that every source has. */
  const { isComplete }: { isComplete: boolean } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  const isCurrent = (id: string): boolean =>
    app.page === undefined
      ? workspace.sidebar === id && !workspace.hiddenPanes.has('sidebar')
      : app.page === id;

  const views = $derived(
    VIEWS.filter((view) => isCurrent(view.id) || !view.isUseful || (isComplete && view.isUseful(workspace))),
  );

  function choose(id: string, command: Command): void {
    if (isCurrent(id) && app.page === undefined) workspace.togglePane('sidebar');
    else execute(app, command);
  }
</script>

<nav aria-label="Views">
  {#each views as view (view)}
    {const { id, command } = view}
    {const badge = $derived(view.badge?.(workspace) ?? 0)}
    <button
      type="button"
      class="view"
      aria-label={command.title}
      aria-pressed={isCurrent(id)}
      title={badge > 0 ? `${command.title}: ${badge}` : command.title}
      onclick={() => choose(id, command)}
    >
      <command.icon size={21} strokeWidth={1.6} />
      {#if badge > 0}
        <span class="badge" data-count={badge > 99 ? '99+' : badge}></span>
      {/if}
    </button>
  {/each}
  <div class="tools">
    <CommandButton command={toggleInspector} />
    <CommandButton command={showManual} /><CommandButton command={showSettings} />
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 45px;
    border-right: 1px solid var(--border);
    background: var(--surface-frame);
  }

  .view {
    position: relative;
    display: grid;
    place-items: center;
    height: 44px;
    color: var(--text-muted);
  }

  .view:hover,
  .view[aria-pressed='true'] {
    color: var(--text);
  }

  .view[aria-pressed='true'] {
    box-shadow: inset 2px 0 var(--accent);
  }

  .badge::after {
    content: attr(data-count);
    position: absolute;
    right: 4px;
    bottom: 5px;
    min-width: 15px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 10px;
    font-weight: 700;
    line-height: 15px;
    text-align: center;
  }

  .tools {
    display: grid;
    justify-content: center;
    gap: 8px;
    margin: auto 0 10px;
  }
</style>
