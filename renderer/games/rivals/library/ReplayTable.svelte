<script lang="ts">
  import { originalsOf } from '../../../../core/games/rivals/library/duplicates';
  import { COLUMNS } from '../../../../core/games/rivals/library/library-columns';
  import { itemAt } from '../../../../core/lists';
  import RowList from '../../../ui/lists/RowList.svelte';
  import type { LibraryView } from './library.svelte';

  const { library }: { library: LibraryView } = $props();
  const { rows, order } = $derived(library);
  const columns = $derived(COLUMNS[library.grouping]);

  const originals = $derived(originalsOf(library.replays));

  const firstIn = (row: number) => itemAt(itemAt(rows, row), 0);
  const sort = (column: number): unknown =>
    (library.order = { column, isRising: column !== order.column || !order.isRising });
</script>

<RowList
  label="Replays"
  columns={columns.map(({ title }) => title)}
  widths={columns.map(({ width }) => width).join(' ')}
  isText
  count={rows.length}
  cellsOf={(row: number) =>
    columns.map((column) => column.text(itemAt(rows, row), originals.has(firstIn(row))))}
  selection={library.selection}
  {order}
  onsort={sort}
  onselect={(chosen: number[]) => (library.chosen = new Set(chosen.map((row) => firstIn(row).path)))}
  onopen={(row: number) => library.openRow(itemAt(rows, row))}
/>
