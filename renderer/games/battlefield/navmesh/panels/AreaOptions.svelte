<script lang="ts">
  import { MAPS } from '../../../../../core/games/battlefield/level/settings';
  import {
    centreOfArea,
    flagOf,
    type StrategicArea,
  } from '../../../../../core/games/battlefield/level/strategic-areas';
  import { shortName } from '../../../../../core/games/battlefield/map/overlays';
  import { onMap } from '../../../../../core/games/battlefield/mesh/navmesh';
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import { addBots, AREA_COMMANDS, deleteSelection } from '../commands';
  import type { NavmeshSession } from '../session';
  import { type Ways, waysBetween } from '../area-actions';

  const WAYS: [Ways, string][] = [
    ['none', 'No link'],
    ['both', 'Both ways'],
    ['to', 'Only to it'],
    ['from', 'Only from it'],
  ];

  const { session }: { session: NavmeshSession } = $props();
  const { botLayer, area, areaActions } = $derived(session);

  function show(each: StrategicArea): void {
    const centre = botLayer && centreOfArea(each, botLayer.flags);
    session.select({ area: each.name });
    if (centre) session.camera.lookAt(onMap(centre), 0);
  }

  const items = $derived(
    (botLayer?.areas ?? []).map((each) => ({
      label: shortName(each.name),
      detail: plural(each.neighbours.length, 'link'),
      isCurrent: each === area,
      run: () => show(each),
      remove: () => areaActions.delete(each),
    })),
  );
  const facts = $derived(
    area && botLayer
      ? [
          { label: 'Flag', value: shortName(flagOf(area, botLayer.flags)?.name ?? 'none') },
          ...MAPS.map((map) => ({
            label: map,
            value: area.orders[map]?.map((part) => part.toFixed(1)).join(' / ') ?? 'no order position',
          })),
        ]
      : [],
  );
</script>

{#if !botLayer}
  <Facts title="Strategic areas">
    <p class="muted small">
      Bots do not play {session.layer?.name ?? 'this level'}. Choose a co-op game mode in the toolbar, or add
      one.
    </p>
    <div class="fields wrap"><CommandButton command={addBots} look="small" /></div>
  </Facts>
{:else}
  <Facts title="Strategic areas">
    <div class="fields wrap">
      {#each AREA_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
    </div>
  </Facts>
  <JumpList title="Areas of {botLayer.name}" {items} />
  {#if area}
    <Facts title={shortName(area.name)} {facts}>
      {#each botLayer.areas.filter((other) => other !== area) as other (other.name)}
        <label>
          <span class="truncate">{shortName(other.name)}</span>
          <select
            value={waysBetween(area, other)}
            onchange={({ currentTarget }) =>
              areaActions.link(area, other, WAYS[currentTarget.selectedIndex]?.[0] ?? 'none')}
          >
            {#each WAYS as [ways, title] (ways)}<option value={ways}>{title}</option>{/each}
          </select>
        </label>
      {/each}
      <div class="fields wrap"><CommandButton command={deleteSelection} look="small" /></div>
    </Facts>
  {/if}
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
  }
</style>
