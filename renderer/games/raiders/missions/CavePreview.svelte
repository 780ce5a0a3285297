<script lang="ts">
  import { CAVE_LEGEND } from '../../../../core/games/raiders/new-mission/cave-picture';
  import type { Picture } from '../../../../core/pictures/picture';
  import Swatch from '../../../ui/Swatch.svelte';

  const { picture }: { picture: Picture | undefined } = $props();

  function draw(canvas: HTMLCanvasElement, { width, height, rgba }: Picture): void {
    [canvas.width, canvas.height] = [width, height];
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  }
</script>

<figure>
  <div role="img" aria-label="The cave from above">
    {#if picture}<canvas {@attach (canvas: HTMLCanvasElement) => draw(canvas, picture)}></canvas>{/if}
  </div>
  <figcaption class="muted">
    {#each CAVE_LEGEND as [title, colour] (title)}<span class="hstack">
        <Swatch {colour} />{title}
      </span>{/each}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  figcaption {
    display: grid;
    grid-template-columns: repeat(3, auto);
    margin-top: 6px;
    font-size: 11px;
    white-space: nowrap;
  }

  div {
    position: relative;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--surface-frame);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
    image-rendering: pixelated;
  }
</style>
