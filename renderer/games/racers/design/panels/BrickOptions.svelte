<script lang="ts">
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../../commands/switch-commands';
  import Facts from '../../../../ui/Facts.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import { BRICK_LAYOUTS, placeBricks } from '../commands';
  import type { DesignSession } from '../session';

  const { session }: { session: DesignSession } = $props();
  const { options, rows, saved } = $derived(session);
  const isAutomatic = $derived(saved[options.bricks] === undefined);
</script>

<Facts title="Bricks">
  <Switcher label="Bricks for" {...switcherProps(session.app, BRICK_LAYOUTS)} value={options.bricks} />
  <p class="muted small">
    {plural(rows.flatMap(({ colours }) => colours).length, 'brick')} in {plural(
      rows.length,
      'row',
    )}{isAutomatic ? ', placed for you until you change one.' : '.'}
  </p>
  {#if !isAutomatic}
    <div class="fields">
      <CommandButton command={placeBricks} look="small" />
    </div>
  {/if}
</Facts>
