<script lang="ts">
  import type { Problem } from '../../core/problem';
  import { hex } from '../../core/units';
  import { useWorkspace } from '../state/workspace.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    path: string;
    damage: Problem | undefined;
    /** Discards the unreadable part, so that the rest can be edited. */
    onkeep?: () => void;
  }

  const { path, damage, onkeep }: Props = $props();
  const workspace = useWorkspace();
</script>

{#if damage}
  {const { offset = 0, message } = $derived(damage)}
  <Notice
    severity="error"
    text="Damaged at {hex(offset)}, and shown as far as it can be read. {message}"
    action="Show in hex"
    onaction={() => workspace.openFile(path, { editor: 'hex', place: { offset } })}
  >
    {#if onkeep}
      <button type="button" class="button small" onclick={onkeep}>Keep the readable part</button>
    {/if}
  </Notice>
{/if}
