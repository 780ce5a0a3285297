// Builds the files that store an edited mesh.
import type { Mesh } from '../../../geometry/mesh';
import { withExtension } from '../../../paths';
import { refuse } from '../../../problem';
import { NO_PROGRESS, type Progress } from '../../../progress';
import { clusterProblems, isGraph } from '../checks/checks';
import { writeVbf } from '../files/intermediates';
import { writeNavmeshObj } from '../files/obj';
import { pairedFileOf, PAIRED_EXTENSIONS } from '../level/folders';
import type { Level, Navmesh } from '../level/level';
import type { MapName } from '../level/settings';
import { triangulate } from '../mesh/triangles';
import { buildIntermediates, buildShipped, nameFiles, type Shipped } from './build';
import type { Previous } from './kept-clusters';

export type Written = Map<string, Uint8Array>;

function asPair({ files }: Level, path: string, own: Uint8Array, paired: Uint8Array): Written {
  const defaultPath = withExtension(path, PAIRED_EXTENSIONS[path.slice(-3).toLowerCase()] ?? '');
  return new Map([
    [path, own],
    [pairedFileOf(files, path) ?? defaultPath, paired],
  ]);
}

/** What an edit can keep clusters from. Clusters that disagree with their mesh are of no use. */
export function previousOf(navmesh: Navmesh): Previous | undefined {
  const graph = clusterProblems(navmesh).length === 0 ? navmesh.clusters?.value : undefined;
  return graph && isGraph(graph) ? { file: navmesh.value, graph } : undefined;
}

/** Given the mesh that the file already has, this makes all its clusters anew. */
export function filesFor(level: Level, navmesh: Navmesh, mesh: Mesh, progress = NO_PROGRESS): Written {
  const { path, value: file, settings } = navmesh;
  switch (file.kind) {
    case 'qtr': {
      const previous = mesh === file.mesh ? undefined : previousOf(navmesh);
      const { qtr, clb } = buildShipped(path, mesh, settings.units, previous, progress);
      return asPair(level, path, qtr, clb);
    }
    case 'qti': {
      const { qti, cls } = buildIntermediates(path, mesh);
      return asPair(level, path, qti, cls);
    }
    case 'vbf':
      return new Map([[path, writeVbf(triangulate(mesh))]]);
    case 'obj':
      return new Map([[path, writeNavmeshObj(triangulate(mesh, true))]]);
    case 'dump':
      refuse({
        code: 'read-only',
        file: path,
        message: 'A text dump is read-only.',
        remedy: 'Recover it to OBJ, and edit that.',
      });
  }
}

/** Where a map's shipped pair goes, whether or not the level already has one. */
export const pairPaths = (level: Level, map: MapName, pair: Shipped): Written =>
  new Map(nameFiles(map, pair).map(({ path, bytes }) => [level.pathFor(path, level.shippedFolder), bytes]));

export const shippedFilesFor = (level: Level, map: MapName, mesh: Mesh, progress: Progress): Written =>
  pairPaths(
    level,
    map,
    buildShipped(
      level.pathFor(`${map}.qtr`, level.shippedFolder),
      mesh,
      level.settings(map).units,
      undefined,
      progress,
    ),
  );
