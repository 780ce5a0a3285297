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

export function findRegions(floors: Floors): Regions {
  const { materials, cellOf, spans, tile } = floors;
  const { firsts, heights, links } = spans;
  const { columns, rows, margin } = tile;
  const regionOf = new Int32Array(materials.length).fill(NO_REGION);
  const members: Int32Array[] = [];
  const all = new Int32Array(materials.length);
  let count = 0;

  const isInTile = new Uint8Array(columns * rows);
  for (let z = margin; z < rows - margin; z++)
    isInTile.fill(1, z * columns + margin, (z + 1) * columns - margin);

  // Only by a cell with several floors can a region meet itself at another height.
  const isByStack = new Uint8Array(columns * rows);
  const around = [-1, 0, 1].flatMap((z) => [-1, 0, 1].map((x) => z * columns + x));
  for (let cell = 0; cell < isByStack.length; cell++)
    if ((firsts[cell + 1] ?? 0) - (firsts[cell] ?? 0) > 1)
      for (const offset of around) isByStack[cell + offset] = 1;

  function meetsOtherFloor(span: number, cell: number, region: number): boolean {
    for (const offset of around)
      for (let other = firsts[cell + offset] ?? 0; other < (firsts[cell + offset + 1] ?? 0); other++)
        if (regionOf[other] === region && Math.abs((heights[other] ?? 0) - (heights[span] ?? 0)) > SAME_FLOOR)
          return true;
    return false;
  }

  /** Fills each storey before it climbs to the next, so that regions end where floors do. */
  function grow(seed: number, region: number): void {
    const material = materials[seed];
    const waiting: number[][] = [[seed]];
    for (let storey = 0; storey < waiting.length;) {
      const span = waiting[storey]?.pop();
      if (span === undefined) {
        storey++;
        continue;
      }
      const cell = cellOf[span] ?? 0;
      if (regionOf[span] !== NO_REGION || (isByStack[cell] && meetsOtherFloor(span, cell, region))) continue;
      regionOf[span] = region;
      all[count++] = span;
      for (let direction = 0; direction < 4; direction++) {
        const next = links[4 * span + direction] ?? NO_SPAN;
        if (next === NO_SPAN || regionOf[next] !== NO_REGION || materials[next] !== material) continue;
        const nextCell = cellOf[next] ?? 0;
        if (!isInTile[nextCell]) continue;
        const nextStorey = next - (firsts[nextCell] ?? 0);
        (waiting[nextStorey] ??= []).push(next);
        storey = Math.min(storey, nextStorey);
      }
    }
  }

  for (let span = 0; span < materials.length; span++) {
    if (regionOf[span] !== NO_REGION || materials[span] === INVALID || !isInTile[cellOf[span] ?? 0]) continue;
    const first = count;
    grow(span, members.length);
    members.push(all.subarray(first, count));
  }
  return { regionOf, members };
}
