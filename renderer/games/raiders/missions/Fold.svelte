<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  /** Shared by every form, so that a group stays open from one mission to the next. */
  const openTitles = new SvelteSet<string>();
</script>

<script lang="ts">
  // A group of fields that can be folded away.
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();

  const remember = (isOpen: boolean): unknown => (isOpen ? openTitles.add(title) : openTitles.delete(title));
</script>

<details open={openTitles.has(title)} ontoggle={({ currentTarget }) => remember(currentTarget.open)}>
  <summary class="caption">{title}</summary>
  {#if openTitles.has(title)}<div>{@render children()}</div>{/if}
</details>

<style>
  details {
    border-top: 1px solid var(--border);
  }

  summary {
    padding: 7px 12px;
    cursor: pointer;
  }

  summary:hover {
    background: var(--hover);
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 2px 12px 12px;
  }
</style>
