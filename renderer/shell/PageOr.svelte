<script lang="ts">
  // Shows the full-window view if one is open, or else the children.
  import type { Snippet } from 'svelte';
  import { useApp } from '../state/app.svelte';
  import ViewFrame from './ViewFrame.svelte';
  import { viewNamed } from './views';

  const { children }: { children: Snippet } = $props();
  const app = useApp();
</script>

<!-- A keyed list of one item lets a closing view keep its data until it is destroyed. -->
{#each [viewNamed(app.page) ?? []].flat() as view (view)}
  <ViewFrame {view} />
{:else}
  {@render children()}
{/each}
