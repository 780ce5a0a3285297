<script lang="ts">
  import PanelSwitcher from '../../../../ui/PanelSwitcher.svelte';
  import type { Options } from '../options';
  import type { TrackSession } from '../session';
  import Difficulty from './Difficulty.svelte';
  import Layers from './Layers.svelte';
  import MinimapPanel from './MinimapPanel.svelte';
  import NewPath from './NewPath.svelte';
  import Paths from './Paths.svelte';
  import Points from './Points.svelte';
  import ThingPanel from './ThingPanel.svelte';
  import ToolPanel from './ToolPanel.svelte';

  const PANELS: [Options['panel'], string][] = [
    ['edit', 'Edit'],
    ['paths', 'Paths'],
    ['layers', 'Layers'],
    ['map', 'Minimap'],
  ];

  const { session }: { session: TrackSession } = $props();
  const { options, route, thing, tool } = $derived(session);
</script>

<PanelSwitcher
  options={PANELS}
  value={options.panel}
  onchange={(panel: Options['panel']) => (options.panel = panel)}
/>
{#if options.panel === 'paths'}
  <Paths {session} />
  <NewPath {session} />
{:else if options.panel === 'layers'}
  <Layers {session} />
{:else if options.panel === 'map'}
  <MinimapPanel {session} />
{:else if tool === 'brick' || tool === 'move'}
  <ToolPanel {session} />
{:else if thing}
  <ThingPanel {session} {thing} />
{:else if route && tool !== 'draw'}
  <Points {session} {route} />
  <Difficulty {session} {route} />
{:else}
  <NewPath {session} />
{/if}
