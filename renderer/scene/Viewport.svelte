<script lang="ts">
  // The 2D view that maps share, with panning and zooming. It redraws only when something has changed.
  import { onDestroy, type Snippet } from 'svelte';
  import type { Layer } from '../../core/drawing/drawing';
  import type { Box } from '../../core/geometry/vector';
  import type { Camera } from './camera.svelte';
  import { offsetIn, pointerFieldsOf, PointerInput } from './pointer-input';
  import type { Pointer, PointerHandler } from './tool';
  import Stage from './Stage.svelte';
  import { wheelZoom, ZOOM_PER_KEY } from './wheel';

  interface Props {
    label: string;
    camera: Camera;
    /** Ordered from bottom to top. */
    layers: readonly Layer[];
    /** The area that Fit shows. */
    extent: Box;
    margin: number;
    cursor?: string;
    handler?: PointerHandler;
    /** Returns whether the editor handled the key. */
    onkey?: (event: KeyboardEvent) => boolean;
    /** Shown on top of the canvas. */
    children?: Snippet;
  }

  const PAN_PER_KEY = 60;

  const { label, camera, layers, extent, margin, cursor, handler, onkey, children }: Props = $props();

  let view: HTMLElement;

  const pointerOf = (event: MouseEvent): Pointer => ({
    ...pointerFieldsOf(event),
    place: camera.toWorld(...offsetIn(view, event)),
    scale: camera.scale,
    heights: camera.heights,
  });

  const input = new PointerInput({
    hover: (event) => handler?.hover(pointerOf(event)),
    click: (event) => handler?.click(pointerOf(event)),
    grab(event) {
      const drag = handler?.grab(pointerOf(event));
      return drag && { drag, pointerOf };
    },
    moveCamera: (right, down) => camera.pan(right, down),
  });

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoom(wheelZoom(event), ...offsetIn(view, event));
  }

  const KEYS: Record<string, (() => void) | undefined> = {
    '+': () => camera.zoom(ZOOM_PER_KEY),
    '=': () => camera.zoom(ZOOM_PER_KEY),
    '-': () => camera.zoom(1 / ZOOM_PER_KEY),
    '0': () => (camera.isFitted = true),
    ArrowLeft: () => camera.pan(PAN_PER_KEY, 0),
    ArrowRight: () => camera.pan(-PAN_PER_KEY, 0),
    ArrowUp: () => camera.pan(0, PAN_PER_KEY),
    ArrowDown: () => camera.pan(0, -PAN_PER_KEY),
  };

  function key(event: KeyboardEvent): void {
    const own = event.ctrlKey || event.metaKey ? undefined : KEYS[event.key];
    if (event.key === 'Escape' && input.isPressed) input.cancel();
    else if (!onkey?.(event)) {
      if (!own) return;
      own();
    }
    event.preventDefault();
  }

  $effect(() => {
    if (camera.isFitted) camera.fit(extent, margin);
  });

  onDestroy(input.cancel);
</script>

<div
  class="viewport"
  data-scope="map"
  bind:this={view}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
>
  <Stage
    {label}
    {layers}
    frame={camera}
    data-scope="canvas"
    style="cursor: {cursor ?? 'grab'}"
    {...input.events}
    onpointerleave={() => handler?.hover(undefined)}
    ondblclick={(event: MouseEvent) =>
      handler ? handler.doubleClick(pointerOf(event)) : (camera.isFitted = true)}
    onwheel={wheel}
    onkeydown={key}
  />
  {@render children?.()}
</div>

<style>
  .viewport {
    position: relative;
    height: 100%;
    overflow: hidden;
  }
</style>
