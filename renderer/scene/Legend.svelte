<script lang="ts">
  // Explains a map's colours, as separate swatches or as the two ends of a gradient.
  import { RAMP } from '../../core/drawing/drawing';
  import { type Colour, cssColour } from '../../core/pictures/picture';
  import Swatch from '../ui/Swatch.svelte';

  interface Props {
    swatches?: readonly (readonly [Colour, string])[];
    ramp?: readonly [min: string, max: string];
    /** Takes its place in the layout, instead of lying over a corner of the map. */
    isInline?: boolean;
  }

  const { swatches = [], ramp, isInline = false }: Props = $props();
</script>

{#if swatches.length > 0 || ramp}
  <div class={['muted hstack', { inline: isInline }]} role="img" aria-label="Legend">
    {#each swatches as [colour, title] (title)}<span class="hstack"><Swatch {colour} /> {title}</span>{/each}
    {#if ramp}
      {ramp[0]}
      <span class="ramp" style:background="linear-gradient(to right, {RAMP.map(cssColour).join()})"></span>
      {ramp[1]}
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    right: 6px;
    bottom: 6px;
    flex-wrap: wrap;
    row-gap: 0;
    max-width: calc(100% - 140px);
    padding: 2px 6px;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 11px;
    pointer-events: none;
  }

  .inline {
    position: static;
    column-gap: 10px;
    max-width: none;
    padding: 0;
    background: none;
  }

  .ramp {
    width: 90px;
    height: 7px;
    border-radius: 4px;
  }
</style>
