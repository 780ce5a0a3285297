<script lang="ts">
  import { untrack } from 'svelte';
  import { DATASET_FORMATS, DEFAULT_DATASET } from '../../../../core/games/rivals/dataset-options';
  import type { Command } from '../../../commands/command';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { useApp } from '../../../state/app.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { datasetChoices } from './dataset-choices.svelte';

  interface Props {
    /** A form that is reopened with the same id keeps its settings. */
    id: string;
    /** Exports with these settings. */
    command: Command;
    /** The replay frame at which the attached video starts, if that is known. */
    offset?: number;
  }

  const { id, command, offset = DEFAULT_DATASET.offset }: Props = $props();
  const choices = datasetChoices(
    useApp(),
    untrack(() => id),
  );
  const { options } = choices;

  $effect(() => choices.suggestOffset(offset));
</script>

<Facts title="Machine-learning dataset">
  <div class="fields">
    <select aria-label="Columns" bind:value={options.form}>
      <option value="held">Buttons held</option>
      <option value="changes">Presses and releases</option>
      <option value="classes">9 action classes</option>
    </select>
    <select aria-label="File format" bind:value={options.format}>
      {#each DATASET_FORMATS as value (value)}<option {value}>.{value}</option>{/each}
    </select>
  </div>
  <div class="fields">
    <NumberField
      label="Test set"
      unit="%"
      value={100 * options.test}
      min={0}
      max={100}
      onchange={(percent: number) => (options.test = percent / 100)}
    />
    <NumberField
      label="Validation"
      unit="%"
      value={100 * options.validation}
      min={0}
      max={100}
      onchange={(percent: number) => (options.validation = percent / 100)}
    />
    <NumberField
      label="Shuffle seed"
      value={options.seed}
      min={0}
      max={2 ** 32}
      onchange={(seed: number) => (options.seed = Math.round(seed))}
    />
  </div>
  <label class="choice">
    <input type="checkbox" bind:checked={options.clean} /> Leave out copies, and players with no inputs
  </label>
  <label class="choice">
    <input type="checkbox" bind:checked={choices.followsVideo} /> One row per video frame
  </label>
  {#if choices.followsVideo}
    <div class="fields">
      <NumberField
        label="Video frame rate"
        value={options.fps}
        min={0.1}
        max={1000}
        onchange={(fps: number) => (options.fps = fps)}
      />
      <NumberField
        label="Starts at frame"
        value={options.offset}
        min={-1e6}
        max={1e6}
        onchange={(frame: number) => (options.offset = Math.round(frame))}
      />
    </div>
  {/if}
  <div class="fields">
    <CommandButton {command} look="small" />
  </div>
</Facts>
