<script lang="ts">
  import { X } from '@lucide/svelte';
  import { execute } from '../commands/command';
  import { nextStep } from '../commands/demo';
  import { useApp } from '../state/app.svelte';
  import { type DemoTask, useWorkspace } from '../state/workspace.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  // Shows the steps of a demo task, one at a time, above its editor.

  const { task, step }: { task: DemoTask; step: number } = $props();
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
