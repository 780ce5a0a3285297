<script lang="ts">
  import { ChevronDown, ChevronUp } from '@lucide/svelte';
  import { tick } from 'svelte';
  import type { FilesEdit } from '../../../../core/formats/loader';
  import type { Mission } from '../../../../core/games/raiders/mission/mission';
  import {
    addMissingPriorities,
    missingPriorities,
    prioritiesOf,
    swapPriorities,
    switchPriority,
  } from '../../../../core/games/raiders/settings/priorities';
  import IconButton from '../../../ui/IconButton.svelte';

  const { mission, onedit }: { mission: Mission; onedit: (edit: FilesEdit) => unknown } = $props();
  const priorities = $derived(prioritiesOf(mission));

  let list = $state<HTMLElement>();

  /** The focus goes with the job, so that pressing the key again moves it further. */
  async function move(index: number, step: -1 | 1): Promise<void> {
    onedit(swapPriorities(mission, Math.min(index, index + step)));
    await tick();
    const buttons = [
      ...(list?.children[index + step]?.querySelectorAll<HTMLElement>('button:enabled') ?? []),
    ];
    buttons.at(step < 0 ? 0 : -1)?.focus();
  }
</script>

<p class="small muted">What raiders do without orders, most urgent first.</p>
<ul bind:this={list}>
  {#each priorities as priority, index (index)}
    {const { title, isOn } = $derived(priority)}
    <li class="hstack">
      <label class="choice grow">
        <input
          type="checkbox"
          checked={isOn}
          onchange={({ currentTarget }) => onedit(switchPriority(mission, priority, currentTarget.checked))}
        />
        {title}
      </label>
      <IconButton
        icon={ChevronUp}
        label="Move up: {title}"
        isSmall
        disabled={index === 0}
        onclick={() => move(index, -1)}
      />
      <IconButton
        icon={ChevronDown}
        label="Move down: {title}"
        isSmall
        disabled={index === priorities.length - 1}
        onclick={() => move(index, 1)}
      />
    </li>
  {/each}
</ul>
{#if missingPriorities(mission).length > 0}
  <button type="button" class="button small" onclick={() => onedit(addMissingPriorities(mission))}>
    Add the usual jobs
  </button>
{/if}

<style>
  li {
    gap: 0;
  }
</style>
