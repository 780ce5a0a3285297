// Finds the strategic area, or the flag without one, that is under the pointer.
import { flatDistance, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import type { Flag } from '../level/gameplay';
import type { GameLayer } from '../level/level';
import type { MapName } from '../level/settings';
import { centreOfArea, isHiddenFlag, type StrategicArea } from '../level/strategic-areas';
import { onMap } from '../mesh/navmesh';
import { PICK_RADIUS, type PickView } from './picking';

function nearest<T>(
  items: readonly T[],
  place: Vector,
  view: PickView,
  pointsOf: (item: T) => (Vector | undefined)[],
): T | undefined {
  return minBy(items, (item) => {
    const pixels = Math.min(
      ...pointsOf(item).map((point) => (point ? flatDistance(onMap(point), place) * view.scale : Infinity)),
    );
    return pixels <= PICK_RADIUS ? pixels : Infinity;
  });
}

export const areaAt = (
  { areas, flags }: GameLayer,
  map: MapName,
  place: Vector,
  view: PickView,
): StrategicArea | undefined =>
  nearest(areas, place, view, (area) => [centreOfArea(area, flags), area.orders[map]]);

export const flagAt = ({ flags }: GameLayer, place: Vector, view: PickView): Flag | undefined =>
  nearest(flags, place, view, (flag) => (isHiddenFlag(flag) ? [] : [flag.position]));
