<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Conflict } from '../../../../../core/games/racers/design/build/outcome';
  import Modal from '../../../../ui/Modal.svelte';

  interface Props {
    conflicts: readonly Conflict[];
    /** Is given the files to keep, or nothing if the build is cancelled. Only its first call counts. */
    answer: (keep: readonly string[] | undefined) => void;
    onclose: () => void;
  }

  const { conflicts, answer, onclose }: Props = $props();
  let keep = $state<string[]>([]);

  function submit(): void {
    answer($state.snapshot(keep));
    onclose();
  }

  onDestroy(() => answer(undefined));
</script>

<Modal title="Replace the files that you changed?" width={560} action="Build" {onclose} onsubmit={submit}>
  <p>
    These no longer fit the design. The build replaces each one that you do not keep, and Undo brings it back.
  </p>
  <ul>
    {#each conflicts as { name, reason, canKeep } (name)}
      <li>
        <p class="grow"><strong>{name}</strong><br /><span class="muted">{reason}</span></p>
        {#if canKeep}
          <label class="choice">
            <input type="checkbox" aria-label="Keep {name}" value={name} bind:group={keep} /> Keep mine
          </label>
        {:else}
          <span class="choice muted">Is replaced</span>
        {/if}
      </li>
    {/each}
  </ul>
</Modal>

<style>
  ul {
    display: grid;
    gap: 10px;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: start;
    gap: 16px;
  }
</style>
