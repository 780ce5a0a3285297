<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { isAtOrInside, parentOf } from '../../../core/paths';
  import type { Row } from '../../../core/source/explorer';
  import { addDropped, moveInto, NOT_ADDED, NOT_MOVED } from '../../commands/edit';
  import { acceptDrop } from '../../commands/source';
  import { hasFiles } from '../../host/drops';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { TreeInput } from './tree-input';
  import TreeRow from './TreeRow.svelte';

  const ROW_HEIGHT = 24;
  const OWN_DRAG = 'application/x-brickyard-selection';

  const app = useApp();
  const workspace = useWorkspace();
  const { explorer } = workspace;
  const input = new TreeInput(workspace);

  let list = $state<VListHandle>();
  let dropFolder = $state<string>();

  const selection = $derived(new Set(explorer.selection));
  const cursorIndex = $derived(explorer.indexOf(explorer.cursor));

  $effect(() => {
    if (explorer.cursor === undefined || !list) return;
    untrack(() => list?.scrollToIndex(Math.max(0, cursorIndex), { align: 'nearest' }));
  });

  function rowAt({ target }: Event): Row | undefined {
    const index =
      target instanceof Element ? target.closest<HTMLElement>('[data-index]')?.dataset.index : undefined;
    return explorer.rows[Number(index)];
  }

  function press(event: KeyboardEvent): void {
    if (input.press(event)) event.preventDefault();
  }

  function pointAt(event: MouseEvent): void {
    // The menu key targets the tree itself rather than a row, and keeps the selection.
    if (!(event.target instanceof Element && event.target.role === 'tree')) input.pointAt(rowAt(event));
  }

  function startDrag(event: DragEvent): void {
    input.pointAt(rowAt(event));
    event.dataTransfer?.setData(OWN_DRAG, 'selection');
  }

  function folderUnder(event: DragEvent): string | undefined {
    const row = rowAt(event);
    const folder = row?.kind === 'file' ? parentOf(row.path) : (row?.path ?? workspace.source.root);
    if (!workspace.source.hasFolders) return undefined;
    if (hasFiles(event)) return folder;
    const isOwn = event.dataTransfer?.types.includes(OWN_DRAG);
    return isOwn && !explorer.selection.some((path) => isAtOrInside(folder, path)) ? folder : undefined;
  }

  function hover(event: DragEvent): void {
    dropFolder = folderUnder(event);
    if (dropFolder !== undefined) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    const folder = folderUnder(event);
    dropFolder = undefined;
    if (folder === undefined) return;
    event.preventDefault();
    if (hasFiles(event)) acceptDrop(app, event, NOT_ADDED, (files) => addDropped(app, folder, files));
    else void app.attempt(NOT_MOVED, () => moveInto(app, [...explorer.selection], folder));
  }
</script>

<div
  class={['tree', { receiving: dropFolder === workspace.source.root }]}
  role="presentation"
  onclick={(event) => input.click(event, rowAt(event))}
  oncontextmenu={pointAt}
  onkeydown={press}
  ondragstart={startDrag}
  ondragover={hover}
  ondragleave={() => (dropFolder = undefined)}
  ondrop={drop}
>
  <!-- The padding leaves a place to click or drop that means the top folder. -->
  <VList
    bind:this={list}
    data={explorer.rows}
    getKey={(row: Row) => row.path}
    itemSize={ROW_HEIGHT}
    role="tree"
    aria-label="Files"
    aria-multiselectable="true"
    aria-activedescendant={cursorIndex < 0 ? undefined : `row-${cursorIndex}`}
    tabindex={0}
    data-scope="files"
    style="padding-bottom: 32px"
  >
    {#snippet children(row: Row, index: number)}
      <TreeRow
        {row}
        {index}
        isSelected={selection.has(row.path)}
        isCursor={index === cursorIndex}
        isReceiving={row.path === dropFolder}
      />
    {/snippet}
  </VList>
  {#if explorer.rows.length === 0}
    <div class="nothing">
      {#if explorer.filter.trim() === ''}
        <Empty title="Nothing in here" text="Drop files here to add them." />
      {:else}
        <Empty title="No file matches" text="Try a part of a name, or a pattern such as *.BMP." />
      {/if}
    </div>
  {/if}
</div>

<style>
  .tree {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .nothing {
    position: absolute;
    inset: 0;
    display: flex;
    pointer-events: none;
  }

  .tree :global(:focus-visible[aria-activedescendant]) {
    --cursor: var(--accent);

    outline: none;
  }

  .receiving {
    background: var(--selection);
  }
</style>
