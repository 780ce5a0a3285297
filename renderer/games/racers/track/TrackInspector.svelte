<script lang="ts">
  import { switcherProps } from '../../../commands/switch-commands';
  import PanelSwitcher from '../../../ui/PanelSwitcher.svelte';
  import { PANELS } from './commands';
  import Difficulty from './panels/Difficulty.svelte';
  import Layers from './panels/Layers.svelte';
  import MinimapPanel from './panels/MinimapPanel.svelte';
  import NewPath from './panels/NewPath.svelte';
  import Paths from './panels/Paths.svelte';
  import Points from './panels/Points.svelte';
  import ObjectPanel from './panels/ObjectPanel.svelte';
  import type { TrackSession } from './session';
  import { TOOLS } from './tools';

  const { session }: { session: TrackSession } = $props();
  const { options, route, object } = $derived(session);
  const ToolOptions = $derived(TOOLS.find(({ id }) => id === session.tool)?.options);
</script>

<PanelSwitcher {...switcherProps(session.app, PANELS)} value={options.panel} />
{#if options.panel === 'paths'}
  <Paths {session} />
  <NewPath {session} />
{:else if options.panel === 'layers'}
  <Layers {session} />
{:else if options.panel === 'map'}
  <MinimapPanel {session} />
{:else if options.panel === 'scene'}
  {#await import('./panels/ScenePanel.svelte') then { default: ScenePanel }}<ScenePanel {session} />{/await}
{:else if ToolOptions}
  <ToolOptions {session} />
{:else if object}
  <ObjectPanel {session} {object} />
{:else if session.view3d.selection && session.layout !== '2d'}
  {#await import('../../../scene3d/panels/SelectionPanel.svelte') then { default: SelectionPanel }}
    <SelectionPanel view={session.view3d} />
  {/await}
{:else if route}
  <Points {session} {route} />
  <Difficulty {session} {route} />
{:else}
  <NewPath {session} />
{/if}
