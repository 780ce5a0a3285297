<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, actions, children }: Props = $props();
</script>

<section aria-label={title}>
  <header>
    <h2 class="caption truncate">{title}</h2>
    {@render actions?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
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

  h2 {
    flex: 1;
  }
</style>
