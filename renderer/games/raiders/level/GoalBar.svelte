<script lang="ts">
  // Under the map: whether the level can be won, and what the colours mean.
  import { CircleCheck } from '@lucide/svelte';
  import { REACH_TITLES, verdictOn } from '../../../../core/games/raiders/checklist/verdict';
  import { HIGHLIGHT, REACH_COLOURS } from '../../../../core/games/raiders/drawing/colours';
  import { levelIn } from '../../../../core/games/raiders/level';
  import { reachableOf } from '../../../../core/games/raiders/mission/resources';
  import { formatNumber, plural } from '../../../../core/units';
  import { execute } from '../../../commands/command';
  import Legend from '../../../scene/Legend.svelte';
  import SeverityIcon from '../../../ui/SeverityIcon.svelte';
  import Swatch from '../../../ui/Swatch.svelte';
  import { useCheckAfterPause } from '../check-after-pause.svelte';
  import { job } from '../jobs';
  import { REACH_COMMANDS } from './commands';
  import type { LevelSession } from './session';

  const { session }: { session: LevelSession } = $props();

  const { mission, script, options, picture } = $derived(session);
  const checked = useCheckAfterPause(
    job('checkWinning'),
    () => script && { mission, script },
    ({ mission, script: { path, script } }) => ({
      script: { name: path, program: script.program },
      level: levelIn(mission, path),
    }),
  );
  // The last result stands while the map is painted, so that the bar does not flicker.
  const isRuledOut = $derived(checked()?.of.script === script && Boolean(checked()?.problems.length));
  const { goal, text, severity } = $derived(verdictOn(mission, script?.script, isRuledOut));
  const reachable = $derived(reachableOf(mission));
  const hasNotes = $derived(
    !session.hidden.has('findings') &&
      session.model.issues.some(({ problem, cells }) => problem.severity === 'note' && cells.length > 0),
  );
  const noteSwatch = $derived(hasNotes ? [[HIGHLIGHT, 'dot: see Problems'] as const] : []);
</script>

<footer>
  <div class="hstack" role="group" aria-label="Can it be won?">
    <p class="hstack" role="status">
      {#if severity}<SeverityIcon {severity} />{:else}<CircleCheck size={15} color="var(--added)" />{/if}
      <strong class="truncate" title={text}>{text}</strong>
      {#if goal !== undefined}<span class="muted">Goal: {formatNumber(goal)}</span>{/if}
    </p>
    <span class="hstack reach">
      <span class="muted">Crystals:</span>
      {#each REACH_COMMANDS as command (command.id)}
        {const mode = $derived(command.value)}
        {const { crystals, ore, cells } = $derived(reachable[mode])}
        <button
          type="button"
          class="button quiet small"
          aria-pressed={options.reach === mode}
          title="{plural(crystals, 'crystal')}, {formatNumber(ore)} ore and {plural(
            cells,
            'cell',
          )} can be reached {REACH_TITLES[mode]}. Click to show where."
          onclick={() => execute(session.app, command)}
        >
          <Swatch colour={REACH_COLOURS[mode]} />
          {formatNumber(crystals)}
          {REACH_TITLES[mode]}
        </button>
      {/each}
    </span>
  </div>
  <Legend {...picture.legend} swatches={[...picture.legend.swatches, ...noteSwatch]} isInline />
</footer>

<style>
  footer {
    display: grid;
    container-type: inline-size;
    grid-template-columns: minmax(0, 1fr);
    flex: none;
    gap: 2px;
    padding: 4px 8px 6px 12px;
    border-top: 1px solid var(--border);
    background: var(--surface-panel);
    font-size: 12px;
  }

  [role='group'] {
    flex-wrap: wrap;
    gap: 2px 8px;
    justify-content: space-between;
    white-space: nowrap;
  }

  [role='status'] {
    /* A basis of its own keeps a longer verdict from wrapping the row while the user paints. */
    flex: 1 1 160px;
    min-width: 0;
  }

  /* The bar keeps its height as the legend grows, or the map would move under the brush. */
  footer > :global([role='img']) {
    align-content: start;
    min-height: 2lh;

    @container (width < 1050px) {
      min-height: 3lh;
    }
  }

  .reach {
    flex-wrap: wrap;
    gap: 2px;
    font-variant-numeric: tabular-nums;
  }
</style>
