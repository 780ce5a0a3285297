<script lang="ts">
  import { ALL_HEIGHTS } from '../../core/drawing/drawing';
  import { clamp } from '../../core/geometry/vector';
  import Facts from '../ui/Facts.svelte';
  import Slider from '../ui/fields/Slider.svelte';
  import type { Camera } from './camera.svelte';

  const { camera, ...range }: { camera: Camera; min: number; max: number; step?: number } = $props();
  const { min, max, step = 1 } = $derived(range);
  const low = $derived(clamp(camera.heights[0], min, max));
  const high = $derived(clamp(camera.heights[1], min, max));

  /** A slider at its end removes the limit on that side. */
  const filter = (from: number, to: number): void =>
    camera.showHeights(from <= min ? ALL_HEIGHTS[0] : from, to >= max ? ALL_HEIGHTS[1] : to);
  const setHigh = (value: number): void => filter(Math.min(low, value - step), value);
  const setLow = (value: number): void => filter(value, Math.max(high, value + step));
</script>

<Facts title="Visible heights">
  <Slider label="Up to" shown={String(high)} value={high} {...range} oninput={setHigh} />
  <Slider label="Down to" shown={String(low)} value={low} {...range} oninput={setLow} />
</Facts>
