<script lang="ts">
  import type { Level } from '../../../../core/games/raiders/level';
  import { levelBox, levelGround, levelPointers } from '../../../../core/games/raiders/level-drawing';
  import { Camera } from '../../../scene/camera.svelte';
  import Viewport from '../../../scene/Viewport.svelte';

  interface Props {
    level: Level;
    /** The block pointers to light. */
    lit: readonly number[];
  }

  const { level, lit }: Props = $props();
  const camera = new Camera();

  const whole = $derived(levelBox(level));
  const ground = $derived(levelGround(level));
  // As text, so that a tick which lights the same ones draws nothing.
  const litKey = $derived(lit.join());
  const pointers = $derived(levelPointers(level, litKey.split(',').map(Number)));
</script>

<div style:aspect-ratio={Math.max(1.2, whole.most[0] / -whole.least[1])}>
  <Viewport label="Map of {level.title}" {camera} {whole} layers={[ground, pointers]} />
</div>
