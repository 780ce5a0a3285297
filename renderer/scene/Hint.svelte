<script lang="ts">
  // A line of text over a view: a tool's instructions, or what is under the pointer.
  const { text, isBelow = false }: { text: string | undefined; isBelow?: boolean } = $props();
</script>

{#if text}<p role="status" class={{ below: isBelow }}>{text}</p>{/if}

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

  .below {
    top: auto;
    bottom: 8px;
  }
</style>
