<script lang="ts">
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { attemptTrail } from './attempt-trail.svelte';
  import { unpin } from './commands';

  const trail = attemptTrail(useApp());
</script>

{#if trail.pinned}
  <div class="choice">
    <span class="muted spacer">Pinned: {trail.pinned.title}</span>
    <CommandButton command={unpin} />
  </div>
{/if}
