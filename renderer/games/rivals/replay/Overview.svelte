<script lang="ts">
  // An overview of the whole match that highlights the visible part. Dragging moves the view and the playhead.
  import type { Inputs } from '../../../../core/games/rivals/replay/inputs';
  import { activityOf, playerCssColour } from '../../../../core/games/rivals/roll';
  import { trackPointer } from './drag';
  import type { ReplaySession } from './session';

  const PARTS = 240;

  const { session }: { session: ReplaySession } = $props();
  const { timeline, humans, end, replay } = $derived(session);

  const outlineOf = (inputs: Inputs, row: number): string =>
    activityOf(inputs, end, PARTS)
      .map((fraction, part) => `M${part} ${row + 1}h1v${(-0.9 * fraction).toFixed(2)}h-1z`)
      .join('');

  const percent = (frames: number): string => `${(100 * frames) / end}%`;

  function scrub({ offsetX }: PointerEvent): void {
    session.seek(Math.round((end * offsetX) / timeline.width));
    timeline.centreOn(session.frame);
  }
</script>

<div class="overview" role="presentation" data-overview onpointerdown={(event) => trackPointer(event, scrub)}>
  <svg viewBox="0 0 {PARTS} {Math.max(1, humans.length)}" preserveAspectRatio="none">
    {#each humans as { slot, inputs }, row (slot)}
      <path d={outlineOf(inputs, row)} fill={playerCssColour(slot)} />
    {/each}
  </svg>
  {#each replay.koLog?.kos ?? [] as { frame }, index (index)}
    <span class="ko" style:left={percent(frame)}></span>
  {/each}
  <span class="shown" style:left={percent(timeline.first - 1)} style:width={percent(timeline.frames)}></span>
  <span class="playhead" style:left={percent(session.frame - 1)}></span>
</div>

<style>
  .overview {
    position: relative;
    height: 26px;
    margin-top: 4px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--surface-panel);
    cursor: pointer;
    touch-action: none;
  }

  svg,
  span {
    position: absolute;
    height: 100%;
    pointer-events: none;
  }

  svg {
    width: 100%;
    opacity: 0.65;
  }

  .shown {
    min-width: 3px;
    border: 1px solid var(--text-muted);
    border-radius: 3px;
    background: var(--hover);
  }

  .ko {
    border-left: 2px solid var(--error);
  }

  .playhead {
    border-left: 1px solid var(--text);
  }
</style>
