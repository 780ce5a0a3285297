<script lang="ts">
  import { proposeMe, type Result } from '../../../../../core/games/rivals/library/me';
  import type { Period } from '../../../../../core/games/rivals/progress/groupings';
  import { totalsOf } from '../../../../../core/games/rivals/progress/groups';
  import { ACTIONS, WIN_RATE } from '../../../../../core/games/rivals/progress/measures';
  import { formatTimePlayed } from '../../../../../core/games/rivals/replay/time';
  import { formatNumber, plural } from '../../../../../core/units';
  import Notice from '../../../../ui/Notice.svelte';
  import Figure from '../../technique/Figure.svelte';
  import type { LibraryView } from '../library.svelte';
  import GroupTable from './GroupTable.svelte';
  import HeadToHead from './HeadToHead.svelte';
  import { linesOf } from './line';
  import MatchesChart from './MatchesChart.svelte';
  import MeasureCard from './MeasureCard.svelte';

  const NO_WINNER = 'Only a replay of version 2 records a winner, and only if the match ended in a last KO.';

  const { library, period }: { library: LibraryView; period: Period } = $props();
  const { matches, me } = $derived(library);
  const totals = $derived(totalsOf(matches));
  const lines = $derived(linesOf([{ name: me[0] ?? '', matches }], period));
  const proposed = $derived(me.length === 0 ? proposeMe(library.replays) : undefined);
</script>

{#snippet tile(title: string, count: number, result?: Result, text = formatNumber(count))}
  <div>
    <dt class="muted">{title}</dt>
    <dd>
      <Figure
        {text}
        label={title}
        isEmpty={count === 0}
        onclick={() =>
          library.showMatches(
            title,
            matches.filter((played) => !result || played.result === result),
          )}
      />
    </dd>
  </div>
{/snippet}

{#if proposed}
  <Notice
    text="These are everyone's figures together. Say who you are to see your own, with wins and losses."
    action="I am {proposed.name}"
    onaction={() => library.setNames([proposed.name])}
  />
{/if}
<dl>
  {@render tile('Matches', totals.matches)}
  {@render tile('Time played', totals.matches, undefined, formatTimePlayed(totals.frames))}
  {#if me.length > 0}
    {@render tile('Wins', totals.wins, 'win')}
    {@render tile('Losses', totals.losses, 'loss')}
    {@render tile('Result unknown', totals.unknown, 'unknown')}
  {/if}
</dl>
{#if me.length > 0 && totals.unknown > 0 && totals.unknown < totals.matches}
  <p class="muted">The win rate leaves out {plural(totals.unknown, 'match', 'matches')}. {NO_WINNER}</p>
{/if}
<div class="cards">
  {#if me.length > 0}<MeasureCard {library} measure={WIN_RATE} {lines} unknown={NO_WINNER} />{/if}
  <MeasureCard {library} measure={ACTIONS} {lines} unknown="These replays have no inputs." />
  <MatchesChart {library} groups={lines[0]?.groups ?? []} {period} />
</div>
<GroupTable {library} />
{#if me.length > 0}<HeadToHead {library} />{/if}

<style>
  dl {
    display: flex;
    gap: 10px;
  }

  dl div {
    flex: 1;
    padding: 7px 12px;
    border-radius: var(--radius);
    background: var(--surface-panel);
  }

  dd {
    font-size: 19px;
    font-weight: 600;
  }
</style>
