<script lang="ts">
  import { islandsIn } from '../../../../../core/games/battlefield/map/drawing';
  import { planArea } from '../../../../../core/games/battlefield/mesh/navmesh';
  import { nameOf } from '../../../../../core/paths';
  import { formatNumber } from '../../../../../core/units';
  import { isEnabled } from '../../../../commands/command';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import {
    BUILD_NEW,
    REPAIR_COMMANDS,
    RECOVER_COMMANDS,
    FILE_COMMANDS,
    GENERATE_COMMANDS,
  } from '../commands';

  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { navmesh, app } = $derived(session);

  const facts = $derived.by(() => {
    if (!navmesh) return [];
    const { value: file, clusters, settings } = navmesh;
    const rows = {
      Faces: formatNumber(file.mesh.faceCount),
      Area: `${formatNumber(Math.round(planArea(file.mesh)))} m²`,
      Islands: formatNumber(islandsIn(file).all.length),
      Clusters: clusters ? formatNumber(clusters.value.clusters.length) : 'none',
      'Bot types': settings.units.map(({ title }) => title).join(', '),
    };
    return Object.entries(rows).map(([label, value]) => ({ label, value }));
  });

  const sections = $derived(
    Object.entries({
      Generate: GENERATE_COMMANDS,
      'Export as OBJ': RECOVER_COMMANDS,
      Repair: REPAIR_COMMANDS,
      'Import and build': [...FILE_COMMANDS, ...BUILD_NEW],
    })
      .map(([title, commands]) => [title, commands.filter((command) => isEnabled(app, command))] as const)
      .filter(([, commands]) => commands.length > 0),
  );
</script>

{#if navmesh}
  <Facts title={nameOf(navmesh.path)} {facts} />
{/if}
{#each sections as [title, commands] (title)}
  <Facts {title}>
    <div class="fields wrap">
      {#each commands as command (command.id)}<CommandButton {command} look="small" />{/each}
    </div>
  </Facts>
{/each}
