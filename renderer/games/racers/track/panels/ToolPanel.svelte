<script lang="ts">
  import type { BrickColour } from '../../../../../core/games/racers/track/objects';
  import { ORIGIN, radiansOf } from '../../../../../core/geometry/vector';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import type { TrackSession } from '../session';
  import BrickColours from './BrickColours.svelte';
  import LayoutSwitch from './LayoutSwitch.svelte';

  const { session }: { session: TrackSession } = $props();
  const { actions, options } = $derived(session);
</script>

{#if session.tool === 'brick'}
  <Facts title="New bricks">
    <BrickColours value={session.brickColour} onchange={(colour: BrickColour) => session.useBrick(colour)} />
    <LayoutSwitch {session} />
  </Facts>
{:else}
  <Facts title="Move the whole path by">
    <div class="fields">
      <NumberField label="X" value={0} onchange={(x: number) => actions.transformPath([x, 0, 0], 0)} />
      <NumberField label="Y" value={0} onchange={(y: number) => actions.transformPath([0, y, 0], 0)} />
      <NumberField
        label="Turn"
        unit="°"
        value={0}
        onchange={(degrees: number) => actions.transformPath(ORIGIN, radiansOf(degrees))}
      />
    </div>
    <label class="choice"><input type="checkbox" bind:checked={options.snapsToFloor} /> Keep on floor</label>
  </Facts>
{/if}
