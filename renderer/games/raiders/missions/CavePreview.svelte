<script lang="ts">
  import type { Cave } from '../../../../core/games/raiders/mission/mission';
  import { cavePicture } from '../../../../core/games/raiders/new-mission/cave-picture';

  const { cave }: { cave: Cave | undefined } = $props();

  function draw(canvas: HTMLCanvasElement, shown: Cave): void {
    const { width, height, rgba } = cavePicture(shown);
    [canvas.width, canvas.height] = [width, height];
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  }
</script>

<div role="img" aria-label="The cave from above">
  {#if cave}<canvas {@attach (canvas: HTMLCanvasElement) => draw(canvas, cave)}></canvas>{/if}
</div>

<style>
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
