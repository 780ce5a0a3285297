<script lang="ts">
  import { itemAt } from '../../../../core/lists';
  import { formatNumber } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../commands/switch-commands';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import RowList from '../../../ui/lists/RowList.svelte';
  import { asDockButton } from '../dock-command';
  import { DOCKS, toggleDock } from './commands';
  import ProfileChart from './ProfileChart.svelte';
  import type { DesignSession } from './session';

  /** A player's car on the flat, in units a second. */
  const TOP_SPEED = 120;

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
  <Switcher label="Show below" {...switcherProps(session.app, DOCKS)} value={options.dock} />
  <span class="muted truncate">{lap}</span>
  <CommandButton command={asDockButton(toggleDock, isOpen)} />
</div>
{#if options.dock !== 'none'}
  <section data-scope="canvas" aria-label={DOCKS.find(({ value }) => value === options.dock)?.shortTitle}>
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

  span {
    flex: 1 1 0;
    text-align: right;
  }

  section {
    flex: 0 1 clamp(100px, 22%, 220px);
    min-height: 0;
    overflow: hidden;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
