<script lang="ts">
  import { movesOfKind } from '../../../../core/games/rivals/inputs/counters';
  import { MOVE_DIRECTIONS, MOVE_KINDS } from '../../../../core/games/rivals/inputs/moves';
  import { capitalize } from '../../../../core/units';
  import Counts from './Counts.svelte';
  import type { Series } from './series';

  const { series }: { series: readonly Series[] } = $props();
</script>

<table class="figures" aria-label="Moves input">
  <thead>
    <tr class="muted">
      <td></td>
      {#each MOVE_DIRECTIONS as direction (direction)}<th>{capitalize(direction)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each MOVE_KINDS as kind (kind)}
      <tr>
        <th scope="row" class="muted">{kind === 'tilt' ? 'Jab, tilt' : capitalize(kind)}</th>
        {#each movesOfKind(kind) as counter (counter)}<td><Counts {counter} {series} /></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    line-height: 22px;
  }
</style>
