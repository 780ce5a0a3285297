<script lang="ts">
  // The steps of a demo task, one at a time, over its editor.
  import { X } from '@lucide/svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { DemoTask } from './tasks';

  const { task }: { task: DemoTask } = $props();
  const workspace = useWorkspace();

  let step = $state(0);
  const isLast = $derived(step === task.steps.length - 1);

  function next(): void {
    if (isLast) {
      workspace.closeTabs(workspace.tabs.shown.filter(({ path }) => path === task.path));
      workspace.guide = undefined;
    } else {
      step++;
      workspace.wantsEditorFocus = true;
    }
  }
</script>

<Notice
  text="{step + 1} of {task.steps.length}: {task.steps[step]}"
  action={isLast ? 'Finish' : 'Next step'}
  onaction={next}
>
  <IconButton icon={X} label="Hide the steps" onclick={() => (workspace.guide = undefined)} />
</Notice>
