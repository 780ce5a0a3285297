<script lang="ts">
  import SeverityIcon from './SeverityIcon.svelte';

  const { text, action, onaction }: { text: string; action?: string; onaction: () => void } = $props();
</script>

<div role="note">
  <SeverityIcon severity="note" />
  <p>{text}</p>
  {#if action}
    <button type="button" class="button small" onclick={onaction}>{action}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 8px 5px 14px;
    background: var(--hover);
    font-size: 12px;
  }

  p {
    flex: 1;
  }
</style>
