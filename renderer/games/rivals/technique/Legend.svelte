<script lang="ts">
  import type { Colour } from '../../../../core/pictures/picture';
  import Swatch from '../../../ui/Swatch.svelte';

  const { series }: { series: readonly { readonly name: string; readonly colour: Colour }[] } = $props();
</script>

<ul aria-label="Legend">
  {#each series as { name, colour }, index (index)}
    <li class="hstack"><Swatch {colour} /><span class="truncate">{name}</span></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    min-width: 0;
    font-size: 12px;
  }

  li {
    min-width: 0;
  }
</style>
