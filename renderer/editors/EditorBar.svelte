<script lang="ts">
  // The toolbar of a convertible file: the editor's own tools, followed by Export and Import.
  import { Download, Upload } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { exportsOf } from '../../core/registry/conversions';
  import { exportAs, importInto, NOT_EXPORTED, NOT_IMPORTED } from '../commands/convert';
  import { useApp } from '../state/app.svelte';
  import Toolbar from '../ui/Toolbar.svelte';

  interface Props {
    path: string;
    summary?: string;
    children?: Snippet;
    /** Buttons after the summary. */
    actions?: Snippet;
  }

  const { path, summary, children, actions }: Props = $props();
  const app = useApp();
  const extensions = $derived(exportsOf(path).slice(0, 2));

  const exportFile = (extension: string): unknown =>
    app.attempt(NOT_EXPORTED, () => exportAs(app, path, extension));
  const importFile = (): unknown => app.attempt(NOT_IMPORTED, () => importInto(app, path));
</script>

<Toolbar label="Tools">
  {@render children?.()}
  <span class="muted truncate">{summary}</span>
  {@render actions?.()}
  {#each extensions as extension (extension)}
    <button type="button" class="button quiet small" onclick={() => exportFile(extension)}>
      <Download size={14} />
      Export {extension === 'txt' ? 'text' : extension.toUpperCase()}…
    </button>
  {/each}
  {#if extensions.length > 0}
    <button type="button" class="button quiet small" onclick={importFile}>
      <Upload size={14} /> Import…
    </button>
  {/if}
</Toolbar>

<style>
  span {
    flex: 1 1 0;
    padding: 0 8px;
  }

  span::first-letter {
    text-transform: uppercase;
  }
</style>
