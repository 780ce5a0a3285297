<script lang="ts">
  import { X } from '@lucide/svelte';
  import { useApp } from '../../../state/app.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { attemptTrail } from './attempt-trail.svelte';

  const trail = attemptTrail(useApp());
</script>

{#if trail.pinned}
  <div class="choice">
    <span class="muted spacer">Pinned: {trail.pinned.title}</span>
    <IconButton icon={X} isSmall label="Unpin" onclick={() => (trail.pinned = undefined)} />
  </div>
{/if}
