<script lang="ts">
  // The labels of some layers, as text over a canvas.
  import type { Layer } from '../../core/drawing/drawing';
  import type { Vector } from '../../core/geometry/vector';

  interface Props {
    layers: readonly Layer[];
    /** Gives pixels from the top left corner, or undefined for a place that is not shown. */
    toScreen: (place: Vector) => readonly [x: number, y: number] | undefined;
  }

  const MAX_LABELS = 400;

  const { layers, toScreen }: Props = $props();
  const labels = $derived(
    layers.flatMap((layer) => layer.filter((shape) => shape.kind === 'label')).slice(0, MAX_LABELS),
  );
</script>

{#each labels as { place, text }, index (index)}
  {const at = $derived(toScreen(place))}
  <span aria-hidden="true" hidden={!at} style:translate={at && `${at[0]}px ${at[1]}px`}>{text}</span>
{/each}

<style>
  span {
    position: absolute;
    top: -15px;
    left: 4px;
    font-size: 10px;
    font-weight: 500;
    white-space: pre;
    -webkit-text-stroke: 3px var(--surface);
    paint-order: stroke;
    pointer-events: none;
  }
</style>
