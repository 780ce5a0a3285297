<script lang="ts">
  import { settingOf } from '../../../../../core/games/raiders/mission/mission';
  import { erosionSeconds, MAX_EROSION_SPEED } from '../../../../../core/games/raiders/terrain/encodings';
  import { range } from '../../../../../core/lists';
  import Facts from '../../../../ui/Facts.svelte';
  import SelectField from '../../../../ui/fields/SelectField.svelte';
  import type { LevelSession } from '../session';
  import BrushSize from './BrushSize.svelte';

  const { session }: { session: LevelSession } = $props();
  const { options, mission } = $derived(session);
  const speeds = $derived(
    range(1, MAX_EROSION_SPEED).map(
      (speed) => [speed, `${erosionSeconds(speed, settingOf(mission, 'ErodeErodeTime'))} seconds`] as const,
    ),
  );
</script>

<Facts title="Erosion">
  <SelectField
    label="A cell turns to lava in"
    options={speeds}
    value={options.erosionSpeed}
    onchange={(speed: number) => (options.erosionSpeed = speed)}
  />
  <label class="choice">
    <input type="checkbox" bind:checked={options.erodesAtOnce} /> Start at once, without lava beside it
  </label>
  <BrushSize {options} />
</Facts>
