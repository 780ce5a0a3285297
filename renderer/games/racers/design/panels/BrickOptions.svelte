<script lang="ts">
  import type { BrickLayout } from '../../../../../core/games/racers/design/design';
  import { plural } from '../../../../../core/units';
  import Facts from '../../../../ui/Facts.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import type { DesignSession } from '../session';

  const LAYOUTS: [BrickLayout, string][] = [
    ['bricks', 'Race'],
    ['trialBricks', 'Time trial'],
  ];

  const { session }: { session: DesignSession } = $props();
  const { options, rows, saved, actions } = $derived(session);
  const isAutomatic = $derived(saved[options.bricks] === undefined);
</script>

<Facts title="Bricks">
  <Switcher
    label="Bricks for"
    options={LAYOUTS}
    value={options.bricks}
    onchange={(layout: BrickLayout) => (options.bricks = layout)}
  />
  <p class="muted small">
    {plural(rows.flatMap(({ colours }) => colours).length, 'brick')} in {plural(
      rows.length,
      'row',
    )}{isAutomatic ? ', placed for you until you change one.' : '.'}
  </p>
  {#if !isAutomatic}
    <div class="fields">
      <button
        type="button"
        class="button small"
        onclick={() => actions.setRows('Place the bricks automatically', undefined)}
      >
        Place them automatically
      </button>
    </div>
  {/if}
</Facts>
