<script lang="ts">
  import { ChevronDown, ChevronRight } from '@lucide/svelte';
  import { nameOf } from '../../../core/paths';
  import type { Row } from '../../../core/source/explorer';
  import { useWorkspace } from '../../state/workspace.svelte';
  import ChangeMark from '../../ui/ChangeMark.svelte';
  import FileIcon from '../../ui/FileIcon.svelte';

  interface Props {
    row: Row;
    index: number;
    isSelected: boolean;
    isCursor: boolean;
    isReceiving: boolean;
  }

  const { row, index, isSelected, isCursor, isReceiving }: Props = $props();
  const workspace = useWorkspace();

  const name = $derived(nameOf(row.path));
  const change = $derived(workspace.marks.changes.get(row.path));
  const Chevron = $derived(row.expanded ? ChevronDown : ChevronRight);
</script>

<div
  id="row-{index}"
  class={['row hstack list-row', { cursor: isCursor, receiving: isReceiving }]}
  style:--depth={row.depth}
  role="treeitem"
  aria-label={name}
  aria-level={row.depth + 1}
  aria-selected={isSelected}
  aria-expanded={row.kind === 'file' ? undefined : row.expanded}
  data-index={index}
  draggable={workspace.source.hasFolders}
>
  <span class="chevron muted">
    {#if row.kind !== 'file'}
      <Chevron size={14} />
    {/if}
  </span>
  <FileIcon path={row.path} kind={row.kind} />
  <span class="truncate grow" title={name}>{name}</span>
  {#if change}
    <ChangeMark {change} />
  {:else if workspace.marks.folders.has(row.path)}
    <span class="dot" role="img" aria-label="Contains changes" title="Contains changes"></span>
  {/if}
</div>

<style>
  .row {
    gap: 5px;
    height: var(--row);
    padding: 0 10px 0 calc(6px + var(--depth) * 12px);
    cursor: pointer;
  }

  .cursor {
    box-shadow: inset 0 0 0 1px var(--cursor, transparent);
  }

  .row.receiving {
    background: var(--selection-strong);
  }

  .chevron {
    display: flex;
    flex: 0 0 14px;
  }

  .dot {
    flex: 0 0 6px;
    height: 6px;
    margin: 0 5px;
    border-radius: 50%;
    background: var(--modified);
  }
</style>
