<script lang="ts">
  import { headlineOf, questionText } from '../../../../core/games/raiders/nerp/solve/goal';
  import type { Walkthrough } from '../../../../core/games/raiders/nerp/solve/walkthrough';
  import type { Problem } from '../../../../core/problem';
  import { formatNumber } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import type { DebugSession } from './session.svelte';
  import { askAgain, closeAnswer, goToEnd, howHere, howLost, howWon } from './solver-commands';
  import type { SolverSession } from './solver-session.svelte';

  const VERDICTS = { found: 'Found', impossible: 'Impossible', unknown: 'Unknown' };

  const { solver, session }: { solver: SolverSession; session: DebugSession } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  const { asked, walkthrough } = $derived(solver);

  const tick = $derived(solver.isLoaded ? (session.moment?.tick ?? 0) : 0);

  const goTo = (play: Walkthrough, target: number, line?: number): unknown =>
    app.attempt('The play could not be loaded', () => solver.goTo(play, target, line));

  const show = ({ file, line, column }: Problem): unknown =>
    workspace.openFile(file, { place: { line, column } });
</script>

{#if !asked}
  <p class="muted">The solver searches for what the player must do, and loads that play into the debugger.</p>
  <div class="line">
    {#each [howWon, howLost, howHere] as command (command.id)}<CommandButton {command} look="small" />{/each}
  </div>
{:else}
  {const answer = $derived(asked.answer)}
  <div class={['line', { pinned: answer?.result === 'found' }]}>
    <p role="status" aria-label="Answer" class="selectable">
      <strong>{questionText(asked.goal)}</strong>
      {#if !answer}
        <span class="muted">Searching…</span>
      {:else}
        <span class={['verdict', answer.result]}>{VERDICTS[answer.result]}</span>
        {answer.result === 'found' ? headlineOf(asked.goal, answer) : answer.problem.message}
        {#if answer.result === 'impossible'}<span class="muted">{answer.problem.remedy}</span>{/if}
      {/if}
    </p>
    {#if !answer}
      <CommandButton
        command={{ ...closeAnswer, shortTitle: 'Cancel', icon: undefined }}
        look="small"
        hint="Stop searching"
      />
    {:else if solver.isStale}
      <span class="stale">The script has changed.</span>
      <CommandButton command={askAgain} look="small" />
    {:else}
      {#if answer.result !== 'found' && answer.problem.line !== undefined}
        <button type="button" class="button small" onclick={() => show(answer.problem)}>
          Go to line {answer.problem.line}
        </button>
      {/if}
      {#if walkthrough}
        <CommandButton
          command={{
            ...goToEnd,
            shortTitle: answer.result === 'found' ? 'Go to the end' : 'Debug from there',
          }}
          look="small"
        />
      {/if}
    {/if}
  </div>
  {#if walkthrough?.steps.length}
    {#if answer?.result === 'unknown'}<p class="muted">The steps that get that far:</p>{/if}
    <ol aria-label="Steps">
      {#each walkthrough.steps as step, index (index)}
        <li>
          <button
            type="button"
            class={{ done: step.tick <= tick }}
            title="Go to tick {formatNumber(step.tick)}"
            onclick={() => goTo(walkthrough, step.tick, step.line)}
          >
            <span class="number">{index + 1}</span>{step.text}
          </button>
        </li>
      {/each}
    </ol>
  {/if}
{/if}

<style>
  .line {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 2px 0 6px;
  }

  .pinned {
    position: sticky;
    top: -2px;
    background: var(--surface-panel);
  }

  [role='status'] {
    flex: 1;
  }

  .line :global(button),
  .stale {
    flex: none;
  }

  .verdict {
    margin: 0 4px;
    padding: 0 7px;
    border: 1px solid;
    border-radius: 9px;
    font-size: 12px;
    font-weight: 600;
  }

  .found {
    color: var(--added);
  }

  .impossible {
    color: var(--error);
  }

  .unknown,
  .stale {
    color: var(--warning);
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    display: flex;
    align-items: baseline;
    gap: 7px;
    width: 100%;
    padding: 2px 6px 2px 2px;
    border-radius: 4px;
    text-align: left;
  }

  li button:hover {
    background: var(--hover);
  }

  .number {
    flex: none;
    min-width: 22px;
    border: 1px solid var(--border);
    border-radius: 9px;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .done .number {
    border-color: var(--added);
    background: var(--added);
    color: var(--surface-panel);
  }
</style>
