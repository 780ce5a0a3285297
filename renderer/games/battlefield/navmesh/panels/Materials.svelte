<script lang="ts">
  import { materialColour } from '../../../../../core/games/battlefield/map/drawing';
  import { MATERIAL_TITLES } from '../../../../../core/games/battlefield/mesh/navmesh';
  import Swatch from '../../../../ui/Swatch.svelte';

  const { value, onchange }: { value: number | undefined; onchange: (material: number) => unknown } =
    $props();
</script>

<div class="fields wrap" role="group" aria-label="Material">
  {#each [...MATERIAL_TITLES.entries()].slice(1) as [material, title] (material)}
    <button
      type="button"
      class="button small"
      aria-pressed={material === value}
      onclick={() => onchange(material)}
    >
      <Swatch colour={materialColour(material)} />
      {title}
    </button>
  {/each}
</div>
