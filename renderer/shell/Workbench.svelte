<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { untrack } from 'svelte';
  import type { View } from '../../core/api';
  import { latestOnly } from '../../core/queue';
  import { useApp } from '../state/app.svelte';
  import { type Pane as PaneName, provideWorkspace, type Workspace } from '../state/workspace.svelte';
  import ActivityBar from './ActivityBar.svelte';
  import Battlefields from './Battlefields.svelte';
  import Changes from './Changes.svelte';
  import EditorArea from './EditorArea.svelte';
  import Files from './explorer/Files.svelte';
  import Inspector from './Inspector.svelte';
  import Levels from './Levels.svelte';
  import LibraryOr from './LibraryOr.svelte';
  import Problems from './Problems.svelte';
  import Reference from './Reference.svelte';
  import Search from './Search.svelte';
  import Tracks from './Tracks.svelte';

  /** In percent. */
  const USUAL_SIZES = { sidebar: 23, inspector: 21, problems: 28 };

  const props: { workspace: Workspace } = $props();
  const workspace = provideWorkspace(untrack(() => props.workspace));
  const app = useApp();

  const isShown = (pane: PaneName): boolean => !workspace.hiddenPanes.has(pane);

  function sizing(pane: PaneName): {
    defaultSize: number;
    minSize: number;
    onResize: (size: number) => void;
  } {
    const defaultSize = untrack(() => workspace.paneSizes[pane]) ?? USUAL_SIZES[pane];
    return { defaultSize, minSize: 14, onResize: (size) => (workspace.paneSizes[pane] = size) };
  }

  const saveView = latestOnly((view: View) =>
    app.attempt('The view could not be saved', () =>
      app.client.call('saveView', { source: workspace.id, view }),
    ),
  );

  $effect(() => saveView(workspace.view));

  $effect(() => {
    if (workspace.wantsEditorFocus) app.showsLibrary = false;
  });
</script>

<ActivityBar />
<LibraryOr>
  <PaneGroup direction="horizontal">
    {#if isShown('sidebar')}
      <Pane order={1} {...sizing('sidebar')}>
        {#if workspace.sidebar === 'changes'}
          <Changes />
        {:else if workspace.sidebar === 'search'}
          <Search />
        {:else if workspace.sidebar === 'tracks'}
          <Tracks />
        {:else if workspace.sidebar === 'battlefields'}<Battlefields
          />{:else if workspace.sidebar === 'levels'}
          <Levels />
        {:else if workspace.sidebar === 'reference'}
          <Reference />
        {:else}
          <Files />
        {/if}
      </Pane>
      <PaneResizer class="resizer" aria-label="Sidebar width" />
    {/if}
    <Pane order={2} minSize={25}>
      <PaneGroup direction="vertical">
        <Pane order={1} minSize={20}><EditorArea /></Pane>
        {#if isShown('problems')}
          <PaneResizer class="resizer" aria-label="Problems height" />
          <Pane order={2} {...sizing('problems')}><Problems /></Pane>
        {/if}
      </PaneGroup>
    </Pane>
    {#if isShown('inspector')}
      <PaneResizer class="resizer" aria-label="Inspector width" />
      <Pane order={3} {...sizing('inspector')}><Inspector /></Pane>
    {/if}
  </PaneGroup>
</LibraryOr>

<style>
  :global(.resizer) {
    position: relative;
    z-index: 1;
    flex: 0 0 1px;
    background: var(--border);
  }

  /* A line is too thin to grab. */
  :global(.resizer::after) {
    position: absolute;
    inset: -3px;
    content: '';
  }

  :global(.resizer:is(:hover, [data-active])) {
    outline: 1px solid var(--accent);
    outline-offset: 0;
    background: var(--accent);
  }
</style>
