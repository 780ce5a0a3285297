// Makes the mesh of one tile: voxels, floors, regions, outlines and triangles.
import { Mesh } from '../../../../geometry/mesh';
import { getOrInsert, itemAt } from '../../../../lists';
import { GROUND_OFFSET } from '../../level/terrain';
import { Floors } from './floors';
import { type Corner, traceOutlines, WALL } from './outlines';
import { findRegions } from './regions';
import { simplifyOutlines } from './simplify';
import type { Tile } from './tile';
import { toleranceOf } from './tolerance';
import { type Side, Triangulator } from './triangles';
import { loadRecast, voxelize } from './voxels';

/** In square metres. A smaller floor that leads nowhere, such as the top of a crate, is not worth meshing. */
const MIN_AREA = 1;

export async function meshTile(tile: Tile): Promise<Mesh> {
  await loadRecast();
  const floors = new Floors(tile, voxelize(tile));
  const regions = findRegions(floors);
  const tolerance = toleranceOf(tile);

  const outlines = regions.members.map(() => ({ sides: [] as Side[], isEnclosed: true }));
  for (const { corners, left, right } of simplifyOutlines(traceOutlines(floors, regions), tolerance)) {
    const [own, other] = [itemAt(outlines, left), outlines[right]];
    for (const [before, to] of corners.slice(1).entries()) {
      own.sides.push([itemAt(corners, before), to]);
      other?.sides.push([to, itemAt(corners, before)]);
    }
    own.isEnclosed &&= right === WALL;
    if (other) other.isEnclosed = false;
  }

  const [vertices, indices, materials]: [number[], number[], number[]] = [[], [], []];
  const numbers = new Map<Corner, number>();
  const numberOf = (corner: Corner): number =>
    getOrInsert(numbers, corner, () => {
      vertices.push(
        tile.west + corner.x * tile.cell,
        corner.y + GROUND_OFFSET,
        tile.south + corner.z * tile.cell,
      );
      return numbers.size;
    });
  const triangulator = new Triangulator(floors, tolerance);
  for (const [region, spans] of regions.members.entries()) {
    const { sides, isEnclosed } = itemAt(outlines, region);
    if (isEnclosed && spans.length * tile.cell ** 2 < MIN_AREA) continue;
    for (const [a, b, c] of triangulator.fill(spans, sides)) {
      // A navmesh's faces run clockwise.
      indices.push(numberOf(a), numberOf(c), numberOf(b));
      materials.push(itemAt(floors.materials, itemAt(spans, 0)));
    }
  }
  return Mesh.ofTriangles(new Float64Array(vertices), new Uint32Array(indices), materials);
}
