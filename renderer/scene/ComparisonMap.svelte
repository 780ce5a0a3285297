<script lang="ts">
  // A map with two versions of a file drawn over each other.
  import type { Layer } from '../../core/drawing/drawing';
  import { boxOf, ORIGIN, type Vector } from '../../core/geometry/vector';
  import Swatch from '../ui/Swatch.svelte';
  import { Camera } from './camera.svelte';
  import Viewport from './Viewport.svelte';

  interface Props {
    layers: readonly Layer[];
    /** The points that the view is fitted to. */
    places: readonly Vector[];
    caption?: string;
    legend: readonly { colour: number; title: string; figure: string | number }[];
  }

  const { layers, places, caption, legend }: Props = $props();
  const camera = new Camera();
  const extent = $derived(boxOf(places) ?? { min: ORIGIN, max: ORIGIN });
</script>

<Viewport label="Map of the differences" {camera} {layers} {extent} margin={36} />
<p class="legend">
  {#if caption}<span class="muted">{caption}</span>{/if}
  {#each legend as { colour, title, figure } (colour)}
    <span class="hstack">
      <Swatch {colour} /> <span class="truncate">{title}</span> <span class="muted">{figure}</span>
    </span>
  {/each}
</p>

<style>
  .legend {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px 24px;
    padding: 8px 14px;
    border-top: 1px solid var(--border);
    font-variant-numeric: tabular-nums;
  }
</style>
