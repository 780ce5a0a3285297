<script lang="ts">
  // Shown while the editor steps through a list of moments from the library.
  import CommandButton from '../../../commands/CommandButton.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { backToList, nextAttempt, previousAttempt } from './commands';
  import type { ReplaySession } from './session';

  const { session }: { session: ReplaySession } = $props();
  const { playlist } = $derived(session.steps);
</script>

{#if playlist}
  <Notice text={playlist.position}>
    <CommandButton command={previousAttempt} look="small" />
    <CommandButton command={nextAttempt} look="small" />
    <CommandButton command={backToList} look="small" />
  </Notice>
{/if}
