<script lang="ts" generics="Item extends { readonly path: string }">
  // Files with a checkbox each, and one for them all.
  import type { Snippet } from 'svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import { nameOf, parentOf } from '../../../core/paths';
  import { plural } from '../../../core/units';
  import FileIcon from '../FileIcon.svelte';

  interface Props {
    files: readonly Item[];
    /** The paths that are not ticked. */
    leftOut: SvelteSet<string>;
    height: string;
    remarkOn: (file: Item) => string;
    /** Shown under each file. */
    details?: Snippet<[Item]>;
  }

  const { files, leftOut, height, remarkOn, details }: Props = $props();
  const ticked = $derived(files.filter(({ path }) => !leftOut.has(path)).length);

  function tick(chosen: readonly Item[], isTicked: boolean): void {
    for (const { path } of chosen) leftOut[isTicked ? 'delete' : 'add'](path);
  }
</script>

<div class="checklist vstack" role="group" aria-label="Files" style:flex-basis={height}>
  <label class="hstack all">
    <input
      type="checkbox"
      checked={ticked === files.length}
      indeterminate={ticked > 0 && ticked < files.length}
      onchange={({ currentTarget }) => tick(files, currentTarget.checked)}
    />
    {ticked < files.length ? `${ticked} of ` : ''}{plural(files.length, 'file')}
  </label>
  <VList data={files} getKey={({ path }: Item) => path} style="flex: 1; min-height: 0; height: auto">
    {#snippet children(file: Item)}
      <label class="hstack list-row" title={file.path}>
        <input
          type="checkbox"
          checked={!leftOut.has(file.path)}
          onchange={({ currentTarget }) => tick([file], currentTarget.checked)}
        />
        <FileIcon path={file.path} />
        <span class="name">{nameOf(file.path)}</span>
        <small class="muted truncate grow">{parentOf(file.path)}</small>
        <small class="muted name">{remarkOn(file)}</small>
      </label>
      {#if !leftOut.has(file.path)}{@render details?.(file)}{/if}
    {/snippet}
  </VList>
</div>

<style>
  .checklist {
    flex-grow: 0;
    min-height: 76px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }

  label {
    flex: none;
    height: var(--row);
    padding: 0 8px;
  }

  .all {
    border-bottom: 1px solid var(--border);
    font-weight: 500;
  }

  .name {
    white-space: pre;
  }
</style>
