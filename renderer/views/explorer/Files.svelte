<script lang="ts">
  import { ContextMenu } from 'bits-ui';

  import CommandButton from '../../commands/CommandButton.svelte';
  import { addFiles, newFolder } from '../../commands/edit';
  import MenuItems from '../../menus/MenuItems.svelte';
  import { FILE_CONTEXT_MENU } from '../../menus/menus';
  import { extractAll } from '../../commands/source';
  import { collapseAll } from '../../commands/view';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Tree from './Tree.svelte';

  const { explorer } = useWorkspace();

  function handleFilterKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') explorer.filter = '';
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    const first = explorer.rows.find(({ kind }) => kind === 'file') ?? explorer.rows[0];
    if (first) explorer.select([first.path]);
    document.querySelector<HTMLElement>('[data-scope="files"]')?.focus();
  }
</script>

<Panel title="Files">
  {#snippet actions()}
    <CommandButton command={addFiles} />
    <CommandButton command={newFolder} />
    <CommandButton command={extractAll} />
    <CommandButton command={collapseAll} />
  {/snippet}

  <div class="filter">
    <input
      type="text"
      aria-label="Filter files"
      placeholder="Filter: a name, or *.BMP"
      spellcheck="false"
      bind:value={explorer.filter}
      onkeydown={handleFilterKey}
    />
  </div>
  <ContextMenu.Root>
    <ContextMenu.Trigger style="display: flex; flex: 1; min-height: 0"><Tree /></ContextMenu.Trigger>
    <ContextMenu.Portal>
      <ContextMenu.Content class="popup menu">
        <MenuItems sections={FILE_CONTEXT_MENU} hidesDisabled />
      </ContextMenu.Content>
    </ContextMenu.Portal>
  </ContextMenu.Root>
</Panel>

<style>
  .filter {
    padding: 0 10px 8px;
  }
</style>
