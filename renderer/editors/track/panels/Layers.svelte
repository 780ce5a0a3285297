<script lang="ts">
  import { ALL_HEIGHTS } from '../../../../core/drawing/drawing';
  import { clamp } from '../../../../core/geometry/vector';
  import {
    BRICK_PAINT,
    CHECKPOINT_PAINT,
    HAZARD_PAINT,
    paintOf,
    slotPaint,
    TRIGGER_PAINT,
  } from '../../../../core/racers/track/course-drawing';
  import { LAYERS } from '../../../../core/racers/track/drawing';
  import { EXPORTS } from '../../../commands/track';
  import CommandButton from '../../../shell/CommandButton.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import Slider from '../../../ui/Slider.svelte';
  import Swatch from '../../../ui/Swatch.svelte';
  import type { TrackSession } from '../session.svelte';
  import LayoutSwitch from './LayoutSwitch.svelte';

  const { session }: { session: TrackSession } = $props();
  const { camera, hidden, inks, track } = $derived(session);
  const [min, max] = $derived(session.heightRange);
  const [low, high] = $derived([
    clamp(camera.heights[0], min, max),
    clamp(camera.heights[1], min, max),
  ] as const);

  const paints = $derived<Record<string, number | undefined>>({
    walls: inks.faint,
    checkpoints: CHECKPOINT_PAINT,
    triggers: TRIGGER_PAINT,
    hazards: HAZARD_PAINT,
    ghost: inks.ink,
    grid: slotPaint(0),
    bricks: BRICK_PAINT.red,
  });

  const floors = $derived.by(() => {
    const { ground } = track.course;
    const used = new Set(ground?.floors.triangles.map(({ material }) => material));
    return (
      ground?.materials.flatMap((material, index) =>
        used.has(index) ? { ...material, paint: paintOf(material, index) } : [],
      ) ?? []
    );
  });

  /** A slider at its end leaves that side open. */
  function filter(from: number, to: number): void {
    camera.heights = [from <= min ? ALL_HEIGHTS[0] : from, to >= max ? ALL_HEIGHTS[1] : to];
  }
</script>

<Facts title="Layers">
  <div>
    {#each [...Object.entries(LAYERS).reverse(), ['squares', 'Measuring grid'] as const] as [id, title] (id)}
      <label class="choice">
        <input type="checkbox" checked={!hidden.has(id)} onchange={() => session.toggleHidden(id)} />
        <span>{title}</span>
        {#if paints[id] !== undefined}<Swatch colour={paints[id]} />{/if}
      </label>
    {/each}
  </div>
  <LayoutSwitch {session} />
</Facts>
<Facts title="Heights on show">
  <Slider
    label="Up to"
    shown={String(high)}
    value={high}
    {min}
    {max}
    oninput={(value: number) => filter(Math.min(low, value - 1), value)}
  />
  <Slider
    label="Down to"
    shown={String(low)}
    value={low}
    {min}
    {max}
    oninput={(value: number) => filter(value, Math.max(high, value + 1))}
  />
</Facts>
{#if floors.length > 0}
  <Facts title="Floor">
    <div class="fields wrap">
      {#each floors as { name, paint, isSlow, isSlippery }, index (index)}
        <span class="choice">
          <Swatch colour={paint} />
          {name}{isSlow ? ' (slow)' : ''}{isSlippery ? ' (slippery)' : ''}
        </span>
      {/each}
    </div>
    <p class="muted small">Lower ground is fainter.</p>
  </Facts>
{/if}
<Facts title="Export">
  <div class="fields wrap">
    {#each EXPORTS as command (command.id)}
      <CommandButton {command} look="small" />
    {/each}
  </div>
</Facts>

<style>
  label span {
    flex: 1;
    line-height: 21px;
  }
</style>
