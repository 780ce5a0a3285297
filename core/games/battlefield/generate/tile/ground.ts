// The terrain of a tile, as triangles and as heights. See section 3 of docs/formats/bf2-generation.md.
import { clamp } from '../../../../geometry/vector';
import type { Solid } from '../../objects/shapes';
import { type Tile, waterFloorOf } from './tile';

/** The terrain, with a flat floor over the parts where bots swim. */
export function groundSolid(tile: Tile): Solid {
  const { west, south, spacing, columns, rows, heights } = tile.terrain;
  const floor = waterFloorOf(tile);
  // Each sample has a vertex on the terrain, and one on the water's floor after all of those.
  const positions = new Float32Array(6 * heights.length);
  for (let at = 0; at < 2 * heights.length; at++) {
    const sample = at % heights.length;
    positions[3 * at] = west + spacing * (sample % columns);
    positions[3 * at + 1] = heights[at] ?? floor;
    positions[3 * at + 2] = south + spacing * Math.floor(sample / columns);
  }
  const indices: number[] = [];
  function add(a: number, b: number, c: number): void {
    const submerged =
      Number((heights[a] ?? 0) < floor) +
      Number((heights[b] ?? 0) < floor) +
      Number((heights[c] ?? 0) < floor);
    if (submerged < 3) indices.push(a, b, c);
    if (submerged > 0) indices.push(a + heights.length, b + heights.length, c + heights.length);
  }
  for (let row = 0; row + 1 < rows; row++) {
    for (let column = 0; column + 1 < columns; column++) {
      const sample = row * columns + column;
      add(sample, sample + columns, sample + 1);
      add(sample + 1, sample + columns, sample + columns + 1);
    }
  }
  return { positions, indices: new Uint32Array(indices) };
}

/** The terrain's height at each corner of the tile's cells, row by row. */
export function cornerHeightsOf({ west, south, cell, columns, rows, terrain }: Tile): Float32Array {
  const { spacing, heights, columns: stride } = terrain;
  const corners = new Float32Array((columns + 1) * (rows + 1));
  for (let z = 0; z <= rows; z++) {
    const up = (south + z * cell - terrain.south) / spacing;
    const row = clamp(Math.floor(up), 0, terrain.rows - 2);
    const v = up - row;
    for (let x = 0; x <= columns; x++) {
      const across = (west + x * cell - terrain.west) / spacing;
      const column = clamp(Math.floor(across), 0, stride - 2);
      const u = across - column;
      const sample = row * stride + column;
      const east = heights[sample + 1] ?? 0;
      const north = heights[sample + stride] ?? 0;
      corners[z * (columns + 1) + x] =
        u + v <= 1
          ? (heights[sample] ?? 0) * (1 - u - v) + east * u + north * v
          : (heights[sample + stride + 1] ?? 0) * (u + v - 1) + east * (1 - v) + north * (1 - u);
    }
  }
  return corners;
}
