import type { Files } from '../../../files';
import { extensionOf, nameOf } from '../../../paths';
import { error, note, type Problem } from '../../../problem';
import { formatNumber, plural } from '../../../units';
import { type ClusterGraph, UNPLACED } from '../files/clb';
import type { ClusterList } from '../files/intermediates';
import { pairedFileOf, PAIRED_EXTENSIONS, HEIGHTDATA_FILE } from '../level/folders';
import { hasBots, type Level, type Navmesh } from '../level/level';
import { gameplayProblems } from './gameplay-checks';
import { shapeProblems, structuralProblems, terrainProblems, impassableProblems } from './mesh-checks';
import { toMeshProblem, type MeshProblem, type MeshProblemDetails } from './mesh-problem';

export const isGraph = (clusters: ClusterGraph | ClusterList): clusters is ClusterGraph =>
  'costTypes' in clusters;

const REBUILD = { remedy: 'Rebuild the pair.', fix: ['Rebuild', { kind: 'rebuild' }] } as const;

export function clusterProblems({ value, clusters, settings }: Navmesh): MeshProblemDetails[] {
  const { mesh, clusterOf } = value;
  if (!clusters) return [];
  const mismatch = (message: string, faces?: number[]): MeshProblemDetails[] => [
    { severity: 'error', code: 'cluster-mismatch', message, faces, ...REBUILD },
  ];
  const name = nameOf(clusters.path);
  const all = clusters.value.clusters;
  const total = all.reduce((sum, { members }) => sum + members.length, 0);
  if (total !== mesh.faceCount)
    return mismatch(
      `${name} is for a mesh of ${formatNumber(total)} faces, and this one has ${formatNumber(mesh.faceCount)}.`,
    );

  const listedIn = new Int32Array(mesh.faceCount).fill(-1);
  for (const [cluster, { members }] of all.entries()) for (const face of members) listedIn[face] = cluster;
  const mismatched = mesh.facesWhere(
    (face) => listedIn[face] === -1 || (clusterOf !== undefined && listedIn[face] !== clusterOf[face]),
  );
  const message = `${name} and the mesh disagree about the cluster of ${plural(mismatched.length, 'face')}.`;
  if (mismatched.length > 0) return mismatch(message, mismatched);
  if (!isGraph(clusters.value)) return [];

  const { costTypes } = clusters.value;
  const portals = clusters.value.clusters.flatMap((cluster) => cluster.portals.flat());
  if (portals.some(({ face, neighbour }) => face >= mesh.faceCount && neighbour !== UNPLACED))
    return mismatch(`A portal of ${name} is on a face that does not exist.`);
  const unitCount = settings.units.length;
  if (!settings.namesUnits || costTypes === 0 || costTypes === unitCount) return [];
  return mismatch(`${name} has costs for ${plural(costTypes, 'unit')}, and AI.ai names ${unitCount}.`);
}

/** The game needs both files of a shipped pair. An intermediate file can be used alone. */
export function halfPairProblems(files: Files, path: string): Problem[] {
  const extension = extensionOf(path);
  if (!['qtr', 'clb'].includes(extension) || pairedFileOf(files, path) !== undefined) return [];
  const message = `There is no ${nameOf(path).replace(/[^.]*$/, PAIRED_EXTENSIONS[extension] ?? '')} beside it, so the game silently loads neither file.`;
  const remedy =
    extension === 'qtr'
      ? 'Rebuild the pair from this mesh.'
      : 'Copy the .qtr from the level: the mesh cannot be recovered from this file.';
  return [error({ code: 'half-pair', file: path, message, remedy })];
}

export function missingMeshes(level: Level): Problem[] {
  const file = level.find(HEIGHTDATA_FILE);
  if (file === undefined || level.shippedPaths().length > 0) return [];
  const message = 'This level has no navmesh, so bots cannot play it.';
  return [note({ code: 'no-navmesh', file, message, remedy: 'Generate one, or build one from an OBJ.' })];
}

/** Returns separate checks, so that the page can draw between them. Only a .qtr is checked against the game modes. */
export function checksOf(level: Level, navmesh: Navmesh): (() => MeshProblem[])[] {
  const [terrain, layers] = [level.terrain(), level.layers(hasBots)];
  const checks = [
    () => structuralProblems(navmesh.value),
    () => clusterProblems(navmesh),
    () => shapeProblems(navmesh),
    () => impassableProblems(navmesh),
    () => (terrain ? terrainProblems(navmesh, terrain) : []),
    ...(navmesh.value.kind === 'qtr' ? layers : []).map((layer) => () => gameplayProblems(navmesh, layer)),
  ];
  return checks.map((check) => () => check().map((details) => toMeshProblem(navmesh, details)));
}
