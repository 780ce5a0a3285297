<script lang="ts">
  import { X } from '@lucide/svelte';
  import { useApp } from '../state/app.svelte';
  import type { Toast } from '../state/toasts.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const { toasts } = useApp();

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" role="status" aria-label="Messages">
  {#if toasts.current}
    {const toast = $derived(toasts.current)}
    <div class="toast popup hstack">
      <p class="selectable">{toast.text}</p>
      {#if toast.action}
        <button type="button" class="button small" onclick={() => act(toast)}>{toast.action.label}</button>
      {/if}
      <IconButton icon={X} label="Dismiss" isSmall onclick={() => toasts.dismiss(toast)} />
    </div>
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: 40px;
    right: calc(var(--manual) + 12px);
    z-index: 5;
    width: max-content;
    max-width: min(440px, 90vw);
  }

  .toast {
    gap: 10px;
    padding: 8px 8px 8px 14px;
  }
</style>
