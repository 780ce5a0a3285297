<script lang="ts">
  import PanelSwitcher from '../../../ui/PanelSwitcher.svelte';
  import type { Options } from './options';
  import Difficulty from './panels/Difficulty.svelte';
  import Layers from './panels/Layers.svelte';
  import MinimapPanel from './panels/MinimapPanel.svelte';
  import NewPath from './panels/NewPath.svelte';
  import Paths from './panels/Paths.svelte';
  import Points from './panels/Points.svelte';
  import ObjectPanel from './panels/ObjectPanel.svelte';
  import type { TrackSession } from './session';
  import { TOOLS } from './tools';

  type Panel = Options['panel'];

  const PANELS: [Panel, string][] = [
    ['edit', 'Edit'],
    ['paths', 'Paths'],
    ['layers', 'Layers'],
    ['map', 'Minimap'],
    ['scene', '3D'],
  ];

  const { session }: { session: TrackSession } = $props();
  const { options, route, object } = $derived(session);
  const ToolOptions = $derived(TOOLS.find(({ id }) => id === session.tool)?.options);
</script>

<PanelSwitcher options={PANELS} value={options.panel} onchange={(panel: Panel) => (options.panel = panel)} />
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
