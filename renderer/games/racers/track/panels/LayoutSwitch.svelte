<script lang="ts">
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import type { TrackSession } from '../session';

  const { session }: { session: TrackSession } = $props();
  const { options } = $derived(session);
</script>

<Switcher
  label="Bricks of"
  options={[
    [0, 'Race bricks'],
    [1, 'Time trial'],
  ]}
  value={options.layout}
  onchange={(layout: number) => (options.layout = layout)}
/>
