<script lang="ts">
  import type { View } from '../game';
  import ErrorBoundary from './ErrorBoundary.svelte';

  const { view }: { view: View } = $props();
</script>

{#key view}
  <div style:display="contents" data-manual={view.manual}>
    <ErrorBoundary what="This view">
      {#if 'load' in view.component}
        {#await view.component.load() then { default: Loaded }}<Loaded />{/await}
      {:else}
        <view.component />
      {/if}
    </ErrorBoundary>
  </div>
{/key}
