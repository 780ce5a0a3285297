<script lang="ts">
  import { colourOfObject } from '../../../../../core/games/raiders/drawing/overlays';
  import type { ObjectKind } from '../../../../../core/games/raiders/mission/object-types';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import { rotate } from '../commands';
  import type { LevelSession } from '../session';
  import Choices from './Choices.svelte';

  const GROUPS: Record<ObjectKind, string> = {
    building: 'Buildings',
    raider: 'Raiders and camera',
    camera: 'Raiders and camera',
    vehicle: 'Vehicles',
    creature: 'Creatures',
    item: 'Things',
  };
  const FACING = ['up', 'right', 'down', 'left'];

  const { session }: { session: LevelSession } = $props();

  const { options, mission, actions } = $derived(session);
  const choicesIn = (group: string) =>
    mission.types.offered
      .filter(({ kind }) => GROUPS[kind] === group)
      .map((type) => ({
        id: type.name,
        title: type.title,
        hint: `${type.title} (${type.name})`,
        colour: colourOfObject({ type }),
      }));
</script>

<Facts title="Place {actions.objectType.title}">
  <div class="hstack">
    <span class="grow">Facing {FACING[session.heading / 90]}</span>
    {#if actions.objectType.kind === 'vehicle'}
      <label class="choice"><input type="checkbox" bind:checked={options.hasDriver} /> With a driver</label>
    {/if}
    <CommandButton command={rotate} />
  </div>
</Facts>
{#each new Set(Object.values(GROUPS)) as title (title)}
  {const choices = $derived(choicesIn(title))}
  {#if choices.length > 0}
    <Facts {title}>
      <Choices
        {choices}
        chosen={actions.objectType.name}
        onchoose={(name: string) => (options.objectType = name)}
      />
    </Facts>
  {/if}
{/each}
