<script lang="ts">
  import type { Playback } from './playback.svelte';

  const { playback, rates }: { playback: Playback; rates: readonly number[] } = $props();
</script>

<select
  aria-label="Playback speed"
  value={playback.rate}
  onchange={({ currentTarget }) => playback.setRate(Number(currentTarget.value))}
>
  {#each rates as rate (rate)}
    <option value={rate}>{rate}×</option>
  {/each}
</select>

<style>
  select {
    margin-right: 8px;
  }
</style>
