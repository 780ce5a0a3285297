// Whether bots can get to where a game mode sends them. See section 10 of docs/formats/bf2-navmesh.md.
import type { Vector } from '../../../geometry/vector';
import { plural } from '../../../units';
import type { Placed } from '../level/gameplay';
import type { GameLayer, Navmesh } from '../level/level';
import { heightOn, locate, nearestEdge, nearestWalkable, type Spot } from '../mesh/face-lookup';
import { costOn } from '../mesh/routes';
import { islandsOf } from '../mesh/topology';
import { type MeshProblemDetails, listed } from './mesh-problem';

export interface Footing {
  /** -1 off the mesh. */
  readonly polygon: number;
  readonly distance: number;
}

/** In metres. A face further down may be the floor below, seen through the hole around a flag's pole. */
const SAME_FLOOR = 1;

/** Where a bot stands when it is at a flag or a spawn. The route tool and the check for reach both go by this. */
export function standingSpot({ value }: Navmesh, position: Vector): Spot | undefined {
  const face = locate(value, position, SAME_FLOOR);
  const [x, , z] = position;
  return face < 0 ? nearestWalkable(value, position) : { face, point: [x, heightOn(value, face, x, z), z] };
}

export function footingOf({ value, settings }: Navmesh, position: Vector): Footing {
  const polygon = locate(value, position, settings.allowedHeightDiff);
  const edge = polygon < 0 ? nearestEdge(value.mesh, position) : undefined;
  return { polygon, distance: edge?.distance ?? 0 };
}

export const ordersOn = ({ areas }: GameLayer, { map }: Navmesh): Placed[] =>
  areas.flatMap(({ name, orders: { [map]: position } }) => (position ? { name, position } : []));

export function gameplayFaults(navmesh: Navmesh, layer: GameLayer): MeshProblemDetails[] {
  const { mesh, neighbours } = navmesh.value;
  const isOnFoot = navmesh.map === 'Infantry';
  const standing = <T extends Placed>(things: readonly T[]): (T & Footing)[] =>
    things.map((thing) => ({ ...thing, ...footingOf(navmesh, thing.position) }));
  const flags = standing(isOnFoot ? layer.flags : []);
  const spawns = standing(isOnFoot ? layer.spawns.filter(({ isForBots }) => isForBots) : []);
  const orders = standing(ordersOn(layer, navmesh));
  const vehicles = (isOnFoot ? [] : layer.vehicles).filter(
    ({ position }) => locate(navmesh.value, position, navmesh.settings.allowedHeightDiff) < 0,
  );

  function fault(
    severity: MeshProblemDetails['severity'],
    code: string,
    things: readonly (Placed & Partial<Footing>)[],
    [one, many]: [string, string],
    what: string,
    remedy: string,
  ): MeshProblemDetails[] {
    const names = things.map(({ name, distance }) =>
      distance ? `${name} (${distance.toFixed(1)} m)` : name,
    );
    const message = `In ${layer.name}, ${plural(things.length, one, many)} ${what}: ${listed(names)}.`;
    return things.length === 0
      ? []
      : [{ severity, code, message, remedy, places: things.map(({ position }) => position) }];
  }

  const needed = [
    ...flags.filter(({ distance, radius }) => distance <= radius),
    ...[...spawns, ...orders].filter(({ polygon }) => polygon >= 0),
  ].map((thing) => ({ ...thing, face: standingSpot(navmesh, thing.position)?.face ?? -1 }));
  const stranded = navmesh.settings.units.flatMap((unit) => {
    const { of } = islandsOf(mesh, neighbours, (face) => costOn(unit, mesh.material(face)) >= 0);
    const parts = [...Map.groupBy(needed, ({ face }) => of[face] ?? -1)].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const main = parts.find(([part]) => part >= 0)?.[1] ?? [];
    const apart = needed
      .filter((thing) => !main.includes(thing))
      .map(({ name, position }) => ({ name, position }));
    return fault(
      'warning',
      'unreachable',
      apart,
      ['place is', 'places are'],
      `out of reach for ${unit.title}`,
      'Join them to the rest with faces that it can pass.',
    );
  });

  const extend = 'Move it, or extend the mesh.';
  const isOff = ({ polygon }: Footing): boolean => polygon < 0;
  const far = flags.filter(({ distance, radius }) => distance > radius);
  return [
    ...fault(
      'warning',
      'flag-off-mesh',
      far.filter(({ radius }) => radius > 0),
      ['flag has', 'flags have'],
      'no mesh within the capture radius',
      extend,
    ),
    ...fault(
      'warning',
      'spawn-off-mesh',
      spawns.filter(isOff),
      ['spawn for bots is', 'spawns for bots are'],
      'off the mesh',
      extend,
    ),
    ...fault(
      'warning',
      'order-off-mesh',
      orders.filter(isOff),
      ['order position is', 'order positions are'],
      'off the mesh',
      extend,
    ),
    ...stranded,
    ...fault(
      'note',
      'base-off-mesh',
      far.filter(({ radius }) => radius === 0),
      ['flag without a radius is', 'flags without a radius are'],
      'off the mesh',
      'That is usual for main bases.',
    ),
    ...fault(
      'note',
      'vehicle-off-mesh',
      vehicles,
      ['spawner is', 'spawners are'],
      'off the mesh',
      'Aircraft and fixed guns need none.',
    ),
  ];
}
