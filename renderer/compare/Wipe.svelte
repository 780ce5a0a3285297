<script lang="ts">
  // Shows the old picture to the left of a draggable line, and the new one to its right.
  // Both are scaled to fill the frame, since a texture of any size covers the same faces.
  import type { PictureView } from '../../core/compare/comparison';
  import type { Picture } from '../../core/pictures/picture';
  import Pixels from '../editors/picture/Pixels.svelte';
  import { clamp } from '../../core/geometry/vector';

  const MARGIN = 56;

  const { view, sides }: { view: PictureView; sides: readonly [string, string] } = $props();
  const { before, after } = $derived(view);

  let [stageWidth, stageHeight, line] = $state([0, 0, 50]);
  const width = $derived(Math.max(before?.width ?? 1, after?.width ?? 1));
  const height = $derived(Math.max(before?.height ?? 1, after?.height ?? 1));
  const fit = $derived(
    clamp(Math.min((stageWidth - MARGIN) / width, (stageHeight - MARGIN) / height), 0.01, 24),
  );
  const scale = $derived(fit > 1 ? Math.floor(fit) : fit);
  const scaleOf = (picture: Picture): number =>
    scale * Math.min(width / picture.width, height / picture.height);
  const isResized = $derived(
    before && after && (before.width !== after.width || before.height !== after.height),
  );
  const caption = (picture: Picture | undefined, side: string): string | undefined =>
    picture && (isResized ? `${side} · ${picture.width} × ${picture.height}` : side);
  const at = $derived(before && after ? line : before ? 100 : 0);
</script>

<div class="stage" bind:clientWidth={stageWidth} bind:clientHeight={stageHeight}>
  <p class="muted" style:min-width="{width * scale}px">
    <span class="truncate">{caption(before, sides[0])}</span>
    <span class="truncate">{caption(after, sides[1])}</span>
  </p>
  <div class="pictures" style:width="{width * scale}px" style:height="{height * scale}px" style:--at="{at}%">
    {#if before}
      <div class="before"><Pixels picture={before} scale={scaleOf(before)} label={sides[0]} /></div>
    {/if}
    {#if after}
      <div class="after"><Pixels picture={after} scale={scaleOf(after)} label={sides[1]} /></div>
    {/if}
    {#if before && after}
      <input type="range" aria-label="Wipe" min="0" max="100" bind:value={line} />
      <span class="line"></span>
    {/if}
  </div>
</div>

<style>
  .stage {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 6px;
    min-height: 0;
    overflow: hidden;
    contain: size;
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: 16px;
    font-size: 12px;
  }

  .pictures {
    position: relative;
  }

  .pictures > :is(div, input) {
    position: absolute;
    inset: 0;
  }

  .pictures > div {
    display: grid;
    place-content: center;
  }

  .before {
    clip-path: inset(0 calc(100% - var(--at)) 0 0);
  }

  .after {
    clip-path: inset(0 0 0 var(--at));
  }

  input {
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: ew-resize;
  }

  .line {
    position: absolute;
    inset: -4px auto -4px calc(var(--at) - 1px);
    width: 2px;
    background: var(--accent);
    pointer-events: none;
  }

  .line::after {
    position: absolute;
    top: calc(50% - 9px);
    left: -8px;
    width: 14px;
    height: 14px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }

  input:focus-visible + .line::after {
    outline: 2px solid var(--text);
  }
</style>
