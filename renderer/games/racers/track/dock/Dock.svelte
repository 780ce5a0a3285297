<script lang="ts">
  import { ChevronDown, ChevronUp } from '@lucide/svelte';
  import { formatTime } from '../../../../../core/units';
  import { STEP_MS } from '../../../../editors/playback.svelte';
  import Transport from '../../../../editors/Transport.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import IconButton from '../../../../ui/IconButton.svelte';
  import type { Options } from '../options';
  import type { TrackSession } from '../session';
  import NodeTable from './NodeTable.svelte';
  import Standings from './Standings.svelte';
  import ObjectList from './ObjectList.svelte';

  const DOCKS: [Options['dock'], string][] = [
    ['race', 'Race'],
    ['charts', 'Charts'],
    ['nodes', 'Nodes'],
    ['things', 'Objects'],
  ];

  const { session }: { session: TrackSession } = $props();
  const { playback, options, route } = $derived(session);
  const isOpen = $derived(options.dock !== 'none');
</script>

<Transport label="Race playback" playable={playback} step={STEP_MS} time={formatTime(playback.ms / 1000)}>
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
</Transport>
{#if isOpen}
  <section data-scope="canvas" aria-label={DOCKS.find(([dock]) => dock === options.dock)?.[1]}>
    {#if options.dock === 'race'}
      <Standings {session} />
    {:else if options.dock === 'things'}
      <ObjectList {session} />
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
  section {
    flex: 0 1 clamp(120px, 26%, 240px);
    min-height: 0;
    overflow: auto;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
