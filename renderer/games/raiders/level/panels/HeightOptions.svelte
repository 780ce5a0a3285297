<script lang="ts">
  import { HEIGHT_MODES, type HeightMode } from '../../../../../core/games/raiders/editor/heights';
  import { capitalize } from '../../../../../core/units';
  import Facts from '../../../../ui/Facts.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import type { LevelSession } from '../session';
  import BrushSize from './BrushSize.svelte';

  const MODES = HEIGHT_MODES.map((mode) => [mode, capitalize(mode)] as const);
  const HELP: Record<HeightMode, string> = {
    raise: 'Each stroke raises the ground by one step. Shift lowers it.',
    lower: 'Each stroke lowers the ground by one step. Shift raises it.',
    smooth: 'Each stroke evens the ground out a little.',
    flatten: 'A stroke brings the ground to the height at which it starts.',
  };

  const { session }: { session: LevelSession } = $props();
  const { options } = $derived(session);
</script>

<Facts title="Heights">
  <Switcher
    label="What a stroke does"
    options={MODES}
    value={options.heightMode}
    onchange={(mode: HeightMode) => (options.heightMode = mode)}
  />
  <BrushSize {options} />
  <p class="muted small">
    {HELP[options.heightMode]} Slopes stop no unit, but nothing can be built on a cell with a triangle.
  </p>
</Facts>
