<script lang="ts">
  // A view that fills the window takes the place of whatever else there is.
  import type { Snippet } from 'svelte';
  import { useApp } from '../state/app.svelte';
  import ViewFrame from './ViewFrame.svelte';
  import { viewNamed } from './views';

  const { children }: { children: Snippet } = $props();
  const app = useApp();
</script>

<!-- A keyed list of one, so that a closing view keeps its own data to the last. -->
{#each [viewNamed(app.page) ?? []].flat() as view (view)}
  <ViewFrame {view} />
{:else}
  {@render children()}
{/each}
