<script lang="ts">
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import { regenerateChanged } from '../commands';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
</script>

<Facts title="Regenerate here">
  <p class="muted small">
    The ground inside your outline is made again from the terrain and objects, in {session.hasOtherMesh
      ? 'both meshes'
      : 'the mesh'}. Everything outside it stays.
  </p>
  <div class="fields wrap"><CommandButton command={regenerateChanged} look="small" /></div>
</Facts>
