<script lang="ts">
  import { plural } from '../../../../../core/units';
  import Slider from '../../../../ui/fields/Slider.svelte';
  import { MAX_BRUSH, type Options } from '../options';

  const { options }: { options: Options } = $props();
  const setWidth = (width: number): unknown => Object.assign(options, { brush: width });
</script>

<Slider
  label="Brush width"
  shown={plural(options.brush, 'cell')}
  value={options.brush}
  min={1}
  max={MAX_BRUSH}
  oninput={setWidth}
/>
