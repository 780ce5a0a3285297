<script lang="ts">
  import Facts from '../../../../ui/Facts.svelte';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { scene, layer, options } = $derived(session);
</script>

{#if layer}
  <Facts title="Game mode">
    <select
      aria-label="Game mode"
      value={layer.name}
      onchange={({ currentTarget }) => (options.layer = currentTarget.value)}
    >
      {#each scene.layers as { name } (name)}<option>{name}</option>{/each}
    </select>
  </Facts>
{/if}
