<script lang="ts">
  import Guarded from './Guarded.svelte';
  // The library takes the place of whatever else there is, and is loaded only then.
  import type { Snippet } from 'svelte';
  import { useApp } from '../state/app.svelte';

  const { children }: { children: Snippet } = $props();
  const app = useApp();
</script>

{#if app.showsLibrary}
  {#await import('../games/rivals/library/Library.svelte') then { default: Library }}
    <Guarded what="The library"><Library /></Guarded>
  {/await}
{:else}
  {@render children()}
{/if}
