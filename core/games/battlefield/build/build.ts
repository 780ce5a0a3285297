// Builds the files that the game or the BF2 Editor loads.
import { Mesh } from '../../../geometry/mesh';
import { note, type Problem, refuse } from '../../../problem';
import { NO_PROGRESS } from '../../../progress';
import { type ClusterGraph, writeClb } from '../files/clb';
import { writeCls, writeQti } from '../files/intermediates';
import { writeQtr } from '../files/qtr';
import { type MeshFile, meshFileOf } from '../mesh/mesh-file';
import type { Unit } from '../mesh/navmesh';
import { buildQuadtree } from '../mesh/quadtree';
import { triangulate } from '../mesh/triangles';
import { buildClusters, membersOf } from './clusters';
import { buildGraph } from './portals';

export const UNTRIED = 'Rebuilt files have not been tried in the game.';

export const untriedNote = (file: string): Problem =>
  note({ code: 'untried', file, message: UNTRIED, remedy: 'Keep the originals.' });

function prepareMesh(name: string, { vertices, starts, corners, materials, faceCount }: Mesh): MeshFile {
  const message = 'A navmesh needs at least two faces.';
  if (faceCount < 2) refuse({ code: 'too-small', file: name, message, remedy: 'Keep more faces.' });
  return meshFileOf('qtr', new Mesh(vertices.map(Math.fround), starts, corners, materials));
}

/** If `like` is given, its neighbours and clusters are kept. It must have the same faces as `mesh`. */
export function buildShipped(
  name: string,
  mesh: Mesh,
  units: readonly Unit[],
  like?: { file: MeshFile; graph: ClusterGraph },
  progress = NO_PROGRESS,
): { qtr: Uint8Array; clb: Uint8Array } {
  progress.begin(4);
  const file = like ? { ...like.file, mesh } : prepareMesh(name, mesh);
  progress.advance();
  const clusterOf = like?.file.clusterOf ? new Int32Array(like.file.clusterOf) : buildClusters(file);
  progress.advance();
  const graph = buildGraph(name, file, clusterOf, units, like?.graph);
  progress.advance();
  return {
    qtr: writeQtr({ ...file, tree: buildQuadtree(file.mesh, name), clusterOf: new Uint16Array(clusterOf) }),
    clb: writeClb(graph),
  };
}

/** Turns built files, which are keyed by extension, into a list of files such as `Infantry.qtr`. */
export const nameFiles = (map: string, built: Record<string, Uint8Array>) =>
  Object.entries(built).map(([extension, bytes]) => ({ path: `${map}.${extension}`, bytes }));

export function buildIntermediates(name: string, mesh: Mesh): { qti: Uint8Array; cls: Uint8Array } {
  const file = prepareMesh(name, triangulate(mesh));
  const clusters = membersOf(buildClusters(file)).map((faces) => ({ members: new Uint32Array(faces) }));
  return { qti: writeQti(file), cls: writeCls({ clusters }) };
}
