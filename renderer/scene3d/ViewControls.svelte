<script lang="ts">
  // The buttons that float over a 3D view.
  import type { Snippet } from 'svelte';
  import { ANGLES } from '../../core/scene/viewpoint';
  import CommandButton from '../commands/CommandButton.svelte';
  import { ANGLE_COMMANDS, frameSelection, SWITCHES } from './commands';
  import type { View3d } from './view.svelte';

  const { view, children }: { view: View3d; children?: Snippet } = $props();
  const { camera } = $derived(view);
  const cameras = $derived(view.scene.cameras ?? []);

  const current = $derived.by(() => {
    const { heading, pitch, isOrthographic } = camera.orbit;
    const flat = ANGLE_COMMANDS.find(
      ({ angle }) => ANGLES[angle].heading === heading && ANGLES[angle].pitch === pitch,
    );
    return isOrthographic && flat && !camera.guide ? flat.angle : 'corner';
  });

  function choose(select: HTMLSelectElement): void {
    const [command, own] = [
      ANGLE_COMMANDS[select.selectedIndex],
      cameras[select.selectedIndex - ANGLE_COMMANDS.length],
    ];
    if (command) view.lookFrom(command.angle);
    else if (own) camera.standAt(own.viewpoint);
    select.value = current;
  }
</script>

<div class="hstack" role="toolbar" aria-label="3D view" data-scope="canvas">
  <select aria-label="Look from" value={current} onchange={({ currentTarget }) => choose(currentTarget)}>
    {#each ANGLE_COMMANDS as { angle, shortTitle } (angle)}<option value={angle}>{shortTitle}</option>{/each}
    {#each cameras as { name }, index (index)}<option>Camera: {name}</option>{/each}
  </select>
  <CommandButton command={frameSelection} />
  {#each SWITCHES as command (command.id)}
    {#if command.name !== 'showsCollision' || view.collision.length > 0}
      <CommandButton {command} isPressed={view[command.name]} />
    {/if}
  {/each}
  {@render children?.()}
</div>

<style>
  div {
    position: absolute;
    top: 8px;
    right: 8px;
    flex-wrap: wrap;
    gap: 1px;
    max-width: calc(100% - 16px);
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) + 2px);
    background: var(--surface-raised);
  }

  select {
    width: 104px;
  }
</style>
