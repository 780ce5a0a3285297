<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="hstack" role="toolbar" aria-label={label}>{@render children()}</div>

<style>
  div {
    flex: none;
    flex-wrap: wrap;
    gap: 2px 1px;
    min-height: 34px;
    padding: 3px 8px;
    border-block: 1px solid var(--border);
    background: var(--surface-panel);
    font-size: 12px;
  }
</style>
