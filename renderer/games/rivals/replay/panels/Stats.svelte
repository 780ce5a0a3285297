<script lang="ts">
  import { ROSE_SECTORS, statisticsOf } from '../../../../../core/games/rivals/inputs/statistics';
  import { playedSpan, type Player } from '../../../../../core/games/rivals/replay/replay';

  import { playerCssColour } from '../../../../../core/games/rivals/roll';
  import Facts from '../../../../ui/Facts.svelte';
  import type { ReplaySession } from '../session';

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  // One press or one attempt is selected to be looked at, and is too short to have figures.
  const selected = $derived(
    session.selection?.button || session.steps.current >= 0 ? undefined : session.selection,
  );
  const { actionsPerMinute, presses, rose, idleFraction, isDigital } = $derived(
    statisticsOf(player.inputs, selected ?? playedSpan(session.replay, player)),
  );

  /** A petal's area, not its length, stands for the time. */
  const petals = $derived(
    rose.map((frames, sector) => {
      const radius = Math.sqrt(frames / Math.max(1, ...rose));
      const corner = (side: number): string => {
        const angle = (2 * Math.PI * (sector + side)) / ROSE_SECTORS;
        return `${radius * Math.cos(angle)} ${-radius * Math.sin(angle)}`;
      };
      return `M0 0L${corner(-0.45)}A${radius} ${radius} 0 0 0 ${corner(0.45)}z`;
    }),
  );
</script>

<Facts title="{player.facts.name} · {selected ? `frames ${selected.from}–${selected.to}` : 'whole match'}">
  <div class="summary">
    <svg viewBox="-1.05 -1.05 2.1 2.1" role="img" aria-label="Where the stick pointed">
      <circle r="1" />
      <path d={petals.join('')} fill={playerCssColour(player.slot)} />
    </svg>
    <p>
      <strong>{Math.round(actionsPerMinute)}</strong>
      <span class="muted">actions per minute</span>
      <strong>{Math.round(100 * idleFraction)}%</strong>
      <span class="muted">stick at rest{isDigital ? '; digital input' : ''}</span>
    </p>
  </div>

  <table class="figures" aria-label="Presses">
    <thead><tr class="muted"><td></td><th>Presses</th><th>Median</th><th>Longest</th></tr></thead>
    <tbody>
      {#each presses as { button, count, median, longest } (button.name)}
        <tr>
          <th scope="row" class="muted">{button.title}</th><td>{count}</td><td>{median}</td><td>{longest}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted small">Hold lengths are in frames.</p>
</Facts>

<style>
  .summary {
    display: grid;
    grid-template-columns: 104px 1fr;
    align-items: center;
    gap: 14px;
  }

  circle {
    fill: var(--surface);
    stroke: var(--border-strong);
    stroke-width: 0.02;
  }

  .summary p {
    display: grid;
    font-size: 12px;
  }

  strong {
    font-size: 18px;
  }
</style>
