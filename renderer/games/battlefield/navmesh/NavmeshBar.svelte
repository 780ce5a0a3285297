<script lang="ts">
  import { Maximize } from '@lucide/svelte';
  import { COLOURINGS } from '../../../../core/games/battlefield/map/drawing';
  import { nameOf } from '../../../../core/paths';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import { recover, TOOLS } from './commands';
  import type { NavmeshSession } from './session';

  const { session }: { session: NavmeshSession } = $props();
  const { camera, options, scene, navmesh, workspace } = $derived(session);
  const paths = $derived([...new Set([...scene.level.meshPaths(), ...(navmesh ? [navmesh.path] : [])])]);
</script>

<Toolbar label="Navmesh tools">
  {#each TOOLS as { tool, command } (tool)}
    <CommandButton {command} isPressed={session.tool === tool} />
  {/each}
  <hr />
  {#if paths.length > 0}
    <select
      aria-label="Mesh"
      value={navmesh?.path}
      onchange={({ currentTarget }) =>
        workspace.openFile(currentTarget.value, { editor: 'navmesh', isPreview: true })}
    >
      {#each paths as path (path)}<option value={path}>{nameOf(path)}</option>{/each}
    </select>
  {/if}
  <select aria-label="Colour faces by" bind:value={options.colouring}>
    {#each COLOURINGS as colouring (colouring)}<option value={colouring}>By {colouring}</option>{/each}
  </select>
  {#if session.layer}
    <select
      aria-label="Game mode"
      value={session.layer.name}
      onchange={({ currentTarget }) => (options.layer = currentTarget.value)}
    >
      {#each scene.layers as { name } (name)}<option>{name}</option>{/each}
    </select>
  {/if}
  <span class="spacer"></span>
  <CommandButton command={recover} look="small" />
  <IconButton icon={Maximize} label="Fit (0)" onclick={() => (camera.isFitted = true)} />
</Toolbar>
