// Proposes strategic areas, their order positions and their neighbours, from the meshes.
import { distance, lerp, type Vector } from '../../../geometry/vector';
import { itemAt, minBy, range } from '../../../lists';
import { standingSpot } from '../checks/gameplay-checks';
import type { Flag } from '../level/gameplay';
import type { GameLayer, Navmesh } from '../level/level';
import { areaNamed, centreOfArea, isHiddenFlag, type StrategicArea } from '../level/strategic-areas';
import { nearestWalkable, type Spot } from '../mesh/face-lookup';
import { costOn, Router } from '../mesh/routes';
import type { Link, NewArea } from './area-edits';

/** In metres. A position on the very edge of the mesh could be off it once it is rounded. */
const INSET = 0.3;
/** In metres. An area that is further from the mesh has no route to any other. */
const MAX_OFF_MESH = 30;

/** The nearest place to a point at which every unit of the mesh can stand. */
export function orderPositionAt(navmesh: Navmesh, point: Vector): Vector | undefined {
  const { value: file, settings } = navmesh;
  const isPassable = (face: number): boolean =>
    settings.units.every((unit) => costOn(unit, file.mesh.material(face)) >= 0);
  const under = standingSpot(navmesh, point);
  const spot = under && isPassable(under.face) ? under : (nearestWalkable(file, point, isPassable) ?? under);
  if (!spot) return undefined;
  const centre = file.mesh.centre(spot.face);
  const isAtPoint = Math.hypot(spot.point[0] - point[0], spot.point[2] - point[2]) === 0;
  return isAtPoint ? spot.point : lerp(spot.point, centre, Math.min(1, INSET / distance(spot.point, centre)));
}

export const ordersAt = (meshes: readonly Navmesh[], point: Vector): StrategicArea['orders'] =>
  Object.fromEntries(meshes.map((navmesh) => [navmesh.map, orderPositionAt(navmesh, point)]));

/** A name that no area has yet. */
export function freeAreaName(areas: readonly { name: string }[], wanted: string): string {
  const names = range(1, areas.length + 1).map((count) => (count === 1 ? wanted : `${wanted}_${count}`));
  return names.find((name) => !areaNamed(areas, name)) ?? wanted;
}

/** Bots cannot go to a hidden flag. They are sent to its spawn on the mesh that is furthest from the other areas. */
function placeFor(
  flag: Flag,
  { spawns }: GameLayer,
  meshes: readonly Navmesh[],
  taken: readonly Vector[],
): Vector {
  if (!isHiddenFlag(flag)) return flag.position;
  const own = spawns
    .filter(({ flagId, isForBots }) => flagId === flag.id && isForBots)
    .map(({ position }) => position);
  const onMesh = own.filter(
    (point) => distance(ordersAt(meshes, point).Infantry ?? point, point) < MAX_OFF_MESH / 10,
  );
  const choices = onMesh.length > 0 ? onMesh : own;
  const others = taken.length > 0 ? taken : choices.slice(0, 1);
  return (
    minBy(choices, (point) => -Math.min(...others.map((other) => distance(point, other)))) ?? flag.position
  );
}

/** An area for each of these flags that has none. Of flags that share an id, only the first can have one. */
export function areasForFlags(layer: GameLayer, meshes: readonly Navmesh[], flags = layer.flags): NewArea[] {
  const added: NewArea[] = [];
  const ids = new Set(layer.areas.map(({ flagId }) => flagId)).add(undefined);
  const taken = layer.flags.filter((flag) => !isHiddenFlag(flag)).map(({ position }) => position);
  for (const flag of flags) {
    if (ids.has(flag.id)) continue;
    const place = placeFor(flag, layer, meshes, taken);
    added.push({
      name: freeAreaName([...layer.areas, ...added], flag.name),
      at: flag,
      orders: ordersAt(meshes, place),
    });
    ids.add(flag.id);
    taken.push(place);
  }
  return added;
}

/**
 * Links two areas both ways if there is a route between them, and no third area lies between them, as measured
 * along routes (a Gabriel graph). That gives each about two neighbours, as shipped levels have.
 */
export function proposeLinks({ areas, flags }: GameLayer, navmesh: Navmesh): Link[] {
  const [unit] = navmesh.settings.units;
  if (!unit) return [];
  const stops = areas.flatMap((area): { name: string; spot: Spot }[] => {
    const centre = centreOfArea(area, flags);
    const point = area.orders[navmesh.map] ?? centre;
    const spot = point && standingSpot(navmesh, point);
    const radius = flags.find(({ id }) => id === area.flagId)?.radius ?? 0;
    return spot && distance(spot.point, centre ?? point) <= Math.max(radius, MAX_OFF_MESH)
      ? [{ name: area.name, spot }]
      : [];
  });
  const router = new Router(navmesh.value);
  const costs = stops.map(({ spot }) =>
    router.costsFrom(
      spot,
      stops.map((other) => other.spot),
      unit,
    ),
  );
  const squared = (a: number, b: number): number =>
    itemAt(itemAt(costs, Math.min(a, b)), Math.max(a, b)) ** 2;
  const indices = [...stops.keys()];
  const areNeighbours = (a: number, b: number): boolean =>
    a !== b &&
    squared(a, b) < Infinity &&
    !indices.some((c) => c !== a && c !== b && squared(a, c) + squared(c, b) < squared(a, b));
  return indices.flatMap((a) =>
    indices
      .filter((b) => areNeighbours(a, b))
      .map((b): Link => [itemAt(stops, a).name, itemAt(stops, b).name]),
  );
}
