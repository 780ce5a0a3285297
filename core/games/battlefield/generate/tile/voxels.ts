// Recast finds where a bot has room to stand in a tile, and between which of those places it can step.
import * as recast from '@recast-navigation/core';
import { clamp, toRadians } from '../../../../geometry/vector';
import { once } from '../../../../memoize';
import { boundsOf } from '../../../../scene/geometry';
import type { Solid } from '../../objects/shapes';
import { groundSolid } from './ground';
import { STEP_X, STEP_Z, type Tile, waterFloorOf } from './tile';

/** The height of a voxel, in metres. Recast counts 8,191 of them, so the ground of a tile may span 400 m. */
export const VOXEL_HEIGHT = 0.05;
const MAX_VOXELS = 8191;
/** The highest step that a bot takes, in metres, unless the allowed slope needs more. */
const STEP_HEIGHT = 0.4;
const MIN_CLEARANCE = 1;

/** Recast's area numbers. Where two surfaces are within a step of each other, the higher number is kept. */
export const [BLOCKED, TERRAIN, OBJECT] = [0, 1, 2];
export const NO_SPAN = -1;
const NOT_CONNECTED = 0x3f;

/** A span is a place to stand in one cell. A cell has a span for each floor, the lowest first. */
export interface Spans {
  /** For each cell, its first span; and then the number of spans. */
  readonly firsts: Int32Array;
  readonly heights: Float32Array;
  /** `BLOCKED` where an obstacle or a drop is within the bot's radius. */
  readonly areas: Uint8Array;
  /** Four for each span: the span that a step in that direction leads to, or `NO_SPAN`. */
  readonly links: Int32Array;
}

export const loadRecast = once(() => recast.init());

/** A face counts whichever way it is wound, since some shapes of the game are inside out. */
function objectAreas({ positions, indices }: Solid, maxSlope: number): Uint8Array {
  const minUp = Math.cos(toRadians(maxSlope));
  return new Uint8Array(indices.length / 3).map((_, face) => {
    const edge = (corner: number, axis: number): number =>
      (positions[3 * (indices[3 * face + corner] ?? 0) + axis] ?? 0) -
      (positions[3 * (indices[3 * face] ?? 0) + axis] ?? 0);
    const x = edge(1, 1) * edge(2, 2) - edge(1, 2) * edge(2, 1);
    const y = edge(1, 2) * edge(2, 0) - edge(1, 0) * edge(2, 2);
    const z = edge(1, 0) * edge(2, 1) - edge(1, 1) * edge(2, 0);
    return Math.abs(y) > minUp * Math.sqrt(x * x + y * y + z * z) ? OBJECT : BLOCKED;
  });
}

/** Copies the spans straight from Recast's memory, since a call for each value takes many times as long. */
function readSpans(field: recast.RecastCompactHeightfield, { columns, rows }: Tile, bottom: number): Spans {
  const { raw } = field;
  const { Module } = recast.Raw;
  const count = raw.spanCount;
  const words = (first: unknown, length: number): Uint32Array =>
    new Uint32Array(Module.HEAPU32.buffer, Module.getPointer(first), length);
  // A cell is a 24-bit index and an 8-bit count. A span is a 16-bit height, a region, and four 6-bit links.
  const cells = words(raw.get_cells(0), columns * rows);
  const packed = words(raw.get_spans(0), 2 * count);
  const firsts = new Int32Array(cells.length + 1);
  for (let cell = 0; cell < cells.length; cell++)
    firsts[cell + 1] = (firsts[cell] ?? 0) + ((cells[cell] ?? 0) >>> 24);

  const [heights, areas, links] = [new Float32Array(count), new Uint8Array(count), new Int32Array(4 * count)];
  const offsets = Int32Array.from(STEP_X, (x, direction) => x + columns * (STEP_Z[direction] ?? 0));
  for (let cell = 0; cell < cells.length; cell++) {
    for (let span = firsts[cell] ?? 0; span < (firsts[cell + 1] ?? 0); span++) {
      heights[span] = bottom + VOXEL_HEIGHT * ((packed[2 * span] ?? 0) & 0xffff);
      areas[span] = raw.get_areas(span);
      for (let direction = 0; direction < 4; direction++) {
        const floor = ((packed[2 * span + 1] ?? 0) >>> (6 * direction)) & NOT_CONNECTED;
        links[4 * span + direction] =
          floor === NOT_CONNECTED ? NO_SPAN : (firsts[cell + (offsets[direction] ?? 0)] ?? 0) + floor;
      }
    }
  }
  return { firsts, heights, areas, links };
}

/** `loadRecast` must have finished. The terrain's slope is judged later, so that bots need keep no distance from it. */
export function voxelize(tile: Tile): Spans {
  const { west, south, cell, columns, rows, objects, settings } = tile;
  const ground = groundSolid(tile);
  const lowestGround = Math.max(
    waterFloorOf(tile),
    tile.terrain.heights.reduce((a, b) => Math.min(a, b)),
  );
  // There is room for cellars and tunnels, but not for an object that a level has hidden far below.
  const bottom = Math.floor(
    clamp(boundsOf([objects])?.min[1] ?? Infinity, lowestGround - 100, lowestGround) - 1,
  );
  const height = Math.ceil(Math.max(MIN_CLEARANCE, settings.headClearance) / VOXEL_HEIGHT);
  const rise = cell * Math.tan(toRadians(Math.min(settings.maxSlope, 89))) + 2 * VOXEL_HEIGHT;
  // A step of half the clearance could lead to two floors at once.
  const climb = Math.min(
    Math.round(Math.max(STEP_HEIGHT, rise) / VOXEL_HEIGHT),
    Math.floor((height - 1) / 2),
  );

  const context = new recast.RecastBuildContext(false);
  const [solid, open] = [recast.allocHeightfield(), recast.allocCompactHeightfield()];
  const [vertices, corners, kinds] = [
    new recast.FloatArray(),
    new recast.IntArray(),
    new recast.UnsignedCharArray(),
  ];
  function rasterize({ positions, indices }: Solid, areas: Uint8Array): boolean {
    // Measured from the tile's corner, positions lose no precision far from the world's centre.
    vertices.copy(
      positions.map((value, at) => value - (at % 3 === 0 ? west : at % 3 === 1 ? bottom : south)),
    );
    corners.copy(new Int32Array(indices));
    kinds.copy(areas);
    return recast.rasterizeTriangles(
      context,
      vertices,
      positions.length / 3,
      corners,
      kinds,
      areas.length,
      solid,
      climb,
    );
  }
  function check(hasWorked: boolean): void {
    if (!hasWorked) throw new Error(`Recast ran out of memory in the tile at ${west}/${south}.`);
  }

  try {
    const size: recast.Vector3Tuple = [columns * cell, MAX_VOXELS * VOXEL_HEIGHT, rows * cell];
    check(recast.createHeightfield(context, solid, columns, rows, [0, 0, 0], size, cell, VOXEL_HEIGHT));
    check(rasterize(ground, new Uint8Array(ground.indices.length / 3).fill(TERRAIN)));
    check(rasterize(objects, objectAreas(objects, settings.maxSlope)));
    recast.filterLowHangingWalkableObstacles(context, climb, solid);
    recast.filterWalkableLowHeightSpans(context, height, solid);
    check(recast.buildCompactHeightfield(context, height, climb, solid, open));
    check(recast.erodeWalkableArea(context, tile.erosion, open));
    return readSpans(open, tile, bottom);
  } finally {
    recast.freeHeightfield(solid);
    recast.freeCompactHeightfield(open);
    for (const each of [vertices, corners, kinds, context]) each.destroy();
  }
}
