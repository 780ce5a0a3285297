<script lang="ts">
  import { onDestroy } from 'svelte';
  import { VList } from 'virtua/svelte';
  import type { LogEntry } from '../../../../core/games/raiders/nerp/debug/run-history';
  import { nameOf } from '../../../../core/paths';
  import { formatNumber } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { PAGES, toggleHex } from './panel-commands';
  import type { PanelSession } from './panel-session.svelte';
  import { closeAnswer, howHere, howLost, howWon } from './solver-commands';
  import type { SolverSession } from './solver-session.svelte';
  import SolverPage from './SolverPage.svelte';
  import BreakpointsPanel from './BreakpointsPanel.svelte';
  import ScenarioPanel from './ScenarioPanel.svelte';
  import WorldPanel from './WorldPanel.svelte';
  import type { Moment } from '../../../../core/games/raiders/nerp/debug/debugger';

  const { panel, solver }: { panel: PanelSession; solver: SolverSession } = $props();
  const { debugging: session, page, isHex } = $derived(panel);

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
    if (solver.asked) panel.page = 'solver';
  });

  onDestroy(() => (panel.page = 'world'));
</script>

<section aria-label="Debugger">
  <header>
    {#each PAGES as command (command.id)}
      {const hasCount = $derived(command.value === 'scenario' && events > 0)}
      <CommandButton
        command={hasCount ? { ...command, shortTitle: `Scenario (${events})` } : command}
        look="quiet small"
        isPressed={command.value === page}
      />
    {/each}
    <p role="status" aria-label="State" class={['truncate', outcomeClass]} title={status}>{status}</p>
    {#if page === 'world'}
      <CommandButton command={toggleHex} look="quiet small" isPressed={isHex} />
    {:else if page === 'solver' && solver.asked}
      {#each [howWon, howLost, howHere] as command (command.id)}<CommandButton {command} />{/each}
      <CommandButton command={closeAnswer} />
    {/if}
  </header>
  <div class="page">
    {#if crash}<p role="alert" class="failed selectable">{crash.message} {crash.remedy}</p>{/if}
    {#if page === 'world'}
      <WorldPanel {session} {isHex} />
    {:else if page === 'breakpoints'}
      <BreakpointsPanel {session} />
    {:else if page === 'scenario'}
      <ScenarioPanel {panel} />
    {:else if page === 'solver'}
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
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    padding: 6px 8px;
  }

  [role='status'] {
    flex: 1 1 120px;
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
