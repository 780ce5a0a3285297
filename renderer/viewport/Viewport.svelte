<script lang="ts">
  // The 2D view that maps share: pan by dragging, zoom to the cursor. It draws only when something has changed.
  import { onMount, type Snippet } from 'svelte';
  import { isInView, type Layer, toScreen } from '../../core/drawing/drawing';
  import type { Box } from '../../core/geometry/vector';
  import type { Camera } from './camera.svelte';
  import { Painter } from './painter';
  import type { Drag, Pointer, PointerHandler } from './pointer';

  interface Props {
    label: string;
    camera: Camera;
    /** From the bottom up. */
    layers: readonly Layer[];
    /** What Fit shows. */
    whole: Box;
    margin?: number;
    cursor?: string;
    handler?: PointerHandler;
    /** Says whether the key was the editor's. */
    onkey?: (event: KeyboardEvent) => boolean;
    /** Lies over the picture. */
    children?: Snippet;
  }

  const ZOOM = { perPixel: 0.002, perKey: 1.4 };
  const PAN_PER_KEY = 60;
  /** A press that moves less is a click. */
  const LEAST_DRAG = 3;
  const MOST_LABELS = 400;

  const {
    label,
    camera,
    layers,
    whole,
    margin = 0,
    cursor = 'grab',
    handler,
    onkey,
    children,
  }: Props = $props();

  let canvas: HTMLCanvasElement;
  let painter = $state.raw<Painter>();
  let hasFailed = $state(false);
  let press: { event: PointerEvent; last: PointerEvent; hasMoved: boolean; drag?: Drag } | undefined;

  const labels = $derived(
    layers.flatMap((layer) => layer.filter((shape) => shape.kind === 'label')).slice(0, MOST_LABELS),
  );

  function offsetOf({ clientX, clientY }: MouseEvent): [number, number] {
    const { x, y } = canvas.getBoundingClientRect();
    return [clientX - x, clientY - y];
  }

  const pointerOf = (event: MouseEvent): Pointer => ({
    place: camera.toWorld(...offsetOf(event)),
    shift: event.shiftKey,
    mod: event.ctrlKey || event.metaKey,
  });

  function down(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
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
      if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < LEAST_DRAG) return;
      press = {
        ...press,
        hasMoved: true,
        drag: first.button === 0 ? handler?.grab(pointerOf(first)) : undefined,
      };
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
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 33 * event.deltaY;
    camera.zoom(Math.exp(-pixels * ZOOM.perPixel), ...offsetOf(event));
  }

  const KEYS: Record<string, (() => void) | undefined> = {
    '+': () => camera.zoom(ZOOM.perKey),
    '=': () => camera.zoom(ZOOM.perKey),
    '-': () => camera.zoom(1 / ZOOM.perKey),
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
    if (camera.isFitted) camera.fit(whole, margin);
  });

  $effect(() => {
    if (camera.width > 0 && camera.height > 0) painter?.paint(layers, camera);
  });

  onMount(() => {
    const starting = Painter.start(canvas).then(
      (started) => (painter = started),
      () => void (hasFailed = true),
    );
    return () => {
      cancel();
      void starting.then((started) => started?.stop());
    };
  });
</script>

<div class="viewport" bind:clientWidth={camera.width} bind:clientHeight={camera.height}>
  <!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role (it has keys of its own) -->
  <canvas
    bind:this={canvas}
    role="application"
    aria-label={label}
    tabindex="0"
    data-scope="map"
    data-drawn={painter && ''}
    style:cursor
    onpointerdown={down}
    onpointermove={move}
    onpointerup={up}
    onpointercancel={cancel}
    onpointerleave={() => handler?.hover(undefined)}
    ondblclick={(event) => (handler ? handler.doubleClick(pointerOf(event)) : (camera.isFitted = true))}
    oncontextmenu={(event) => event.preventDefault()}
    onwheel={wheel}
    onkeydown={key}
  ></canvas>
  {#each labels as { place, text }, index (index)}
    {const [x, y] = $derived(toScreen(camera, place))}
    <span aria-hidden="true" hidden={!isInView(camera, place)} style:translate="{x}px {y}px">{text}</span>
  {/each}
  {#if hasFailed}
    <p class="muted">There is no picture, because this machine's graphics could not be started.</p>
  {/if}
  {@render children?.()}
</div>

<style>
  .viewport {
    position: relative;
    height: 100%;
    overflow: hidden;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    outline: none;
    touch-action: none;
  }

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

  p {
    padding: 16px;
  }
</style>
