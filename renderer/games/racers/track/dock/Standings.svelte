<script lang="ts">
  import { racerColour } from '../../../../../core/games/racers/map/overlays';
  import { LAPS } from '../../../../../core/games/racers/paths/laps';
  import { standingsAt } from '../../../../../core/games/racers/track/race';
  import { range } from '../../../../../core/lists';
  import { nameOf } from '../../../../../core/paths';
  import { formatSeconds, formatTime } from '../../../../../core/units';
  import Empty from '../../../../ui/Empty.svelte';
  import Swatch from '../../../../ui/Swatch.svelte';
  import type { TrackSession } from '../session';

  const { session }: { session: TrackSession } = $props();
  const { racers, track, playback, colours } = $derived(session);
  // Before the race has begun, the table shows how it will end.
  const standings = $derived(
    standingsAt(racers, track.course, playback.ms > 0 ? playback.ms : session.raceLength),
  );
</script>

{#if racers.length === 0}
  <Empty title="Nobody races here yet" text="Generate or draw a path in the inspector." />
{:else}
  <table aria-label="Standings">
    <thead>
      <tr class="muted">
        <th colspan="2">{playback.ms > 0 ? `Order at ${formatTime(playback.ms / 1000)}` : 'Result'}</th>
        {#each range(1, LAPS) as lap (lap)}<th>Lap {lap}</th>{/each}
        <th>Race</th>
      </tr>
    </thead>
    <tbody>
      {#each standings as { racer, lap: done }, place (racer.path)}
        {const [{ ends, times }, { name }] = $derived([racer.laps, session.opponentOf(racer.path)] as const)}
        <tr aria-current={racer.path === session.route?.path}>
          <td class="muted place">{place + 1}</td>
          <td class="name">
            <button
              type="button"
              title={nameOf(racer.path)}
              disabled={racer.path === track.ghost?.path}
              onclick={() => session.activate(racer.path)}
            >
              <Swatch colour={racerColour(racer, colours)} />
              {name}
            </button>
          </td>
          {#each range(0, LAPS - 1) as lap (lap)}
            <td class={{ muted: lap >= done, driving: lap === done }}>
              {times[lap] === undefined ? '–' : formatSeconds(times[lap])}
            </td>
          {/each}
          <td class={{ muted: done < LAPS }}>
            {ends.length < LAPS ? '–' : formatTime((ends.at(-1) ?? 0) / 1000)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if track.course.manifest && !track.course.line}
    <p class="muted small">This track has no lap events, so laps are timed at each path's loop node.</p>
  {/if}
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0;
    line-height: 20px;
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0 12px 0 0;
    font-weight: 400;
  }

  th:first-child,
  .place {
    padding-left: 12px;
    text-align: left;
  }

  p {
    padding: 4px 12px;
  }

  .place {
    width: 20px;
  }

  .name {
    text-align: left;
  }

  .driving {
    color: var(--accent);
  }

  button:disabled {
    opacity: 1;
  }

  tr[aria-current='true'] {
    background: var(--selection);
  }
</style>
