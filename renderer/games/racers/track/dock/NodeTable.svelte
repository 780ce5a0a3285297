<script lang="ts">
  import { speedAt, timesOf } from '../../../../../core/games/racers/paths/path';
  import { forwardOf } from '../../../../../core/games/racers/paths/rotation';
  import type { Route } from '../../../../../core/games/racers/track/track';
  import { toDegrees, headingOf } from '../../../../../core/geometry/vector';
  import { itemAt } from '../../../../../core/lists';
  import RowList from '../../../../ui/lists/RowList.svelte';
  import type { TrackSession } from '../session';

  const COLUMNS = ['Node', 'Time, s', 'X', 'Y', 'Height', 'Units/s', 'Heading', 'Clearance L, R', 'Wheels'];

  const { session, route }: { session: TrackSession; route: Route } = $props();
  const { path } = $derived(route.value);

  function cellsOf(index: number): string[] {
    const { position, rotation, left, right, wheels } = itemAt(path.points, index);
    return [
      index === 0 ? 'Start' : `${index - 1}${index === path.loop.index ? ' loop' : ''}`,
      (itemAt(timesOf(path), index) / 1000).toFixed(2),
      ...position.map((value) => value.toFixed(1)),
      speedAt(path, index).toFixed(0),
      `${toDegrees(headingOf(forwardOf(rotation))).toFixed(0)}°`,
      `${left}, ${right}`,
      String(wheels),
    ];
  }

  function select(rows: number[], row: number): void {
    session.selectPoints(rows);
    session.bringIntoView(itemAt(path.points, row).position);
  }
</script>

<RowList
  label="Nodes"
  columns={COLUMNS}
  widths="repeat(7, 1fr) 88px 1fr"
  count={path.points.length}
  {cellsOf}
  selection={session.points}
  onselect={select}
/>
