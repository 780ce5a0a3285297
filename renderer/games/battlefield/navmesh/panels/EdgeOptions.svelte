<script lang="ts">
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import { bridge, fillHole } from '../commands';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { edges = [] } = $derived(session.selection);
</script>

<Facts title={edges.length === 0 ? 'Border edges' : plural(edges.length, 'border edge')}>
  <div class="fields wrap">
    <CommandButton command={fillHole} look="small" />
    <CommandButton command={bridge} look="small" />
  </div>
</Facts>
