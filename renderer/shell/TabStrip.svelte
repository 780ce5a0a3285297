<script lang="ts">
  import { X } from '@lucide/svelte';
  import { ContextMenu } from 'bits-ui';
  import type { Attachment } from 'svelte/attachments';
  import { distinguish } from '../../core/paths';
  import CommandButton from '../commands/CommandButton.svelte';
  import { listTabs, splitEditor, TAB_CONTEXT_MENU } from '../commands/tabs';
  import MenuItems from '../menus/MenuItems.svelte';
  import { showsFolder, type Side, type Tab } from '../state/tabs.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import ChangeMark from '../ui/ChangeMark.svelte';
  import FileIcon from '../ui/FileIcon.svelte';
  import { keepInView } from '../ui/lists/keep-in-view';
  import IconButton from '../ui/IconButton.svelte';

  const MIDDLE_BUTTON = 1;
  const BUTTONS_WIDTH = 57;

  const { side }: { side: Side } = $props();
  const workspace = useWorkspace();
  const shown = $derived(workspace.tabs.shownOn(side));
  const active = $derived(workspace.tabs.frontOn(side));
  const isFocused = $derived(workspace.tabs.focusedSide === side);

  let [width, tabsWidth] = $state([0, 0]);

  const pathsTitled = (title: string | undefined): string[] =>
    workspace.tabs.shown.filter((tab) => tab.title === title).map(({ path }) => path);

  /** A new attachment runs again, which the active tab needs whenever the strip or a tab changes its width. */
  const keepInViewAt =
    (...widths: number[]): Attachment =>
    (element) =>
      widths.every(Boolean) ? keepInView(element) : undefined;

  function changeOf({ path, companions }: Tab) {
    const changes = [path, ...companions].flatMap((each) => workspace.marks.changes.get(each) ?? []);
    return changes.find(({ pending }) => pending) ?? changes[0];
  }

  function closeOnMiddleClick(event: MouseEvent, tab: Tab): void {
    if (event.button === MIDDLE_BUTTON) workspace.closeTabs([tab]);
  }

  function scrollSideways(event: WheelEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.scrollLeft += event.deltaY;
  }
</script>

<div class={['strip hstack', { focused: isFocused }]} bind:clientWidth={width}>
  <ContextMenu.Root>
    <ContextMenu.Trigger style="flex: 1; min-width: 0; height: 100%">
      <nav aria-label={side === 'left' ? 'Open files' : 'Open files on the right'} onwheel={scrollSideways}>
        <div class="tabs" bind:clientWidth={tabsWidth}>
          {#each shown as tab (tab)}
            {const name = $derived(workspace.titleOf(tab))}
            <div
              class={['tab', { active: tab === active, preview: tab.isPreview }]}
              {@attach tab === active && keepInViewAt(width, tabsWidth)}
            >
              <button
                type="button"
                class="name hstack"
                title={workspace.shortPath(tab.path)}
                aria-current={tab === active}
                onclick={() => workspace.activate(tab)}
                oncontextmenu={() => workspace.activate(tab)}
                ondblclick={() => workspace.tabs.pin(tab)}
                onauxclick={(event) => closeOnMiddleClick(event, tab)}
              >
                <FileIcon path={tab.path} kind={showsFolder(tab) ? 'folder' : 'file'} />
                <span class="truncate">{name}</span>
                <small class="muted">{distinguish(tab.path, pathsTitled(tab.title))}</small>
                <ChangeMark change={changeOf(tab)} />
              </button>
              <IconButton icon={X} label="Close {name}" isSmall onclick={() => workspace.closeTabs([tab])} />
            </div>
          {/each}
        </div>
      </nav>
    </ContextMenu.Trigger>
    <ContextMenu.Portal>
      <ContextMenu.Content class="popup menu">
        <MenuItems sections={TAB_CONTEXT_MENU} hidesDisabled />
      </ContextMenu.Content>
    </ContextMenu.Portal>
  </ContextMenu.Root>
  {#if tabsWidth > width - BUTTONS_WIDTH}<CommandButton command={listTabs} />{/if}
  <CommandButton command={splitEditor} />
</div>

<style>
  .strip {
    flex: none;
    gap: 0;
    height: var(--bar);
    padding-right: 5px;
    background: var(--surface-panel);
    box-shadow: inset 0 -1px var(--border);
  }

  nav {
    height: 100%;
    overflow-x: auto;
    scrollbar-width: none;
  }

  .tabs {
    display: flex;
    width: max-content;
    height: 100%;
  }

  .tab {
    display: flex;
    flex: none;
    align-items: center;
    padding-right: 5px;
    border-right: 1px solid var(--border);
    color: var(--text-muted);
  }

  .tab.active {
    background: var(--surface);
  }

  .focused .tab.active {
    box-shadow: inset 0 2px var(--accent);
    color: var(--text);
  }

  .tab:not(.active, :hover, :focus-within) :global(.icon) {
    opacity: 0;
  }

  .name {
    max-width: 260px;
    height: 100%;
    padding: 0 4px 0 12px;
  }

  small:empty {
    display: none;
  }

  .preview .truncate {
    padding-right: 2px;
    font-style: italic;
  }
</style>
