<script lang="ts">
  import { switcherProps } from '../../../../commands/switch-commands';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import { BRICK_LAYOUTS } from '../commands';
  import type { TrackSession } from '../session';

  const { session }: { session: TrackSession } = $props();
  const { options } = $derived(session);
</script>

<Switcher label="Bricks of" {...switcherProps(session.app, BRICK_LAYOUTS)} value={options.layout} />
