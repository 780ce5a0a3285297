<script lang="ts">
  import { MAX_BLOCK_POINTERS } from '../../../../../core/games/raiders/map';
  import { pointerCellsOf } from '../../../../../core/games/raiders/terrain/encodings';
  import { range } from '../../../../../core/lists';
  import { plural } from '../../../../../core/units';
  import Facts from '../../../../ui/Facts.svelte';
  import SelectField from '../../../../ui/fields/SelectField.svelte';
  import type { LevelSession } from '../session';
  import ScriptPanel from './ScriptPanel.svelte';

  const { session }: { session: LevelSession } = $props();
  const cells = $derived(pointerCellsOf(session.mission.grid));

  function titleOf(pointer: number): string {
    const count = cells.get(pointer)?.length;
    if (count !== undefined) return `${pointer}: ${plural(count, 'cell')}`;
    return session.script?.uses.some((use) => use.pointer === pointer)
      ? `${pointer}: the script needs it`
      : `${pointer}: unused`;
  }
</script>

<Facts title="Block pointer">
  <SelectField
    label="Number to paint"
    options={range(1, MAX_BLOCK_POINTERS).map((pointer) => [pointer, titleOf(pointer)] as const)}
    value={session.pointerNumber}
    onchange={(pointer: number) => (session.pointerNumber = pointer)}
  />
</Facts>
<ScriptPanel {session} />
