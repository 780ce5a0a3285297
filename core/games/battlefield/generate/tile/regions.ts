// Divides the floors of a tile into regions. A region has one material, and never lies over itself.
import { INVALID } from '../../mesh/navmesh';
import type { Floors } from './floors';
import { NO_SPAN } from './voxels';

export const NO_REGION = -1;
/** In metres. Places that are closer above each other than this are on one floor. */
export const SAME_FLOOR = 0.95;

export interface Regions {
  /** For each span. Those in the tile's margin have none. */
  readonly regionOf: Int32Array;
  /** The spans of each region. */
  readonly members: readonly Int32Array[];
}

/** What a cell is to the search: in the margin, plain, or in or beside a cell that has several floors. */
const [OUTSIDE, PLAIN, BY_STACK] = [0, 1, 2];

function kindsOfCells({ spans: { firsts }, tile: { columns, rows, margin } }: Floors): Uint8Array {
  const kinds = new Uint8Array(columns * rows);
  for (let z = margin; z < rows - margin; z++)
    kinds.fill(PLAIN, z * columns + margin, (z + 1) * columns - margin);
  for (let cell = columns + 1; cell < kinds.length - columns - 1; cell++) {
    if ((firsts[cell + 1] ?? 0) - (firsts[cell] ?? 0) < 2) continue;
    for (let row = cell - columns; row <= cell + columns; row += columns)
      for (let near = row - 1; near <= row + 1; near++) if (kinds[near] === PLAIN) kinds[near] = BY_STACK;
  }
  return kinds;
}

function meetsOtherFloor(
  { spans, cellOf, tile }: Floors,
  regionOf: Int32Array,
  span: number,
  region: number,
): boolean {
  const { firsts, heights } = spans;
  const cell = cellOf[span] ?? 0;
  for (let row = cell - tile.columns; row <= cell + tile.columns; row += tile.columns)
    for (let other = firsts[row - 1] ?? 0; other < (firsts[row + 2] ?? 0); other++)
      if (regionOf[other] === region && Math.abs((heights[other] ?? 0) - (heights[span] ?? 0)) > SAME_FLOOR)
        return true;
  return false;
}

/**
 * Floods a region from a span into `members`, and returns how many spans it has. It fills each storey before it climbs
 * to the next, so that regions end where floors do.
 */
function flood(
  floors: Floors,
  kinds: Uint8Array,
  regionOf: Int32Array,
  members: Int32Array,
  seed: number,
  region: number,
): number {
  const { materials, cellOf } = floors;
  const { firsts, links } = floors.spans;
  const material = materials[seed];
  const byStorey: number[][] = [[seed]];
  let count = 0;
  for (let done = 0; ; done++) {
    while (done === count) {
      const next = byStorey.find(({ length }) => length > 0)?.pop();
      if (next === undefined) return count;
      if (regionOf[next] !== NO_REGION || meetsOtherFloor(floors, regionOf, next, region)) continue;
      regionOf[next] = region;
      members[count++] = next;
    }
    const first = 4 * (members[done] ?? 0);
    for (let link = first; link < first + 4; link++) {
      const next = links[link] ?? NO_SPAN;
      if (next === NO_SPAN || regionOf[next] !== NO_REGION || materials[next] !== material) continue;
      const cell = cellOf[next] ?? 0;
      if (kinds[cell] === PLAIN) {
        regionOf[next] = region;
        members[count++] = next;
      } else if (kinds[cell] === BY_STACK) {
        const storey = next - (firsts[cell] ?? 0);
        while (byStorey.length <= storey) byStorey.push([]);
        byStorey[storey]?.push(next);
      }
    }
  }
}

export function findRegions(floors: Floors): Regions {
  const { materials, cellOf } = floors;
  const kinds = kindsOfCells(floors);
  const regionOf = new Int32Array(materials.length).fill(NO_REGION);
  const members: Int32Array[] = [];
  let unused = new Int32Array(materials.length);
  for (let span = 0; span < materials.length; span++) {
    if (regionOf[span] !== NO_REGION || materials[span] === INVALID || kinds[cellOf[span] ?? 0] === OUTSIDE)
      continue;
    const count = flood(floors, kinds, regionOf, unused, span, members.length);
    members.push(unused.subarray(0, count));
    unused = unused.subarray(count);
  }
  return { regionOf, members };
}
