<script lang="ts">
  // The 2D view that maps share: pan by dragging, zoom to the cursor, fit on a double click. It draws only on demand.
  import { autoDetectRenderer, Container, type Renderer } from 'pixi.js';
  import 'pixi.js/unsafe-eval';
  import { onMount } from 'svelte';

  interface Props {
    label: string;
    /** Of the content, in its own units. */
    size: { width: number; height: number };
    /** Fills an empty container. It runs again when the state that it reads changes. */
    draw: (content: Container) => void;
  }

  const ZOOM_PER_PIXEL = 0.002;
  const MOST_ZOOM = 16;

  const { label, size, draw }: Props = $props();
  const stage = new Container();

  let canvas: HTMLCanvasElement;
  let renderer = $state.raw<Renderer>();
  let hasFailed = $state(false);
  let width = $state(0);
  let height = $state(0);
  let view = $state.raw({ zoom: 1, x: 0, y: 0 });
  let drawn = $state.raw<Container>();

  function zoom(event: WheelEvent): void {
    event.preventDefault();
    const next = Math.max(1, Math.min(MOST_ZOOM, view.zoom * Math.exp(-event.deltaY * ZOOM_PER_PIXEL)));
    const [x, y] = [event.offsetX - width / 2, event.offsetY - height / 2];
    const factor = next / view.zoom;
    view = { zoom: next, x: x - (x - view.x) * factor, y: y - (y - view.y) * factor };
  }

  function pan({ buttons, movementX, movementY }: PointerEvent): void {
    if (buttons !== 0) view = { ...view, x: view.x + movementX, y: view.y + movementY };
  }

  $effect(() => {
    const content = stage.addChild(new Container());
    draw(content);
    drawn = content;
    return () => content.destroy({ children: true });
  });

  $effect(() => {
    if (!renderer || !drawn || width === 0) return;
    const scale = view.zoom * Math.min(width / size.width, height / size.height);
    stage.scale.set(scale);
    stage.position.set(
      view.x + (width - scale * size.width) / 2,
      view.y + (height - scale * size.height) / 2,
    );
    renderer.resize(width, height);
    renderer.render(stage);
  });

  onMount(() => {
    const options = { canvas, backgroundAlpha: 0, antialias: true, resolution: devicePixelRatio };
    const starting = autoDetectRenderer({ ...options, preference: ['webgl', 'canvas'] }).then(
      (started) => (renderer = started),
      () => void (hasFailed = true),
    );
    return () => void starting.then((started) => started?.destroy());
  });
</script>

<div
  role="img"
  aria-label={label}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onwheel={zoom}
  onpointermove={pan}
  ondblclick={() => (view = { zoom: 1, x: 0, y: 0 })}
>
  <canvas bind:this={canvas}></canvas>
  {#if hasFailed}
    <p class="muted">There is no picture, because this machine's graphics could not be started.</p>
  {/if}
</div>

<style>
  div {
    position: relative;
    height: 100%;
    overflow: hidden;
    cursor: grab;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
