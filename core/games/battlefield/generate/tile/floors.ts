// What each place to stand in a tile is made of, and exactly how high it is.
import { toRadians } from '../../../../geometry/vector';
import { DEEP_WATER, GROUND, INVALID, SHALLOWS } from '../../mesh/navmesh';
import { cornerHeightsOf } from './ground';
import { EAST, NORTH, SOUTH, type Tile, waterFloorOf, WEST } from './tile';
import { BLOCKED, NO_SPAN, OBJECT, type Spans, VOXEL_HEIGHT } from './voxels';

/** A span is rounded up to whole voxels, so one that is no higher than this above the terrain is the terrain. */
const ROUNDING = 1.5 * VOXEL_HEIGHT;

export class Floors {
  /** For each span. It is `INVALID` where a bot cannot stand. */
  readonly materials: Uint8Array;
  readonly cellOf: Int32Array;
  /** Set by `cornerHeight`: whether that corner is on an object, which a face must stay above. */
  isCornerOnObject = false;
  readonly #isOnObject: Uint8Array;
  /** For each corner of the cells: whether any floor of any cell round it is on an object. */
  readonly #isByObject: Uint8Array;
  readonly #terrain: Float32Array;
  readonly #waterFloor: number;

  constructor(
    readonly tile: Tile,
    readonly spans: Spans,
  ) {
    const { firsts, heights, areas } = spans;
    const { columns, rows, cell: size, seaLevel, settings } = tile;
    this.materials = new Uint8Array(areas.length);
    this.cellOf = new Int32Array(areas.length);
    this.#isOnObject = new Uint8Array(areas.length);
    const terrain = (this.#terrain = cornerHeightsOf(tile));
    this.#isByObject = new Uint8Array(terrain.length);
    const floor = (this.#waterFloor = waterFloorOf(tile));
    const maxRise = size * Math.tan(toRadians(Math.min(settings.maxSlope, 89)));

    for (let z = 0; z < rows; z++) {
      for (let x = 0; x < columns; x++) {
        const cell = z * columns + x;
        const sw = terrain[cell + z] ?? 0;
        const se = terrain[cell + z + 1] ?? 0;
        const nw = terrain[cell + z + columns + 1] ?? 0;
        const ne = terrain[cell + z + columns + 2] ?? 0;
        const top = Math.max(sw, se, nw, ne, floor);
        const centre = (se + nw) / 2;
        const isSteep =
          centre > floor && (se + ne - sw - nw) ** 2 + (nw + ne - sw - se) ** 2 > (2 * maxRise) ** 2;
        for (let span = firsts[cell] ?? 0; span < (firsts[cell + 1] ?? 0); span++) {
          const height = heights[span] ?? 0;
          const isTerrain = Math.abs(height - top) <= ROUNDING;
          const depth = seaLevel - (isTerrain ? centre : height);
          this.cellOf[span] = cell;
          if (!isTerrain || areas[span] === OBJECT) {
            this.#isOnObject[span] = 1;
            this.#isByObject
              .fill(1, cell + z, cell + z + 2)
              .fill(1, cell + z + columns + 1, cell + z + columns + 3);
          }
          if (areas[span] === BLOCKED || (isTerrain ? isSteep : height < floor))
            this.materials[span] = INVALID;
          else
            this.materials[span] =
              depth <= 0 ? GROUND : depth <= settings.maxWaterDepth ? SHALLOWS : DEEP_WATER;
        }
      }
    }
  }

  #link(span: number, direction: number): number {
    return span === NO_SPAN ? NO_SPAN : (this.spans.links[4 * span + direction] ?? NO_SPAN);
  }

  /** The highest of the surfaces that meet at a corner of a span. `east` and `north` are 0 or 1. */
  cornerHeight(span: number, east: number, north: number): number {
    const cell = this.cellOf[span] ?? 0;
    const { columns } = this.tile;
    const corner = cell + Math.floor(cell / columns) + north * (columns + 1) + east;
    const terrain = Math.max(this.#terrain[corner] ?? 0, this.#waterFloor);
    this.isCornerOnObject = false;
    if (!this.#isByObject[corner]) return terrain;
    const across = east ? EAST : WEST;
    const along = north ? NORTH : SOUTH;
    const beside = this.#link(span, across);
    const ahead = this.#link(span, along);
    return Math.max(
      this.#heightOf(span, terrain),
      this.#heightOf(beside, terrain),
      this.#heightOf(ahead, terrain),
      this.#heightOf(Math.max(this.#link(beside, along), this.#link(ahead, across)), terrain),
    );
  }

  #heightOf(span: number, terrain: number): number {
    if (span === NO_SPAN) return -Infinity;
    if (!this.#isOnObject[span]) return terrain;
    this.isCornerOnObject = true;
    return this.spans.heights[span] ?? 0;
  }
}
