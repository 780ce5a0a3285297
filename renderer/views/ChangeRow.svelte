<script lang="ts">
  import { RotateCcw } from '@lucide/svelte';
  import { nameOf, parentOf } from '../../core/paths';
  import type { Change } from '../../core/source/changes';
  import { formatSize } from '../../core/units';
  import { edit, NOT_REVERTED } from '../commands/edit';
  import { useApp } from '../state/app.svelte';
  import { compareWithOriginal } from '../state/comparison';
  import { useWorkspace } from '../state/workspace.svelte';
  import ChangeMark from '../ui/ChangeMark.svelte';
  import FileIcon from '../ui/FileIcon.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const { change }: { change: Change } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  const path = $derived(change.path);
  const sizes = $derived(
    change.isFolder ? '' : `\n${formatSize(change.originalSize)} → ${formatSize(change.size)}`,
  );

  function show(): void {
    if (!change.isFolder) app.comparison = compareWithOriginal(path);
  }

  const revert = (): unknown => app.attempt(NOT_REVERTED, () => edit(app, { kind: 'revert', paths: [path] }));
  const takeTheirs = (): unknown =>
    app.attempt("The other program's version was not taken", () =>
      edit(app, { kind: 'takeTheirs', paths: [path] }),
    );
  const keepMine = (): unknown =>
    app.attempt('Your version was not kept', () => app.client.enqueue('keepMine', { paths: [path] }));
</script>

<div class={['row hstack list-row', { current: (app.comparison ?? workspace.tabs.active)?.path === path }]}>
  <button
    type="button"
    class="file hstack grow"
    title={path + sizes}
    onclick={show}
    ondblclick={() => workspace.openFile(path)}
  >
    <FileIcon {path} kind={change.isFolder ? 'folder' : 'file'} />
    <span class={['truncate name', change.kind]}>{nameOf(path)}</span>
    <span class="truncate muted grow folder"><bdi>{parentOf(workspace.shortPath(path))}</bdi></span>
  </button>
  {#if change.kind !== 'reverted'}
    <IconButton icon={RotateCcw} label="Revert {nameOf(path)}" isSmall onclick={revert} />
  {/if}
  <ChangeMark {change} />
</div>
{#if change.conflict}
  <div class="conflict">
    <p class="muted">Another program changed it too.</p>
    <button type="button" class="button small" onclick={keepMine}>Keep mine</button>
    <button type="button" class="button small" onclick={takeTheirs}>Take theirs</button>
  </div>
{/if}

<style>
  .row {
    position: relative;
    gap: 4px;
    height: 26px;
    padding: 0 10px 0 12px;
  }

  .file {
    min-width: 0;
    height: 100%;
  }

  .deleted {
    text-decoration: line-through;
  }

  /* It is cut at its start, since the innermost folder tells files of one name apart. */
  .folder {
    direction: rtl;
    font-size: 12px;
    text-align: left;
  }

  /* The button leaves its room to the folder until it is wanted, but can still be reached by Tab. */
  .row:not(:hover, :focus-within) :global(.button) {
    position: absolute;
    right: 30px;
    opacity: 0;
  }

  .conflict {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 2px 10px 8px 33px;
    font-size: 12px;
  }

  .conflict p {
    width: 100%;
  }
</style>
