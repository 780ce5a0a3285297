<script lang="ts">
  import { formatNumber, plural } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import Transport from '../../../editors/Transport.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import { howHere, howLost, howWon } from './solver-commands';
  import * as commands from './commands';
  import type { DebugSession } from './session.svelte';

  const { session }: { session: DebugSession } = $props();
  const { moment } = $derived(session);
  const seconds = $derived(((moment?.tick ?? 0) * (session.scenario.value?.tickMs ?? 0)) / 1000);
  const hint = $derived.by(() => {
    const events = session.scenario.value?.events.length ?? 0;
    if (session.isLoading) return 'Loading…';
    if (!session.engine) return 'Fix the errors to run it.';
    return events > 0
      ? `Replays the ${plural(events, 'input')} in its scenario.`
      : 'Click left of a line number to stop there.';
  });
  const steps = $derived([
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
  <Transport label="Debug" playable={session.playable} time="Tick {moment.tick}">
    {#snippet buttons()}
      {#each steps as command (command.id)}<CommandButton {command} />{/each}
    {/snippet}
    {#snippet clock()}
      <output aria-label="Tick">
        Tick {formatNumber(moment.tick)} <span class="muted">{seconds.toFixed(1)} s</span>
      </output>
    {/snippet}
    <CommandButton command={commands.toggleMap} isPressed={session.showsMap} />
    <CommandButton command={commands.toggleBytecode} />
  </Transport>
{:else}
  <Toolbar label="Debug">
    <CommandButton command={commands.run} look="quiet" />
    <CommandButton command={howWon} look="quiet" />
    <CommandButton command={howLost} />
    <CommandButton command={howHere} hint="How do I get to the line with the cursor?" />
    <span class="muted truncate">{hint}</span>
    <CommandButton command={commands.toggleMap} isPressed={session.showsMap} />
    <CommandButton command={commands.toggleBytecode} />
  </Toolbar>
{/if}

<style>
  output {
    min-width: 112px;
    padding: 0 4px;
    white-space: nowrap;
  }

  .truncate {
    flex: 1;
    padding-left: 8px;
  }
</style>
