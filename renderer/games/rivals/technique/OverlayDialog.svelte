<script lang="ts">
  import { type Clip, MAX_OVERLAY_FRAMES, overlayOf } from '../../../../core/games/rivals/inputs/overlay';
  import { framesIn, type Span } from '../../../../core/games/rivals/replay/time';
  import { range } from '../../../../core/lists';
  import { cssColour } from '../../../../core/pictures/picture';
  import Modal from '../../../ui/Modal.svelte';
  import Legend from './Legend.svelte';
  import { seriesColour } from './series';

  /** The most numbers on the ruler, and the most arrows of the stick. */
  const MAX_MARKS = 32;

  const { clips, onclose }: { clips: readonly Clip[]; onclose: () => void } = $props();

  let mirrors = $state(false);

  const overlay = $derived(overlayOf(clips, mirrors));
  const frames = $derived(framesIn(overlay));
  const step = $derived([1, 2, 5].find((each) => frames / each <= MAX_MARKS) ?? 10);
  const marks = $derived(range(overlay.from, overlay.to).filter((frame) => frame % step === 0));

  const percent = (count: number): string => `${(100 * count) / frames}%`;
  const leftOf = (frame: number): string => percent(frame - overlay.from);
  const describe = ({ from, to }: Span): string =>
    from === to ? `frame ${from}` : `frames ${from} to ${to}`;
</script>

<Modal title="Overlay" width={860} {onclose}>
  <Legend series={clips.map(({ title }, index) => ({ name: title, colour: seriesColour(index) }))} />
  <div class="lanes" style:--start={leftOf(0)}>
    <span class="muted">Frame</span>
    <div class="ruler muted">
      {#each marks as frame (frame)}
        <span style:left={leftOf(frame + 0.5)}>{frame}</span>
      {/each}
    </div>
    <span>Stick</span>
    <div class="lane stick" role="img" aria-label="Where the stick pointed">
      {#each overlay.angles as angles, side (side)}
        {#each marks as frame (frame)}
          {const angle = $derived(angles[frame - overlay.from] ?? null)}
          {#if angle !== null}
            <svg
              viewBox="-12 -12 24 24"
              style:top="{2 + 26 * side}px"
              style:left={leftOf(frame + 0.5)}
              stroke={cssColour(seriesColour(side))}
            >
              <title>{angle}° on frame {frame}</title>
              <path d="M-9 0H10m-4-3 4 3-4 3" transform="rotate({-angle})" />
            </svg>
          {/if}
        {/each}
      {/each}
    </div>
    {#each overlay.lanes as { button, holds } (button)}
      <span>{button.title}</span>
      <div class="lane" role="group" aria-label={button.title}>
        {#each holds as spans, side (side)}
          {#each spans as span (span.from)}
            {const label = $derived(`${clips[side]?.title ?? ''}: ${describe(span)}`)}
            <i
              role="img"
              title={label}
              aria-label={label}
              style:top="{3 + 12 * side}px"
              style:left={leftOf(span.from)}
              style:width={percent(framesIn(span))}
              style:background={cssColour(seriesColour(side))}
            ></i>
          {/each}
        {/each}
      </div>
    {/each}
  </div>
  <label class="choice">
    <input type="checkbox" bind:checked={mirrors} /> Swap left and right in the second
  </label>
  <p class="muted small">
    Both start at frame 0.
    {#if clips.some(({ length }) => length === MAX_OVERLAY_FRAMES)}
      Only the first {MAX_OVERLAY_FRAMES} frames are compared.
    {/if}
  </p>
</Modal>

<style>
  .lanes {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 3px 14px;
    font-size: 12px;
  }

  .ruler,
  .lane {
    position: relative;
    height: 28px;
  }

  .ruler {
    height: 16px;
    font-size: 10px;
  }

  .lane {
    border-radius: 3px;
    background: var(--surface-panel);
  }

  .lane::before {
    position: absolute;
    inset-block: -2px;
    left: var(--start);
    border-left: 1px solid var(--text-muted);
    content: '';
  }

  .stick {
    height: 56px;
  }

  .ruler span,
  svg {
    position: absolute;
    translate: -50% 0;
  }

  svg {
    width: 26px;
    height: 26px;
    fill: none;
    stroke-width: 1.6;
    stroke-linecap: round;
  }

  i {
    position: absolute;
    height: 10px;
    border-radius: 2px;
  }
</style>
