<script lang="ts">
  import { DIFF_COLOURS } from '../../../core/compare/comparison';
  import type { ReplayView } from '../../../core/games/rivals/compare';
  import type { Span } from '../../../core/games/rivals/replay/time';
  import { cssColour } from '../../../core/pictures/picture';
  import type { ComparisonProps } from '../../game';
  import Swatch from '../../ui/Swatch.svelte';

  /** How many frames are shown on either side of the differences. */
  const MARGIN = 45;

  const { view, shown }: ComparisonProps<ReplayView> = $props();
  const { sides } = $derived(shown);
  const { lanes, details } = $derived(view);

  const first = $derived(Math.max(0, Math.min(...lanes.map(({ spans }) => spans[0]?.from ?? 0)) - MARGIN));
  const lastChange = $derived(Math.max(...lanes.map(({ spans }) => spans.at(-1)?.to ?? 0)));
  const last = $derived(Math.min(view.frames, lastChange + MARGIN));

  const bars = (spans: readonly Span[], top: number, height: number): string =>
    spans
      .filter(({ from, to }) => to >= first && from <= last)
      .map(({ from, to }) => `M${from} ${top}H${to + 1}v${height}H${from}Z`)
      .join('');
</script>

<div class="replay">
  {#if details.length > 0}
    <table class="figures">
      <thead><tr><td></td><th>{sides[0]}</th><th>{sides[1]}</th></tr></thead>
      <tbody>
        {#each details as { name, before, after } (name)}
          <tr><th scope="row">{name}</th><td>{before}</td><td>{after}</td></tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if lanes.length > 0}
    <div class="lanes">
      <span></span>
      <p class="muted">
        <span>Frame {first}</span>
        <span>
          <Swatch colour={DIFF_COLOURS.before} />
          {sides[0]}
          <Swatch colour={DIFF_COLOURS.after} />
          {sides[1]}
        </span>
        <span>{last}</span>
      </p>
      {#each lanes as { slot, lane, before, after, spans } (`${slot} ${lane}`)}
        <span>Player {slot} · {lane}</span>
        <svg
          viewBox="{first} 0 {last - first + 1} 30"
          preserveAspectRatio="none"
          role="img"
          aria-label="Differs from frame {spans[0]?.from}"
        >
          <path class="differs" d={bars(spans, 0, 30)} />
          <path fill={cssColour(DIFF_COLOURS.before)} d={bars(before, 4, 10)} />
          <path fill={cssColour(DIFF_COLOURS.after)} d={bars(after, 16, 10)} />
        </svg>
      {/each}
    </div>
  {/if}
</div>

<style>
  .replay {
    display: grid;
    gap: 16px;
    padding: 14px;
    overflow-y: auto;
  }

  .figures {
    width: auto;
    justify-self: start;
  }

  .figures :is(th, td) {
    padding-right: 24px;
    text-align: left;
  }

  .lanes {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 4px 14px;
  }

  p,
  p span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    font-size: 12px;
  }

  svg {
    width: 100%;
    height: 30px;
    border-radius: 3px;
    background: var(--surface-panel);
  }

  .differs {
    fill: var(--border);
    stroke: var(--border);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
