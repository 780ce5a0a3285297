// The steps of generation that any thread can take. They take and give plain data.
import type { Mesh } from '../../../geometry/mesh';
import { jobsOf, type RunJob } from '../../../job';
import { refuse } from '../../../problem';
import { buildToFit } from '../build/build';
import { type Clipping, clipMesh } from '../cutting/clip';
import type { Line } from '../cutting/outline';
import { withoutPinches } from '../cutting/pinches';
import { stitch } from '../cutting/stitch';
import { arraysOf, type MeshArrays, meshFrom } from '../mesh/mesh-edit';
import { planArea, type Unit } from '../mesh/navmesh';
import { keepReachable } from './reach';
import type { Target } from './targets';
import type { Tile } from './tile/tile';

export interface MeshedTiles {
  readonly tiles: readonly MeshArrays[];
  readonly seams: readonly Line[];
}

export const joinTiles = ({ tiles, seams }: MeshedTiles, clipping: Clipping): Mesh =>
  clipMesh(stitch(tiles.map(meshFrom), seams), clipping);

interface Finishing extends MeshedTiles {
  /** The path of the `.qtr`, for refusals. */
  readonly name: string;
  readonly clipping: Omit<Clipping, 'affects'>;
  readonly targets: readonly Target[];
  readonly units: readonly Unit[];
}

export const GENERATION_JOBS = {
  // Recast is a megabyte of code, which no other job should wait for.
  meshTile: async (tile: Tile) => arraysOf(await (await import('./tile/mesh-tile')).meshTile(tile)),

  finishMesh: ({ name, clipping, targets, units, ...tiles }: Finishing) => {
    const { mesh, cutOff } = keepReachable(joinTiles(tiles, clipping), targets);
    if (mesh.faceCount < 2) {
      const message = 'There is no ground in the area that these bots could move on.';
      refuse({
        code: 'no-ground',
        file: name,
        message,
        remedy: 'Choose a larger area, or one that is less steep.',
      });
    }
    return {
      ...buildToFit(name, withoutPinches(mesh), units),
      cutOff,
      faceCount: mesh.faceCount,
      area: planArea(mesh),
    };
  },
};

export const step = jobsOf<typeof GENERATION_JOBS>('battlefield');

/** Takes each step on this thread. For a few tiles, that is done before other threads would have started. */
export const runHere: RunJob = async (job, input) => {
  // The job's reference carries its types, which the table has matched to its name.
  const work = GENERATION_JOBS[job.name as keyof typeof GENERATION_JOBS] as (given: unknown) => unknown;
  return (await work(input)) as never;
};
