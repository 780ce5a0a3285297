<script lang="ts">
  import type { BrickColour } from '../../../../../core/games/racers/track/objects';
  import Facts from '../../../../ui/Facts.svelte';
  import type { TrackSession } from '../session';
  import BrickColours from './BrickColours.svelte';
  import LayoutSwitch from './LayoutSwitch.svelte';

  const { session }: { session: TrackSession } = $props();
</script>

<Facts title="New bricks">
  <BrickColours
    value={session.brickColour}
    onchange={(colour: BrickColour) => (session.brickColour = colour)}
  />
  <LayoutSwitch {session} />
</Facts>
