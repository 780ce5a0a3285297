<script lang="ts">
  import { plural } from '../../core/units';
  import { useApp } from '../state/app.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Notice from '../ui/Notice.svelte';

  const app = useApp();
  const workspace = useWorkspace();
  const { movedProject, title } = $derived(workspace.source);

  const work = $derived.by(() => {
    const { edits = 0, notes = 0 } = movedProject ?? {};
    const counts = [edits > 0 && plural(edits, 'edit'), notes > 0 && plural(notes, 'note')];
    return counts.filter(Boolean).join(' and ') || 'your work';
  });

  function adopt(): void {
    void app.attempt('The project was left as it was', async () =>
      app.notify(await app.client.enqueue('adoptProject', {})),
    );
  }

  function decline(): void {
    void app.attempt('That could not be saved', () => app.client.enqueue('declineProject', {}));
  }
</script>

{#if movedProject}
  <Notice
    severity="warning"
    text="Was {title} moved here from {movedProject.location}? The project made there has {work}."
    action="Use that project"
    onaction={adopt}
  >
    <button type="button" class="button small quiet" onclick={decline}>Dismiss</button>
  </Notice>
{/if}
