<script lang="ts">
  import PanelSwitcher from '../../../../ui/PanelSwitcher.svelte';
  import type { Options } from '../options';
  import type { NavmeshSession } from '../session';
  import Faces from './Faces.svelte';
  import MeshPanel from './MeshPanel.svelte';
  import RoutePanel from './RoutePanel.svelte';
  import ToolPanel from './ToolPanel.svelte';
  import ViewPanel from './ViewPanel.svelte';

  const PANELS: [Options['panel'], string][] = [
    ['edit', 'Edit'],
    ['mesh', 'Mesh'],
    ['view', 'Layers'],
  ];

  const { session }: { session: NavmeshSession } = $props();
  const { options, navmesh, tool } = $derived(session);
</script>

<PanelSwitcher
  options={PANELS}
  value={options.panel}
  onchange={(panel: Options['panel']) => (options.panel = panel)}
/>
{#if options.panel === 'view'}
  <ViewPanel {session} />
{:else if options.panel === 'mesh' || !navmesh}
  <MeshPanel {session} />
{:else if tool === 'select'}
  <Faces {session} {navmesh} />
{:else if tool === 'route'}
  <RoutePanel {session} />
{:else}
  <ToolPanel {session} mesh={navmesh.value.mesh} />
{/if}
