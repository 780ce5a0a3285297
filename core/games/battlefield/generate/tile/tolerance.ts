// How far the mesh may stray from what the voxels show. Fewer faces are needed the further it may.
import type { Tile } from './tile';

export interface Tolerance {
  /** In cells: how much ground an outline may leave out, and how far it may reach towards an obstacle. */
  readonly inward: number;
  readonly outward: number;
  /** The same where the outline turns round ground. An obstacle may touch such a corner. */
  readonly outwardAtTip: number;
  /** In cells. Routes run through the middles of edges, so long edges would make them crooked. */
  readonly longestEdge: number;
  /** In metres: how much of the height that it floats by a face may give up over an object. */
  readonly underObject: number;
  /** A face's height over a corner, as a multiple of the most that is allowed. */
  readonly heightError: (above: number, isOnObject: boolean) => number;
}

/** In metres. The game finds a bot from 1 m below a face, and ground floats 0.2 m over what is walked on. */
const [OVER_GROUND, UNDER_TERRAIN, UNDER_OBJECT, MOST_OVER_GROUND] = [0.3, 0.2, 0.12, 0.7];
const LONGEST_EDGE = 16;

export function toleranceOf({ cell, coarseness, erosion }: Tile): Tolerance {
  // Staying within the cells that erosion has cleared keeps the mesh out of every obstacle.

  const outward = Math.min(1.25, erosion - 0.25);
  // A wide vehicle, which has large cells, rides over bumps that a soldier steps into.
  const slack = coarseness * (0.5 + 2 * cell);
  const over = Math.min(MOST_OVER_GROUND, OVER_GROUND * slack);
  const under = UNDER_TERRAIN * slack;
  return {
    inward: 1.75 * coarseness,
    outward,
    outwardAtTip: erosion > 2 ? outward : 0,
    longestEdge: (LONGEST_EDGE * coarseness) / cell,
    underObject: UNDER_OBJECT,
    heightError: (above, isOnObject) =>
      above > 0 ? above / over : -above / (isOnObject ? UNDER_OBJECT : under),
  };
}
