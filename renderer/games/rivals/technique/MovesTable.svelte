<script lang="ts">
  import { movesOfKind } from '../../../../core/games/rivals/inputs/counters';
  import { MOVE_DIRECTIONS, MOVE_KINDS, MOVE_TITLES } from '../../../../core/games/rivals/inputs/moves';
  import { capitalize } from '../../../../core/units';
  import Swatch from '../../../ui/Swatch.svelte';
  import Count from './Count.svelte';
  import type { Series } from './series';

  const { series }: { series: readonly Series[] } = $props();
  const isNamed = $derived(series.length > 1);
</script>

<table class="figures" aria-label="Moves input">
  <thead>
    <tr class="muted">
      <td colspan={isNamed ? 2 : 1}></td>
      {#each MOVE_DIRECTIONS as direction (direction)}<th>{capitalize(direction)}</th>{/each}
    </tr>
  </thead>
  {#each MOVE_KINDS as kind (kind)}
    <tbody>
      {#each series as one, index (index)}
        <tr>
          {#if index === 0}
            <th scope="row" rowspan={series.length}>{MOVE_TITLES[kind]}</th>
          {/if}
          {#if isNamed}<td title={one.name}><Swatch colour={one.colour} /></td>{/if}
          {#each movesOfKind(kind) as counter (counter)}<td>
              <Count {counter} series={one} {isNamed} />
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    line-height: 22px;
  }

  thead th {
    width: 17%;
  }

  tbody tr:first-child > * {
    border-top: 1px solid var(--border);
  }
</style>
