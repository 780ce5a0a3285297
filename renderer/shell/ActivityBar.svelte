<script lang="ts">
  import { type Command, execute } from '../commands/command';
  import { showHistory, showNotes } from '../commands/history';
  import { showMods } from '../commands/mods';
  import { showBattlefields } from '../games/battlefield/navmesh/commands';
  import { showLibrary } from '../games/rivals/replay/commands';
  import { showLevels, showReference } from '../games/raiders/commands';
  import { showTracks } from '../games/racers/track/commands';
  import { showChanges, showFiles, showSearch, showShortcuts, toggleInspector } from '../commands/view';
  import { useApp } from '../state/app.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import CommandButton from '../commands/CommandButton.svelte';

  const app = useApp();
  const workspace = useWorkspace();

  const views = $derived([
    { view: 'files', command: showFiles, badge: 0 },
    { view: 'search', command: showSearch, badge: 0 },
    { view: 'changes', command: showChanges, badge: workspace.pending.length },
    { view: 'history', command: showHistory, badge: 0 },
    { view: 'notes', command: showNotes, badge: 0 },
    { view: 'mods', command: showMods, badge: 0 },
    ...(workspace.tracks.length > 0 ? [{ view: 'tracks', command: showTracks, badge: 0 }] : []),
    ...(workspace.source.game === 'raiders' ? [{ view: 'levels', command: showLevels, badge: 0 }] : []),
    ...(workspace.source.game === 'raiders' || workspace.editor?.debug
      ? [{ view: 'reference', command: showReference, badge: 0 }]
      : []),
    ...(workspace.battlefields.length > 0
      ? [{ view: 'battlefields', command: showBattlefields, badge: 0 }]
      : []),
    { view: 'library', command: showLibrary, badge: 0 },
  ]);

  const isCurrent = (view: string): boolean =>
    app.showsLibrary
      ? view === 'library'
      : workspace.sidebar === view && !workspace.hiddenPanes.has('sidebar');

  function choose(view: string, command: Command): void {
    if (isCurrent(view) && !app.showsLibrary) workspace.togglePane('sidebar');
    else execute(app, command);
  }
</script>

<nav aria-label="Views">
  {#each views as { view, command, badge } (view)}
    <button
      type="button"
      class="view"
      aria-label={command.title}
      aria-pressed={isCurrent(view)}
      title={badge > 0 ? `${command.title}: ${badge}` : command.title}
      onclick={() => choose(view, command)}
    >
      {#if command.icon}
        <command.icon size={21} strokeWidth={1.6} />
      {/if}
      {#if badge > 0}
        <span class="badge" data-count={badge > 99 ? '99+' : badge}></span>
      {/if}
    </button>
  {/each}
  <div class="tools">
    <CommandButton command={toggleInspector} />
    <CommandButton command={showShortcuts} />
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
