<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon?: LucideIcon;
    title: string;
    text?: string;
    children?: Snippet;
  }

  const { icon: Icon, title, text, children }: Props = $props();
</script>

<div class="empty">
  {#if Icon}
    <Icon size={28} strokeWidth={1.5} class="muted" />
  {/if}
  <h3>{title}</h3>
  {#if text}
    <p class="muted">{text}</p>
  {/if}
  {@render children?.()}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 8px;
    min-height: 0;
    padding: 16px 20px;
    overflow: auto;
    text-align: center;
  }

  h3 {
    font-size: 14px;
    font-weight: 600;
  }

  p {
    max-width: 420px;
  }
</style>
