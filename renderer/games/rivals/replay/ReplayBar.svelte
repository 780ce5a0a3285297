<script lang="ts">
  import CommandButton from '../../../commands/CommandButton.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import * as commands from './commands';
  import type { ReplaySession } from './session';

  const { session }: { session: ReplaySession } = $props();
</script>

<Toolbar label="Replay tools">
  {#each commands.TOOLS as command (command.id)}
    <CommandButton {command} isPressed={session.tool === command.tool} />
  {/each}
  <hr />
  <CommandButton command={commands.previousPress} />
  <CommandButton command={commands.nextPress} />
  <CommandButton command={commands.addMarker} />
  <span class="spacer"></span>
  {#each commands.ZOOMS as command (command.id)}
    <CommandButton {command} />
  {/each}
</Toolbar>
