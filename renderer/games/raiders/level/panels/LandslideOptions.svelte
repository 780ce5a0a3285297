<script lang="ts">
  import { settingOf } from '../../../../../core/games/raiders/mission/mission';
  import { MAX_LANDSLIDE_INTERVAL } from '../../../../../core/games/raiders/terrain/encodings';
  import { range } from '../../../../../core/lists';
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import SelectField from '../../../../ui/fields/SelectField.svelte';
  import { turnOffSafeCaverns } from '../commands';
  import type { LevelSession } from '../session';
  import BrushSize from './BrushSize.svelte';

  const { session }: { session: LevelSession } = $props();
  const { options, mission, actions } = $derived(session);
  const intervals = $derived(
    range(1, MAX_LANDSLIDE_INTERVAL).map(
      (interval) => [interval, plural(interval * settingOf(mission, 'FallinMultiplier'), 'second')] as const,
    ),
  );
</script>

<Facts title="Landslides">
  <SelectField
    label="Try one every"
    options={intervals}
    value={options.landslideInterval}
    onchange={(interval: number) => (options.landslideInterval = interval)}
  />
  <label class="choice">
    <input type="checkbox" bind:checked={options.landslideSpreads} /> Grow into a cave-in
  </label>
  <BrushSize {options} />
  {#if actions.hasSafeCaverns}
    <p class="muted small">
      This level has safe caverns: nothing slides on or beside the floor that is open at the start.
    </p>
    <div class="fields">
      <CommandButton command={turnOffSafeCaverns} look="small" />
    </div>
  {/if}
</Facts>
