<script lang="ts">
  import { formatTime } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../../commands/switch-commands';
  import { STEP_MS } from '../../../../editors/playback.svelte';
  import Transport from '../../../../editors/Transport.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import { asDockButton } from '../../dock-command';
  import { DOCKS, toggleDock } from '../commands';
  import type { TrackSession } from '../session';
  import NodeTable from './NodeTable.svelte';
  import Standings from './Standings.svelte';
  import ObjectList from './ObjectList.svelte';

  const { session }: { session: TrackSession } = $props();
  const { playback, options, route } = $derived(session);
  const isOpen = $derived(options.dock !== 'none');
</script>

<Transport label="Race playback" playable={playback} step={STEP_MS} time={formatTime(playback.ms / 1000)}>
  <Switcher label="Show below" {...switcherProps(session.app, DOCKS)} value={options.dock} />
  <CommandButton command={asDockButton(toggleDock, isOpen)} />
</Transport>
{#if isOpen}
  <section data-scope="canvas" aria-label={DOCKS.find(({ value }) => value === options.dock)?.shortTitle}>
    {#if options.dock === 'race'}
      <Standings {session} />
    {:else if options.dock === 'things'}
      <ObjectList {session} />
    {:else if route && options.dock === 'nodes'}
      <div><NodeTable {session} {route} /></div>
    {:else if route}
      {#await import('./Charts.svelte') then { default: Charts }}
        <Charts {session} {route} />
      {/await}
    {/if}
  </section>
{/if}

<style>
  /* In a narrow editor the table scrolls, since its numbers cannot be cut short. */
  div {
    min-width: 600px;
    height: 100%;
  }

  section {
    flex: 0 1 clamp(120px, 26%, 240px);
    min-height: 0;
    overflow: auto;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
