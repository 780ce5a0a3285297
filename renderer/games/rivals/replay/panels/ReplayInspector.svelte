<script lang="ts">
  import { switcherProps } from '../../../../commands/switch-commands';
  import PanelSwitcher from '../../../../ui/PanelSwitcher.svelte';
  import { PANELS } from '../commands';
  import type { ReplaySession } from '../session';
  import Attempts from './Attempts.svelte';
  import Frames from './Frames.svelte';
  import Markers from './Markers.svelte';
  import Match from './Match.svelte';
  import Stats from './Stats.svelte';
  import Technique from './Technique.svelte';
  import Thresholds from './Thresholds.svelte';

  const { session }: { session: ReplaySession } = $props();
  const { memo, player } = $derived(session);
</script>

<div data-scope="canvas">
  <PanelSwitcher {...switcherProps(session.app, PANELS)} value={memo.panel} />
  {#if memo.panel === 'match' || !player}
    <Match {session} />
  {:else if memo.panel === 'frames'}
    <Frames {session} {player} />
    <Markers {session} />
  {:else if memo.panel === 'stats'}
    <Technique {session} {player} />
    <Stats {session} {player} />
  {:else}
    <Attempts {session} {player} />
    <Thresholds {session} {player} />
  {/if}
</div>
