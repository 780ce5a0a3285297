<script lang="ts">
  import { originalsOf } from '../../../../core/games/rivals/library/duplicates';
  import { COLUMNS } from '../../../../core/games/rivals/library/library-columns';
  import { itemAt } from '../../../../core/lists';
  import RowList from '../../../ui/lists/RowList.svelte';
  import type { LibraryView } from './library.svelte';

  /** These columns give way in a narrow table.  */
  const NEEDED_WIDTHS: Readonly<Record<string, number>> = {
    File: 1180,
    Version: 800,
    'Actions/min': 760,
    Stage: 700,
  };

  const { library }: { library: LibraryView } = $props();
  const { rows, order } = $derived(library);

  let width = $state(0);
  const all = $derived(COLUMNS[library.grouping]);
  const columns = $derived(all.filter(({ title }) => width >= (NEEDED_WIDTHS[title] ?? 0)));

  const originals = $derived(originalsOf(library.replays));

  const firstIn = (row: number) => itemAt(itemAt(rows, row), 0);
  const sort = (column: number): unknown =>
    (library.order = { column, isRising: column !== order.column || !order.isRising });
</script>

<div class="vstack" bind:clientWidth={width}>
  <RowList
    label="Replays"
    columns={columns.map(({ title }) => title)}
    widths={columns.map(({ width }) => width).join(' ')}
    isText
    count={rows.length}
    cellsOf={(row: number) =>
      columns.map((column) => column.text(itemAt(rows, row), originals.has(firstIn(row))))}
    selection={library.selection}
    order={{ ...order, column: columns.findIndex((column) => column === all[order.column]) }}
    onsort={(shown: number) => sort(all.indexOf(itemAt(columns, shown)))}
    onselect={(chosen: number[]) => (library.chosen = new Set(chosen.map((row) => firstIn(row).path)))}
    onopen={(row: number) => library.openRow(itemAt(rows, row))}
  />
</div>
