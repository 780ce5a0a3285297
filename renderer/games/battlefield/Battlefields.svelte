<script lang="ts">
  import { outerOf } from '../../../core/games/battlefield/level/folders';
  import { nameOf } from '../../../core/paths';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Panel from '../../ui/Panel.svelte';
  import PlaceRow from '../../ui/lists/PlaceRow.svelte';

  const workspace = useWorkspace();

  // Whoever looks at this list is about to need it.
  void import('./navmesh/NavmeshEditor.svelte');
</script>

<Panel title="Battlefield levels">
  <div class="panel-list" data-scope="battlefields" tabindex="-1">
    {#each workspace.battlefields as server (server)}
      <PlaceRow
        title={(nameOf(outerOf(server)) || workspace.source.title).replaceAll('_', ' ')}
        name={server === outerOf(server) ? '' : nameOf(server)}
        isCurrent={workspace.editor?.navmesh?.scene.level.server === server}
        onclick={() => workspace.openBattlefield(server)}
      />
    {/each}
  </div>
</Panel>
