// All that is needed to mesh one rectangle of a level, as plain data, so that any thread can do it.
import type { MapSettings } from '../../level/settings';
import type { Solid } from '../../objects/shapes';

/** A part of the terrain. Its first sample is the south-west one. */
export interface HeightGrid {
  readonly west: number;
  readonly south: number;
  readonly spacing: number;
  readonly columns: number;
  readonly rows: number;
  readonly heights: Float32Array;
}

export interface Tile {
  /** The corner of the first cell, in metres. */
  readonly west: number;
  readonly south: number;
  /** The side of a cell, in metres. */
  readonly cell: number;
  /** In cells, with the margin on both sides. */
  readonly columns: number;
  readonly rows: number;
  /** The cells round the tile that are not meshed. They are needed, since obstacles there keep bots away. */
  readonly margin: number;
  /** The cells that a bot keeps between itself and any obstacle or drop. */
  readonly erosion: number;
  readonly terrain: HeightGrid;
  readonly objects: Solid;
  readonly seaLevel: number;
  readonly settings: MapSettings;
  /** Multiplies how far faces may stray from the outlines and heights of the ground. */
  readonly coarseness: number;
}

/** The four directions, numbered as in Recast: west, north, east and south. */
export const STEP_X = [-1, 0, 1, 0] as const;
export const STEP_Z = [0, 1, 0, -1] as const;
export const [WEST, NORTH, EAST, SOUTH] = [0, 1, 2, 3];

/** In metres. Deep water is this far below the sea level, less the offset that all ground floats by. */
const SWIMMING_DEPTH = 0.71;

/** The lowest surface that bots move on. Where the terrain is lower, they swim at this height. */
export const waterFloorOf = ({ seaLevel }: Tile): number => seaLevel - SWIMMING_DEPTH;
