<script lang="ts">
  // Bars are shares of their own series, so that a player with more matches does not dwarf the other.
  import type { Histogram } from '../../../../core/games/rivals/inputs/counters';
  import { countOf, sumOf } from '../../../../core/games/rivals/inputs/tally';
  import { cssColour } from '../../../../core/pictures/picture';
  import { formatNumber } from '../../../../core/units';
  import { arrowKeys } from './arrow-keys';
  import type { Series } from './series';

  const MAX_LABELS = 12;

  const { histogram, series }: { histogram: Histogram; series: readonly Series[] } = $props();
  const { bins } = $derived(histogram);

  const columns = $derived(
    bins.map((bin) => ({
      bin,
      bars: series.map((one) => {
        const count = countOf(one.tally, bin);
        return { one, count, share: count / Math.max(1, sumOf(one.tally, bins)) };
      }),
    })),
  );
  const bars = $derived(columns.flatMap((column) => column.bars));
  const tallest = $derived(Math.max(...bars.map(({ share }) => share)));
  const first = $derived(bars.find(({ count }) => count > 0));
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
</script>

{#if first}
  <div class="plot" role="group" aria-label={histogram.title} {@attach arrowKeys}>
    <span class="top muted">{percent(tallest)}</span>
    {#each columns as { bin, bars: own }, index (bin)}
      <div class="bin">
        {#each own as bar, side (side)}
          {const label = $derived(
            `${bin.title}${series.length > 1 ? `, ${bar.one.name}` : ''}: ${formatNumber(bar.count)} (${percent(bar.share)})`,
          )}
          <button
            type="button"
            title={label}
            aria-label={label}
            disabled={bar.count === 0}
            tabindex={bar === first ? 0 : -1}
            onclick={() => bar.one.show(bin)}
          >
            {#if bar.count > 0}
              <i style:height="{(100 * bar.share) / tallest}%" style:background={cssColour(bar.one.colour)}
              ></i>
            {/if}
          </button>
        {/each}
        {#if bins.length <= MAX_LABELS || index % 4 === 2}<span class="label muted">{bin.label}</span>{/if}
      </div>
    {/each}
  </div>
  <p class="unit muted">{histogram.unit}</p>
{:else}
  <p class="muted small">No attempts.</p>
{/if}

<style>
  .plot {
    position: relative;
    display: flex;
    gap: 2px;
    height: 84px;
    margin: 6px 0 10px 30px;
    border-top: 1px dashed var(--border);
    border-bottom: 1px solid var(--border-strong);
    font-size: 10px;
  }

  .top {
    position: absolute;
    top: -8px;
    right: calc(100% + 4px);
  }

  .bin {
    position: relative;
    display: flex;
    flex: 1;
  }

  button {
    display: flex;
    flex: 1;
    align-items: end;
  }

  button:hover:enabled {
    background: var(--hover);
  }

  i {
    flex: 1;
    min-height: 1px;
    border-radius: 2px 2px 0 0;
  }

  .label {
    position: absolute;
    top: calc(100% + 2px);
    left: 50%;
    translate: -50% 0;
  }

  .unit {
    font-size: 11px;
    text-align: center;
  }
</style>
