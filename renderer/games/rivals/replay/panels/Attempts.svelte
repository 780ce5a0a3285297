<script lang="ts">
  import { ChevronDown, ChevronRight } from '@lucide/svelte';
  import { ATTEMPTS } from '../../../../../core/games/rivals/inputs/counters';
  import { countOf, tallyOf } from '../../../../../core/games/rivals/inputs/tally';
  import type { Player } from '../../../../../core/games/rivals/replay/replay';
  import { clockAt } from '../../../../../core/games/rivals/replay/time';
  import { itemAt } from '../../../../../core/lists';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import RowList from '../../../../ui/lists/RowList.svelte';
  import Pinned from '../../technique/Pinned.svelte';
  import { ATTEMPT_COMMANDS } from '../commands';
  import type { ReplaySession } from '../session';

  const MAX_ROWS = 8;

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const { steps } = $derived(session);
  const { moments, trail } = $derived(steps);

  const tally = $derived(tallyOf(session.replay, player, session.memo.windows));
  /** A move or a bar of a histogram is listed too, once it has been clicked. */
  const kinds = $derived([
    ...(trail.counter && !ATTEMPTS.includes(trail.counter) ? [trail.counter] : []),
    ...ATTEMPTS.filter((counter) => counter === trail.counter || countOf(tally, counter) > 0),
  ]);

  function cellsOf(row: number): string[] {
    const { from, detail = '' } = itemAt(moments, row);
    return [clockAt(from), String(from), detail];
  }

  function select(_rows: number[], row: number): void {
    trail.followed = undefined;
    steps.select(itemAt(moments, row));
  }
</script>

<Facts title="{player.facts.name} · attempts">
  <p class="muted small">A replay holds only inputs, so it cannot show whether these attempts worked.</p>
  <ul>
    {#each kinds as counter (counter)}
      {const isOpen = $derived(counter === trail.counter)}
      {const Chevron = $derived(isOpen ? ChevronDown : ChevronRight)}
      <li>
        <button
          type="button"
          class="kind list-row hstack"
          aria-expanded={isOpen}
          onclick={() => steps.openKind(isOpen ? undefined : counter)}
        >
          <Chevron size={14} />
          <span class="truncate spacer">{counter.title}</span>
          <span class="muted">{countOf(tally, counter)}</span>
        </button>
        {#if isOpen}
          <div style:height="{20 * (1 + Math.min(MAX_ROWS, moments.length))}px">
            <RowList
              label="Attempts"
              columns={['Time', 'Frame', 'Details']}
              widths="52px 44px 1fr"
              isText
              count={moments.length}
              {cellsOf}
              selection={steps.current < 0 ? [] : [steps.current]}
              onselect={select}
            />
          </div>
          <div class="actions fields wrap">
            {#each ATTEMPT_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
            <Pinned />
          </div>
        {/if}
      </li>
    {:else}
      <li class="kind muted">None were found.</li>
    {/each}
  </ul>
</Facts>

<style>
  ul {
    margin: 0 -12px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  .kind {
    width: 100%;
    padding: 0 12px 0 8px;
    line-height: 22px;
  }

  .kind[aria-expanded='true'] {
    font-weight: 600;
  }

  .actions {
    gap: 4px;
    margin-bottom: 4px;
    padding: 6px 12px 8px;
    border-bottom: 1px solid var(--border);
  }
</style>
