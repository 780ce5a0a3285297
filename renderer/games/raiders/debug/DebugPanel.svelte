<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { Happening } from '../../../../core/games/raiders/nerp/debug/survey';
  import { formatNumber } from '../../../../core/units';
  import type { ScriptModel } from '../script-model.svelte';
  import BreakpointsPanel from './BreakpointsPanel.svelte';
  import type { ScenarioActions } from './scenario-actions';
  import ScenarioPanel from './ScenarioPanel.svelte';
  import type { DebugSession } from './session.svelte';
  import WorldPanel from './WorldPanel.svelte';

  const PAGES = ['World', 'Calls', 'Breakpoints', 'Scenario'] as const;

  interface Props {
    session: DebugSession;
    model: ScriptModel;
    actions: ScenarioActions;
  }

  const { session, model, actions }: Props = $props();

  let page = $state<(typeof PAGES)[number]>('World');
  let isHex = $state(false);

  const {
    fault,
    world,
    log = [],
  } = $derived(session.moment ?? { fault: undefined, world: undefined, log: undefined });
  const events = $derived(session.scenario.value?.events.length ?? 0);
  const status = $derived.by(() => {
    if (fault) return 'The game would not survive this';
    const outcome = world?.outcome ?? 'playing';
    if (!session.isRunning)
      return outcome === 'playing' ? session.reason || 'Paused' : `The level is ${outcome}`;
    const running = session.runsTo === undefined ? 'Running' : `Running to line ${session.runsTo}`;
    return outcome === 'playing' ? running : `${running}, though the level is ${outcome}`;
  });
</script>

<section aria-label="Debugger">
  <header>
    {#each PAGES as each (each)}
      <button
        type="button"
        class="button quiet small"
        aria-pressed={each === page}
        onclick={() => (page = each)}
      >
        {each === 'Scenario' && events > 0 ? `${each} (${events})` : each}
      </button>
    {/each}
    <p
      role="status"
      aria-label="State"
      class={['truncate', fault ? 'failed' : world?.outcome]}
      title={status}
    >
      {status}
    </p>
    {#if page === 'World'}
      <button
        type="button"
        class="button quiet small"
        aria-pressed={isHex}
        title="Show values in hexadecimal"
        onclick={() => (isHex = !isHex)}
      >
        In hex
      </button>
    {/if}
  </header>
  <div class="page">
    {#if fault}<p role="alert" class="failed selectable">{fault.message} {fault.remedy}</p>{/if}
    {#if page === 'World'}
      <WorldPanel {session} {isHex} />
    {:else if page === 'Breakpoints'}
      <BreakpointsPanel {session} />
    {:else if page === 'Scenario'}
      <ScenarioPanel {session} {model} {actions} />
    {:else if log.length === 0}
      <p class="muted">What the script does to the world is listed here, the latest first.</p>
    {:else}
      <VList data={log.toReversed()} tabindex={0}>
        {#snippet children(entry: Happening)}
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
