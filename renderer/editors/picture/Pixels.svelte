<script lang="ts">
  // Draws a picture on a chequered background, which shows where it is transparent.
  import type { Attachment } from 'svelte/attachments';
  import type { Picture } from '../../../core/pictures/picture';

  const { picture, scale, label }: { picture: Picture; scale: number; label: string } = $props();
  const { width, height } = $derived(picture);

  const draw: Attachment<HTMLCanvasElement> = (canvas) => {
    Object.assign(canvas, { width, height });
    canvas
      .getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(picture.rgba), width, height), 0, 0);
  };
</script>

<div role="img" aria-label={label} style:width="{width * scale}px" style:height="{height * scale}px">
  <canvas class={{ sharp: scale >= 1 }} {@attach draw}></canvas>
</div>

<style>
  div {
    flex: none;
    min-width: 1px;
    min-height: 1px;
    background: repeating-conic-gradient(
        light-dark(#d5d2cd, #3a3c43) 0 25%,
        light-dark(#ffffff, #2a2c32) 0 50%
      )
      0 0 / 16px 16px;
    box-shadow: 0 0 0 1px var(--border-strong);
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  .sharp {
    image-rendering: pixelated;
  }
</style>
