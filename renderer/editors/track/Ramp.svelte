<script lang="ts">
  // Says what the colours of the paths mean.
  import { RAMP } from '../../../core/drawing/drawing';
  import { range } from '../../../core/lists';
  import { cssColour } from '../../../core/pictures/picture';
  import { LAPS } from '../../../core/racers/paths/laps';
  import { lapPaint, type PathStyle } from '../../../core/racers/track/drawing';
  import Swatch from '../../ui/Swatch.svelte';

  const { style }: { style: PathStyle } = $props();
  const { colouring, ramp } = $derived(style);
</script>

{#if colouring !== 'racer'}
  <div class="muted" aria-label="Legend">
    {#if colouring === 'lap'}
      {#each range(0, LAPS - 1) as lap (lap)}
        <Swatch colour={lapPaint(lap)} /> Lap {lap + 1}
      {/each}
    {:else}
      {ramp[0]}
      <span style:background="linear-gradient(to right, {RAMP.map(cssColour).join()})"></span>
      {ramp[1]}
      {colouring === 'speed' ? 'units/s' : 'units high'}
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    right: 10px;
    bottom: 8px;
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 11px;
    pointer-events: none;
  }

  span {
    width: 90px;
    height: 7px;
    border-radius: 4px;
  }
</style>
