<script lang="ts">
  // A player's moves, hops and wavedashes in this match, with another player's laid over them.
  import { HISTOGRAMS } from '../../../../../core/games/rivals/inputs/counters';
  import { tallyOf } from '../../../../../core/games/rivals/inputs/tally';
  import {
    ACTIONS,
    averageOfTally,
    formatAverage,
    SHORT_HOPS,
    WAVEDASH_ANGLE,
    WAVEDASH_GAP,
  } from '../../../../../core/games/rivals/progress/measures';
  import type { Player } from '../../../../../core/games/rivals/replay/replay';

  import { playerColour } from '../../../../../core/games/rivals/roll';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import SelectField from '../../../../ui/fields/SelectField.svelte';
  import Histogram from '../../technique/Histogram.svelte';
  import Legend from '../../technique/Legend.svelte';
  import MovesTable from '../../technique/MovesTable.svelte';
  import type { Series } from '../../technique/series';
  import SeriesHead from '../../technique/SeriesHead.svelte';
  import { overlayPlayers } from '../commands';
  import type { ReplaySession } from '../session';

  const MEASURES = [ACTIONS, SHORT_HOPS, WAVEDASH_GAP, WAVEDASH_ANGLE];

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const { steps } = $derived(session);

  const others = $derived(session.humans.filter((each) => each !== player));
  const other = $derived(session.compared);
  const series = $derived(
    (other ? [player, other] : [player]).map((each): Series => ({
      name: each.facts.name,
      colour: playerColour(each.slot),
      tally: tallyOf(session.replay, each, session.memo.windows),
      show: (counter) => steps.openKind(counter, each.slot),
    })),
  );
</script>

<Facts title="{player.facts.name} · technique">
  {#if others.length > 0}
    <SelectField
      label="Compare with"
      options={[[undefined, 'Nobody'], ...others.map(({ slot, facts }) => [slot, facts.name] as const)]}
      value={other?.slot}
      onchange={(slot: number | undefined) => (session.comparedSlot = slot)}
    />
  {/if}
  {#if other}
    <Legend {series} />
    <CommandButton command={overlayPlayers} look="small" hint="Drag across some frames first" />
  {/if}
  <table class="figures" aria-label="Technique">
    <SeriesHead {series} />
    <tbody>
      {#each MEASURES as measure (measure)}
        <tr>
          <th scope="row" class="muted">{measure.title.replace(/,.*/, '')}</th>
          {#each series as { tally }, index (index)}<td>
              {formatAverage(measure, averageOfTally(measure, tally))}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Facts>
<Facts title="Moves input"><MovesTable {series} /></Facts>
{#each HISTOGRAMS as histogram (histogram)}
  <Facts title={histogram.title}><Histogram {histogram} {series} /></Facts>
{/each}

<style>
  td {
    padding-left: 8px;
    white-space: nowrap;
  }
</style>
