<script lang="ts">
  import { Pause, Play } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import CommandButton from '../commands/CommandButton.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import { loop, type Playable, stepBack, stepForward, toStart } from './transport';

  interface Props {
    label: string;
    playable: Playable;
    /** The formatted position. */
    time: string;
    /** The slider's step size. */
    step?: number;
    /** These replace the default buttons and the default time display. */
    buttons?: Snippet;
    clock?: Snippet;
    /** Extra controls at the end of the bar. */
    children?: Snippet;
  }

  const { label, playable, time, step = 1, buttons, clock, children }: Props = $props();
  const { isPlaying, speed } = $derived(playable);
</script>

<div data-scope="canvas">
  <Toolbar {label}>
    {#if buttons}
      {@render buttons()}
    {:else}
      <CommandButton command={toStart} />
      <CommandButton command={stepBack} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Play (Space)'}
        onclick={() => playable.toggle()}
      />
      <CommandButton command={stepForward} />
    {/if}
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={time}
      min={playable.range[0]}
      max={playable.range[1]}
      {step}
      value={playable.position}
      oninput={({ currentTarget }) => playable.seek(currentTarget.valueAsNumber)}
    />
    {#if clock}{@render clock()}{:else}<time>{time}</time>{/if}
    {#if speed}
      <select
        aria-label="Playback speed"
        value={speed.value}
        onchange={({ currentTarget }) => speed.set(Number(currentTarget.value))}
      >
        {#each speed.choices as choice (choice)}<option value={choice}>{choice}×</option>{/each}
      </select>
    {/if}
    {#if playable.loop}<CommandButton command={loop} isPressed={playable.loop.isOn} />{/if}
    {@render children?.()}
  </Toolbar>
</div>

<style>
  div {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  input {
    flex: 1;
    width: 40px;
  }

  time {
    padding: 0 6px;
    white-space: nowrap;
  }
</style>
