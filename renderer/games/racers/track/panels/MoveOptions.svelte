<script lang="ts">
  import { ORIGIN, toRadians } from '../../../../../core/geometry/vector';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import type { TrackSession } from '../session';

  const { session }: { session: TrackSession } = $props();
  const { actions, options } = $derived(session);
</script>

<Facts title="Move the whole path by">
  <div class="fields">
    <NumberField label="X" value={0} onchange={(x: number) => actions.transformPath([x, 0, 0], 0)} />
    <NumberField label="Y" value={0} onchange={(y: number) => actions.transformPath([0, y, 0], 0)} />
    <NumberField
      label="Turn"
      unit="°"
      value={0}
      onchange={(degrees: number) => actions.transformPath(ORIGIN, toRadians(degrees))}
    />
  </div>
  <label class="choice"><input type="checkbox" bind:checked={options.snapsToFloor} /> Keep on floor</label>
</Facts>
