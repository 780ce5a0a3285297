<script lang="ts">
  import { switcherProps } from '../../../commands/switch-commands';
  import PanelSwitcher from '../../../ui/PanelSwitcher.svelte';
  import { PANELS } from './commands';
  import GameMode from './panels/GameMode.svelte';
  import ObjectsPanel from './panels/ObjectsPanel.svelte';
  import MeshPanel from './panels/MeshPanel.svelte';
  import ViewPanel from './panels/ViewPanel.svelte';
  import type { NavmeshSession } from './session';
  import { TOOLS } from './tools';

  const { session }: { session: NavmeshSession } = $props();
  const { options, navmesh } = $derived(session);
  const ToolOptions = $derived(TOOLS.find(({ id }) => id === session.tool)?.options);
</script>

<PanelSwitcher {...switcherProps(session.app, PANELS)} value={options.panel} />
{#if options.panel === 'view'}
  <GameMode {session} />
  <ViewPanel {session} />
{:else if options.panel === 'objects'}
  <ObjectsPanel {session} />
{:else if options.panel === 'mesh' || (!navmesh && session.tool !== 'limits')}
  <MeshPanel {session} />
{:else}
  <ToolOptions {session} />
  {#if session.tool === 'areas' || session.tool === 'route'}<GameMode {session} />{/if}
{/if}
