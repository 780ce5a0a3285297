<script lang="ts">
  import { X } from '@lucide/svelte';
  import { useApp } from '../state/app.svelte';
  import type { Toast } from '../state/toasts.svelte';

  const { toasts } = useApp();

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" role="status" aria-label="Messages">
  {#if toasts.current}
    {const toast = $derived(toasts.current)}
    <div class="toast popup">
      <p class="selectable">{toast.text}</p>
      {#if toast.action}
        <button type="button" class="button small" onclick={() => act(toast)}>{toast.action.label}</button>
      {/if}
      <button
        type="button"
        class="button icon small"
        aria-label="Dismiss"
        onclick={() => toasts.dismiss(toast)}
      >
        <X size={14} />
      </button>
    </div>
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: 40px;
    right: 12px;
    z-index: 5;
    width: max-content;
    max-width: min(440px, 90vw);
  }

  .toast {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 8px 8px 14px;
  }
</style>
