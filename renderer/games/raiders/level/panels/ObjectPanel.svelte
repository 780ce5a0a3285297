<script lang="ts">
  import { isHiddenObject } from '../../../../../core/games/raiders/mission/mission';
  import {
    cellPositionOf,
    driverOf,
    type PlacedObject,
    vehicleOf,
  } from '../../../../../core/games/raiders/mission/objects';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { deleteSelection, rotate } from '../commands';
  import type { LevelSession } from '../session';

  const FULL_HEALTH = 100;

  const { session, object }: { session: LevelSession; object: PlacedObject } = $props();

  const { actions, mission } = $derived(session);
  const { type, name, heading, health = 0 } = $derived(object);
  const cell = $derived(cellPositionOf(object));
  const raider = $derived(mission.types.offered.find(({ kind }) => kind === 'raider'));
  const vehicle = $derived(vehicleOf(mission.objects, object));
  const facts = $derived([
    { label: 'In the file', value: `${name}, ${type.name}` },
    {
      label: 'At the start',
      value: isHiddenObject(mission.grid, object) ? 'Hidden until it is found' : 'In play',
    },
    ...(vehicle ? [{ label: 'Drives', value: vehicle.type.title }] : []),
  ]);

  /** It keeps its place within the cell. */
  const moveTo = (axis: 'x' | 'y', value: number): void =>
    actions.changeObject('Move', object, { [axis]: object[axis] + Math.round(value) - cell[axis] });
</script>

<Facts title={type.title} {facts}>
  <div class="fields">
    <NumberField
      label="Column"
      value={cell.x}
      min={0}
      max={mission.grid.width - 2}
      onchange={(x: number) => moveTo('x', x)}
    />
    <NumberField
      label="Row"
      value={cell.y}
      min={0}
      max={mission.grid.height - 2}
      onchange={(y: number) => moveTo('y', y)}
    />
  </div>
  <div class="fields">
    <NumberField
      label="Heading"
      unit="°"
      value={heading}
      min={-360}
      max={360}
      onchange={(value: number) => actions.changeObject('Turn', object, { heading: value })}
    />
    {#if type.kind !== 'camera'}
      <NumberField
        label="Health"
        unit="%"
        value={health || FULL_HEALTH}
        min={1}
        max={FULL_HEALTH}
        onchange={(value: number) =>
          actions.changeObject('Set the health of', object, {
            health: value === FULL_HEALTH ? undefined : value,
          })}
      />
    {/if}
  </div>
  {#if type.kind === 'vehicle' && raider}
    <label class="choice">
      <input
        type="checkbox"
        checked={driverOf(mission.objects, object) !== undefined}
        onchange={({ currentTarget }) =>
          actions.setDriver(object, currentTarget.checked ? raider : undefined)}
      />
      With a driver
    </label>
  {/if}
  <div class="fields">
    <CommandButton command={rotate} look="small" />
    <CommandButton command={deleteSelection} look="small" />
  </div>
</Facts>
