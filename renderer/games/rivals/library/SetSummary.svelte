<script lang="ts">
  import {
    actionsPerMinuteOf,
    charactersOf,
    type Summary,
    winnerOf,
  } from '../../../../core/games/rivals/library/library';
  import { gamesOf, scoreOf, standingsOf, winnerOfSet } from '../../../../core/games/rivals/library/sets';
  import {
    averageOfTally,
    formatValue,
    SHORT_HOPS,
    WAVEDASH_RATE,
  } from '../../../../core/games/rivals/progress/measures';
  import { formatLength, formatTimePlayed } from '../../../../core/games/rivals/replay/time';
  import { plural } from '../../../../core/units';
  import Facts from '../../../ui/Facts.svelte';
  import type { LibraryView } from './library.svelte';

  const { library, set }: { library: LibraryView; set: readonly Summary[] } = $props();
  const games = $derived(gamesOf(set));
  const standings = $derived(standingsOf(set));
  const winner = $derived(winnerOfSet(set));
  const score = $derived(scoreOf(set));

  const open = $derived(games.filter((game) => winnerOf(game) === '').length);

  const facts = $derived([
    { label: 'Winner', value: winner === '' ? 'Not known' : winner },
    ...(score === '' ? [] : [{ label: 'Score', value: score + (open > 0 ? `, and ${open} not known` : '') }]),
    {
      label: 'Played',
      value: `${plural(games.length, 'game')}, ${formatTimePlayed(games.reduce((sum, game) => sum + game.lengthFrames, 0))}`,
    },
  ]);
</script>

<Facts title="Set" {facts}>
  <table class="figures" aria-label="Players of the set">
    <thead>
      <tr class="muted">
        <td></td>{#each standings as { name }, index (index)}<th class="truncate">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row" class="muted">Actions/min</th>
        {#each standings as standing, index (index)}<td>
            {actionsPerMinuteOf(standing)?.toFixed(0) ?? '–'}
          </td>{/each}
      </tr>
      {#each [[SHORT_HOPS, 'Short hops'], [WAVEDASH_RATE, 'Wavedashes/min']] as const as [measure, title] (title)}
        <tr>
          <th scope="row" class="muted">{title}</th>
          {#each standings as { tally }, index (index)}
            <td>{formatValue(measure, tally ? averageOfTally(measure, tally).mean : null)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <ul aria-label="Games of the set">
    {#each games as game, index (game)}
      <li>
        <button type="button" class="list-row" onclick={() => library.open(game)}>
          <span class="truncate">
            {index + 1}. {winnerOf(game) === '' ? 'No known winner' : `${winnerOf(game)} won`}
          </span>
          <span class="muted">{formatLength(game.lengthFrames)}</span>
          <small class="muted truncate">{charactersOf(game)}, {game.stage}</small>
        </button>
      </li>
    {/each}
  </ul>
</Facts>

<style>
  th {
    max-width: 64px;
  }

  th[scope='row'] {
    max-width: none;
  }

  ul {
    margin: 0 -6px;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    width: 100%;
    padding: 2px 6px;
    border-radius: 4px;
    font-size: 12px;
  }

  small {
    grid-column: span 2;
  }
</style>
