// Whether bots can get to where a game mode sends them. See section 10 of docs/formats/bf2-navmesh.md.
import type { Vector } from '../../../geometry/vector';
import { plural } from '../../../units';
import type { LevelObject } from '../level/gameplay';
import type { GameLayer, Navmesh } from '../level/level';
import { isHiddenFlag } from '../level/strategic-areas';
import { heightOn, locate, nearestEdge, nearestWalkable, type Spot } from '../mesh/face-lookup';
import { costOn } from '../mesh/routes';
import { islandsOf } from '../mesh/topology';
import { type MeshProblemDetails, formatList } from './mesh-problem';

export interface MeshContact {
  /** The face under the position, or -1 if the position is off the mesh. */
  readonly polygon: number;
  readonly distance: number;
}

/** In metres. A face further down may be the floor below, seen through the hole around a flag's pole. */
const SAME_FLOOR = 1;

/** In metres. A vehicle stops outside the building that a flag or a spawn is in. */
export const PARKING_DISTANCE = 20;

/** Where a bot stands when it is at a flag or a spawn. The route tool and the reachability check both use this. */
export function standingSpot({ value }: Navmesh, position: Vector): Spot | undefined {
  const face = locate(value, position, SAME_FLOOR);
  const [x, , z] = position;
  return face < 0 ? nearestWalkable(value, position) : { face, point: [x, heightOn(value, face, x, z), z] };
}

export function meshContactOf({ value, settings }: Navmesh, position: Vector): MeshContact {
  const polygon = locate(value, position, settings.allowedHeightDiff);
  const edge = polygon < 0 ? nearestEdge(value.mesh, position) : undefined;
  return { polygon, distance: edge?.distance ?? 0 };
}

export const ordersOn = ({ areas }: GameLayer, { map }: Navmesh): LevelObject[] =>
  areas.flatMap(({ name, orders: { [map]: position } }) => (position ? { name, position } : []));

const EXTEND = 'Move each onto the mesh, or extend the mesh.';
const NORMAL_FOR_BASES = 'That is normal for main bases.';

/** For each problem code: its severity, the subject of its message in singular and plural, and its remedy. */
const PROBLEMS = {
  'flag-off-mesh': ['warning', 'flag has', 'flags have', EXTEND],
  'spawn-off-mesh': ['warning', 'spawn for bots is', 'spawns for bots are', EXTEND],
  'order-off-mesh': ['warning', 'order position is', 'order positions are', EXTEND],
  unreachable: ['warning', 'place is', 'places are', 'Join them to the rest with faces that it can pass.'],
  'base-off-mesh': ['note', 'flag without a radius is', 'flags without a radius are', NORMAL_FOR_BASES],
  'flag-without-road': ['note', 'flag is', 'flags are', 'Bots in vehicles stop short of there.'],
  'vehicle-off-mesh': ['note', 'spawner is', 'spawners are', 'Aircraft and fixed guns need none.'],
} as const;

type Subject = LevelObject & Partial<MeshContact>;

const labelOf = ({ name, distance }: Subject) => (distance ? `${name} (${distance.toFixed(1)} m)` : name);

export function gameplayProblems(navmesh: Navmesh, layer: GameLayer): MeshProblemDetails[] {
  const { mesh, neighbours } = navmesh.value;
  const isOnFoot = navmesh.map === 'Infantry';
  const withContacts = <T extends LevelObject>(things: readonly T[]): (T & MeshContact)[] =>
    things.map((thing) => ({ ...thing, ...meshContactOf(navmesh, thing.position) }));
  const allFlags = withContacts(layer.flags.filter((flag) => !isHiddenFlag(flag)));
  const flags = isOnFoot ? allFlags : [];
  const undriven = isOnFoot
    ? []
    : allFlags.filter(({ distance, radius }) => radius > 0 && distance > Math.max(radius, PARKING_DISTANCE));
  const spawns = withContacts(isOnFoot ? layer.spawns.filter(({ isForBots }) => isForBots) : []);
  const orders = withContacts(ordersOn(layer, navmesh));
  const vehicles = (isOnFoot ? [] : layer.vehicles).filter(
    ({ position }) => locate(navmesh.value, position, navmesh.settings.allowedHeightDiff) < 0,
  );

  function report(code: keyof typeof PROBLEMS, things: readonly Subject[], state = 'off the mesh') {
    if (things.length === 0) return [];
    const [severity, one, many, remedy] = PROBLEMS[code];
    const message = `In ${layer.name}, ${plural(things.length, one, many)} ${state}: ${formatList(things.map(labelOf))}.`;
    return [{ severity, code, message, remedy, places: things.map(({ position }) => position) }];
  }

  const needed = [
    ...flags.filter(({ distance, radius }) => distance <= radius),
    ...[...spawns, ...orders].filter(({ polygon }) => polygon >= 0),
  ].map(({ name, position }) => ({ name, position, face: standingSpot(navmesh, position)?.face ?? -1 }));
  const stranded = navmesh.settings.units.flatMap((unit) => {
    const { of } = islandsOf(mesh, neighbours, (face) => costOn(unit, mesh.material(face)) >= 0);
    const parts = [...Map.groupBy(needed, ({ face }) => of[face] ?? -1)].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const main = parts.find(([part]) => part >= 0)?.[1] ?? [];
    const apart = needed.filter((thing) => !main.includes(thing));
    return report('unreachable', apart, `out of reach for ${unit.title}`);
  });

  const isOff = ({ polygon }: MeshContact): boolean => polygon < 0;
  const farFlags = flags.filter(({ distance, radius }) => distance > radius && radius > 0);
  const farBases = flags.filter(({ distance, radius }) => distance > radius && radius === 0);
  return [
    ...report('flag-off-mesh', farFlags, 'no mesh within the capture radius'),
    ...report('spawn-off-mesh', spawns.filter(isOff)),
    ...report('order-off-mesh', orders.filter(isOff)),
    ...stranded,
    ...report('base-off-mesh', farBases),
    ...report('flag-without-road', undriven, 'far from the mesh'),
    ...report('vehicle-off-mesh', vehicles),
  ];
}
