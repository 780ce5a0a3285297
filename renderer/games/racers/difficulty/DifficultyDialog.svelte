<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { OPPONENT_SLOTS } from '../../../../core/games/racers/opponents/roster';
  import { slotName } from '../../../../core/games/racers/track/variants';
  import { plural } from '../../../../core/units';
  import { useApp } from '../../../state/app.svelte';
  import type { Workspace } from '../../../state/workspace.svelte';
  import Slider from '../../../ui/fields/Slider.svelte';
  import ProblemList from '../../../ui/lists/ProblemList.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import PaceField from './PaceField.svelte';
  import { GameDifficulty, pathsOf } from './state.svelte';

  const { workspace, onclose }: { workspace: Workspace; onclose: () => void } = $props();
  const app = useApp();
  const difficulty = untrack(() => new GameDifficulty(app, workspace));
  const { circuits, problems } = $derived(difficulty);
  const everyone = $derived(pathsOf(circuits ?? []));
  const overall = $derived(difficulty.summaryOf(everyone));

  let isSubmitted = false;

  function submit(): void {
    if (!overall) return;
    isSubmitted = true;
    onclose();
    void app.attempt('Nothing was changed', () => app.slowEdits.run(() => difficulty.commit()));
  }

  async function load(): Promise<void> {
    // After a failure or Cancel, the dialog would have nothing to show.
    await difficulty.load().catch((thrown: unknown) => {
      onclose();
      throw thrown;
    });
  }

  onMount(() => void app.attempt('The opponents could not be read', load));
  onDestroy(() => {
    if (!isSubmitted) difficulty.jobs.drop();
  });
</script>

<Modal
  title="Difficulty for the whole game"
  width={1000}
  action={overall && 'Change difficulty'}
  {onclose}
  onsubmit={submit}
>
  {#if !circuits}
    <p class="muted" role="status">Reading the opponents' paths…</p>
  {:else if !overall}
    <p>No track here has a path for an opponent. Open a track, and generate or draw one.</p>
  {:else}
    <div class="overall">
      <Slider
        label="All opponents"
        shown="{overall.percent ?? overall.range.join('–')}% of the original pace"
        value={Math.round(overall.meanPercent)}
        min={50}
        max={150}
        oninput={(percent: number) => difficulty.set(everyone, percent)}
      />
      <button type="button" class="button small" onclick={() => difficulty.set(everyone, 100)}>
        Reset to 100%
      </button>
    </div>
    <div class="rows">
      <table aria-label="Pace by circuit and racer">
        <thead>
          <tr class="muted">
            <td class="circuit"></td>
            <th class="all">All racers</th>
            {#each OPPONENT_SLOTS as slot (slot)}<th>{slotName(slot)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#if circuits.length > 1}
            <tr>
              <th scope="row">All circuits</th>
              <td><PaceField {difficulty} paths={everyone} label="All circuits, all racers" /></td>
              {#each OPPONENT_SLOTS as slot (slot)}
                <td>
                  <PaceField
                    {difficulty}
                    paths={pathsOf(circuits, slot)}
                    label="All circuits, {slotName(slot)}"
                  />
                </td>
              {/each}
            </tr>
          {/if}
          {#each circuits as circuit (circuit)}
            {const { title, tracks, sharedWith, racers } = $derived(circuit)}
            <tr>
              <th scope="row" title={tracks.join('\n')}>
                <div class="truncate">{title}</div>
                <div class="muted truncate">
                  {tracks[0] === title ? 'In no circuit' : plural(tracks.length, 'track')}{sharedWith.length >
                  0
                    ? `, also in ${sharedWith.join(', ')}`
                    : ''}
                </div>
              </th>
              <td><PaceField {difficulty} paths={pathsOf([circuit])} label="{title}, all racers" /></td>
              {#each racers as { slot, name, paths } (slot)}
                <td><PaceField {difficulty} {paths} label="{title}, {name}" {name} /></td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p class="muted small">
      100% is always the pace in the game's original files, and a line that you have edited keeps its shape. A
      mirrored circuit shares its files with the unmirrored one, so the two change together.
    </p>
  {/if}
  {#if problems.length > 0}
    <div class="problems">
      <h3 class="caption">Left as they are</h3>
      <ProblemList {problems} />
    </div>
  {/if}
</Modal>

<style>
  .overall {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 16px;
    align-items: end;
  }

  .rows,
  .problems {
    min-height: 0;
    overflow-y: auto;
  }

  .problems {
    flex: none;
    max-height: 110px;
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  thead {
    position: sticky;
    top: 0;
    background: var(--surface-raised);
  }

  th,
  td {
    padding: 4px 8px 5px 0;
    font-weight: 400;
    text-align: left;
    vertical-align: bottom;
  }

  tbody :is(th, td) {
    border-top: 1px solid var(--border);
  }

  tbody th {
    vertical-align: middle;
  }

  .circuit {
    width: 160px;
  }

  .all {
    width: 104px;
  }
</style>
