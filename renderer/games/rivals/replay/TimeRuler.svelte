<script lang="ts">
  import { COUNTDOWN } from '../../../../core/games/rivals/replay/time';
  import { leftOf, ticksIn } from '../../../../core/games/rivals/roll';
  import { trackPointer } from './drag';
  import type { RollPointer } from './pointer-input.svelte';
  import type { ReplaySession } from './session';

  const { session, pointer }: { session: ReplaySession; pointer: RollPointer } = $props();
  const { timeline } = $derived(session);

  function press(event: PointerEvent): void {
    if (event.shiftKey) pointer.selectRange(event);
    else trackPointer(event, ({ offsetX }) => session.seek(timeline.frameAt(offsetX)));
  }
</script>

<div role="presentation" data-ruler onpointerdown={press}>
  {#each ticksIn(timeline) as { frame, text }, index (index)}
    <span class="muted" style:translate="{leftOf(timeline, frame)}px">{text}</span>
  {/each}
  <span class="flag go" style:translate="{leftOf(timeline, COUNTDOWN + 1)}px"> Start </span>
  {#each Map.groupBy(session.memo.markers, ({ frame }) => frame) as [frame, markers] (frame)}
    <span class="flag" style:translate="{leftOf(timeline, frame)}px">
      {markers.map(({ name }) => name).join(', ')}
    </span>
  {/each}
</div>

<style>
  div {
    position: relative;
    height: 20px;
    overflow: hidden;
    font-size: 10px;
    font-variant-numeric: tabular-nums;
    cursor: ew-resize;
    touch-action: none;
  }

  span {
    position: absolute;
    bottom: 0;
    padding: 0 4px 0 3px;
    border-left: 1px solid var(--border-strong);
    line-height: 16px;
    white-space: nowrap;
    pointer-events: none;
  }

  .flag {
    border-color: currentColor;
    border-radius: 0 4px 4px 0;
    background: var(--surface-frame);
    color: var(--keyword);
    font-weight: 600;
  }

  .go {
    color: var(--text);
  }
</style>
