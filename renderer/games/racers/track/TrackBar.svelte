<script lang="ts">
  import { CaretsToAxisDashedVertical, Maximize } from '@lucide/svelte';
  import { COLOURINGS } from '../../../../core/games/racers/map/drawing';
  import { nameOf } from '../../../../core/paths';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import { TOOLS } from './commands';
  import type { TrackSession } from './session';

  const { session }: { session: TrackSession } = $props();
  const { camera, options, track, route } = $derived(session);
</script>

<Toolbar label="Track tools">
  {#each TOOLS as { tool, command } (tool)}
    <CommandButton {command} isPressed={session.tool === tool} />
  {/each}
  <hr />
  {#if route}
    <select
      aria-label="Path"
      value={route.path}
      onchange={({ currentTarget }) => session.activate(currentTarget.value)}
    >
      {#each track.routes as { path } (path)}
        <option value={path}>{nameOf(path).slice(0, -4)}</option>
      {/each}
    </select>
  {/if}
  <select aria-label="Laps on show" bind:value={options.lap}>
    <option value={-1}>All laps</option>
    {#each [0, 1, 2] as lap (lap)}
      <option value={lap}>Lap {lap + 1}</option>
    {/each}
  </select>
  <select aria-label="Colour paths by" bind:value={options.colouring}>
    {#each COLOURINGS as colouring (colouring)}
      <option value={colouring}>By {colouring}</option>
    {/each}
  </select>
  <span class="spacer"></span>
  <IconButton
    icon={CaretsToAxisDashedVertical}
    label="Show the mirrored race"
    isPressed={camera.isMirrored}
    onclick={() => (camera.isMirrored = !camera.isMirrored)}
  />
  <IconButton icon={Maximize} label="Fit (0)" onclick={() => (camera.isFitted = true)} />
</Toolbar>
