<script lang="ts">
  import PanelSwitcher from '../../../ui/PanelSwitcher.svelte';
  import ObjectsPanel from './panels/ObjectsPanel.svelte';
  import type { Options } from './options';
  import MeshPanel from './panels/MeshPanel.svelte';
  import ViewPanel from './panels/ViewPanel.svelte';
  import type { NavmeshSession } from './session';
  import { TOOLS } from './tools';

  const PANELS: [Options['panel'], string][] = [
    ['edit', 'Edit'],
    ['mesh', 'Mesh'],
    ['objects', 'Objects'],
    ['view', 'Layers'],
  ];

  const { session }: { session: NavmeshSession } = $props();
  const { options, navmesh } = $derived(session);
  const ToolOptions = $derived(TOOLS.find(({ id }) => id === session.tool)?.options);
</script>

<PanelSwitcher
  options={PANELS}
  value={options.panel}
  onchange={(panel: Options['panel']) => (options.panel = panel)}
/>
{#if options.panel === 'view'}
  <ViewPanel {session} />
{:else if options.panel === 'objects'}
  <ObjectsPanel {session} />
{:else if options.panel === 'mesh' || (!navmesh && session.tool !== 'limits')}
  <MeshPanel {session} />
{:else}
  <ToolOptions {session} />
{/if}
