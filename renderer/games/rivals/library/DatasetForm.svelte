<script lang="ts">
  import { untrack } from 'svelte';
  import type { Request } from '../../../../core/api';
  import { DATASET_FORMATS, DEFAULT_DATASET } from '../../../../core/games/rivals/dataset-options';
  import { NOT_EXPORTED } from '../../../commands/convert';
  import { overwritingIfAgreed } from '../../../commands/targets';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { DatasetChoices } from './dataset-choices.svelte';

  interface Props {
    /** A form with the same id comes back as it was left. */
    id: string;
    replays: () => Request<'exportDataset'>['replays'];
    /** The frame that a video's first picture is known to show. */
    offset?: number;
  }

  const FORMS = [
    ['held', 'Held state'],
    ['changes', '26 change columns'],
    ['classes', '9 classes'],
  ] as const;

  const { id, replays, offset = DEFAULT_DATASET.offset }: Props = $props();
  const app = useApp();

  const choices = persistentState(
    app,
    DatasetChoices,
    untrack(() => id),
    () => new DatasetChoices(),
  );
  const { options } = choices;

  $effect(() => choices.suggestOffset(offset));

  async function write(): Promise<void> {
    const [to] = await app.pick({
      title: 'Choose the folder of the dataset',
      action: 'Export here',
      mode: 'folder',
      mayBeNew: true,
    });
    const wanted = choices.followsVideo
      ? { ...options }
      : { ...options, fps: undefined, offset: DEFAULT_DATASET.offset };
    if (to === undefined) return;
    const outcome = await overwritingIfAgreed(app, to, (overwrite) =>
      app.client.call('exportDataset', { replays: replays(), to, overwrite, options: wanted }),
    );
    if (outcome) app.tell(outcome);
  }
</script>

<Facts title="Dataset">
  <div class="fields">
    <select aria-label="Columns" bind:value={options.form}>
      {#each FORMS as [value, title] (value)}<option {value}>{title}</option>{/each}
    </select>
    <select aria-label="File format" bind:value={options.format}>
      {#each DATASET_FORMATS as value (value)}<option {value}>.{value}</option>{/each}
    </select>
  </div>
  <div class="fields">
    <NumberField
      label="For testing"
      unit="%"
      value={100 * options.test}
      min={0}
      max={100}
      onchange={(percent: number) => (options.test = percent / 100)}
    />
    <NumberField
      label="Seed"
      value={options.seed}
      min={0}
      max={2 ** 32}
      onchange={(seed: number) => (options.seed = Math.round(seed))}
    />
  </div>
  <label class="choice">
    <input type="checkbox" bind:checked={choices.followsVideo} /> A row for each picture of a video
  </label>
  {#if choices.followsVideo}
    <div class="fields">
      <NumberField
        label="Pictures a second"
        value={options.fps}
        min={0.1}
        max={1000}
        onchange={(fps: number) => (options.fps = fps)}
      />
      <NumberField
        label="First is frame"
        value={options.offset}
        min={-1e6}
        max={1e6}
        onchange={(frame: number) => (options.offset = Math.round(frame))}
      />
    </div>
  {/if}
  <div class="fields">
    <button type="button" class="button small" onclick={() => app.attempt(NOT_EXPORTED, write)}>
      Export a dataset…
    </button>
  </div>
</Facts>
