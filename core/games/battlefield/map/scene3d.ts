// A level's terrain, water, objects and mesh as a 3D scene, for the view and for export.
import type { Layer } from '../../../drawing/drawing';
import { IDENTITY, matrixOfAxes, multiply, translation } from '../../../geometry/matrix';
import { ORIGIN } from '../../../geometry/vector';
import { getOrInsert, range } from '../../../lists';
import { memoize } from '../../../memoize';

import {
  type Entity,
  type Geometry,
  type Material,
  ORDINARY_BLEND,
  plainMaterial,
  type Rgba,
  rgbaOfColour,
  type Scene3d,
} from '../../../scene/scene';
import type { MapName } from '../level/settings';
import type { Terrain } from '../level/terrain';
import { type LevelObjects, solidOf, solidsFor } from '../objects/level-objects';
import { joinSolids, moveSolid, type Solid } from '../objects/shapes';

/** Swaps Y and Z, from the game's axes to a scene's and back. It also undoes the game's left-handedness. */
const SWAP = matrixOfAxes(
  [
    [1, 0, 0],
    [0, 0, 1],
    [0, 1, 0],
  ],
  ORIGIN,
);

const shaded = (name: string, colour: Rgba): Material => ({
  ...plainMaterial(name, colour),
  usesVertexColours: false,
  isShadedBySlope: true,
});

const TERRAIN = shaded('terrain', [176, 166, 140, 255]);
const OBJECT: Material = { ...shaded('object', [205, 200, 205, 255]), side: 'both' };
const WATER: Material = {
  ...plainMaterial('water', [70, 125, 185, 255]),
  usesVertexColours: false,
  blend: ORDINARY_BLEND,
  opacity: 120,
  side: 'both',
};
const MESH: Material = { ...plainMaterial('navmesh'), isShadedBySlope: true, side: 'both' };

/** A face may just touch the terrain, which would then show through it in specks. */
const LIFT = translation([0, 0, 0.08]);

/** Samples along one side of the terrain in the view. More would slow it, and not be seen. */
const VIEW_SAMPLES = 513;

const entityOf = (name: string, geometry: Geometry, material: Material, matrix = IDENTITY): Entity => ({
  name,
  matrix,
  parts: [{ geometry, material }],
});

function terrainEntity(terrain: Terrain, maxSamples: number): Entity {
  const { samples, spacing, world } = terrain;
  const step = Math.ceil((samples - 1) / (maxSamples - 1)) || 1;
  const lines = range(0, Math.ceil((samples - 1) / step)).map((line) => Math.min(samples - 1, line * step));
  const side = lines.length;
  // Where samples are left out, the lowest is taken, or the coarser terrain would hide parts of the mesh.
  const offsets = range(1 - step, step - 1);
  function lowestAround(column: number, row: number): number {
    let lowest = Infinity;
    for (const east of offsets)
      for (const north of offsets) lowest = Math.min(lowest, terrain.sample(column + east, row + north));
    return lowest;
  }
  const [positions, indices] = [new Float32Array(3 * side * side), new Uint32Array(6 * (side - 1) ** 2)];
  for (const [north, row] of lines.entries()) {
    for (const [east, column] of lines.entries()) {
      const at = north * side + east;
      positions.set(
        [column * spacing - world.size / 2, row * spacing - world.size / 2, lowestAround(column, row)],
        3 * at,
      );
      if (north + 1 < side && east + 1 < side)
        indices.set([at, at + 1, at + side, at + 1, at + side + 1, at + side], 6 * (at - north));
    }
  }
  return entityOf('Terrain', { positions, indices }, TERRAIN);
}

function waterEntities({ world: { size, seaLevel } }: Terrain): Entity[] {
  if (seaLevel === undefined) return [];
  const half = size / 2;
  const positions = Float32Array.of(
    -half,
    -half,
    seaLevel,
    half,
    -half,
    seaLevel,
    half,
    half,
    seaLevel,
    -half,
    half,
    seaLevel,
  );
  return [entityOf('Water', { positions, indices: Uint32Array.of(0, 1, 2, 0, 2, 3) }, WATER)];
}

/** The water is apart, since it is drawn last. */
export const landscapeOf = memoize((terrain: Terrain) => ({
  ground: terrainEntity(terrain, VIEW_SAMPLES),
  water: waterEntities(terrain),
}));

/** One entity for all, since thousands would each take a call to draw. */
export function joinedObjects(objects: LevelObjects, map: MapName): Entity[] {
  const all = joinSolids(objects.placed.flatMap((object) => solidOf(objects, object, map) ?? []));
  return all.indices.length === 0 ? [] : [entityOf('Objects', moveSolid(all, SWAP), OBJECT)];
}

/** The faces of a map's layer, in their colours. */
export function facesEntity(layer: Layer): Entity {
  const faces = layer.flatMap((shape) => (shape.kind === 'faces' ? shape.faces : []));
  const [positions, colours] = [new Float32Array(9 * faces.length), new Uint8Array(12 * faces.length)];
  for (const [face, { corners, colour }] of faces.entries()) {
    for (const [corner, point] of corners.entries()) {
      positions.set(point, 9 * face + 3 * corner);
      colours.set(rgbaOfColour(colour), 12 * face + 4 * corner);
    }
  }
  return entityOf(
    'Navmesh',
    { positions, colours, indices: new Uint32Array(3 * faces.length).map((_, at) => at) },
    MESH,
    LIFT,
  );
}

/** Every sample of the terrain, and a node for each object. Objects of one template share their shape. */
export function exportedScene(terrain: Terrain, objects: LevelObjects, map: MapName): Scene3d {
  const shapes = new Map<Solid, Entity['parts']>();
  const placed = objects.placed.flatMap((object): Entity[] => {
    const solid = solidsFor(objects, object)?.[map];
    if (!solid || solid.indices.length === 0) return [];
    const parts = getOrInsert(shapes, solid, () => [{ geometry: moveSolid(solid, SWAP), material: OBJECT }]);
    return [{ name: object.template, matrix: multiply(SWAP, object.matrix, SWAP), parts }];
  });
  return { entities: [terrainEntity(terrain, Infinity), ...placed, ...waterEntities(terrain)] };
}
