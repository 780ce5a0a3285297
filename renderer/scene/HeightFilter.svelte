<script lang="ts">
  import { ALL_HEIGHTS } from '../../core/drawing/drawing';
  import { clamp } from '../../core/geometry/vector';
  import Facts from '../ui/Facts.svelte';
  import Slider from '../ui/fields/Slider.svelte';
  import type { Camera } from './camera.svelte';

  const {
    camera,
    min,
    max,
    step = 1,
  }: { camera: Camera; min: number; max: number; step?: number } = $props();
  const [low, high] = $derived([
    clamp(camera.heights[0], min, max),
    clamp(camera.heights[1], min, max),
  ] as const);

  /** A slider at its end removes the limit on that side. */
  const filter = (from: number, to: number): void =>
    camera.showHeights(from <= min ? ALL_HEIGHTS[0] : from, to >= max ? ALL_HEIGHTS[1] : to);
</script>

<Facts title="Heights on show">
  <Slider
    label="Up to"
    shown={String(high)}
    value={high}
    {min}
    {max}
    {step}
    oninput={(value: number) => filter(Math.min(low, value - step), value)}
  />
  <Slider
    label="Down to"
    shown={String(low)}
    value={low}
    {min}
    {max}
    {step}
    oninput={(value: number) => filter(value, Math.max(high, value + step))}
  />
</Facts>
