<script lang="ts">
  import { Menubar } from 'bits-ui';
  import { Search } from '@lucide/svelte';
  import { plural } from '../../core/units';
  import { execute, keysOf } from '../commands/command';
  import CommandButton from '../commands/CommandButton.svelte';
  import { redo, undo } from '../commands/edit';
  import MenuItems from '../menus/MenuItems.svelte';
  import { visibleMenus } from '../menus/menus';
  import { play } from '../commands/mods';
  import { apply, restore } from '../commands/source';
  import { goToFile, showChanges } from '../commands/view';
  import { useApp } from '../state/app.svelte';
  import Key from '../ui/Key.svelte';
  import logo from '../ui/theme/logo.svg';

  const app = useApp();
  const source = $derived(app.workspace?.source);
  const pending = $derived(app.workspace?.pending.length ?? 0);
</script>

<header>
  <div class="side hstack">
    <img src={logo} alt="Brickyard" width="20" height="20" />
    {#if !app.host.desktop}
      <Menubar.Root class="menubar">
        {#each visibleMenus(app) as { title, sections } (title)}
          <Menubar.Menu>
            <Menubar.Trigger class="button quiet">{title}</Menubar.Trigger>
            <Menubar.Portal>
              <Menubar.Content class="popup menu" align="start" sideOffset={4}>
                <MenuItems {sections} />
              </Menubar.Content>
            </Menubar.Portal>
          </Menubar.Menu>
        {/each}
      </Menubar.Root>
    {/if}
    {#if source}
      <h1 class="truncate" title={`${source.location}\nProject: ${source.project}`}>
        {source.projectName ?? source.title}
      </h1>
    {/if}
  </div>

  <button type="button" class="search muted hstack" onclick={() => execute(app, goToFile)}>
    <Search size={14} />
    <span class="truncate">{source ? 'Go to file or command' : 'Run a command'}</span>
    <Key key={keysOf(app, goToFile)[0]} />
  </button>

  <div class="end hstack">
    {#if source}
      <CommandButton command={undo} hint={source.undo && `Undo: ${source.undo}`} />
      <CommandButton command={redo} hint={source.redo && `Redo: ${source.redo}`} />
      {#if source.canRestore}
        <CommandButton
          command={restore}
          look="quiet"
          hint="Put the original back on disk. Your edits stay here."
        />
      {/if}
      {#if pending > 0}
        <button type="button" class="button quiet" onclick={() => execute(app, showChanges)}>
          {plural(pending, 'change')}
        </button>
      {/if}
      <CommandButton
        command={apply}
        look={pending > 0 ? 'primary' : 'plain'}
        hint="Write your changes to disk, keeping the original"
      />
      {#if source.game}<CommandButton command={play} />{/if}
    {/if}
  </div>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(max-content, 1fr) minmax(120px, 340px) minmax(max-content, 1fr);
    align-items: center;
    gap: 12px;
    height: 42px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--border);
    background: var(--surface-frame);
  }

  .side {
    gap: 8px;
  }

  .side :global(.menubar) {
    display: flex;
  }

  .side :global(.menubar button) {
    font-weight: 400;
  }

  .side :global(.menubar [data-state='open']) {
    background: var(--hover);
  }

  .end {
    justify-content: flex-end;
    gap: 4px;
  }

  h1 {
    max-width: 180px;
    padding-left: 14px;
    border-left: 1px solid var(--border-strong);
    font-size: 13px;
  }

  .search {
    gap: 8px;
    height: 28px;
    padding: 0 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .search:hover {
    border-color: var(--border-strong);
  }

  @media (width < 1050px) {
    header {
      grid-template-columns: max-content minmax(40px, 1fr) max-content;
    }

    h1 {
      display: none;
    }
  }
</style>
