<script lang="ts">
  // A canvas that shows layers, with their labels on top. It fills its positioned parent.
  import { onMount } from 'svelte';
  import type { HTMLCanvasAttributes } from 'svelte/elements';
  import { type Frame, isInView, type Layer, toScreen } from '../../core/drawing/drawing';
  import type { Vector } from '../../core/geometry/vector';
  import Labels from './Labels.svelte';
  import { Painter } from './painter';

  interface Props extends HTMLCanvasAttributes {
    label: string;
    /** Ordered from bottom to top. */
    layers: readonly Layer[];
    frame: Frame;
  }

  const { label, layers, frame, ...attributes }: Props = $props();

  let canvas: HTMLCanvasElement;
  let painter = $state.raw<Painter>();
  let hasFailed = $state(false);

  $effect(() => {
    if (frame.width > 0 && frame.height > 0) painter?.paint(layers, frame);
  });

  onMount(() => {
    const starting = Painter.start(canvas).then(
      (started) => (painter = started),
      () => void (hasFailed = true),
    );
    return () => void starting.then((started) => started?.stop());
  });
</script>

<!-- The role is "application" because the canvas handles its own keys. -->
<canvas
  bind:this={canvas}
  class="view-canvas"
  role="application"
  aria-label={label}
  tabindex="0"
  data-editor-keys
  data-drawn={painter && ''}
  oncontextmenu={(event) => event.preventDefault()}
  {...attributes}
></canvas>
<Labels
  {layers}
  toScreen={(place: Vector) => (isInView(frame, place) ? toScreen(frame, place) : undefined)}
/>
{#if hasFailed}
  <p class="muted">The map cannot be drawn, because this machine's graphics could not be started.</p>
{/if}

<style>
  p {
    padding: 16px;
  }
</style>
