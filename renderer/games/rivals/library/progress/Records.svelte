<script lang="ts">
  // A row of figures for each group of matches.
  import type { Played, Result } from '../../../../../core/games/rivals/library/me';
  import { type Group, totalsOf } from '../../../../../core/games/rivals/progress/groups';
  import {
    ACTIONS,
    averageOf,
    formatValue,
    knownIn,
    type Measure,
    WIN_RATE,
  } from '../../../../../core/games/rivals/progress/measures';
  import { formatTimePlayed } from '../../../../../core/games/rivals/replay/time';
  import { formatNumber } from '../../../../../core/units';
  import Figure from '../../technique/Figure.svelte';
  import type { LibraryView } from '../library.svelte';

  interface Column {
    readonly title: string;
    readonly needsMe?: boolean;
    readonly measure?: Measure;
    /** The matches that the figure comes from. */
    behind(matches: readonly Played[]): readonly Played[];
    text(behind: readonly Played[]): string;
  }

  const count = ({ length }: readonly Played[]): string => formatNumber(length);
  const ofResult = (title: string, wanted: Result): Column => ({
    title,
    needsMe: true,
    behind: (matches) => matches.filter(({ result }) => result === wanted),
    text: count,
  });
  const ofMeasure = (title: string, measure: Measure): Column => ({
    title,
    measure,
    behind: (matches) => knownIn(measure, matches),
    text: (matches) => formatValue(measure, averageOf(measure, matches).mean),
  });
  const COLUMNS: readonly Column[] = [
    { title: 'Matches', behind: (matches) => matches, text: count },
    {
      title: 'Time',
      behind: (matches) => matches,
      text: (matches) => formatTimePlayed(totalsOf(matches).frames),
    },
    ofResult('Wins', 'win'),
    ofResult('Losses', 'loss'),
    ofResult('Unknown', 'unknown'),
    { ...ofMeasure('Win rate', WIN_RATE), needsMe: true },
    ofMeasure('Actions/min', ACTIONS),
  ];

  const { library, label, groups }: { library: LibraryView; label: string; groups: readonly Group[] } =
    $props();
  const columns = $derived(COLUMNS.filter(({ needsMe }) => !needsMe || library.me.length > 0));
</script>

<table class="figures" aria-label={label}>
  <thead>
    <tr class="muted">
      <td></td>{#each columns as { title } (title)}<th>{title}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each groups as { key, matches }, row (row)}
      <tr class="list-row">
        <th scope="row" class="truncate" title={key}>{key}</th>
        {#each columns as column (column.title)}
          {const behind = $derived(column.behind(matches))}
          {const title = $derived(`${column.title}, ${key}`)}
          <td>
            <Figure
              text={column.text(behind)}
              label={title}
              isEmpty={behind.length === 0}
              onclick={() => library.showMatches(title, behind, column.measure)}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    line-height: 22px;
  }

  thead td {
    width: 28%;
  }

  /* The time played. */
  thead th:nth-of-type(2) {
    width: 104px;
  }
</style>
