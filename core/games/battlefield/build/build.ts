// Builds the files that the game or the BF2 Editor loads.
import { Mesh } from '../../../geometry/mesh';
import { isRefusalFor, note, type Problem, refuse } from '../../../problem';
import { NO_PROGRESS, type Progress } from '../../../progress';
import { formatNumber } from '../../../units';
import { writeClb } from '../files/clb';
import { writeCls, writeQti } from '../files/intermediates';
import { writeQtr } from '../files/qtr';
import { type MeshFile, meshFileOf } from '../mesh/mesh-file';
import type { Unit } from '../mesh/navmesh';
import { buildQuadtree } from '../mesh/quadtree';
import { triangulate } from '../mesh/triangles';
import { buildClusters, CLUSTER_SIZE, membersOf } from './clusters';
import { type Clustering, keepClusters, type Previous } from './kept-clusters';
import { buildGraph } from './portals';

export const UNTRIED = 'Rebuilt files have not been tried in the game.';

export const untriedNote = (file: string): Problem =>
  note({ code: 'untried', file, message: UNTRIED, remedy: 'Keep the originals.' });

function prepareMesh(name: string, { vertices, starts, corners, materials, faceCount }: Mesh): MeshFile {
  const message = 'A navmesh needs at least two faces.';
  if (faceCount < 2) refuse({ code: 'too-small', file: name, message, remedy: 'Keep more faces.' });
  return meshFileOf('qtr', new Mesh(vertices.map(Math.fround), starts, corners, materials));
}

export interface Shipped extends Record<string, Uint8Array> {
  readonly qtr: Uint8Array;
  readonly clb: Uint8Array;
}

function writeShipped(
  name: string,
  file: MeshFile,
  clustering: Clustering,
  units: readonly Unit[],
  progress: Progress,
): Shipped {
  progress.advance();
  const graph = buildGraph(name, file, clustering, units);
  progress.advance();
  const clusterOf = new Uint16Array(clustering.clusterOf);
  return {
    qtr: writeQtr({ ...file, tree: buildQuadtree(file.mesh, name), clusterOf }),
    clb: writeClb(graph),
  };
}

/** With `previous`, the clusters that the change from it does not touch are kept. */
export function buildShipped(
  name: string,
  mesh: Mesh,
  units: readonly Unit[],
  previous?: Previous,
  progress = NO_PROGRESS,
): Shipped {
  progress.begin(4);
  const old = previous?.file.mesh;
  const isRepainted = previous && mesh.corners === old?.corners && mesh.vertices === old.vertices;
  const file = isRepainted ? { ...previous.file, mesh } : prepareMesh(name, mesh);
  progress.advance();
  const kept = previous && keepClusters(file, previous, units.length);
  const clustering = kept?.clusterOf.some((cluster) => cluster > 0)
    ? kept
    : { clusterOf: buildClusters(file) };
  return writeShipped(name, file, clustering, units, progress);
}

export interface Fit {
  readonly clusterSize: number;
  readonly hasFewPortals: boolean;
}

/**
 * Larger clusters have fewer portals and costs in all. Among many obstacles that is not enough, since each obstacle
 * breaks a border in two, and then two clusters get one portal and not one for each stretch of their border.
 */
const FITS: readonly Fit[] = [
  ...[1, 2].map((factor) => ({ clusterSize: factor * CLUSTER_SIZE, hasFewPortals: false })),
  ...[2, 4, 8, 16].map((factor) => ({ clusterSize: factor * CLUSTER_SIZE, hasFewPortals: true })),
];

/** Like `buildShipped`, but simplifies the cluster graph as far as is needed to number it in 16 bits. */
export function buildToFit(name: string, mesh: Mesh, units: readonly Unit[]): { pair: Shipped; fit: Fit } {
  const file = prepareMesh(name, mesh);
  for (const fit of FITS) {
    try {
      const clustering = { ...fit, clusterOf: buildClusters(file, fit.clusterSize) };
      return { pair: writeShipped(name, file, clustering, units, NO_PROGRESS), fit };
    } catch (thrown) {
      if (!isRefusalFor(thrown, 'overflow')) throw thrown;
    }
  }
  const message = `The mesh has ${formatNumber(mesh.faceCount)} faces, which is more than the game can number in 16 bits.`;
  refuse({ code: 'overflow', file: name, message, remedy: 'Choose a smaller area.' });
}

/** Turns built files, which are keyed by extension, into a list of files such as `Infantry.qtr`. */
export const nameFiles = (map: string, built: Record<string, Uint8Array>) =>
  Object.entries(built).map(([extension, bytes]) => ({ path: `${map}.${extension}`, bytes }));

export function buildIntermediates(name: string, mesh: Mesh): { qti: Uint8Array; cls: Uint8Array } {
  const file = prepareMesh(name, triangulate(mesh));
  const clusters = membersOf(buildClusters(file)).map((faces) => ({ members: new Uint32Array(faces) }));
  return { qti: writeQti(file), cls: writeCls({ clusters }) };
}
