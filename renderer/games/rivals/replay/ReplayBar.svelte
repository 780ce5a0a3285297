<script lang="ts">
  import { Pause, Play } from '@lucide/svelte';
  import { clockAt } from '../../../../core/games/rivals/replay/time';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import RateSelect from '../../../editors/RateSelect.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import * as commands from './commands';
  import type { ReplaySession } from './session';

  const { session }: { session: ReplaySession } = $props();
  const { playback } = $derived(session);
</script>

<Toolbar label="Replay tools">
  <CommandButton command={commands.previousPress} />
  <CommandButton command={commands.stepBack} />
  <IconButton
    icon={playback.isPlaying ? Pause : Play}
    label={playback.isPlaying ? 'Pause' : 'Play (Space)'}
    onclick={() => playback.toggle()}
  />
  <CommandButton command={commands.stepOn} />
  <CommandButton command={commands.nextPress} />
  <button
    type="button"
    class="button quiet small"
    title="Go to a frame or time"
    onclick={() => session.actions.askForFrame()}
  >
    Frame {session.frame}
    <span class="muted">{clockAt(session.frame)}</span>
  </button>
  <RateSelect {playback} rates={[0.05, 0.1, 0.25, 0.5, 1, 2, 4]} />
  <CommandButton command={commands.loop} isPressed={session.isLooping} />
  <CommandButton command={commands.addMarker} />
  <span class="gap"></span>
  {#each commands.TOOLS as { tool, command } (tool)}
    <CommandButton {command} isPressed={session.tool === tool} />
  {/each}
  <hr />
  {#each commands.ZOOMS as command (command.id)}
    <CommandButton {command} />
  {/each}
</Toolbar>

<style>
  button {
    justify-content: space-between;
    min-width: 140px;
    font-variant-numeric: tabular-nums;
  }

  .gap {
    flex: 1;
  }
</style>
