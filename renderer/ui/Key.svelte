<script lang="ts">
  import { keyName } from './key-names';

  const { key }: { key: string | undefined } = $props();
</script>

{#if key}
  <kbd class={{ mark: /^[,.]$/.test(key) }}>{keyName(key)}</kbd>
{/if}

<style>
  kbd {
    flex: none;
    margin-left: auto;
    padding-left: 16px;
    color: var(--text-muted);
    font: 12px var(--font);
  }

  /* A comma or a full stop alone is too small to see. */
  .mark {
    color: var(--text);
    font: 700 16px/1 var(--font-mono);
  }
</style>
