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

<div class="empty vstack">
  <Icon size={28} strokeWidth={1.5} class="muted" />
  <h3>{title}</h3>
  {#if text}
    <p class="muted">{text}</p>
  {/if}
  {@render children?.()}
</div>

<style>
  .empty {
    align-items: center;
    justify-content: safe center;
    gap: 8px;
    padding: 16px 20px;
    overflow: auto;
    text-align: center;
  }

  h3 {
    font-size: 14px;
  }

  p {
    max-width: 420px;
  }
</style>
