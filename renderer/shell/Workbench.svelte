<script lang="ts">
  import { Pane, PaneGroup, type PaneProps, PaneResizer } from 'paneforge';
  import { onMount, untrack } from 'svelte';
  import type { View } from '../../core/api';
  import { latestOnly } from '../../core/queue';
  import { preloadEditors } from '../editors/preload';
  import { useApp } from '../state/app.svelte';
  import { provideWorkspace, type Pane as PaneName, type Workspace } from '../state/workspace.svelte';
  import ActivityBar from './ActivityBar.svelte';
  import EditorArea from './EditorArea.svelte';
  import Inspector from './Inspector.svelte';
  import PageOr from './PageOr.svelte';
  import Problems from './Problems.svelte';
  import ViewFrame from './ViewFrame.svelte';
  import { FILES_VIEW, viewNamed } from './views';

  /** In percent. */
  const DEFAULT_SIZES = { sidebar: 23, inspector: 21, problems: 28 };

  const props: { workspace: Workspace } = $props();
  const workspace = provideWorkspace(untrack(() => props.workspace));
  const app = useApp();

  /** The inspector and the choice of views each go through every path, so they let the tree be drawn first. */
  let isTreeDrawn = $state(false);
  onMount(() => void requestAnimationFrame(() => setTimeout(() => (isTreeDrawn = true))));

  const isShown = (pane: PaneName): boolean => !workspace.hiddenPanes.has(pane);

  function sizeProps(pane: PaneName): Pick<PaneProps, 'defaultSize' | 'minSize' | 'onResize'> {
    const defaultSize = untrack(() => workspace.paneSizes[pane]) ?? DEFAULT_SIZES[pane];
    return { defaultSize, minSize: 14, onResize: (size: number) => (workspace.paneSizes[pane] = size) };
  }

  /** Sizes are shares of the width, which the manual would make too narrow to use. */
  const besideManual = (pixels: number): string =>
    app.manual.isOpen ? `min-width: min(${pixels}px, 30%)` : '';

  const saveView = latestOnly((view: View) =>
    app.attempt('The view could not be saved', () =>
      app.client.call('saveView', { source: workspace.id, view }),
    ),
  );

  $effect(() => saveView(workspace.view));
  $effect(() => preloadEditors(workspace));

  $effect(() => {
    if (workspace.wantsEditorFocus) app.page = undefined;
  });
</script>

<ActivityBar isComplete={isTreeDrawn} />
<PageOr>
  <PaneGroup direction="horizontal">
    {#if isShown('sidebar')}
      <Pane order={1} {...sizeProps('sidebar')} style={besideManual(190)}>
        <ViewFrame view={viewNamed(workspace.sidebar) ?? FILES_VIEW} />
      </Pane>
      <PaneResizer class="resizer" aria-label="Sidebar width" />
    {/if}
    <Pane order={2} minSize={25}>
      <PaneGroup direction="vertical">
        <Pane order={1} minSize={20}><EditorArea /></Pane>
        {#if isShown('problems')}
          <PaneResizer class="resizer" aria-label="Problems height" />
          <Pane order={2} {...sizeProps('problems')}><Problems /></Pane>
        {/if}
      </PaneGroup>
    </Pane>
    {#if isShown('inspector') && !workspace.comparison}
      <PaneResizer class="resizer" aria-label="Inspector width" />
      <Pane order={3} {...sizeProps('inspector')} style={besideManual(260)}>
        {#if isTreeDrawn}<Inspector />{/if}
      </Pane>
    {/if}
  </PaneGroup>
</PageOr>
