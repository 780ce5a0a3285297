<script lang="ts">
  // The matches of each period, as a stack of wins, losses and unknown results.
  import { SERIES } from '../../../../../core/drawing/drawing';
  import { type Result, RESULTS } from '../../../../../core/games/rivals/library/me';
  import type { Period } from '../../../../../core/games/rivals/progress/groupings';
  import type { Group } from '../../../../../core/games/rivals/progress/groups';
  import { itemAt } from '../../../../../core/lists';
  import { type Colour, cssColour } from '../../../../../core/pictures/picture';
  import { formatNumber } from '../../../../../core/units';
  import { arrowKeys } from '../../technique/arrow-keys';
  import Legend from '../../technique/Legend.svelte';

  import type { LibraryView } from '../library.svelte';
  import Section from './Section.svelte';
  import TimeAxis from './TimeAxis.svelte';

  /** Orange and blue stand for players. */
  const [GREEN, PINK, GREY] = [itemAt(SERIES, 3), itemAt(SERIES, 0), 0x8d8f96];
  const LOOKS: Readonly<Record<Result, { name: string; colour: Colour }>> = {
    win: { name: 'Wins', colour: GREEN },
    loss: { name: 'Losses', colour: PINK },
    unknown: { name: 'Result unknown', colour: GREY },
  };

  const { library, groups, period }: { library: LibraryView; groups: readonly Group[]; period: Period } =
    $props();

  const hasMe = $derived(library.me.length > 0);
  const most = $derived(Math.max(...groups.map(({ matches }) => matches.length)));
  const stacks = $derived(
    groups.map(({ key, matches }) =>
      RESULTS.map((result) => ({
        title: `${hasMe ? LOOKS[result].name : 'Matches'}, ${key}`,
        colour: LOOKS[result].colour,
        matches: matches.filter((played) => played.result === result),
      })).filter((part) => part.matches.length > 0),
    ),
  );
</script>

{#if groups.length > 0}
  <Section title={period === 'match' ? 'Matches, in order' : `Matches a ${period}`}>
    {#if hasMe}<Legend series={Object.values(LOOKS)} />{/if}
    <div class="plot" {@attach arrowKeys}>
      <span class="muted">{formatNumber(most)}</span>
      {#each stacks as stack, column (column)}
        <div>
          {#each stack as { title, colour, matches }, part (title)}
            <button
              type="button"
              title="{title}: {formatNumber(matches.length)}"
              aria-label="{title}: {formatNumber(matches.length)}"
              tabindex={column + part === 0 ? 0 : -1}
              style:height="{(100 * matches.length) / most}%"
              style:background={cssColour(colour)}
              onclick={() => library.showMatches(title, matches)}
            ></button>
          {/each}
        </div>
      {/each}
    </div>
    <TimeAxis {groups} />
  </Section>
{/if}

<style>
  .plot {
    position: relative;
    display: flex;
    flex: 1;
    justify-content: space-around;
    min-height: 96px;
    margin: 8px 0 2px 32px;
    border-block: 1px solid var(--border);
    font-size: 10px;
  }

  .plot span {
    position: absolute;
    top: -8px;
    right: calc(100% + 5px);
  }

  .plot div {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    align-items: center;
    max-width: 44px;
  }

  button {
    width: 76%;
    outline-color: var(--text);
  }

  button:hover {
    opacity: 0.75;
  }
</style>
