<script lang="ts">
  // Shows the steps of a tutorial, one at a time, across the window.
  import { X } from '@lucide/svelte';
  import { execute } from '../commands/command';
  import { useApp } from '../state/app.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { nextStep } from './tutorial-commands';

  const app = useApp();
  const { workspace } = $derived(app);
</script>

{#if workspace?.guide}
  {const { tutorial, step } = $derived(workspace.guide)}
  <section aria-label="Tutorial">
    <Notice
      text="{step + 1} of {tutorial.steps.length}: {tutorial.steps[step]}"
      action={step + 1 < tutorial.steps.length ? 'Next step (F4)' : 'More tutorials'}
      onaction={() => execute(app, nextStep)}
    >
      <IconButton icon={X} label="Hide the steps" onclick={() => (workspace.guide = undefined)} />
    </Notice>
  </section>
{/if}

<style>
  section {
    border-bottom: 1px solid var(--accent);
  }
</style>
