<script lang="ts">
  import type { Counter } from '../../../../core/games/rivals/inputs/counters';
  import { countOf } from '../../../../core/games/rivals/inputs/tally';
  import { formatNumber } from '../../../../core/units';
  import Figure from './Figure.svelte';
  import type { Series } from './series';

  interface Props {
    counter: Counter;
    series: Series;
    /** Says whose count it is, when there are several series. */
    isNamed: boolean;
  }

  const { counter, series, isNamed }: Props = $props();
  const count = $derived(countOf(series.tally, counter));
</script>

<Figure
  text={formatNumber(count)}
  label={isNamed ? `${counter.title}, ${series.name}` : counter.title}
  isEmpty={count === 0}
  onclick={() => series.show(counter)}
/>
