<script lang="ts">
  import { type Played, type Result, RESULTS } from '../../../../../core/games/rivals/library/me';
  import { groupsOf } from '../../../../../core/games/rivals/progress/groups';
  import { duelsIn, headToHead } from '../../../../../core/games/rivals/progress/head-to-head';
  import {
    averageOf,
    formatAverage,
    INPUT_MEASURES,
  } from '../../../../../core/games/rivals/progress/measures';
  import { formatNumber } from '../../../../../core/units';
  import Figure from '../../technique/Figure.svelte';
  import type { LibraryView } from '../library.svelte';
  import Records from './Records.svelte';
  import Section from './Section.svelte';

  const MAX_RIVALS = 200;

  const WORDS: Readonly<Record<Result, string>> = { win: 'won', loss: 'lost', unknown: 'not known' };

  const { library }: { library: LibraryView } = $props();

  const rivals = $derived(groupsOf(duelsIn(library.matches), 'opponent').slice(0, MAX_RIVALS));
  const rival = $derived(rivals.find(({ key }) => key === library.rival) ?? rivals[0]);
  const { mine, theirs, sets } = $derived(headToHead(rival?.matches ?? []));
  const sides = $derived([
    { name: library.me[0] ?? '', matches: mine },
    { name: rival?.key ?? '', matches: theirs },
  ]);
</script>

{#snippet record(noun: string, unitsOf: (result: Result) => readonly (readonly Played[])[])}
  <p>
    <strong>{noun}</strong>
    {#each RESULTS as result (result)}
      {const units = $derived(unitsOf(result))}
      {const title = $derived(`${noun} ${WORDS[result]} against ${rival?.key ?? ''}`)}
      {#if units.length > 0 || result !== 'unknown'}
        <Figure
          text="{formatNumber(units.length)} {WORDS[result]}"
          label={title}
          isEmpty={units.length === 0}
          onclick={() => library.showMatches(title, units.flat())}
        />
      {/if}
    {/each}
  </p>
{/snippet}

{#if rival}
  <Section title="Head to head">
    {#snippet beside()}
      <label class="choice">
        Opponent
        <select value={rival.key} onchange={({ currentTarget }) => (library.rival = currentTarget.value)}>
          {#each rivals as { key, matches } (key)}<option value={key}>{key} ({matches.length})</option>{/each}
        </select>
      </label>
    {/snippet}
    <div class="records">
      {@render record('Games', (result) =>
        mine.filter((played) => played.result === result).map((played) => [played]),
      )}
      {@render record('Sets', (result) => sets[result])}
    </div>
    <Records {library} label="Matchups" groups={groupsOf(mine, 'matchup')} />
    <table class="figures" aria-label="Both players' technique">
      <thead>
        <tr class="muted">
          <td></td>{#each sides as { name }, side (side)}<th class="truncate">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each INPUT_MEASURES as measure (measure)}
          <tr class="list-row">
            <th scope="row">{measure.title}</th>
            {#each sides as { name, matches }, side (side)}
              {const average = $derived(averageOf(measure, matches))}
              <td>
                <Figure
                  text={formatAverage(measure, average)}
                  label="{measure.title}, {name}"
                  isEmpty={average.mean === null}
                  onclick={() => library.showMeasure(`${measure.title}, ${name}`, measure, matches)}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/if}

<style>
  .records {
    display: flex;
    gap: 32px;
    font-size: 13px;
  }

  p {
    display: flex;
    gap: 10px;
  }

  select {
    max-width: 220px;
  }

  table {
    width: 100%;
    max-width: 480px;
    margin-top: 6px;
    table-layout: fixed;
    line-height: 22px;
  }
</style>
