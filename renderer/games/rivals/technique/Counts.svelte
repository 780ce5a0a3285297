<script lang="ts">
  // One count for each series.
  import type { Counter } from '../../../../core/games/rivals/inputs/counters';
  import { countOf } from '../../../../core/games/rivals/inputs/tally';
  import { formatNumber } from '../../../../core/units';
  import Figure from './Figure.svelte';
  import type { Series } from './series';

  const { counter, series }: { counter: Counter; series: readonly Series[] } = $props();
</script>

{#each series as one, index (index)}
  {const count = $derived(countOf(one.tally, counter))}
  {#if index > 0}<span class="muted">v</span>{/if}
  <Figure
    text={formatNumber(count)}
    label={series.length > 1 ? `${counter.title}, ${one.name}` : counter.title}
    isEmpty={count === 0}
    onclick={() => one.show(counter)}
  />
{/each}

<style>
  span {
    margin: 0 1px 0 3px;
    font-size: 10px;
  }
</style>
