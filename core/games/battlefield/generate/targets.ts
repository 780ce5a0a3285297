// The places that a generated mesh has to reach, and the area that it covers unless the user draws one.
import { clamp, type Vector } from '../../../geometry/vector';
import { PARKING_DISTANCE } from '../checks/gameplay-checks';
import { boundsOfPlaces, encloses, hullOf, type Outline, type Place, rectangle } from '../cutting/outline';
import type { GameLayer, Level } from '../level/level';
import type { MapName } from '../level/settings';
import { isHiddenFlag } from '../level/strategic-areas';
import { placeOf, positionKey } from '../mesh/navmesh';
import { topologyOf } from '../mesh/topology';

export interface Target {
  readonly kind: 'flag' | 'spawn' | 'seed';
  readonly name: string;
  readonly position: Vector;
  /** How near the mesh must come, in metres. */
  readonly reach: number;
}

/** In metres. */
export const REACH: Readonly<Record<MapName, number>> = { Infantry: 2.5, Vehicle: PARKING_DISTANCE };
/** In metres: how far the default area reaches beyond the outermost flags and spawns. */
const MARGIN = 80;

/** One pair of files serves every game mode. Without any for bots, the mesh is made for those that there are. */
export function layersToServe(layers: readonly GameLayer[]): readonly GameLayer[] {
  const withBots = layers.filter(({ hasBots }) => hasBots);
  return withBots.length > 0 ? withBots : layers;
}

export function targetsOf(layers: readonly GameLayer[], map: MapName): Target[] {
  const targets = layers.flatMap(({ flags, spawns }): Target[] => [
    ...flags
      .filter((flag) => !isHiddenFlag(flag))
      // A flag without a radius cannot be captured, so bots need not stand at it.
      .map(({ name, position, radius }): Target => ({
        kind: 'flag',
        name,
        position,
        reach: Math.max(radius || REACH.Vehicle, REACH[map]),
      })),
    ...spawns
      .filter(({ isForBots }) => isForBots)
      .map(({ name, position }): Target => ({ kind: 'spawn', name, position, reach: REACH[map] })),
  ]);
  return [
    ...new Map(targets.map((target) => [`${target.name} ${positionKey(target.position)}`, target])).values(),
  ];
}

function around([x, z]: Place): Place[] {
  const near = MARGIN * Math.tan(Math.PI / 8);
  return [MARGIN, -MARGIN].flatMap((far) =>
    [near, -near].flatMap((aside): Place[] => [
      [x + far, z + aside],
      [x + aside, z + far],
    ]),
  );
}

export interface Area {
  readonly outline: Outline;
  /** Completes "The area is". */
  readonly source: string;
}

function areaOfLayers(layers: readonly GameLayer[], worldSize: number): Area {
  const combatAreas = layers
    .flatMap((layer) => layer.combatAreas)
    .flatMap(({ boundsMesh, outline }) => (boundsMesh && outline.length > 2 ? [outline.map(placeOf)] : []));
  const [first, ...others] = combatAreas;
  if (first) {
    const outline = others.every((other) => String(other) === String(first))
      ? first
      : hullOf(combatAreas.flat());
    return { outline, source: 'the combat area that is marked for pathfinding' };
  }
  const half = worldSize / 2;
  const places = targetsOf(layers, 'Infantry')
    .map(({ position }) => placeOf(position))
    .filter((place) => place.every((value) => Math.abs(value) <= half));
  if (places.length === 0)
    return { outline: rectangle(boundsOfPlaces([[0, 0]], half)), source: 'the whole terrain' };
  const inWorld = ([x, z]: Place): Place => [clamp(x, -half, half), clamp(z, -half, half)];
  return {
    outline: hullOf(places.flatMap(around).map(inWorld)),
    source: `${MARGIN} m round the flags and spawns`,
  };
}

/** An area may leave out this share of a mesh's faces, which is what rounding does along its outline. */
const NEGLIGIBLE = 0.01;

/** Unless the user has `drawn` one, the ground that the meshes already cover is part of it, so that none is lost. */
export function areaFor(level: Level, layers: readonly GameLayer[], drawn: Outline | undefined): Area {
  if (drawn) return { outline: drawn, source: 'as you drew it' };
  const { outline, source } = areaOfLayers(layers, level.world?.size ?? 0);
  const larger = level
    .shippedMeshes()
    .map(({ value }) => value.mesh)
    .filter(
      (mesh) =>
        mesh.facesWhere((face) => !encloses(outline, ...placeOf(mesh.centre(face)))).length >
        NEGLIGIBLE * mesh.faceCount,
    );
  if (larger.length === 0) return { outline, source };
  const rims = larger.flatMap((mesh) =>
    topologyOf(mesh).borders.map((side) => placeOf(mesh.point(mesh.from(side)))),
  );
  return { outline: hullOf([...outline, ...rims]), source: `${source}, and all that has a mesh now` };
}
