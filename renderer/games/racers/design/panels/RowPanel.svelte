<script lang="ts">
  import { X } from '@lucide/svelte';
  import { DESIGN_LIMITS } from '../../../../../core/games/racers/design/design';
  import { BRICK_RGB } from '../../../../../core/games/racers/map/course-drawing';
  import { BRICK_COLOURS, type BrickColour } from '../../../../../core/games/racers/track/objects';
  import { capitalize } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import IconButton from '../../../../ui/IconButton.svelte';
  import Swatch from '../../../../ui/Swatch.svelte';
  import { deleteSelection } from '../commands';
  import type { DesignSession } from '../session';

  const { session, index }: { session: DesignSession; index: number } = $props();
  const row = $derived(session.rows[index]);
  const colours = $derived(row?.colours ?? []);

  function set(own: readonly BrickColour[]): void {
    if (row)
      session.actions.setRows(
        `Change row of bricks ${index}`,
        session.rows.with(index, { ...row, colours: own }),
      );
  }
</script>

<Facts title="Row of bricks {index}, from the left">
  {#each colours as colour, place (place)}
    <div class="hstack">
      <Swatch colour={BRICK_RGB[colour]} />
      <select
        class="grow"
        aria-label="Brick {place + 1}"
        value={colour}
        onchange={({ currentTarget }) =>
          set(colours.with(place, BRICK_COLOURS[currentTarget.selectedIndex] ?? colour))}
      >
        {#each BRICK_COLOURS as option (option)}<option value={option}>{capitalize(option)}</option>{/each}
      </select>
      <IconButton
        icon={X}
        label="Remove brick {place + 1}"
        isSmall
        disabled={colours.length === 1}
        onclick={() => set(colours.toSpliced(place, 1))}
      />
    </div>
  {/each}
  <div class="fields wrap">
    <button
      type="button"
      class="button small"
      disabled={colours.length >= DESIGN_LIMITS.bricksInRow}
      onclick={() => set([...colours, 'white'])}
    >
      Add a brick
    </button>
    <CommandButton command={deleteSelection} look="small" />
  </div>
</Facts>
