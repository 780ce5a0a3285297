<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    facts?: readonly { readonly label: string; readonly value: string }[];
    isCode?: boolean;
    children?: Snippet;
  }

  const { title, facts = [], isCode = false, children }: Props = $props();
</script>

<div class="facts" role="group" aria-label={title}>
  <h3 class="caption">{title}</h3>
  <dl>
    {#each facts as { label, value } (label)}
      <dt class="muted">{label}</dt>
      <dd class={['selectable', { code: isCode }]}>
        {#each value.split(/(?<=[\\/])/) as part, index (index)}{part}<wbr />{/each}
      </dd>
    {/each}
  </dl>
  {@render children?.()}
</div>

<style>
  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px;
    border-top: 1px solid var(--border);
  }

  dl {
    display: grid;
    grid-template-columns: minmax(max(64px, 32%), min-content) minmax(0, 1fr);
    align-items: baseline;
    gap: 4px 8px;
    font-variant-numeric: tabular-nums;
  }

  dl:not(:has(dt)) {
    display: none;
  }

  .code {
    font: 11.5px var(--font-mono);
  }
</style>
