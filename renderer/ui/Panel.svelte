<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, actions, children }: Props = $props();
</script>

<section class="vstack" aria-label={title}>
  <header>
    <h2 class="caption truncate grow">{title}</h2>
    {@render actions?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    height: 100%;
    background: var(--surface-panel);
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    height: var(--bar);
    padding: 0 6px 0 12px;
  }
</style>
