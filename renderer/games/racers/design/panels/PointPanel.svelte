<script lang="ts">
  import {
    type PointId,
    pointsIn,
    pointTitle,
    RANGES,
    type Stretch,
    SURFACE_NAMES,
    type SurfaceName,
    SURFACES,
  } from '../../../../../core/games/racers/design/design';
  import { capitalize } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import SelectField from '../../../../ui/fields/SelectField.svelte';
  import { deleteSelection, deleteShortcut, spread } from '../commands';
  import type { DesignSession } from '../session';

  const ROWS = [
    [
      ['x', 'X'],
      ['y', 'Y'],
      ['z', 'Height'],
    ],
    [
      ['width', 'Width'],
      ['bank', 'Banking'],
    ],
  ] as const;
  const WALLS: [Stretch['walls'], string][] = [
    ['both', 'Both sides'],
    ['left', 'Left only'],
    ['right', 'Right only'],
    ['none', 'None'],
  ];

  const { session, id }: { session: DesignSession; id: PointId } = $props();
  const { actions } = $derived(session);
  const point = $derived(pointsIn(session.design, id.shortcut)[id.index]);
</script>

{#if point}
  <Facts title={capitalize(pointTitle(id))}>
    {#each ROWS as row (row)}
      <div class="fields">
        {#each row as [key, label] (key)}
          <NumberField
            {label}
            unit={key === 'bank' ? '°' : undefined}
            value={point[key]}
            {...RANGES[key]}
            onchange={(value: number) =>
              actions.setPoint(id, label.length > 1 ? label.toLowerCase() : label, { [key]: value })}
          />
        {/each}
      </div>
    {/each}
    <div class="fields wrap">
      <CommandButton command={deleteSelection} look="small" />
      {#if id.shortcut !== undefined}
        <CommandButton command={deleteShortcut} look="small" />
      {/if}
    </div>
  </Facts>
  <Facts title="Stretch to the next point">
    <div class="fields">
      <SelectField
        label="Surface"
        options={SURFACE_NAMES.map((name) => [name, SURFACES[name].title] as const)}
        value={point.surface}
        onchange={(surface: SurfaceName) =>
          actions.setPoint(id, 'surface', { surface, grip: SURFACES[surface].grip })}
      />
      <NumberField
        label="Grip"
        unit="%"
        value={point.grip}
        {...RANGES.grip}
        onchange={(grip: number) => actions.setPoint(id, 'grip', { grip: Math.round(grip) })}
      />
    </div>
    <SelectField
      label="Walls"
      options={WALLS}
      value={point.walls}
      onchange={(walls: Stretch['walls']) => actions.setPoint(id, 'walls', { walls })}
    />
    {#if point.walls !== 'both'}
      <p class="muted small">
        A car that leaves the road falls through the ground, and the game puts it back.
      </p>
    {/if}
    <div class="fields">
      <CommandButton
        command={{
          ...spread,
          shortTitle: `Use for the whole ${id.shortcut === undefined ? 'loop' : 'shortcut'}`,
        }}
        look="small"
        hint="Give every stretch this width, surface, grip and walls"
      />
    </div>
  </Facts>
{/if}
