// Where a route starts and ends: at a flag or another marker that is clicked, or else on the face under the pointer.
import { isInView } from '../../../drawing/drawing';
import { flatDistance, type Vector } from '../../../geometry/vector';
import { minBy } from '../../../lists';
import { ordersOn, standingSpot } from '../checks/gameplay-checks';
import type { Placed } from '../level/gameplay';
import type { GameLayer, Navmesh } from '../level/level';
import { nearestWalkable, type Spot } from '../mesh/face-lookup';
import { onMap } from '../mesh/navmesh';
import { MARKER_RADII } from './overlays';
import { REACH, type Sight, spotsAt } from './picking';

export interface RouteEnd extends Spot {
  /** What it was snapped to. */
  readonly marker?: Placed;
}

/** Either may be chosen first. */
export type RouteEnds = readonly [from?: RouteEnd, to?: RouteEnd];

export interface Marker extends Placed {
  /** As it is drawn, in pixels. */
  readonly dotRadius: number;
}

/** Those of a game mode, but for the `hidden` overlays. */
export function markersOf(navmesh: Navmesh, layer: GameLayer, hidden: ReadonlySet<string>): Marker[] {
  const overlays = { flags: layer.flags, spawns: layer.spawns, areas: ordersOn(layer, navmesh) };
  return (['flags', 'spawns', 'areas'] as const)
    .filter((id) => !hidden.has(id))
    .flatMap((id) =>
      overlays[id].map(({ name, position }) => ({ name, position, dotRadius: MARKER_RADII[id] })),
    );
}

function endAtMarker(navmesh: Navmesh, marker: Placed): RouteEnd | undefined {
  const spot = standingSpot(navmesh, marker.position);
  return spot && { ...spot, marker };
}

/** Distances are taken from the rims of the dots, so a flag wins over a spawn that it covers. */
export function routeEndAt(
  navmesh: Navmesh,
  markers: readonly Marker[],
  place: Vector,
  sight: Sight,
): RouteEnd | undefined {
  const marker = minBy(markers, ({ position, dotRadius }) => {
    const pixels = flatDistance(onMap(position), place) * sight.scale;
    return pixels <= REACH && isInView(sight, onMap(position)) ? pixels - dotRadius : Infinity;
  });
  return marker ? endAtMarker(navmesh, marker) : spotsAt(navmesh.value, place, sight)[0];
}

/** A click fills the end that is missing, or else starts a new route. */
export function withClickedEnd([from, to]: RouteEnds, end: RouteEnd): RouteEnds {
  if (from && !to) return [from, end];
  return [end, from ? undefined : to];
}

/** In metres. */
const SAME_PLACE = 1;

/** The same ends on an edited mesh, or on the level's other one. One whose ground is gone is dropped. */
export function endsOn(navmesh: Navmesh, ends: RouteEnds): RouteEnds {
  const [from, to] = ends.map((end) => {
    if (end?.marker) return endAtMarker(navmesh, end.marker);
    const spot = end && nearestWalkable(navmesh.value, end.point);
    return spot && flatDistance(onMap(spot.point), onMap(end.point)) <= SAME_PLACE ? spot : undefined;
  });
  return [from, to];
}
