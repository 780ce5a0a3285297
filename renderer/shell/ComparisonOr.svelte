<script lang="ts">
  import Guarded from './Guarded.svelte';
  // A comparison takes the place of the editor, and is loaded only then.
  import type { Snippet } from 'svelte';
  import { useApp } from '../state/app.svelte';

  const { children }: { children: Snippet } = $props();
  const app = useApp();
</script>

<!-- A keyed list of one, so that a closing comparison keeps its own data to the last. -->
{#each app.comparison ? [app.comparison] : [] as shown (shown)}
  {#await import('../compare/ComparisonView.svelte') then { default: ComparisonView }}
    <Guarded what="This comparison"><ComparisonView {shown} /></Guarded>
  {/await}
{:else}
  {@render children()}
{/each}
