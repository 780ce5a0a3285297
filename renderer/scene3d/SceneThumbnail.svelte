<script lang="ts">
  // A small picture of a scene. It is drawn in software, since a browser allows only a few WebGL views.
  import type { Attachment } from 'svelte/attachments';
  import type { Scene3d } from '../../core/scene/scene';
  import { snapshotOf } from '../../core/scene/snapshot';

  const SIZE = { width: 112, height: 80 };

  const { scene }: { scene: Scene3d } = $props();
  const shown = $derived(scene);

  /** Each is drawn when the page is idle, so that a long list does not hold it up. */
  const draw: Attachment<HTMLCanvasElement> = (canvas) => {
    const wanted = shown;
    const request = requestIdleCallback(
      () => {
        const { rgba } = snapshotOf(wanted, { ...SIZE, background: [0, 0, 0, 0] });
        canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), SIZE.width), 0, 0);
      },
      { timeout: 500 },
    );
    return () => cancelIdleCallback(request);
  };
</script>

<canvas {...SIZE} aria-hidden="true" {@attach draw}></canvas>

<style>
  canvas {
    flex: none;
    width: 77px;
    height: 55px;
  }
</style>
