<script lang="ts">
  import { outerOf } from '../../../core/games/battlefield/level/folders';
  import { nameOf } from '../../../core/paths';
  import { useWorkspace } from '../../state/workspace.svelte';
  import PlaceRow from '../../ui/lists/PlaceRow.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { levelsIn, openLevel } from './levels';
  import { NAVMESH } from './navmesh/commands';

  const workspace = useWorkspace();

  // Whoever looks at this list is about to need it.
  void import('./navmesh/NavmeshEditor.svelte');
</script>

<Panel title="Battlefield levels">
  <div class="panel-list" data-scope="battlefields" tabindex="-1">
    {#each levelsIn(workspace.tree) as server (server)}
      <PlaceRow
        title={(nameOf(outerOf(server)) || workspace.source.title).replaceAll('_', ' ')}
        name={server === outerOf(server) ? '' : nameOf(server)}
        isCurrent={NAVMESH.of(workspace.editor)?.scene.level.server === server}
        onclick={() => openLevel(workspace, server)}
      />
    {/each}
  </div>
</Panel>
