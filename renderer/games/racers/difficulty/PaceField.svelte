<script lang="ts">
  // The pace of some paths, as a percentage of the original.
  import { PERCENTS } from '../../../../core/games/racers/opponents/pace';
  import { parseNumber, typedNumberError } from '../../../../core/units';
  import LiveInput from '../../../ui/fields/LiveInput.svelte';
  import type { GameDifficulty } from './state.svelte';

  interface Props {
    difficulty: GameDifficulty;
    paths: readonly string[];
    label: string;
    /** The racer's name. With it, the lap time is shown too. */
    name?: string;
  }

  const { difficulty, paths, label, name }: Props = $props();
  const summary = $derived(difficulty.summaryOf(paths));

  const withoutSign = (text: string): string => text.replace(/%\s*$/, '');
  const seconds = (ms: number): string => (ms / 1000).toFixed(1);

  function commit(text: string): void {
    const percent = parseNumber(withoutSign(text));
    if (percent !== undefined) difficulty.set(paths, percent);
  }
</script>

{#if summary}
  {const { percent, range, lapMs, fullLapMs } = $derived(summary)}
  {#if name}
    <span class="truncate" title={name}>{name}</span>
    <span class="truncate muted" title="The mean lap time, which is {seconds(fullLapMs)} s at 100%">
      Lap {seconds(lapMs)} s
    </span>
  {/if}
  <span class={['field', 'pace', { changed: (percent ?? 100) !== 100 }]}>
    <LiveInput
      aria-label={label}
      inputmode="numeric"
      placeholder={range.join('–')}
      value={percent === undefined ? '' : String(percent)}
      validate={(text: string) => typedNumberError(withoutSign(text), { ...PERCENTS, isWhole: true })}
      oncommit={commit}
    />
    <span class="muted">%</span>
  </span>
{:else}
  <span class="muted">No path</span>
{/if}

<style>
  .truncate {
    display: block;
  }

  .pace {
    grid-template-columns: 68px auto;
    gap: 4px;
    align-items: center;
    white-space: nowrap;
  }

  .pace :global(input) {
    text-align: right;
  }

  .changed :global(input) {
    color: var(--accent);
    font-weight: 600;
  }
</style>
