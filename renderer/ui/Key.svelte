<script lang="ts">
  import { keyName } from './key-names';

  const { key }: { key: string | undefined } = $props();
</script>

{#if key}
  <kbd>{keyName(key)}</kbd>
{/if}

<style>
  kbd {
    flex: none;
    margin-left: auto;
    padding-left: 16px;
    color: var(--text-muted);
    font: 12px var(--font);
  }
</style>
