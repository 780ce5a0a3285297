// Divides an area into tiles, and gathers the terrain and the objects of each.
import { clamp } from '../../../geometry/vector';
import { distinct, getOrInsert, range } from '../../../lists';
import { boundsOf } from '../../../scene/geometry';
import { boundsMeet, boundsOfPlaces, type Line, type Outline, overlaps, rectangle } from '../cutting/outline';
import type { MapSettings } from '../level/settings';
import type { Terrain } from '../level/terrain';
import type { Bounds } from '../mesh/navmesh';
import { joinSolids, type Solid } from '../objects/shapes';
import type { HeightGrid, Tile } from './tile/tile';

/** In metres. */
const TILE_SIZE = 64;
/** The mesh is made this much larger than its area, and then cut to it. */
const OVERSHOOT = 1;
/** Recast counts half cells in a byte. */
const MAX_EROSION = 120;
/** Lower than any terrain. */
const NO_SEA = -1000;

/** The side of a cell, in metres. Fine cells find doorways, which a wide vehicle has no use for. */
const cellSizeFor = ({ radius }: MapSettings): number => (radius < 1 ? 0.25 : 0.5);

/** The cells that a bot keeps from obstacles. At least one, since a voxel at a ledge sticks out over it. */
const erosionOf = (settings: MapSettings): number =>
  clamp(Math.round(settings.radius / cellSizeFor(settings)), 1, MAX_EROSION);

/** The parts of a regular grid of squares that the outlines reach into. */
export function tilesOver(outlines: readonly Outline[], worldSize: number): Bounds[] {
  const squares = new Map<string, Bounds[]>();
  const inWorld = (value: number): number => clamp(value, -worldSize / 2, worldSize / 2);
  for (const outline of outlines) {
    const all = boundsOfPlaces(outline, OVERSHOOT);
    const [west = 0, south = 0] = [all.minX, all.minZ].map((value) => Math.floor(inWorld(value)));
    const [east = 0, north = 0] = [all.maxX, all.maxZ].map((value) => Math.ceil(inWorld(value)));
    const indices = (from: number, to: number): number[] =>
      from < to ? range(Math.floor(from / TILE_SIZE), Math.ceil(to / TILE_SIZE) - 1) : [];
    for (const row of indices(south, north)) {
      for (const column of indices(west, east)) {
        const part = {
          minX: Math.max(west, column * TILE_SIZE),
          minZ: Math.max(south, row * TILE_SIZE),
          maxX: Math.min(east, (column + 1) * TILE_SIZE),
          maxZ: Math.min(north, (row + 1) * TILE_SIZE),
        };
        if (overlaps(outline, part)) getOrInsert(squares, `${column} ${row}`, () => []).push(part);
      }
    }
  }
  return Array.from(squares.values(), (parts) => boundsOfPlaces(parts.flatMap(rectangle)));
}

/** The lines on which tiles may meet. */
export function seamsOf(tiles: readonly Bounds[]): Line[] {
  const { minX, minZ, maxX, maxZ } = boundsOfPlaces(tiles.flatMap(rectangle));
  const inner = (edges: number[], first: number): number[] => distinct(edges).filter((edge) => edge > first);
  return [
    ...inner(
      tiles.map((tile) => tile.minX),
      minX,
    ).map((x): Line => [
      [x, minZ],
      [x, maxZ],
    ]),
    ...inner(
      tiles.map((tile) => tile.minZ),
      minZ,
    ).map((z): Line => [
      [minX, z],
      [maxX, z],
    ]),
  ];
}

function gridUnder(terrain: Terrain, { minX, minZ, maxX, maxZ }: Bounds): HeightGrid {
  const { spacing, samples, world } = terrain;
  const sampleAt = (value: number): number => (value + world.size / 2) / spacing;
  const [firstColumn = 0, firstRow = 0] = [minX, minZ].map((value) =>
    clamp(Math.floor(sampleAt(value)), 0, samples - 2),
  );
  const countTo = (value: number, first: number): number =>
    clamp(Math.ceil(sampleAt(value)), first + 1, samples - 1) - first + 1;
  const [columns, rows] = [countTo(maxX, firstColumn), countTo(maxZ, firstRow)];
  const heights = new Float32Array(columns * rows).map((_, at) =>
    terrain.sample(firstColumn + (at % columns), firstRow + Math.floor(at / columns)),
  );
  const placeOf = (sample: number): number => sample * spacing - world.size / 2;
  return { west: placeOf(firstColumn), south: placeOf(firstRow), spacing, columns, rows, heights };
}

/** How far round a tile the ground affects it, in metres. */
const marginOf = (settings: MapSettings): number => (erosionOf(settings) + 2) * cellSizeFor(settings);

export interface Scenery {
  readonly terrain: Terrain;
  /** The objects, where they are in the world. */
  readonly solids: readonly Solid[];
  readonly settings: MapSettings;
}

/** Returns a function that makes the input for one tile. */
export function tileMaker(
  { terrain, solids, settings }: Scenery,
  coarseness: number,
): (bounds: Bounds) => Tile {
  const [cell, margin] = [cellSizeFor(settings), marginOf(settings)];
  const boxed = solids.flatMap((solid) => {
    const box = boundsOf([solid]);
    return box ? { solid, minX: box.min[0], minZ: box.min[2], maxX: box.max[0], maxZ: box.max[2] } : [];
  });
  return (bounds) => {
    const around = boundsOfPlaces(rectangle(bounds), margin);
    return {
      west: around.minX,
      south: around.minZ,
      cell,
      columns: (around.maxX - around.minX) / cell,
      rows: (around.maxZ - around.minZ) / cell,
      margin: margin / cell,
      erosion: erosionOf(settings),
      terrain: gridUnder(terrain, around),
      objects: joinSolids(boxed.flatMap((each) => (boundsMeet(each, around) ? each.solid : []))),
      seaLevel: terrain.world.seaLevel ?? NO_SEA,
      settings,
      coarseness,
    };
  };
}
