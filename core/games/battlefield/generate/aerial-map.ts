// Makes the aircraft's height map. See section 6 of docs/formats/bf2-navmesh.md.
import { clamp } from '../../../geometry/vector';
import type { AerialMap } from '../files/ahm';
import type { Terrain } from '../level/terrain';
import type { Solid } from '../objects/shapes';

const CELL_SIZE = 16;
const MAX_HEIGHT = 0xffff;

export function buildAerialMap(terrain: Terrain, solids: readonly Solid[]): AerialMap {
  const { size, seaLevel = 0 } = terrain.world;
  const side = Math.ceil(size / CELL_SIZE);
  const highest = new Float32Array(side * side).fill(seaLevel);
  const cellAt = (value: number): number => Math.floor((value + size / 2) / CELL_SIZE);

  function raise(west: number, south: number, east: number, north: number, height: number): void {
    for (let row = Math.max(0, cellAt(south)); row <= Math.min(side - 1, cellAt(north)); row++)
      for (let column = Math.max(0, cellAt(west)); column <= Math.min(side - 1, cellAt(east)); column++)
        highest[row * side + column] = Math.max(highest[row * side + column] ?? 0, height);
  }

  const { samples, spacing } = terrain;
  for (let row = 0; row < samples; row++) {
    for (let column = 0; column < samples; column++) {
      const x = column * spacing - size / 2;
      const z = row * spacing - size / 2;
      // A sample on the line between two cells counts in both.
      raise(x - spacing / 2, z - spacing / 2, x + spacing / 2, z + spacing / 2, terrain.sample(column, row));
    }
  }
  for (const { positions, indices } of solids) {
    for (let first = 0; first < indices.length; first += 3) {
      const along = (axis: number): [number, number, number] => [
        positions[3 * (indices[first] ?? 0) + axis] ?? 0,
        positions[3 * (indices[first + 1] ?? 0) + axis] ?? 0,
        positions[3 * (indices[first + 2] ?? 0) + axis] ?? 0,
      ];
      const [xs, zs] = [along(0), along(2)];
      raise(Math.min(...xs), Math.min(...zs), Math.max(...xs), Math.max(...zs), Math.max(...along(1)));
    }
  }
  // The shipped maps are rounded down too.
  const heights = Uint16Array.from(highest, (height) => clamp(Math.floor(height), 0, MAX_HEIGHT));
  return { cellSize: CELL_SIZE, width: side, height: side, originX: -size / 2, originZ: -size / 2, heights };
}
