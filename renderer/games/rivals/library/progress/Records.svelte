<script lang="ts">
  // A row of figures for each group of matches.
  import type { Group } from '../../../../../core/games/rivals/progress/groups';
  import {
    cellText,
    type RecordColumn,
    recordColumns,
    type RecordOrder,
    sortGroups,
  } from '../../../../../core/games/rivals/progress/record-columns';
  import { formatNumber } from '../../../../../core/units';
  import Figure from '../../technique/Figure.svelte';
  import type { LibraryView } from '../library.svelte';

  const [FIRST_ROWS, MORE_ROWS] = [12, 100];

  const { library, label, groups }: { library: LibraryView; label: string; groups: readonly Group[] } =
    $props();
  const columns = $derived(recordColumns(library.me.length > 0));

  let order = $state.raw<RecordOrder>();
  // It starts afresh whenever the groups change.
  let limit = $derived(Math.min(groups.length, FIRST_ROWS));
  const sorted = $derived(order ? sortGroups(groups, order) : groups);

  /** Highest first, then lowest first, then as they were. */
  function sortBy(column: RecordColumn): void {
    if (order?.column !== column) order = { column, isRising: false };
    else order = order.isRising ? undefined : { column, isRising: true };
  }
</script>

<div>
  <table class="figures" aria-label={label}>
    <thead>
      <tr class="muted">
        <td></td>
        {#each columns as column (column)}
          {const direction = $derived(
            order?.column === column ? (order.isRising ? 'ascending' : 'descending') : undefined,
          )}
          <th aria-sort={direction}>
            <button type="button" title="Sort by this column" onclick={() => sortBy(column)}>
              {column.title}{direction && (direction === 'ascending' ? ' ↑' : ' ↓')}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sorted.slice(0, limit) as group, row (row)}
        <tr class="list-row">
          <th scope="row" class="truncate" title={group.key}>{group.key}</th>
          {#each columns as column (column)}
            {const behind = $derived(column.behind(group.matches))}
            {const title = $derived(`${column.title}, ${group.key}`)}
            <td>
              <Figure
                text={cellText(column, group)}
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
</div>
{#if groups.length > limit}
  <button type="button" class="button small quiet" onclick={() => (limit += MORE_ROWS)}>
    Show more ({formatNumber(groups.length - limit)} left)
  </button>
{/if}

<style>
  div {
    overflow-x: auto;
  }

  table {
    width: 100%;
    line-height: 22px;
    white-space: nowrap;
  }

  thead th {
    width: 84px;
    padding-left: 10px;
  }

  tbody td {
    padding-left: 10px;
  }

  tbody th {
    min-width: 70px;
    max-width: 0;
  }
</style>
