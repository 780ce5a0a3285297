<script lang="ts">
  // A large button with an icon, a title and a description.
  import type { LucideIcon } from '@lucide/svelte';
  import Key from './Key.svelte';

  interface Props {
    icon: LucideIcon | undefined;
    title: string;
    text: string;
    key?: string;
    isSmall?: boolean;
    onclick: () => unknown;
  }

  const { icon: Icon, title, text, key, isSmall, onclick }: Props = $props();
</script>

<button type="button" class={['hstack', { small: isSmall }]} {onclick}>
  <Icon size={22} strokeWidth={1.6} color="var(--accent)" />
  <span><strong>{title}</strong><span class="muted">{text}</span></span>
  <Key {key} />
</button>

<style>
  button {
    gap: 14px;
    padding: 10px 16px;
    border: 1px solid var(--border);
    border-radius: 9px;
    background: var(--surface-panel);
  }

  .small {
    gap: 12px;
    padding: 5px 12px;
  }

  button:hover {
    border-color: var(--accent);
  }

  strong {
    display: block;
  }
</style>
