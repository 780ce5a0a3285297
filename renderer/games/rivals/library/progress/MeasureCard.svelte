<script lang="ts">
  import { MoveRight, TrendingDown, TrendingUp } from '@lucide/svelte';
  import type { Group } from '../../../../../core/games/rivals/progress/groups';
  import {
    cachedAverageOf,
    formatAverage,
    type Measure,
  } from '../../../../../core/games/rivals/progress/measures';
  import { describeTrend, trendOf } from '../../../../../core/games/rivals/progress/trend';
  import Swatch from '../../../../ui/Swatch.svelte';
  import Figure from '../../technique/Figure.svelte';
  import type { LibraryView } from '../library.svelte';
  import type { Line } from './line';
  import Section from './Section.svelte';
  import TrendChart from './TrendChart.svelte';

  const ICONS = { rising: TrendingUp, falling: TrendingDown, flat: MoveRight };

  interface Props {
    library: LibraryView;
    measure: Measure;
    lines: readonly Line[];
    /** Says why, if no match has the figure. */
    unknown?: string;
  }

  const {
    library,
    measure,
    lines,
    unknown = 'There is nothing to count in these matches.',
  }: Props = $props();

  const averages = $derived(lines.map((line) => ({ line, average: cachedAverageOf(measure, line.matches) })));
  const isUnknown = $derived(averages.every(({ average }) => average.mean === null));
  /** A line of zeros says nothing, unless they are results or angles. */
  const isNone = $derived(
    measure.hasSpread && !measure.attempts && averages.every(({ average }) => !average.mean),
  );
  const trend = $derived(trendOf(measure, library.matches));
  const Icon = $derived(trend && ICONS[trend.direction]);

  function show({ name }: Line, { key, matches }: Group): void {
    const title = [measure.title, lines.length > 1 ? name : '', key].filter(Boolean).join(', ');
    library.showMeasure(title, measure, matches);
  }
</script>

<Section title={measure.title}>
  <p class="values">
    {#each averages as { line, average }, index (index)}
      <span class="hstack">
        {#if lines.length > 1}<Swatch colour={line.colour} />{/if}
        <Figure
          text={formatAverage(measure, average)}
          label={lines.length > 1 ? `${measure.title}, ${line.name}` : measure.title}
          isEmpty={average.mean === null}
          onclick={() => show(line, { key: '', matches: line.matches })}
        />
      </span>
    {/each}
  </p>
  {#if isUnknown || isNone}
    <p class="muted">{unknown}</p>
  {:else}
    <p
      class={['hstack', { muted: trend?.direction === 'flat' || !trend }]}
      title="The earlier half of the matches, and the later half"
    >
      <Icon size={14} />
      {describeTrend(measure, trend)}
      {#if lines.length > 1 && library.comparison !== 'earlier'}<span class="muted truncate">
          ({lines[0]?.name})
        </span>{/if}
    </p>
    <TrendChart {measure} {lines} onpick={show} />
  {/if}
</Section>

<style>
  .values {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    margin-top: -4px;
    font-size: 17px;
    font-weight: 600;
  }
</style>
