<script lang="ts">
  import { X } from '@lucide/svelte';
  import { VList } from 'virtua/svelte';
  import type { LogEntry } from '../../../../core/games/raiders/nerp/debug/run-history';
  import { nameOf } from '../../../../core/paths';
  import { formatNumber } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import type { ScriptModel } from '../script-model.svelte';
  import { howHere, howLost, howWon } from './solver-commands';
  import type { SolverSession } from './solver-session.svelte';
  import SolverPage from './SolverPage.svelte';
  import BreakpointsPanel from './BreakpointsPanel.svelte';
  import type { ScenarioActions } from './scenario-actions';
  import ScenarioPanel from './ScenarioPanel.svelte';
  import type { DebugSession } from './session.svelte';
  import WorldPanel from './WorldPanel.svelte';
  import type { Moment } from '../../../../core/games/raiders/nerp/debug/debugger';

  const PAGES = ['World', 'Calls', 'Breakpoints', 'Scenario', 'Solver'] as const;

  interface Props {
    session: DebugSession;
    model: ScriptModel;
    actions: ScenarioActions;
    solver: SolverSession;
  }

  const { session, model, actions, solver }: Props = $props();

  let page = $state<(typeof PAGES)[number]>('World');
  let isHex = $state(false);

  const { crash, world, log = [] }: Partial<Moment> = $derived(session.moment ?? {});
  const events = $derived(session.scenario.value?.events.length ?? 0);
  const outcomeClass = $derived(crash ? 'failed' : world?.outcome);
  const status = $derived.by(() => {
    if (!session.moment) return '';
    if (crash) {
      const where = crash.line === undefined ? 'here' : `at line ${crash.line} of ${nameOf(crash.file)}`;
      return `The game would crash or hang ${where}`;
    }
    const outcome = world?.outcome ?? 'playing';
    if (!session.isRunning)
      return outcome === 'playing' ? session.reason || 'Paused' : `The level is ${outcome}`;
    const running = session.runsTo === undefined ? 'Running' : `Running to line ${session.runsTo}`;
    return outcome === 'playing' ? running : `${running}, though the level is ${outcome}`;
  });

  $effect(() => {
    if (solver.asked) page = 'Solver';
  });
</script>

{#snippet toggle(label: string, isPressed: boolean, onclick: () => void, title?: string)}
  <button type="button" class="button quiet small" aria-pressed={isPressed} {title} {onclick}>{label}</button>
{/snippet}

<section aria-label="Debugger">
  <header>
    {#each PAGES as each (each)}
      {const label = $derived(each === 'Scenario' && events > 0 ? `${each} (${events})` : each)}
      {@render toggle(label, each === page, () => (page = each))}
    {/each}
    <p role="status" aria-label="State" class={['truncate', outcomeClass]} title={status}>{status}</p>
    {#if page === 'World'}
      {@render toggle('Hex values', isHex, () => (isHex = !isHex), 'Show values in hexadecimal')}
    {:else if page === 'Solver' && solver.asked}
      {#each [howWon, howLost, howHere] as command (command.id)}<CommandButton {command} />{/each}
      <button
        type="button"
        class="button icon"
        aria-label="Close the answer"
        title="Close the answer"
        onclick={() => solver.close()}
      >
        <X size={16} />
      </button>
    {/if}
  </header>
  <div class="page">
    {#if crash}<p role="alert" class="failed selectable">{crash.message} {crash.remedy}</p>{/if}
    {#if page === 'World'}
      <WorldPanel {session} {isHex} />
    {:else if page === 'Breakpoints'}
      <BreakpointsPanel {session} />
    {:else if page === 'Scenario'}
      <ScenarioPanel {session} {model} {actions} />
    {:else if page === 'Solver'}
      <SolverPage {solver} {session} />
    {:else if log.length === 0}
      <p class="muted">What the script does to the world is listed here, the latest first.</p>
    {:else}
      <VList data={log.toReversed()} tabindex={0}>
        {#snippet children(entry: LogEntry)}
          <button type="button" class="call" onclick={() => session.seek(entry)}>
            <span class="muted">Tick {formatNumber(entry.tick)}</span>{entry.text}
          </button>
        {/snippet}
      </VList>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 0 0 clamp(178px, 28%, 320px);
    flex-direction: column;
    min-height: 0;
    border-top: 1px solid var(--border);
    background: var(--surface-panel);
  }

  header {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 6px 8px;
  }

  [role='status'] {
    flex: 1;
    padding: 0 8px;
    font-weight: 600;
    text-align: right;
  }

  .won {
    color: var(--added);
  }

  .failed {
    color: var(--error);
  }

  [role='alert'] {
    margin-bottom: 8px;
  }

  .page {
    flex: 1;
    min-height: 0;
    padding: 2px 14px 8px;
    overflow: auto;
  }

  .call {
    display: grid;
    grid-template-columns: 96px auto;
    width: 100%;
    font: 12px/20px var(--font-mono);
  }

  .call:hover {
    background: var(--hover);
  }
</style>
