<script lang="ts">
  import ErrorBoundary from './ErrorBoundary.svelte';
  // Shows the open comparison, whose code is loaded on demand, or else the children.
  import type { Snippet } from 'svelte';
  import { useApp } from '../state/app.svelte';

  const { children }: { children: Snippet } = $props();
  const app = useApp();
</script>

<!-- A keyed list of one item lets a closing comparison keep its data until it is destroyed. -->
{#each app.comparison ? [app.comparison] : [] as shown (shown)}
  {#await import('../compare/ComparisonView.svelte') then { default: ComparisonView }}
    <ErrorBoundary what="This comparison"><ComparisonView {shown} /></ErrorBoundary>
  {/await}
{:else}
  {@render children()}
{/each}
