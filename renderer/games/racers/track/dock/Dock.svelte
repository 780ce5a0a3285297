<script lang="ts">
  import { ChevronDown, ChevronUp, Pause, Play, SkipBack } from '@lucide/svelte';
  import { formatTime } from '../../../../../core/units';
  import RateSelect from '../../../../editors/RateSelect.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import IconButton from '../../../../ui/IconButton.svelte';
  import Toolbar from '../../../../ui/Toolbar.svelte';
  import type { Options } from '../options';
  import type { TrackSession } from '../session';
  import NodeTable from './NodeTable.svelte';
  import Standings from './Standings.svelte';
  import ThingList from './ThingList.svelte';

  const DOCKS: [Options['dock'], string][] = [
    ['race', 'Race'],
    ['charts', 'Charts'],
    ['nodes', 'Nodes'],
    ['things', 'Objects'],
  ];
  const RATES = [0.25, 0.5, 1, 2, 4, 8];

  const { session }: { session: TrackSession } = $props();
  const { playback, options, route } = $derived(session);
  const isOpen = $derived(options.dock !== 'none');
</script>

<Toolbar label="Race playback">
  <IconButton icon={SkipBack} label="Back to the start" onclick={() => (playback.ms = 0)} />
  <IconButton
    icon={playback.isPlaying ? Pause : Play}
    label={playback.isPlaying ? 'Pause' : 'Play the race'}
    onclick={() => playback.toggle()}
  />
  <input
    type="range"
    aria-label="Race time"
    aria-valuetext={formatTime(playback.ms / 1000)}
    min="0"
    max={session.raceLength}
    step="50"
    bind:value={playback.ms}
  />
  <time>{formatTime(playback.ms / 1000)}</time>
  <RateSelect {playback} rates={RATES} />
  <Switcher
    label="Show below"
    options={DOCKS}
    value={options.dock}
    onchange={(dock: Options['dock']) => (options.dock = dock)}
  />
  <IconButton
    icon={isOpen ? ChevronDown : ChevronUp}
    label={isOpen ? 'Hide the panel' : 'Show the panel'}
    onclick={() => (options.dock = isOpen ? 'none' : 'race')}
  />
</Toolbar>
{#if isOpen}
  <section data-scope="canvas" aria-label={DOCKS.find(([dock]) => dock === options.dock)?.[1]}>
    {#if options.dock === 'race'}
      <Standings {session} />
    {:else if options.dock === 'things'}
      <ThingList {session} />
    {:else if route && options.dock === 'nodes'}
      <NodeTable {session} {route} />
    {:else if route}
      {#await import('./Charts.svelte') then { default: Charts }}
        <Charts {session} {route} />
      {/await}
    {/if}
  </section>
{/if}

<style>
  input {
    flex: 1;
    min-width: 60px;
  }

  time {
    padding: 0 6px;
    font-variant-numeric: tabular-nums;
  }

  section {
    flex: 0 1 clamp(120px, 26%, 240px);
    min-height: 0;
    overflow: auto;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
