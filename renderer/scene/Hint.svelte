<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#if text}
  <p role="status">{text}</p>
{/if}

<style>
  p {
    position: absolute;
    top: 8px;
    left: 8px;
    max-width: calc(100% - 16px);
    padding: 3px 8px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: 12px;
    pointer-events: none;
  }
</style>
