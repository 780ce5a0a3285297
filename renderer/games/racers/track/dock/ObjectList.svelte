<script lang="ts">
  import { itemAt } from '../../../../../core/lists';
  import { nameOf } from '../../../../../core/paths';
  import RowList from '../../../../ui/lists/RowList.svelte';
  import type { TrackSession } from '../session';

  const { session }: { session: TrackSession } = $props();
  const { objects, object } = $derived(session);

  function cellsOf(row: number): string[] {
    const { title, position, file } = itemAt(objects, row);
    return [title, ...position.map((value) => value.toFixed(1)), nameOf(file)];
  }

  function select(_rows: number[], row: number): void {
    session.selectObject(objects[row]);
    session.bringIntoView(itemAt(objects, row).position);
  }
</script>

<RowList
  label="Objects"
  columns={['Object', 'X', 'Y', 'Height', 'File']}
  widths="3fr 1fr 1fr 1fr 2fr"
  count={objects.length}
  {cellsOf}
  selection={object ? [objects.indexOf(object)] : []}
  onselect={select}
/>
