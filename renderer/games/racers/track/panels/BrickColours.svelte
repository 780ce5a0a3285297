<script lang="ts">
  import { BRICK_RGB } from '../../../../../core/games/racers/map/course-drawing';
  import { BRICK_COLOURS, type BrickColour } from '../../../../../core/games/racers/track/objects';
  import Swatch from '../../../../ui/Swatch.svelte';

  const { value, onchange }: { value: BrickColour | undefined; onchange: (colour: BrickColour) => void } =
    $props();
</script>

<div class="fields" role="group" aria-label="Colour">
  {#each BRICK_COLOURS as colour (colour)}
    <button
      type="button"
      class="button icon"
      aria-label={colour}
      title={colour}
      aria-pressed={colour === value}
      onclick={() => onchange(colour)}
    >
      <Swatch colour={BRICK_RGB[colour]} />
    </button>
  {/each}
</div>
