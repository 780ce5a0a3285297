<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import FileLinks from './FileLinks.svelte';

  const { path }: { path: string } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  const treeRevision = $derived(workspace.source.treeRevision);
  // Errors of the index are ignored here, since Search reports them.
  const users = $derived(treeRevision >= 0 ? app.client.call('usedBy', { path }).catch(() => []) : []);
</script>

{#await users then files}
  <FileLinks title="Used by" {files} />
{/await}
