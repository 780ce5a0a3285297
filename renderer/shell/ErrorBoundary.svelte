<script lang="ts">
  // An error boundary: an error inside it leaves the rest of the page working, and the user can try again.
  import { Bug } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import CommandButton from '../commands/CommandButton.svelte';
  import { showReport } from '../commands/view';
  import { useApp } from '../state/app.svelte';
  import Empty from '../ui/Empty.svelte';

  const { what, children }: { what: string; children: Snippet } = $props();
  const app = useApp();
</script>

<svelte:boundary onerror={(thrown: unknown) => app.log(thrown)}>
  {@render children()}
  {#snippet failed(thrown: unknown, reset: () => void)}
    <Empty icon={Bug} title="{what} went wrong" text="Your edits are safe in the project.">
      <p role="alert" class="small selectable">{String(thrown)}</p>
      <div class="fields wrap">
        <button type="button" class="button primary" onclick={reset}>Try again</button>
        <CommandButton command={showReport} look="plain" />
      </div>
    </Empty>
  {/snippet}
</svelte:boundary>
