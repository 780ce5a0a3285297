<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { originalsOf } from '../../../../core/games/rivals/library/duplicates';
  import { COLUMNS } from '../../../../core/games/rivals/library/library-columns';
  import { itemAt } from '../../../../core/lists';
  import RowList from '../../../ui/lists/RowList.svelte';
  import type { LibraryView } from './library.svelte';

  const { library }: { library: LibraryView } = $props();
  const { rows, order } = $derived(library);
  const isWide = new MediaQuery('min-width: 1500px');
  // A narrow window has room for the title or the file's name, and the details show the selected game's file.
  const columns = $derived(
    COLUMNS[library.grouping].filter(({ title }) => isWide.current || title !== 'File'),
  );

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
