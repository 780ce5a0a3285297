<script lang="ts">
  import { type Thresholds, THRESHOLDS } from '../../../../../core/games/rivals/inputs/attempts';
  import type { Player } from '../../../../../core/games/rivals/replay/replay';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { resetThresholds } from '../commands';
  import type { ReplaySession } from '../session';

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const { memo } = $derived(session);
  const thresholds = $derived(Object.entries(session.thresholdsOf(player)) as [keyof Thresholds, number][]);
</script>

<Facts title="Timing thresholds (frames)">
  <p class="muted small">These hold for this replay. The library counts with the defaults.</p>
  <div class="thresholds">
    {#each thresholds as [key, frames] (key)}
      <NumberField
        label={THRESHOLDS[key][0]}
        value={frames}
        min={0}
        max={600}
        onchange={(value: number) => (memo.windows[key] = Math.round(value))}
      />
    {/each}
  </div>
  <CommandButton command={resetThresholds} look="small" />
</Facts>

<style>
  .thresholds {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
</style>
