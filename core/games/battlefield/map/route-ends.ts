// Where a route starts and ends: at a flag or another marker that is clicked, or else on the face under the pointer.
import { isInView } from '../../../drawing/drawing';
import { flatDistance, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { ordersOn, standingSpot } from '../checks/gameplay-checks';
import type { LevelObject } from '../level/gameplay';
import type { GameLayer, Navmesh } from '../level/level';
import { isHiddenFlag } from '../level/strategic-areas';
import { nearestWalkable, type Spot } from '../mesh/face-lookup';
import { onMap } from '../mesh/navmesh';
import { MARKER_RADII } from './overlays';
import { PICK_RADIUS, type PickView, spotsAt } from './picking';

export interface RouteEnd extends Spot {
  /** The marker that this end was snapped to. */
  readonly marker?: LevelObject;
}

/** Either end may be chosen first. */
export type RouteEnds = readonly [from?: RouteEnd, to?: RouteEnd];

export interface Marker extends LevelObject {
  /** The radius of the marker's dot, in pixels. */
  readonly dotRadius: number;
}

/** The markers of a game mode, except those in `hidden` overlays. */
export function markersOf(navmesh: Navmesh, layer: GameLayer, hidden: ReadonlySet<string>): Marker[] {
  const overlays = {
    flags: layer.flags.filter((flag) => !isHiddenFlag(flag)),
    spawns: layer.spawns,
    areas: ordersOn(layer, navmesh),
  };
  return (['flags', 'spawns', 'areas'] as const)
    .filter((id) => !hidden.has(id))
    .flatMap((id) =>
      overlays[id].map(({ name, position }) => ({ name, position, dotRadius: MARKER_RADII[id] })),
    );
}

function endAtMarker(navmesh: Navmesh, marker: LevelObject): RouteEnd | undefined {
  const spot = standingSpot(navmesh, marker.position);
  return spot && { ...spot, marker };
}

/** Distances are measured from the rims of the dots, so a flag is picked rather than a spawn that it covers. */
export function routeEndAt(
  navmesh: Navmesh,
  markers: readonly Marker[],
  place: Vector,
  view: PickView,
): RouteEnd | undefined {
  const marker = minBy(markers, ({ position, dotRadius }) => {
    const pixels = flatDistance(onMap(position), place) * view.scale;
    return pixels <= PICK_RADIUS && isInView(view, onMap(position)) ? pixels - dotRadius : Infinity;
  });
  return marker ? endAtMarker(navmesh, marker) : spotsAt(navmesh.value, place, view)[0];
}

/** A click fills the end that is missing, or else starts a new route. */
export function withClickedEnd([from, to]: RouteEnds, end: RouteEnd): RouteEnds {
  if (from && !to) return [from, end];
  return [end, from ? undefined : to];
}

/** How far an end may move and still count as the same end, in metres. */
const SAME_PLACE = 1;

/** Moves the ends to an edited mesh, or to the level's other mesh. An end whose ground is gone is dropped. */
export function endsOn(navmesh: Navmesh, ends: RouteEnds): RouteEnds {
  const [from, to] = ends.map((end) => {
    if (end?.marker) return endAtMarker(navmesh, end.marker);
    const spot = end && nearestWalkable(navmesh.value, end.point);
    return spot && flatDistance(onMap(spot.point), onMap(end.point)) <= SAME_PLACE ? spot : undefined;
  });
  return [from, to];
}
