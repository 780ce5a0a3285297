<script lang="ts">
  // The 2D view that maps share, with panning and zooming. It redraws only when something has changed.
  import { onDestroy, type Snippet } from 'svelte';
  import type { Layer } from '../../core/drawing/drawing';
  import type { Box } from '../../core/geometry/vector';
  import type { Camera } from './camera.svelte';
  import type { Drag, Pointer, PointerHandler } from './tool';
  import Stage from './Stage.svelte';
  import { wheelZoom } from './wheel';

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

  const ZOOM_PER_KEY = 1.4;
  const PAN_PER_KEY = 60;
  /** A press that moves fewer pixels than this is a click. */
  const MIN_DRAG = 3;

  const { label, camera, layers, extent, margin, cursor, handler, onkey, children }: Props = $props();

  let view: HTMLElement;
  let press: { event: PointerEvent; last: PointerEvent; hasMoved: boolean; drag?: Drag } | undefined;

  function offsetOf({ clientX, clientY }: MouseEvent): [number, number] {
    const { x, y } = view.getBoundingClientRect();
    return [clientX - x, clientY - y];
  }

  const pointerOf = (event: MouseEvent): Pointer => ({
    place: camera.toWorld(...offsetOf(event)),
    shift: event.shiftKey,
    mod: event.ctrlKey || event.metaKey,
  });

  function down(event: PointerEvent): void {
    if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    cancel();
    press = { event, last: event, hasMoved: false };
  }

  function move(event: PointerEvent): void {
    if (!press) {
      handler?.hover(pointerOf(event));
      return;
    }
    const { event: first, last } = press;
    if (!press.hasMoved) {
      if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < MIN_DRAG) return;
      const drag = first.button === 0 ? handler?.grab(pointerOf(first)) : undefined;
      press = { event: first, last, hasMoved: true, drag };
    }
    if (press.drag) press.drag.move(pointerOf(event));
    else camera.pan(event.clientX - last.clientX, event.clientY - last.clientY);
    press.last = event;
  }

  function up(event: PointerEvent): void {
    const ended = press;
    press = undefined;
    if (ended?.hasMoved) ended.drag?.end(pointerOf(event));
    else if (ended?.event.button === 0) handler?.click(pointerOf(event));
  }

  function cancel(): void {
    press?.drag?.cancel();
    press = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoom(wheelZoom(event), ...offsetOf(event));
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
    if (event.key === 'Escape' && press) cancel();
    else if (!onkey?.(event)) {
      if (!own) return;
      own();
    }
    event.preventDefault();
  }

  $effect(() => {
    if (camera.isFitted) camera.fit(extent, margin);
  });

  onDestroy(cancel);
</script>

<div class="viewport" bind:this={view} bind:clientWidth={camera.width} bind:clientHeight={camera.height}>
  <Stage
    {label}
    {layers}
    frame={camera}
    data-scope="canvas"
    style="cursor: {cursor ?? 'grab'}"
    onpointerdown={down}
    onpointermove={move}
    onpointerup={up}
    onpointercancel={cancel}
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
