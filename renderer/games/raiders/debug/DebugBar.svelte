<script lang="ts">
  import { END_OF_TICK } from '../../../../core/games/raiders/nerp/debug/trace';
  import { grouped, plural } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import * as commands from './commands';
  import type { DebugSession } from './session.svelte';

  const SPEEDS = [1, 4, 25, 250];

  const { session }: { session: DebugSession } = $props();
  const { moment } = $derived(session);
  const seconds = $derived(((moment?.tick ?? 0) * (session.scenario.value?.tickMs ?? 0)) / 1000);
  const hint = $derived.by(() => {
    const events = session.scenario.value?.events.length ?? 0;
    if (session.isLoading) return 'Loading…';
    if (!session.engine) return 'Mend the errors to run it.';
    return events > 0
      ? `Replays the ${plural(events, 'input')} in its scenario.`
      : 'Click left of a line number to stop there.';
  });
  const buttons = $derived([
    commands.reverse,
    commands.stepBack,
    session.isRunning ? commands.pause : commands.run,
    commands.stepOver,
    commands.stepInto,
    commands.stepOut,
    commands.stepTick,
    commands.stop,
  ]);
</script>

{#if moment}
  {#each buttons as command (command.id)}
    <CommandButton {command} />
  {/each}
  <select aria-label="Speed" bind:value={session.speed}>
    {#each SPEEDS as speed (speed)}
      <option value={speed}>{speed}×</option>
    {/each}
  </select>
  <input
    type="range"
    aria-label="Timeline"
    min="1"
    max={session.furthest}
    value={moment.tick}
    oninput={({ currentTarget }) => session.seek({ tick: currentTarget.valueAsNumber, step: END_OF_TICK })}
  />
  <output aria-label="Tick">
    Tick {grouped(moment.tick)} <span class="muted">{seconds.toFixed(1)} s</span>
  </output>
{:else}
  <CommandButton command={commands.run} look="quiet" />
  <span class="muted truncate">
    {hint}
  </span>
{/if}

<style>
  input {
    flex: 1;
    min-width: 40px;
    accent-color: var(--accent);
  }

  select {
    margin: 0 4px;
  }

  output {
    min-width: 112px;
    padding: 0 4px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .truncate {
    flex: 1;
    padding-left: 8px;
  }
</style>
