<script lang="ts">
  import { useApp } from '../../state/app.svelte';

  const { code }: { code: string } = $props();
  const { manual } = useApp();
</script>

<button
  type="button"
  class="muted"
  title="Read about {code} in the manual"
  onclick={() => manual.show({ code })}
>
  {code}
</button>

<style>
  button {
    flex: none;
    font: 11px/19px var(--font-mono);
    text-decoration: underline;
    text-underline-offset: 2px;
  }

  button:hover {
    color: var(--accent);
  }
</style>
