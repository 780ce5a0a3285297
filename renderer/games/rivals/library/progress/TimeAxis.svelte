<script lang="ts">
  // The first and the last period, under a chart.
  import type { Group } from '../../../../../core/games/rivals/progress/groups';

  const { groups }: { groups: readonly Group[] } = $props();
</script>

<p class={['muted', { single: groups.length === 1 }]}>
  <span>{groups[0]?.key}</span>
  {#if groups.length > 1}<span>{groups.at(-1)?.key}</span>{/if}
</p>

<style>
  p {
    display: flex;
    justify-content: space-between;
    margin-left: 32px;
    font-size: 10px;
  }

  .single {
    justify-content: center;
  }
</style>
