<script lang="ts">
  import { X } from '@lucide/svelte';
  import { distinguish, nameOf } from '../../core/paths';
  import { showsFolder, type Tab } from '../state/tabs.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import ChangeMark from '../ui/ChangeMark.svelte';
  import FileIcon from '../ui/FileIcon.svelte';
  import { keepInView } from '../ui/lists/keep-in-view';
  import IconButton from '../ui/IconButton.svelte';

  const MIDDLE_BUTTON = 1;

  const workspace = useWorkspace();
  const { shown, active } = $derived(workspace.tabs);

  const pathsTitled = (title: string | undefined): string[] =>
    shown.filter((tab) => tab.title === title).map(({ path }) => path);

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

<nav aria-label="Open files" onwheel={scrollSideways}>
  {#each shown as tab (tab)}
    {const name = $derived(tab.title ?? (nameOf(tab.path) || workspace.source.title))}
    <div
      class={['tab', { active: tab === active, preview: tab.isPreview }]}
      {@attach tab === active && keepInView}
    >
      <button
        type="button"
        class="name hstack"
        title={workspace.shortPath(tab.path)}
        aria-current={tab === active}
        onclick={() => workspace.activate(tab)}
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
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    height: var(--bar);
    overflow-x: auto;
    background: var(--surface-panel);
    box-shadow: inset 0 -1px var(--border);
    scrollbar-width: none;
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
