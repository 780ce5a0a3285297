<script lang="ts">
  import { ChevronDown, ChevronUp } from '@lucide/svelte';
  import { itemAt } from '../../../../core/lists';
  import { formatNumber } from '../../../../core/units';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import RowList from '../../../ui/lists/RowList.svelte';
  import type { Options } from './options';
  import ProfileChart from './ProfileChart.svelte';
  import type { DesignSession } from './session';

  /** A player's car on the flat, in units a second. */
  const TOP_SPEED = 120;
  const DOCKS: [Options['dock'], string][] = [
    ['z', 'Height'],
    ['width', 'Width'],
    ['bank', 'Banking'],
    ['list', 'List'],
  ];

  const { session }: { session: DesignSession } = $props();
  const { options, roads, selected } = $derived(session);
  const isOpen = $derived(options.dock !== 'none');
  const listed = $derived(session.handles.filter(({ kind }) => kind !== 'edge'));

  const length = $derived(Math.round(roads?.loop.length ?? 0));
  const lap = $derived(
    roads ? `Lap of ${formatNumber(length)} units, ${Math.round(length / TOP_SPEED)} s at full speed` : '',
  );

  function cellsOf(row: number): string[] {
    const { title, place } = itemAt(listed, row);
    return [title, ...place.map((value) => value.toFixed(0))];
  }
</script>

<div class="hstack">
  <Switcher
    label="Show below"
    options={DOCKS}
    value={options.dock}
    onchange={(dock: Options['dock']) => (options.dock = dock)}
  />
  <span class="spacer"></span>
  <span class="muted truncate">{lap}</span>
  <IconButton
    icon={isOpen ? ChevronDown : ChevronUp}
    label={isOpen ? 'Hide the panel' : 'Show the panel'}
    onclick={() => (options.dock = isOpen ? 'none' : 'z')}
  />
</div>
{#if options.dock !== 'none'}
  <section data-scope="canvas" aria-label={DOCKS.find(([dock]) => dock === options.dock)?.[1]}>
    {#if options.dock === 'list'}
      <RowList
        label="Points, bricks and scenery"
        columns={['Name', 'X', 'Y', 'Height']}
        widths="3fr 1fr 1fr 1fr"
        count={listed.length}
        {cellsOf}
        selection={selected ? [listed.indexOf(selected)] : []}
        onselect={(_rows: number[], row: number) => session.select(listed[row]?.id)}
      />
    {:else}
      <ProfileChart {session} name={options.dock} />
    {/if}
  </section>
{/if}

<style>
  div {
    padding: 3px 8px;
    border-block: 1px solid var(--border);
    font-size: 12px;
  }

  section {
    flex: 0 1 clamp(100px, 22%, 220px);
    min-height: 0;
    overflow: hidden;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
