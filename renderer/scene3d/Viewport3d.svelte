<script lang="ts">
  // The 3D view, with orbiting, flying and picking. It redraws only when something has changed.
  import { onMount, type Snippet } from 'svelte';
  import type { Layer } from '../../core/drawing/drawing';
  import type { Matrix } from '../../core/geometry/matrix';
  import type { Vector } from '../../core/geometry/vector';
  import { materialAt } from '../../core/scene/pose';
  import type { Entity } from '../../core/scene/scene';
  import Hint from '../scene/Hint.svelte';
  import Labels from '../scene/Labels.svelte';
  import { mapColoursOf } from '../scene/map-colours.svelte';
  import { offsetIn, pointerFieldsOf, PointerInput } from '../scene/pointer-input';
  import type { Pointer, ToolInput } from '../scene/tool';
  import { wheelZoom, ZOOM_PER_KEY } from '../scene/wheel';
  import { useApp } from '../state/app.svelte';
  import { Flight, FLIGHT_HINT } from './flight';
  import { type Frame3d, Painter3d } from './painting/painter';
  import { dragFrom, pickAt, type Picked } from './picking';
  import type { View3d } from './view.svelte';

  interface Props {
    label: string;
    view: View3d;
    /** A map's shapes, which the tools pick from. */
    layers?: readonly Layer[];
    tools?: ToolInput;
    movers?: ReadonlyMap<Entity, Matrix>;
    /** Whether a click selects a surface. */
    picksSurfaces?: boolean;
    /** Whether the pointer goes to a shape of the layers that is near it. */
    snaps?: boolean;
    /** Shown on top of the canvas. */
    children?: Snippet;
  }

  /** In pixels. */
  const STEP_PER_KEY = 30;
  const NO_MOVERS = new Map<Entity, Matrix>();

  const {
    label,
    view,
    layers = [],
    tools,
    movers = NO_MOVERS,
    picksSurfaces = true,
    snaps = true,
    children,
  }: Props = $props();
  const app = useApp();
  const { camera } = $derived(view);
  const flight = new Flight(() => camera);

  let canvas: HTMLCanvasElement;
  let painter = $state.raw<Painter3d>();
  let hasFailed = $state(false);
  let isDrawn = $state(false);

  const colours = $derived(mapColoursOf(app));
  const frame = $derived<Frame3d>({
    projection: camera.projection,
    ms: view.source.ms,
    lights: view.scene.lights,
    solid: view.solid,
    overlaid: view.showsCollision ? view.collision : [],
    movers,
    selected: view.selected,
    layers: [...layers, ...(tools?.marks ?? [])],
    isWireframe: view.isWireframe,
    showsBackFaces: view.showsBackFaces,
    isMirrored: view.source.isMirrored === true,
    colours,
  });

  const pick = (event: MouseEvent): Picked | undefined =>
    pickAt(view, painter, snaps ? layers : [], ...offsetIn(canvas, event));
  const pointerOf = (event: MouseEvent, picked = pick(event)): Pointer | undefined =>
    picked && { ...picked.at, ...pointerFieldsOf(event), isIn3d: true };

  const input = new PointerInput({
    hover: (event) => tools?.handler?.hover(pointerOf(event)),
    click(event) {
      const picked = pick(event);
      const [at, hit] = [pointerOf(event, picked), picked?.surface];
      if (at) tools?.handler?.click(at);
      if (!picksSurfaces) return;
      const material = hit && materialAt(hit.part, view.source.ms).name;
      view.selection = hit && { entity: view.entities.indexOf(hit.entity), material, triangle: hit.triangle };
    },
    grab(event) {
      const at = view.isFlying || event.shiftKey || !tools?.handler ? undefined : pointerOf(event);
      const drag = at && tools?.handler?.grab(at);
      if (!drag) return undefined;
      const placeAt = dragFrom(view, at.place, ...offsetIn(canvas, event));
      return {
        drag,
        pointerOf: (later) => ({
          ...at,
          ...pointerFieldsOf(later),
          place: placeAt(...offsetIn(canvas, later)),
        }),
      };
    },
    moveCamera(right, down, { button, shiftKey }) {
      if (button === 2 || (shiftKey && !view.isFlying)) camera.pan(right, down);
      else if (view.isFlying) camera.lookAround(right, down);
      else camera.turn(right, down);
    },
  });

  function doubleClick(event: MouseEvent): void {
    const picked = pick(event);
    const at = picked?.surface && picksSurfaces ? undefined : pointerOf(event, picked);
    if (at && tools?.handler) tools.handler.doubleClick(at);
    else view.frameSelection();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoom(wheelZoom(event), painter?.cast(camera.projection.rayAt(...offsetIn(canvas, event)))?.place);
  }

  const step =
    (right: number, down: number) =>
    ({ shiftKey }: KeyboardEvent): void =>
      shiftKey
        ? camera.pan(-right * STEP_PER_KEY, -down * STEP_PER_KEY)
        : camera.turn(-right * STEP_PER_KEY, -down * STEP_PER_KEY);

  const KEYS: Record<string, ((event: KeyboardEvent) => void) | undefined> = {
    '+': () => camera.zoom(ZOOM_PER_KEY),
    '=': () => camera.zoom(ZOOM_PER_KEY),
    '-': () => camera.zoom(1 / ZOOM_PER_KEY),
    '0': () => view.fit(),
    ArrowLeft: step(-1, 0),
    ArrowRight: step(1, 0),
    ArrowUp: step(0, -1),
    ArrowDown: step(0, 1),
  };

  /** Escape ends one thing at a time. */
  function escape(): boolean {
    if (input.isPressed) input.cancel();
    else if (view.isFlying) view.isFlying = false;
    else if (view.selection) view.selection = undefined;
    else return false;
    return true;
  }

  function key(event: KeyboardEvent): void {
    const own = event.ctrlKey || event.metaKey ? undefined : KEYS[event.key];
    const isHandled =
      (event.key === 'Escape' && escape()) || (view.isFlying && flight.press(event)) || tools?.onkey(event);
    if (!isHandled) own?.(event);
    if (isHandled === true || own) event.preventDefault();
  }

  function labelAt(place: Vector): [number, number] | undefined {
    const at = camera.projection.toScreen(view.toScene(place));
    return at && [at.x, at.y];
  }

  /** Several changes in one frame are drawn once. */
  let request: number | undefined;
  let latest: Frame3d | undefined;
  function paintSoon(): void {
    request ??= requestAnimationFrame(() => {
      request = undefined;
      if (latest) painter?.paint(latest);
      isDrawn = painter !== undefined;
    });
  }

  $effect(() => {
    latest = frame;
    if (painter && view.source.scene && camera.width > 0 && camera.height > 0) paintSoon();
  });

  onMount(() => {
    const [started, shown] = [Painter3d.start(canvas), view];
    [painter, hasFailed] = [started, !started];
    canvas.addEventListener('webglcontextrestored', paintSoon);
    shown.capture = () =>
      new Promise((resolve) => {
        started?.paint(frame);
        if (started) canvas.toBlob(resolve);
        else resolve(null);
      });
    return () => {
      cancelAnimationFrame(request ?? 0);
      input.cancel();
      flight.stop();
      [shown.capture, shown.isFlying] = [undefined, false];
      started?.stop();
    };
  });
</script>

<svelte:window onkeyup={flight.release} onblur={flight.stop} />

<div data-scope="3d" bind:clientWidth={camera.width} bind:clientHeight={camera.height}>
  <!-- The role is "application" because the canvas handles its own keys. -->
  <canvas
    bind:this={canvas}
    class="view-canvas"
    role="application"
    aria-label={label}
    tabindex="0"
    data-editor-keys
    data-scope="canvas"
    data-drawn={isDrawn ? '' : undefined}
    style:cursor={view.isFlying ? 'crosshair' : (tools?.cursor ?? 'grab')}
    {...input.events}
    onpointerleave={() => tools?.handler?.hover(undefined)}
    oncontextmenu={(event) => event.preventDefault()}
    ondblclick={doubleClick}
    onwheel={wheel}
    onkeydown={key}
  ></canvas>
  {#if hasFailed}
    <p class="muted">
      The 3D view cannot be drawn, because this machine's graphics could not be started. Export and import
      still work.
    </p>
  {:else}
    {#if !camera.guide}<Labels {layers} toScreen={labelAt} />{/if}
    <Hint text={view.isFlying ? FLIGHT_HINT : tools?.hint} isBelow />
    {@render children?.()}
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    height: 100%;
    min-height: 0;
    overflow: hidden;
  }

  p {
    padding: 16px;
  }
</style>
