<script lang="ts">
  // The frame of the Progress and Technique tabs: whose figures they are, and what was left out of them.
  import { dated, defaultPeriod, periodsFor } from '../../../../../core/games/rivals/progress/chart';
  import type { Period } from '../../../../../core/games/rivals/progress/groupings';
  import { plural } from '../../../../../core/units';
  import Empty from '../../../../ui/Empty.svelte';
  import type { LibraryView } from '../library.svelte';
  import Progress from './Progress.svelte';
  import Technique from './Technique.svelte';

  const { library }: { library: LibraryView } = $props();
  const { matches, me, found, foundOnce } = $derived(library);

  const timeline = $derived(dated(matches));
  const periods = $derived(periodsFor(timeline));
  const period = $derived(periods.find((each) => each === library.period) ?? defaultPeriod(timeline));

  const remark = (count: number, one: string, many: string): string[] =>
    count > 0 ? [plural(count, one, many)] : [];
  const without = $derived(`without ${me[0] ?? ''}`);
  const remarks = $derived([
    ...remark(
      found.length - foundOnce.length,
      'copy of a match is left out.',
      'copies of matches are left out.',
    ),
    ...remark(
      foundOnce.length - matches.length,
      `match ${without} is left out.`,
      `matches ${without} are left out.`,
    ),
    ...remark(
      matches.filter(({ replay }) => replay.damage).length,
      'replay is damaged, and counts in part.',
      'replays are damaged, and count in part.',
    ),
    ...remark(
      matches.length - timeline.length,
      'match has no date to chart.',
      'matches have no date to chart.',
    ),
  ]);
</script>

{#if matches.length === 0}
  <Empty
    title="{me[0] ?? ''} is in none of these matches"
    text="Add your other names under Me, or type me: and a name to see another player's figures."
  />
{:else}
  <div
    class="dashboard"
    role="region"
    aria-label={library.tab === 'progress' ? 'Progress' : 'Technique'}
    onscroll={({ currentTarget }) => (library.scrolled[library.tab] = currentTarget.scrollTop)}
    {@attach (dashboard: HTMLElement) => void (dashboard.scrollTop = library.scrolled[library.tab] ?? 0)}
  >
    <header>
      <h3 class="truncate">{me[0] ?? 'All players'}</h3>
      <p class="muted spacer">{[...remarks, 'Click a figure to see what is behind it.'].join(' ')}</p>
      <label class="choice">
        Charts by
        <select
          value={period}
          onchange={({ currentTarget }) => (library.period = currentTarget.value as Period)}
        >
          {#each periods as each (each)}<option>{each}</option>{/each}
        </select>
      </label>
    </header>
    {#if library.tab === 'progress'}
      <Progress {library} {period} />
    {:else}
      <Technique {library} {period} />
    {/if}
  </div>
{/if}

<style>
  .dashboard {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 10px 12px 16px;
    overflow-y: auto;
  }

  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  h3 {
    flex: none;
    max-width: 30%;
    font-size: 15px;
  }

  label {
    flex: none;
  }

  .dashboard :global(.cards) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(270px, (100% - 20px) / 3), 1fr));
    gap: 10px;
  }
</style>
