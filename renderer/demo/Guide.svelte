<script lang="ts">
  import { execute } from '../commands/command';
  import { useApp } from '../state/app.svelte';
  import { type Guiding, nextStep } from './tasks';
  // The steps of a demo task, one at a time, over its editor.
  import { X } from '@lucide/svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';

  const { task, step }: Guiding = $props();
  const app = useApp();
  const workspace = useWorkspace();
</script>

<Notice
  text="{step + 1} of {task.steps.length}: {task.steps[step]}"
  action={step + 1 < task.steps.length ? 'Next step (F4)' : 'Back to the tasks'}
  onaction={() => execute(app, nextStep)}
>
  <IconButton icon={X} label="Hide the steps" onclick={() => (workspace.guide = undefined)} />
</Notice>
