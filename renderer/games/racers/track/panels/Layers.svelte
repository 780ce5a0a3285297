<script lang="ts">
  import {
    BRICK_RGB,
    CHECKPOINT_COLOUR,
    HAZARD_COLOUR,
    materialColour,
    slotColour,
    TRIGGER_COLOUR,
  } from '../../../../../core/games/racers/map/course-drawing';
  import { LAYERS } from '../../../../../core/games/racers/map/drawing';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { EXPORT_VIEW } from '../../../../scene/commands';
  import HeightFilter from '../../../../scene/HeightFilter.svelte';
  import LayerList from '../../../../scene/LayerList.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import Swatch from '../../../../ui/Swatch.svelte';
  import { exportMesh, importMesh } from '../commands';
  import type { TrackSession } from '../session';
  import LayoutSwitch from './LayoutSwitch.svelte';

  const { session }: { session: TrackSession } = $props();
  const { camera, colours, track } = $derived(session);
  const [min, max] = $derived(session.heightRange);

  const swatches = $derived<Record<string, number | undefined>>({
    walls: colours.faint,
    checkpoints: CHECKPOINT_COLOUR,
    finish: colours.ink,
    triggers: TRIGGER_COLOUR,
    hazards: HAZARD_COLOUR,
    ghost: colours.ink,
    grid: slotColour(0),
    bricks: BRICK_RGB.red,
  });

  const floors = $derived.by(() => {
    const { ground } = track.course;
    const used = new Set(ground?.floors.triangles.map(({ material }) => material));
    const materials = ground?.materials.map((each, index) => ({
      ...each,
      colour: materialColour(each, index),
    }));
    return materials?.filter((_, index) => used.has(index)) ?? [];
  });
</script>

<LayerList titles={[...Object.entries(LAYERS).reverse(), ['squares', 'Measuring grid']]} {swatches} {session}>
  <LayoutSwitch {session} />
</LayerList>
<HeightFilter {camera} {min} {max} />
{#if floors.length > 0}
  <Facts title="Floor">
    <div class="fields wrap">
      {#each floors as { name, colour, isSlow, isSlippery }, index (index)}
        <span class="choice">
          <Swatch {colour} />
          {name}{isSlow ? ' (slow)' : ''}{isSlippery ? ' (slippery)' : ''}
        </span>
      {/each}
    </div>
    <p class="muted small">Lower ground is fainter.</p>
  </Facts>
{/if}
<Facts title="Export and import">
  <div class="fields wrap">
    {#each [...EXPORT_VIEW, exportMesh, importMesh] as command (command.id)}
      <CommandButton {command} look="small" />
    {/each}
  </div>
</Facts>
