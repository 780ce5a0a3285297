<script lang="ts">
  // The canvas is drawn only when the view or the inputs change. The playhead and selection are elements on top of it.
  import { untrack } from 'svelte';
  import { ALL_HEIGHTS } from '../../../../core/drawing/drawing';
  import { characterTitle } from '../../../../core/games/rivals/replay/player';
  import type { Span } from '../../../../core/games/rivals/replay/time';
  import {
    heightOf,
    type Lane,
    leftOf,
    playerCssColour,
    rollLayer,
  } from '../../../../core/games/rivals/roll';
  import { mapColoursOf } from '../../../scene/map-colours.svelte';
  import Stage from '../../../scene/Stage.svelte';
  import { wheelPixels, wheelZoom } from '../../../scene/wheel';
  import Overview from './Overview.svelte';
  import type { RollPointer } from './pointer-input.svelte';
  import type { ReplaySession } from './session';
  import TimeRuler from './TimeRuler.svelte';

  /** The margin, in pixels, that decides whether a player's lanes count as visible. */
  const MIN_SHOWN = 140;

  const { session, pointer }: { session: ReplaySession; pointer: RollPointer } = $props();
  const { timeline, lanes, replay, attempts, selection } = $derived(session);
  const { width } = $derived(timeline);
  const { preview } = $derived(pointer);

  let view = $state<HTMLElement>();

  let [viewHeight, headHeight] = $state([0, 0]);
  const height = $derived(heightOf(lanes));
  const frame = $derived({
    centre: [width / 2, height / 2, 0] as const,
    scale: 1,
    width,
    height,
    isMirrored: true,
    heights: ALL_HEIGHTS,
  });
  const colours = $derived(mapColoursOf(session.app));
  const viewport = $derived({ first: timeline.first, scale: timeline.scale, width });
  const layers = $derived([rollLayer(replay, lanes, viewport, colours, attempts)]);
  const selectedLane = $derived(
    selection?.button &&
      lanes.find(({ player, button }) => player === session.player && button === selection.button),
  );

  function positionStyle({ from, to }: Span, lane?: Lane): string {
    const left = Math.max(-2, leftOf(timeline, from));
    const boxWidth = Math.min(width + 2, leftOf(timeline, to + 1)) - left;
    return boxWidth <= 0
      ? 'display: none'
      : `left: ${left}px; width: ${boxWidth}px; top: ${lane?.top ?? 0}px; height: ${lane?.height ?? height}px`;
  }

  $effect(() => session.fitLanes(viewHeight - headHeight));

  // Scroll to the current player's lanes if none of them is visible.
  const current = $derived(session.player?.slot);
  $effect(() => {
    if (!current || !view) return;
    const top = untrack(() => lanes.find(({ player }) => player.slot === current)?.top ?? 0);
    const offset = top - view.scrollTop;
    if (offset > view.clientHeight - MIN_SHOWN || offset < -MIN_SHOWN) view.scrollTop = top;
  });

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY))
      timeline.pan(wheelPixels(event, event.deltaX || event.deltaY));
    else timeline.zoom(wheelZoom(event), event.offsetX);
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const stride = shiftKey ? 10 : 1;
    const steps = { ArrowLeft: -stride, ArrowRight: stride, End: Infinity }[key];
    const offset = { ArrowUp: -1, ArrowDown: 1 }[key];
    const { humans, player } = session;
    if (steps !== undefined) session.step(steps);
    else if (offset !== undefined && player)
      session.slot = (humans[humans.indexOf(player) + offset] ?? player).slot;
    else if (key === 'Escape') [session.selection, session.tool] = [undefined, 'select'];
    else return;
    event.preventDefault();
  }
</script>

<div class="roll" bind:this={view} bind:clientHeight={viewHeight}>
  <div class="head" bind:offsetHeight={headHeight}>
    <Overview {session} />
    <TimeRuler {session} {pointer} />
  </div>
  <ul aria-hidden="true">
    {#each lanes as { player, kind, title, height: laneHeight }, index (index)}
      <li
        class={{ player: kind === 'player', current: player === session.player }}
        style:height="{laneHeight}px"
        style:--player-colour={playerCssColour(player.slot)}
      >
        {#if kind === 'player'}
          <strong>{title}</strong>
          <span class="muted">
            {characterTitle(player.facts)}{player.facts.human ? '' : ' · a CPU, whose inputs are not stored'}
          </span>
        {:else}
          {title}
        {/if}
      </li>
    {/each}
  </ul>
  <div class="lanes" bind:clientWidth={timeline.width} style:height="{height}px">
    <Stage
      label="Inputs over time"
      {layers}
      {frame}
      style="cursor: {pointer.cursor}"
      onpointerdown={(event: PointerEvent) => pointer.press(event)}
      onpointermove={(event: PointerEvent) => pointer.hover(event)}
      onpointerleave={() => pointer.hover(undefined)}
      onwheel={wheel}
      onkeydown={press}
    />
    {#if selection}
      <div class={selectedLane ? 'hold' : 'range'} style={positionStyle(selection, selectedLane)}></div>
    {/if}
    {#if preview}
      <div
        class={['preview', { erasing: preview.isErasing }]}
        style={positionStyle(preview.span, preview.lane)}
      ></div>
    {/if}
    {#each session.memo.markers as marker, index (index)}
      <div class="marker" style={positionStyle({ from: marker.frame, to: marker.frame })}></div>
    {/each}
    <div class="playhead" style={positionStyle({ from: session.frame, to: session.frame })}></div>
  </div>
</div>

<style>
  .roll {
    --labels: 84px;
    display: grid;
    flex: 1;
    grid-template-columns: var(--labels) minmax(0, 1fr);
    align-content: start;
    min-height: 90px;
    overflow: hidden scroll;
  }

  .head {
    position: sticky;
    top: 0;
    z-index: 2;
    grid-column: 1 / -1;
    padding-left: var(--labels);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-left: 10px;
    border-left: 2px solid transparent;
    color: var(--text-muted);
    font-size: 10.5px;
    white-space: nowrap;
  }

  li.current {
    border-color: var(--player-colour);
  }

  li.player {
    position: relative;
    z-index: 1;
    background: color-mix(in srgb, var(--text) 7%, transparent);
    color: var(--text);
    font-size: 11.5px;
    pointer-events: none;
  }

  .lanes {
    position: relative;
    overflow: hidden;
  }

  .lanes > div {
    position: absolute;
    min-width: 1px;
    pointer-events: none;
  }

  .range {
    background: var(--selection);
    box-shadow: 0 0 0 1px var(--selection-strong);
  }

  .hold,
  .preview {
    border-radius: 2px;
    box-shadow: 0 0 0 1.5px var(--text);
  }

  .preview {
    background: var(--selection-strong);
  }

  .erasing {
    background: color-mix(in srgb, var(--surface) 80%, transparent);
  }

  .marker {
    border-left: 1px dashed var(--keyword);
  }

  .playhead {
    border-left: 1px solid var(--text);
    background: color-mix(in srgb, var(--text) 14%, transparent);
  }
</style>
