<script lang="ts">
  import {
    ATTEMPTS,
    type Counter,
    HISTOGRAMS,
    PRESSES,
  } from '../../../../../core/games/rivals/inputs/counters';
  import { countOf } from '../../../../../core/games/rivals/inputs/tally';
  import { namesAmong, playedIn } from '../../../../../core/games/rivals/library/me';
  import { dated } from '../../../../../core/games/rivals/progress/chart';
  import type { Period } from '../../../../../core/games/rivals/progress/groupings';
  import { tallyOfAll } from '../../../../../core/games/rivals/progress/groups';
  import { INPUT_MEASURES } from '../../../../../core/games/rivals/progress/measures';
  import { halvesOf } from '../../../../../core/games/rivals/progress/trend';
  import { plural } from '../../../../../core/units';
  import Count from '../../technique/Count.svelte';
  import Histogram from '../../technique/Histogram.svelte';
  import Legend from '../../technique/Legend.svelte';
  import MovesTable from '../../technique/MovesTable.svelte';
  import type { Series } from '../../technique/series';
  import SeriesHead from '../../technique/SeriesHead.svelte';
  import type { Comparison, LibraryView } from '../library.svelte';
  import { linesOf, type Side } from './line';
  import MeasureCard from './MeasureCard.svelte';
  import Section from './Section.svelte';

  const MAX_PLAYERS = 200;

  const { library, period }: { library: LibraryView; period: Period } = $props();
  const { matches, me, foundOnce } = $derived(library);

  const choices = $derived<[Comparison | undefined, string][]>([
    [undefined, 'Nothing'],
    ...(dated(matches).length > 1
      ? [['earlier', 'Myself: earlier and later matches'] as [Comparison, string]]
      : []),
    ...namesAmong(foundOnce, me)
      .slice(0, MAX_PLAYERS)
      .map((name): [Comparison, string] => [`player ${name}`, name]),
  ]);
  const [comparison, comparedName] = $derived(choices.find(([each]) => each === library.comparison) ?? []);

  const sides = $derived.by((): Side[] => {
    const whole = { name: me[0] ?? 'All players', matches };
    if (comparison === undefined || comparedName === undefined) return [whole];
    if (comparison !== 'earlier')
      return [whole, { name: comparedName, matches: playedIn(foundOnce, [comparedName]) }];
    const [earlier, later] = halvesOf(dated(matches));
    return [
      { name: 'Earlier half', matches: earlier },
      { name: 'Later half', matches: later },
    ];
  });
  const lines = $derived(linesOf(sides, period));
  const series = $derived(
    lines.map(({ name, colour, matches: own }): Series => ({
      name,
      colour,
      tally: tallyOfAll(own),
      show: (counter) =>
        library.showMoments(lines.length > 1 ? `${counter.title}, ${name}` : counter.title, counter, own),
    })),
  );
</script>

{#snippet countTable(title: string, counters: readonly Counter[])}
  <Section {title}>
    <table class="figures" aria-label={title}>
      <SeriesHead {series} />
      <tbody>
        {#each counters.filter( (counter) => series.some(({ tally }) => countOf(tally, counter) > 0) ) as counter (counter)}
          <tr class="list-row">
            <th scope="row">{counter.label}</th>{#each series as one, index (index)}<td>
                <Count {counter} series={one} isNamed={series.length > 1} />
              </td>{/each}
          </tr>
        {:else}
          <tr><th scope="row" class="muted">None.</th></tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/snippet}

<div class="compare">
  <label class="choice">
    Compare with
    <select
      value={comparison ?? ''}
      onchange={({ currentTarget }) => (library.comparison = choices[currentTarget.selectedIndex]?.[0])}
    >
      {#each choices as [value = '', title] (value)}<option {value}>{title}</option>{/each}
    </select>
  </label>
  {#if series.length > 1}<Legend
      series={lines.map(({ name, colour, matches: own }) => ({
        name: `${name}, ${plural(own.length, 'match', 'matches')}`,
        colour,
      }))}
    />{/if}
</div>
<p class="muted">
  A replay holds only inputs, so these are attempts: it cannot show whether one worked, or what hit. The
  figure after ± and the band in a chart are one standard deviation, and smaller is steadier.
</p>
<div class="cards">
  {#each HISTOGRAMS as histogram (histogram)}
    <Section title={histogram.title}><Histogram {histogram} {series} /></Section>
  {/each}
  {#each INPUT_MEASURES as measure (measure)}<MeasureCard {library} {measure} {lines} />{/each}
  <Section title="Moves input"><MovesTable {series} /></Section>
  {@render countTable('Attempts', ATTEMPTS)}
  {@render countTable('Presses', PRESSES)}
</div>

<style>
  .compare {
    display: flex;
    align-items: center;
    gap: 16px;
  }

  label {
    flex: none;
  }

  select {
    max-width: 240px;
  }

  table {
    line-height: 22px;
  }

  td {
    width: 56px;
  }
</style>
