<script lang="ts">
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { SCENARIO_COMMANDS } from './panel-commands';
  import type { PanelSession } from './panel-session.svelte';
  import TestReport from './TestReport.svelte';

  const { panel }: { panel: PanelSession } = $props();
  const { debugging: session, result, scenarioPath: path } = $derived(panel);
  const text = $derived(session.memo.scenario);
  const hint = $derived(
    session.engine
      ? 'Values that you change under World are recorded here as a test. Leave in "scenario 1": it is the format version.'
      : 'Fix the errors to test it.',
  );

  // A test of another script or scenario is stale.
  $effect(() => session.engine && (() => panel.jobs.drop()));
</script>

<div class="scenario">
  <textarea
    aria-label="Scenario"
    spellcheck="false"
    value={text}
    oninput={({ currentTarget }) => session.remember({ scenario: currentTarget.value })}></textarea>
  <div class="side">
    <div class="buttons">
      {#each SCENARIO_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
    </div>
    {#each session.scenario.problems as { line, message, remedy } (line)}
      <p role="alert">Line {line}: {message} {remedy}</p>
    {:else}
      {#if typeof result === 'object'}
        <TestReport {result} {path} />
      {:else}
        <p role="status" class={{ muted: !result }}>{result ?? hint}</p>
      {/if}
    {/each}
  </div>
</div>

<style>
  .scenario {
    display: flex;
    gap: 12px;
    height: 100%;
  }

  textarea {
    flex: 3;
    padding: 4px 8px;
    font: 12px/1.5 var(--font-mono);
    white-space: pre;
    resize: none;
  }

  .side {
    flex: 2;
    overflow-y: auto;
    font-size: 12px;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-bottom: 8px;
  }

  [role='alert'] {
    color: var(--error);
  }
</style>
