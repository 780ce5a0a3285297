<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, text, children }: { title: string; text: string; children: Snippet } = $props();
</script>

<div class="setting">
  <div>
    <h3>{title}</h3>
    <p class="muted">{text}</p>
  </div>
  <div class="hstack">{@render children()}</div>
</div>

<style>
  .setting {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 24px;
    padding: 12px 0;
    border-top: 1px solid var(--border);
  }

  h3 {
    font-size: 13px;
  }
</style>
