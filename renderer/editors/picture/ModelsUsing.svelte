<script lang="ts">
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import FileLinks from '../FileLinks.svelte';

  const { path }: { path: string } = $props();
  const [app, workspace] = [useApp(), useWorkspace()];

  const treeRevision = $derived(workspace.source.treeRevision);
  // A model that cannot be read is reported by its own tab, and by Check.
  const models = $derived(treeRevision >= 0 ? app.client.call('modelsUsing', { path }).catch(() => []) : []);
</script>

{#await models then paths}
  <FileLinks title="Shown on" files={paths.map((file) => ({ file }))} />
{/await}
