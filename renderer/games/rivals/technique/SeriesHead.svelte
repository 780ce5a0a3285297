<script lang="ts">
  // The head of a table that has a column for each series. One series needs none.
  import Swatch from '../../../ui/Swatch.svelte';
  import type { Series } from './series';

  const { series }: { series: readonly Series[] } = $props();
</script>

{#if series.length > 1}
  <thead>
    <tr>
      <td></td>
      {#each series as { name, colour }, index (index)}<td title={name}><Swatch {colour} /></td>{/each}
    </tr>
  </thead>
{/if}
