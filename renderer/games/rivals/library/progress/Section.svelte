<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Goes at the right of the title. */
    beside?: Snippet;
    children: Snippet;
  }

  const { title, beside, children }: Props = $props();
</script>

<section role="group" aria-label={title}>
  <header>
    <h4 class="truncate">{title}</h4>
    {@render beside?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    padding: 9px 12px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 10px;
    min-height: 22px;
  }

  h4 {
    flex: 1 1 90px;
    margin: 0;
    font-size: 12px;
    font-weight: 600;
  }
</style>
