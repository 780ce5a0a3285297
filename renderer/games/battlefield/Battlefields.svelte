<script lang="ts">
  import { levelRootOf } from '../../../core/games/battlefield/level/folders';
  import { nameOf } from '../../../core/paths';
  import { useWorkspace } from '../../state/workspace.svelte';
  import PlaceRow from '../../ui/lists/PlaceRow.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { levelsIn, levelTitle, openLevel } from './levels';
  import { NAVMESH } from './navmesh/commands';

  const workspace = useWorkspace();

  // Preload the editor, since a user who sees this list is about to open a level.
  void import('./navmesh/NavmeshEditor.svelte');
</script>

<Panel title="Battlefield levels">
  <div class="panel-list" data-scope="battlefields" tabindex="-1">
    {#each levelsIn(workspace.tree) as server (server)}
      <PlaceRow
        title={levelTitle(workspace, server)}
        name={server === levelRootOf(server) ? '' : nameOf(server)}
        isCurrent={NAVMESH.of(workspace.editor)?.scene.level.server === server}
        onclick={() => openLevel(workspace, server)}
      />
    {/each}
  </div>
</Panel>
